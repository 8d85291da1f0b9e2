import FlowDOT
import FlowMermaid
import FlowModel
import FlowReading

/// How a file starts, after its comments and front matter. That is enough to tell its language.
package struct Opening {
    package let source: SourceText
    private let start: Int
    private let hasFrontMatter: Bool
    /// The first word, in lower case.
    private let word: String
    private let afterWord: ByteScanner

    init(_ source: SourceText) throws {
        var scanner = ByteScanner(source)
        self.source = source
        hasFrontMatter = scanner.skipPreamble()
        start = scanner.offset
        guard !scanner.isAtEnd || hasFrontMatter else { throw source.error("the input is empty", at: start) }
        guard !scanner.sees("```") else {
            throw source.error(
                "this is a Markdown code block; remove its fences, or use `flowpress markdown`", at: start)
        }
        word = scanner.read { $0.isLetter || $0.isDigit || $0 == "-" || $0 == "_" }.lowercased()
        afterWord = scanner
    }

    /// The first of the formats that the file could be in.
    func format(among formats: [GraphFormat]) throws -> GraphFormat {
        if let format = formats.first(where: { $0.recognizes(self) }) { return format }
        if isXML || isYAML {
            throw source.error(
                "this looks like \(isXML ? "XML" : "YAML"), which only the formats of FlowInterchange read", at: start)
        }
        throw source.error(
            "unknown format: expected JSON, a DOT graph (\"digraph {\"), a Mermaid flowchart (\"flowchart LR\"), "
                + "GraphML, GEXF, GML, YAML, or a table whose columns include \"source\" and \"target\" "
                + "(--ends names other columns, and --from csv reads a table without a heading)", at: start)
    }

    var isJSON: Bool { word.isEmpty && (afterWord.peek() == "{" || afterWord.peek() == "[") }

    var isDOT: Bool {
        startsWithKeyword
            && (word == "digraph" || word == "strict"
                || (word == "graph" && DOTFile.opensGraphBody(source, at: afterWord.offset)))
    }

    var isMermaid: Bool { (startsWithKeyword || word == "gitgraph") && MermaidKind.isKnown(word) }

    var isGML: Bool {
        var scanner = afterWord
        scanner.skip(while: \.isSpace)
        return word == "graph"
            ? scanner.peek() == "["
            : ["creator", "version", "comment"].contains(word) && (scanner.peek() == "\"" || scanner.peek().isDigit)
    }

    package var isXML: Bool { word.isEmpty && afterWord.peek() == "<" }

    /// Whether the first line is a directive, an item of a list, or a key.
    package var isYAML: Bool {
        if word == "-" || afterWord.sees("%YAML") || (hasFrontMatter && afterWord.isAtEnd) { return true }
        var scanner = afterWord
        scanner.skip { $0 != ":" && $0 != "," && $0 != "\n" && $0 != "\r" }
        return !isXML && scanner.take(":") && (scanner.isAtEnd || scanner.peek().isSpace)
    }

    /// A word before a colon is a key, and one before a comma names a column.
    private var startsWithKeyword: Bool { afterWord.peek() != ":" && afterWord.peek() != "," }
}

extension ByteScanner {
    /// Skips the comments of every language, and front matter. Returns whether there was front matter.
    fileprivate mutating func skipPreamble() -> Bool {
        var hasFrontMatter = false
        while true {
            skip(while: \.isSpace)
            if sees("/*"), skip(past: "*/") { continue }
            if sees("%%{"), skip(past: "}%%") { continue }
            if sees("//") || sees("#") || sees("%%") || sees("```mermaid") {
                skipLine()
            } else if !hasFrontMatter, take("---") {
                hasFrontMatter = true
                _ = skip(past: "\n---") || skip(past: "\r---")
            } else {
                return hasFrontMatter
            }
        }
    }
}
