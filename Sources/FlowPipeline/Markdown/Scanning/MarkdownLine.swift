/// One line of a page, split where its text starts. It is kept as bytes, so that any encoding of the rest survives.
struct MarkdownLine {
    /// Where a line's content starts within one quote, or outside any.
    struct Level {
        /// The columns before the text, or before the next quote mark.
        var indent: Int = 0
        /// The column of the first list marker, if an item starts here.
        var markerIndent: Int?

        var start: Int { markerIndent ?? indent }
    }

    /// The line's place in the page, without its ending.
    let range: Range<Int>
    /// Where the next line starts.
    let end: Int
    /// The indentation and the marks of quotes and list items.
    let lead: ArraySlice<UInt8>
    /// What follows the lead.
    let text: ArraySlice<UInt8>
    /// What stands before each quote mark, and after the last one.
    let outerLevels: [Level]
    let level: Level

    var quoteDepth: Int { outerLevels.count }
    var indent: Int { level.indent }
    var markerIndent: Int? { level.markerIndent }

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
        var outer: [Level] = []
        var level = Level()
        while let byte = rest.first {
            if byte.isSpace {
                level.indent += byte == .tab ? 4 - level.indent % 4 : 1
                rest = rest.dropFirst()
            } else if byte == .quote {
                rest = rest.dropFirst(rest.dropFirst().first == .space ? 2 : 1)
                outer.append(level)
                level = Level()
            } else if let width = Self.listMarkerWidth(rest) {
                level.markerIndent = level.start
                level.indent += width
                rest = rest.dropFirst(width)
            } else {
                break
            }
        }
        range = bytes.indices
        self.end = end
        lead = bytes[..<rest.startIndex]
        text = rest
        outerLevels = outer
        self.level = level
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
