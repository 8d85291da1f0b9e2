import FlowModel

/// A fenced block of code.
struct Fence {
    private(set) var language: String
    /// What follows the language.
    private(set) var options: String
    private(set) var content: [UInt8] = []
    /// The bytes that were taken from the start of each line of the content.
    private(set) var strippedCounts: [Int] = []
    private(set) var lastLine: Int
    /// False if its page, its quote or its list item ends first.
    private(set) var isClosed: Bool = false
    let usesColons: Bool
    /// Whether its language is in braces, as MyST writes it.
    let isDirective: Bool
    /// Whether the content starts with the `:name: value` lines of a MyST directive. They are left blank.
    private(set) var hadDirectiveOptions: Bool = false

    /// Nil if the line opens no fence.
    init?(openingAt first: Int, of lines: [MarkdownLine], in page: [UInt8], containerIndent: Int) {
        let opening = lines[first]
        guard let mark = opening.text.first, "`~:".utf8.contains(mark) else { return nil }
        let length = opening.text.prefix { $0 == mark }.count
        let info = opening.text.dropFirst(length)
        guard length >= 3, mark != UInt8(ascii: "`") || !info.contains(mark) else { return nil }
        usesColons = mark == UInt8(ascii: ":")
        isDirective = info.first == UInt8(ascii: "{")
        // MyST writes {mermaid}, and Pandoc {.mermaid}.
        let words = info.string.trimmed.drop { "{. ".contains($0) }
        language = words.prefix { !$0.isWhitespace && $0 != "}" && $0 != "{" }.lowercased()
        options = words.dropFirst(language.count).trimmed
        lastLine = first
        // Colons alone close a block, and never open one.
        if usesColons, language.isEmpty { return nil }

        for line in lines[(first + 1)...] {
            let (rest, indent) = Self.strip(page[line.range], quotes: opening.quoteDepth, columns: opening.indent)
            // The end of the quote or list item ends the fence too.
            guard line.quoteDepth >= opening.quoteDepth, indent >= containerIndent || rest.isEmpty else { return }
            lastLine += 1
            let text = rest.drop(while: \.isSpace)
            let run = text.prefix { $0 == mark }.count
            if run >= length, line.indent < containerIndent + 4, text.dropFirst(run).allSatisfy(\.isSpace) {
                isClosed = true
                return
            }
            if isDirective, text.starts(with: ":"), content.allSatisfy({ $0 == .lineFeed }) {
                hadDirectiveOptions = true
            } else {
                content += rest
            }
            content.append(.lineFeed)
            strippedCounts.append(rest.startIndex - line.range.lowerBound)
        }
    }

    /// A line without the opening line's quote marks and indentation, and how many columns of the latter it had.
    private static func strip(_ line: ArraySlice<UInt8>, quotes: Int, columns: Int) -> (ArraySlice<UInt8>, Int) {
        var rest = line
        for _ in 0..<quotes {
            rest = rest.drop(while: \.isSpace).dropFirst()
            if rest.first == .space { rest = rest.dropFirst() }
        }
        var stripped = 0
        while stripped < columns, let byte = rest.first, byte.isSpace {
            stripped += byte == .tab ? 4 - stripped % 4 : 1
            rest = rest.dropFirst()
        }
        return (rest, stripped)
    }
}
