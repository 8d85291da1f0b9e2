import FlowModel
import FlowReading

extension MermaidParser {
    /// Reads text up to one of some closing marks, which count only outside its quotes.
    mutating func parseText(closers: [String]) throws -> (label: FlowContent, closer: Int) {
        let start = scanner.offset
        scanner.skipBlanks()
        let firstBytes = closers.compactMap { $0.utf8.first }
        var spansLines = false
        if scanner.take("\""), !scanner.skip(past: "\"") {
            throw scanner.source.error("this text is never closed", at: start)
        }
        while !scanner.isAtEnd {
            let end = scanner.offset
            if firstBytes.contains(scanner.source.bytes[end]),
                let closer = closers.firstIndex(where: { scanner.take($0) })
            {
                return (try label(from: start, to: end), closer)
            }
            // Going on would swallow the statements after a forgotten bracket.
            spansLines = spansLines || scanner.isAtLineEnd
            if spansLines, scanner.peek() == "[" || scanner.peek() == "{" || scanner.sees("-->") { break }
            scanner.offset += 1
            guard end - start <= 2 * Limits.labelSize else {
                throw scanner.source.error(Limits.labelSizeMessage, at: start)
            }
        }
        throw scanner.source.error("this text is never closed: expected \(closers[0].quoted)", at: start - 1)
    }

    mutating func label(from start: Int, to end: Int) throws -> FlowContent {
        var text = scanner.text(from: start, to: end).trimmed
        // Text may go on after the closing quote.
        let quote = UInt8(ascii: "\"")
        if text.utf8.first == quote, let close = text.utf8.dropFirst().lastIndex(of: quote) {
            text = String(Substring(text.utf8[..<close].dropFirst())) + Substring(text.utf8[close...].dropFirst())
        }
        return try label(text, isMarkdown: false, at: start)
    }

    /// - Parameter isMarkdown: Whether the text is Markdown even without backticks round it.
    mutating func label(_ written: String, isMarkdown: Bool, at offset: Int) throws -> FlowContent {
        var text = written.trimmed
        let isPlain = text.utf8.allSatisfy { byte in
            switch Unicode.Scalar(byte) {
            case "\0"..<" ", "`", "<", "&", "#", "\\", ":", "$": false
            default: !isMarkdown
            }
        }
        var content = FlowContent(isPlain ? text : "")
        if !isPlain {
            let hasBackticks = text.first == "`" && text.dropFirst().last == "`"
            if hasBackticks { text = String(text.dropFirst().dropLast()) }
            var icons: [String] = []
            text = Self.withoutComments(protectingFormulas(in: text, at: offset), takingIconsInto: &icons)
            var reader = HTMLReader(.mermaid)
            guard let read = reader.read(isMarkdown || hasBackticks ? Markdown.html(ofSpans: text) : text) else {
                throw scanner.source.error(Limits.tableNestingMessage, at: offset)
            }
            for warning in reader.warnings { warnings.add(warning, at: offset) }
            content = read.fillingPlaceholders(with: icons)
        }
        if let excess = content.excess { throw scanner.source.error(excess, at: offset) }
        return content
    }

    /// Escapes what stands between two `$$`, so that it is drawn just as it was written.
    private mutating func protectingFormulas(in text: String, at offset: Int) -> String {
        guard text.utf8.contains(UInt8(ascii: "$")) else { return text }
        let parts = text.split(separator: "$$", omittingEmptySubsequences: false)
        guard parts.count > 2 else { return text }
        warnings.add("formulas are drawn as their source text", at: offset)
        return parts.enumerated().map { index, part in
            index.isMultiple(of: 2)
                ? String(part) : index == parts.count - 1 ? "$$" + part : "$$\(part)$$".escapedAsEntities
        }.joined()
    }

    /// Also turns `\n` into a line end, and leaves a placeholder for each icon.
    private static func withoutComments(_ text: String, takingIconsInto icons: inout [String]) -> String {
        // An icon has a colon.
        if text.isPrintableASCII, !text.utf8.contains(where: { $0 == UInt8(ascii: "\\") || $0 == UInt8(ascii: ":") }) {
            return text
        }
        guard text.contains(where: { $0 == "\\" || $0 == ":" || $0.isNewline }) else { return text }
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let kept = lines.prefix(1) + lines.dropFirst().filter { !$0.drop(while: \.isWhitespace).hasPrefix("%%") }
        var plain = ""
        var rest = kept.joined(separator: "\n")[...]
        while let character = rest.first {
            if character == "\\", rest.hasPrefix("\\n") {
                plain += "\n"
                rest = rest.dropFirst(2)
            } else if character == "f", rest.hasPrefix("fa"),
                rest.dropFirst(2).prefix(5).split(separator: ":").last?.hasPrefix("fa-") == true
            {
                let name = rest.prefix { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == ":" || $0 == "-") }
                icons.append(String(name.replacing(":fa-", with: ":")))
                plain.append(FlowContent.placeholder)
                rest = rest[name.endIndex...]
            } else {
                plain.append(rest.removeFirst())
            }
        }
        return plain
    }
}
