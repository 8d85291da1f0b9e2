import FlowModel

/// Tells a file's language from its first words. All JSON counts as `flow`; its reader tells the kinds apart.
func detectFormat(of source: SourceText) throws -> InputFormat {
    var scanner = ByteScanner(source)
    let hasFrontMatter = scanner.skipPreamble()
    guard !scanner.isAtEnd || hasFrontMatter else { throw source.error("the input is empty", at: scanner.offset) }
    let start = scanner.offset
    if scanner.peek() == "{" || scanner.peek() == "[" { return .flow }

    if scanner.sees("```") {
        throw source.error("this is a Markdown code block; remove its fences, or use `flowpress markdown`", at: start)
    }

    let word = scanner.read { $0.isLetter || $0.isDigit || $0 == "-" || $0 == "_" }.lowercased()
    if scanner.peek() == ":" || word == "-" || (hasFrontMatter && word.isEmpty) {
        throw source.error(
            "this looks like YAML, which is not supported; convert it to JSON first, as with `yq -o json`", at: start)
    }
    switch word {
    case "digraph", "strict": return .dot
    case "graph": return DOTLexer.opensGraphBody(source, at: scanner.offset) ? .dot : .mermaid
    case _ where MermaidHeader.isDiagramType(word): return .mermaid
    default:
        let hint = source.bytes[start] == UInt8(ascii: "<") ? "XML and HTML are not supported" : "unknown format"
        throw source.error(
            "\(hint): expected JSON, a DOT graph (\"digraph {\") or a Mermaid flowchart (\"flowchart LR\")", at: start)
    }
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
