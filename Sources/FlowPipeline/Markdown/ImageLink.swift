import FlowModel

/// An image whose file is a graph: `![alt](graph.dot "title")`, or a picture that an earlier run made of one.
struct ImageLink {
    /// Its bytes in the page.
    var range: Range<Int>
    /// As the page spells it.
    var alt: ArraySlice<UInt8>
    /// The graph's path, as the page spells it.
    var destination: String
    /// The title in its quotes with the space before it, or nothing.
    var title: ArraySlice<UInt8>

    /// The destination with its escapes undone.
    var path: String {
        var (bytes, rest) = ([UInt8](), Array(destination.utf8)[...])
        while let byte = rest.popFirst() {
            if byte == UInt8(ascii: "%"), rest.count >= 2, let code = UInt8(rest.prefix(2).string, radix: 16) {
                bytes.append(code)
                rest = rest.dropFirst(2)
            } else if byte != UInt8(ascii: "\\") {
                bytes.append(byte)
            }
        }
        return bytes[...].string
    }

    /// The links in a line that lead to local graphs, outside code spans and comments.
    static func graphLinks(in line: ArraySlice<UInt8>) -> [ImageLink] {
        guard line.offset(of: "](") != nil else { return [] }
        var links: [ImageLink] = []
        var rest = line
        while let byte = rest.first {
            if byte == UInt8(ascii: "\\") {
                rest = rest.dropFirst(2)
            } else if byte == UInt8(ascii: "`") {
                rest = afterCodeSpan(rest)
            } else if rest.starts(with: "<!--") {
                rest = rest[(rest.offset(of: "-->") ?? rest.endIndex)...]
            } else if rest.starts(with: "!["), let link = ImageLink(startOf: rest) {
                if link.path.isGraphPath, !link.destination.contains(":"), !link.destination.hasPrefix("//") {
                    links.append(link)
                }
                rest = rest[link.range.upperBound...]
            } else {
                rest = rest.dropFirst()
            }
        }
        return links
    }

    private init?(startOf text: ArraySlice<UInt8>) {
        guard let altEnd = Self.closing("[", "]", in: text.dropFirst()), text[altEnd...].starts(with: "]("),
            let close = Self.closing("(", ")", in: text[(altEnd + 1)...])
        else { return nil }
        let inside = text[(altEnd + 2)..<close].drop(while: \.isSpace)
        let isBracketed = inside.starts(with: "<")
        let target = isBracketed ? inside.dropFirst().prefix { $0 != .quote } : inside.prefix { !$0.isSpace }
        let marker = PictureMarker.source(atStartOf: text[(close + 1)...])
        range = text.startIndex..<(marker?.end ?? close + 1)
        alt = text[(text.startIndex + 2)..<altEnd]
        destination = marker?.destination ?? target.string
        title = inside[target.endIndex...].dropFirst(isBracketed ? 1 : 0)
    }

    /// Where the bracket that starts the text is closed. The search is bounded, so stray brackets cost little.
    private static func closing(_ open: Unicode.Scalar, _ close: Unicode.Scalar, in text: ArraySlice<UInt8>) -> Int? {
        var (depth, isEscaped) = (0, false)
        for index in text.prefix(4096).indices {
            if !isEscaped, text[index] == UInt8(ascii: open) { depth += 1 }
            if !isEscaped, text[index] == UInt8(ascii: close) { depth -= 1 }
            if depth == 0 { return index }
            isEscaped = !isEscaped && text[index] == UInt8(ascii: "\\")
        }
        return nil
    }

    private static func afterCodeSpan(_ text: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        func isTick(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "`") }
        let length = text.prefix(while: isTick).count
        var rest = text.dropFirst(length)
        while let start = rest.firstIndex(where: isTick) {
            let run = rest[start...].prefix(while: isTick)
            rest = rest[run.endIndex...]
            if run.count == length { return rest }
        }
        return text.dropFirst(length)
    }
}
