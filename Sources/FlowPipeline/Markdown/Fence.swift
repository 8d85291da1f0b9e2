import FlowImport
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
    private var isClosed: Bool = false
    /// Whether the content starts with the `:name: value` lines of a MyST directive. They are left blank.
    private(set) var hadDirectiveOptions: Bool = false

    /// Nil if the line opens no fence.
    init?(openingAt first: Int, of lines: [MarkdownLine], in page: [UInt8], containerIndent: Int) {
        let opening = lines[first]
        guard let mark = opening.text.first, "`~".utf8.contains(mark) else { return nil }
        let length = opening.text.prefix { $0 == mark }.count
        let info = opening.text.dropFirst(length)
        guard length >= 3, mark != UInt8(ascii: "`") || !info.contains(mark) else { return nil }
        // MyST writes {mermaid}, and Pandoc {.mermaid}.
        let words = info.string.trimmed.drop { "{. ".contains($0) }
        language = words.prefix { !$0.isWhitespace && $0 != "}" && $0 != "{" }.lowercased()
        options = words.dropFirst(language.count).trimmed
        lastLine = first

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
            if info.first == UInt8(ascii: "{"), text.starts(with: ":"), content.allSatisfy({ $0 == .lineFeed }) {
                hadDirectiveOptions = true
            } else {
                content += rest
            }
            content.append(.lineFeed)
            strippedCounts.append(rest.startIndex - line.range.lowerBound)
        }
    }

    /// Nil for `flow`, whose content tells which kind of JSON it is.
    var format: InputFormat? { ["dot": .dot, "graphviz": .dot, "mermaid": .mermaid][language] }

    /// Other tools have a `flow` too, which is not JSON, and Mermaid's other kinds of diagram are left to Mermaid.
    var isDiagram: Bool {
        guard isClosed else { return false }
        if language == "flow" {
            return content.first { !$0.isSpace && $0 != .lineFeed }.map("{[/".utf8.contains) ?? false
        }
        return format == .dot || (format == .mermaid && ["flowchart", "graph"].contains(firstWord))
    }

    /// Why a block that seems to be meant for us is not drawn.
    var doubt: String? {
        guard isClosed, format == .mermaid, !InputFormat.startsMermaidDiagram(firstWord) else { return nil }
        return "\(firstWord.quoted) is no kind of Mermaid diagram that we know, so the block stays as it is"
    }

    /// After Mermaid's front matter, directives and comments.
    private var firstWord: String {
        var lines = content.split(separator: .lineFeed).map(\.string.trimmed).filter { !$0.isEmpty }[...]
        if lines.first == "---" { lines = lines.dropFirst().drop { $0 != "---" }.dropFirst() }
        while let line = lines.first, line.hasPrefix("%%") {
            lines = (line.hasPrefix("%%{") ? lines.drop { !$0.hasSuffix("}%%") } : lines).dropFirst()
        }
        return String(lines.first?.prefix { $0.isLetter || $0.isNumber } ?? "")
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
