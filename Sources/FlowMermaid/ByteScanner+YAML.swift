import FlowModel
import FlowReading

/// The little YAML that Mermaid has, in front matter and in `@{ … }`.
extension ByteScanner {
    /// Reads `key: value` pairs up to a closing brace.
    mutating func takeProperties() throws -> [(key: String, value: String)] {
        var pairs: [(key: String, value: String)] = []
        // On several lines they are a block of YAML, in which a comma is text.
        skipBlanks()
        let isBlock = isAtLineEnd
        while true {
            skip { $0.isSpace || $0 == "," }
            if take("}") { return pairs }
            let indent = source.bytes[..<offset].reversed().prefix { $0 == 32 }.count
            let key = read { $0.isLetter || $0 == "\"" || $0 == "'" }.filter(\.isLetter)
            skipBlanks()
            guard take(":") else { throw unexpected("\"key: value\" or \"}\"") }
            guard isBlock else {
                pairs.append((key, try takeScalar { $0 == "," || $0 == "}" }))
                continue
            }
            let value = try takeYAMLScalar(under: indent) { $0 == "}" }
            pairs.append((key, isAtLineEnd && value.hasSuffix(",") ? String(value.dropLast()) : value))
        }
    }

    /// Reads a value that may be a block of lines, which are indented further than its key.
    mutating func takeYAMLScalar(under indent: Int, stoppingAt isStop: (Unicode.Scalar) -> Bool = { _ in false }) throws
        -> String
    {
        skipBlanks()
        let isQuoted = peek() == "\"" || peek() == "'"
        let value = try takeScalar(stoppingAt: isStop)
        guard !isQuoted, ["|", "|-", ">", ">-"].contains(value) else { return value }
        var lines: [String] = []
        var next = self
        while next.skip(while: { $0 == "\n" || $0 == "\r" }) > 0, next.skip(while: { $0 == " " }) > indent {
            lines.append(next.read { $0 != "\n" && $0 != "\r" })
            self = next
        }
        return lines.joined(separator: value.hasPrefix("|") ? "\n" : " ")
    }

    /// Reads a value in quotes, or a bare one up to the end of its line or a stop.
    mutating func takeScalar(stoppingAt isStop: (Unicode.Scalar) -> Bool = { _ in false }) throws -> String {
        skipBlanks()
        let quote = peek()
        guard quote == "\"" || quote == "'" else { return read { !isStop($0) && $0 != "\n" && $0 != "\r" }.trimmed }
        offset += 1
        var text = ""
        while true {
            text += read { $0 != quote && ($0 != "\\" || quote == "'") }
            guard !isAtEnd else { throw unexpected("a closing quote") }
            if quote == "'", take("''") {
                text += "'"
            } else if take(String(quote)) {
                return text
            } else {
                text += takeEscape()
            }
        }
    }

    private mutating func takeEscape() -> String {
        offset += 1
        if peek() == "u", offset + 5 <= source.bytes.count,
            let scalar = UInt32(text(from: offset + 1, to: offset + 5), radix: 16).flatMap(Unicode.Scalar.init)
        {
            offset += 5
            return String(scalar)
        }
        guard let text = ["\"": "\"", "\\": "\\", "/": "/", "n": "\n", "t": "\t"][peek()] else { return "\\" }
        offset += 1
        return text
    }
}
