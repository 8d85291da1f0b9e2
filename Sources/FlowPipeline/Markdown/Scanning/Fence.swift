import FlowModel

/// A block of code between two lines of marks, or between two tags.
struct Fence {
    enum Syntax {
        case plain
        /// The language is in braces, as MyST and Quarto write it.
        case directive
        /// The language is a class among attributes in braces, as Pandoc writes it.
        case attributes
        /// An element of HTML, or a shortcode.
        case tags
    }

    let syntax: Syntax
    /// The backticks, tildes or colons that open it.
    let marks: ArraySlice<UInt8>
    let language: String
    /// What follows the language.
    let options: String
    let firstLine: Int
    var lastLine: Int
    /// False if its page, its quote or its list item ends first.
    var isClosed: Bool = false
    var content: [UInt8] = []
    /// The bytes that were taken from the start of each line of the content.
    var strippedCounts: [Int] = []
    /// The options on the first lines of the content.
    var header: [WrittenOption] = []

    var usesColons: Bool { marks.first == UInt8(ascii: ":") }
}

extension Fence {
    /// A fence without its content. Nil if the line opens none.
    init?(openedBy opening: MarkdownLine, at index: Int) {
        guard let mark = opening.text.first, "`~:".utf8.contains(mark) else { return nil }
        let marks = opening.text.prefix { $0 == mark }
        let info = opening.text.dropFirst(marks.count)
        guard marks.count >= 3, mark != UInt8(ascii: "`") || !info.contains(mark) else { return nil }
        let (syntax, language, options) = Self.parts(of: info.string.trimmed)
        self.init(
            syntax: syntax, marks: marks, language: language, options: options, firstLine: index, lastLine: index)
        // Colons alone close a block, and never open one.
        if usesColons, language.isEmpty { return nil }
    }

    private static func parts(of info: String) -> (Syntax, language: String, options: String) {
        // Quarto shows a cell in double braces as it is.
        guard !info.hasPrefix("{{") else { return (.plain, "text", "") }
        let inside = info.drop { $0 == "{" || $0 == " " }
        if info.hasPrefix("{"), inside.hasPrefix(".") || inside.hasPrefix("#") {
            let language = WrittenOption.words(of: info).first { $0.hasPrefix(".") }?.dropFirst() ?? ""
            return (.attributes, language.lowercased(), info)
        }
        let words = inside.drop { $0 == "." }
        let language = words.prefix { !$0.isWhitespace && $0 != "}" && $0 != "{" }
        return (info.hasPrefix("{") ? .directive : .plain, language.lowercased(), words[language.endIndex...].trimmed)
    }

    /// Whether a line's text is the marks that end it.
    func isEnded(by text: ArraySlice<UInt8>) -> Bool {
        let run = text.prefix { $0 == marks.first }.count
        return run >= marks.count && text.dropFirst(run).allSatisfy(\.isSpace)
    }

    mutating func readContent(from lines: [MarkdownLine], in page: [UInt8], containerIndent: Int) {
        let opening = lines[firstLine]
        for line in lines[(firstLine + 1)...] {
            let (rest, indent) = Self.strip(page[line.range], quotes: opening.quoteDepth, columns: opening.indent)
            // The end of the quote or list item ends the fence too.
            guard line.quoteDepth >= opening.quoteDepth, indent >= containerIndent || rest.isEmpty else { break }
            lastLine += 1
            let text = rest.drop(while: \.isSpace)
            if line.indent < containerIndent + 4, isEnded(by: text) {
                isClosed = true
                break
            }
            if syntax == .directive, text.starts(with: ":"), content.count == strippedCounts.count {
                header += WrittenOption(line: text.dropFirst().string).map { [$0] } ?? []
            } else {
                content += rest
            }
            content.append(.lineFeed)
            strippedCounts.append(rest.startIndex - line.range.lowerBound)
        }
        guard isInDiagramLanguage else { return }
        let source = content[...].string
        if syntax == .directive { header += WrittenOption.ofFigure(inFrontMatterOf: source) }
        header += WrittenOption.ofCell(source)
    }

    /// A line without the opening line's quote marks and indentation, and how many columns of the latter it had.
    static func strip(_ line: ArraySlice<UInt8>, quotes: Int, columns: Int) -> (ArraySlice<UInt8>, Int) {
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
