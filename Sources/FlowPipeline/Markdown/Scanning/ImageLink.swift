import FileAccess
import FlowMarks
import FlowModel

/// An image whose file is a graph: `![alt](graph.dot "title")`, `![alt][name]`, or a picture that an earlier run made
/// of one.
struct ImageLink {
    /// Its bytes in the page.
    var range: Range<Int>
    /// As the page spells it.
    var alt: ArraySlice<UInt8>
    /// The graph's path, as the page spells it.
    var destination: String
    /// The title in its quotes with the space before it, or nothing.
    var title: ArraySlice<UInt8>

    /// The file of the picture that an earlier run put here.
    var earlierPicture: String?

    /// The destination without its query or fragment, and with its escapes undone.
    var path: String { String(destination.prefix { $0 != "?" && $0 != "#" }).unescapedAddress }

    /// Such as `#only-light`, by which a site shows a picture in one of its themes.
    var fragment: Substring { destination.drop { $0 != "#" } }

    /// What follows the file's name within the parentheses.
    var additions: String { fragment + title.string }

    /// The images in a paragraph that lead to local graphs, outside code spans and comments.
    ///
    /// - Parameter definitions: The destination of each of the page's named links.
    static func graphs(in line: ArraySlice<UInt8>, definitions: [String: String]) -> [DiagramBlock.Source] {
        var links: [DiagramBlock.Source] = []
        forEachImage(in: line, definitions: definitions) { link in
            if link.path.isLocalGraph { links.append(.link(link)) }
        } tag: { source in
            if source.isLocalGraph { links.append(.left("an <img> is not drawn (write ![](\(source)))")) }
        } diagramTag: {
            links.append(.left("a diagram's tag must start its line"))
        }
        return links
    }

    /// Visits the images of Markdown, the sources of those of HTML, and the tags of diagrams, outside code spans and comments.
    static func forEachImage(
        in text: ArraySlice<UInt8>, definitions: [String: String] = [:], link visitLink: (ImageLink) -> Void,
        tag visitTag: (String) -> Void = { _ in }, diagramTag visitDiagramTag: () -> Void = {}
    ) {
        var rest = text
        while let byte = rest.first {
            if byte == UInt8(ascii: "\\") {
                rest = rest.dropFirst(2)
            } else if byte == UInt8(ascii: "`") {
                rest = afterCodeSpan(rest)
            } else if rest.starts(with: "<!--") {
                rest = rest[(rest.offset(of: "-->") ?? rest.endIndex)...]
            } else if rest.starts(with: "!["),
                let link = ImageLink(startOf: rest) ?? ImageLink(startOf: rest, definitions: definitions)
            {
                visitLink(link)
                rest = rest[link.range.upperBound...]
            } else if rest.starts(with: "<img ") {
                let tag = rest.prefix { $0 != .quote }
                let words = tag.string.split { "\"'= ".contains($0) }.map(String.init)
                if let source = words.drop(while: { $0 != "src" }).dropFirst().first { visitTag(source) }
                rest = rest[tag.endIndex...]
            } else if byte == UInt8(ascii: "<") || byte == UInt8(ascii: "{"), let tag = DiagramTag(atStartOf: rest) {
                visitDiagramTag()
                rest = rest[tag.range.upperBound...]
            } else {
                rest = rest.dropFirst()
            }
        }
    }

    /// The name, in lower case, and the destination that a line such as `[name]: graph.dot` gives.
    static func definition(on line: ArraySlice<UInt8>) -> (String, String)? {
        guard line.starts(with: "["), let end = closing("[", "]", in: line), line[end...].starts(with: "]:") else {
            return nil
        }
        let target = line[(end + 2)...].drop(while: \.isSpace).prefix { !$0.isSpace }.string
        return (line[(line.startIndex + 1)..<end].string.lowercased(), target.filter { $0 != "<" && $0 != ">" })
    }

    private init?(startOf text: ArraySlice<UInt8>, definitions: [String: String]) {
        guard !definitions.isEmpty, let altEnd = Self.closing("[", "]", in: text.dropFirst()) else { return nil }
        let end =
            text[altEnd...].starts(with: "][") ? Self.closing("[", "]", in: text[(altEnd + 1)...]) ?? altEnd : altEnd
        alt = text[(text.startIndex + 2)..<altEnd]
        let name = end > altEnd + 2 ? text[(altEnd + 2)..<end] : alt
        guard let target = definitions[name.string.lowercased()] else { return nil }
        range = text.startIndex..<end + 1
        destination = target
        title = []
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
        earlierPicture = marker == nil ? nil : String(target.string.prefix { $0 != "#" }).unescapedAddress
        title = inside[target.endIndex...].dropFirst(isBracketed ? 1 : 0)
    }

    /// Where the bracket that starts the text is closed. The search is bounded, so stray brackets cost little.
    private static func closing(_ open: Unicode.Scalar, _ close: Unicode.Scalar, in text: ArraySlice<UInt8>) -> Int? {
        var depth = 0
        var isEscaped = false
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

extension String {
    /// A file's name as a link has it.
    var asAddress: String {
        String(percentEncoding: systemBytes) {
            !"\"#%&'():<>?[\\]".utf8.contains($0)
        }
    }

    var unescapedAddress: String {
        var bytes: [UInt8] = []
        var rest = Array(utf8)[...]
        while let byte = rest.popFirst() {
            if byte == UInt8(ascii: "%"), rest.count >= 2, let code = UInt8(rest.prefix(2).string, radix: 16) {
                bytes.append(code)
                rest = rest.dropFirst(2)
            } else if byte != UInt8(ascii: "\\") {
                bytes.append(byte)
            }
        }
        return String(systemName: (bytes + [0]).map(CChar.init(truncatingIfNeeded:)))
    }

    var isLocalGraph: Bool { isGraphPath && !contains(":") && !hasPrefix("//") }
}
