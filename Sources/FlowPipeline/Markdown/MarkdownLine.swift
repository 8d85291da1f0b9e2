/// One line of a page, split where its text starts. It is kept as bytes, so that any encoding of the rest survives.
struct MarkdownLine {
    /// The line's place in the page, without its ending.
    let range: Range<Int>
    /// Where the next line starts.
    let end: Int
    /// The indentation and the marks of quotes and list items.
    let lead: ArraySlice<UInt8>
    /// What follows the lead.
    let text: ArraySlice<UInt8>
    let quoteDepth: Int
    /// The columns between the last quote mark and the text.
    let indent: Int
    /// The column of the first list marker, if the line starts an item.
    let markerIndent: Int?

    var isBlank: Bool { text.isEmpty && markerIndent == nil }

    /// The lead of a further line in the same quote or list item.
    var continuation: [UInt8] { lead.map { $0 == .quote || $0 == .tab ? $0 : .space } }

    static func lines(of page: [UInt8]) -> [MarkdownLine] {
        var lines: [MarkdownLine] = []
        var start = page.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0
        while start < page.count {
            let stop = page[start...].firstIndex { $0 == .lineFeed || $0 == .carriageReturn } ?? page.count
            let end = min(page.count, stop + (page[stop...].starts(with: [.carriageReturn, .lineFeed]) ? 2 : 1))
            lines.append(MarkdownLine(page[start..<stop], end: end))
            start = end
        }
        return lines
    }

    private init(_ bytes: ArraySlice<UInt8>, end: Int) {
        var rest = bytes
        var depth = 0
        var columns = 0
        var marker = Int?.none
        while let byte = rest.first {
            if byte.isSpace {
                columns += byte == .tab ? 4 - columns % 4 : 1
                rest = rest.dropFirst()
            } else if byte == .quote {
                rest = rest.dropFirst(rest.dropFirst().first == .space ? 2 : 1)
                depth = depth + 1
                columns = 0
                marker = nil
            } else if let width = Self.listMarkerWidth(rest) {
                marker = marker ?? columns
                columns += width
                rest = rest.dropFirst(width)
            } else {
                break
            }
        }
        range = bytes.indices
        self.end = end
        lead = bytes[..<rest.startIndex]
        text = rest
        quoteDepth = depth
        indent = columns
        markerIndent = marker
    }

    private static func listMarkerWidth(_ text: ArraySlice<UInt8>) -> Int? {
        let digits = text.prefix(9).prefix { (0x30...0x39).contains($0) }.count
        let rest = text.dropFirst(digits)
        guard let mark = rest.first, (digits > 0 ? ".)" : "-+*").utf8.contains(mark),
            rest.dropFirst().first?.isSpace == true
        else { return nil }
        return digits + 1
    }
}

extension UInt8 {
    static let tab: UInt8 = 9
    static let lineFeed: UInt8 = 10
    static let carriageReturn: UInt8 = 13
    static let space: UInt8 = 32
    static let quote: UInt8 = UInt8(ascii: ">")

    var isSpace: Bool { self == .space || self == .tab }
}

extension ArraySlice<UInt8> {
    var string: String { String(decoding: self, as: UTF8.self) }

    func starts(with text: String) -> Bool { starts(with: text.utf8) }

    /// Where some ASCII text first occurs.
    func offset(of text: String) -> Int? { indices.first { self[$0...].starts(with: text) } }
}
