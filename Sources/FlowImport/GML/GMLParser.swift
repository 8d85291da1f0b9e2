import FlowModel
import FlowReading

/// Reads GML's keys and values. A list becomes a child of the element that holds it, and any other value an attribute.
struct GMLParser {
    private var scanner: ByteScanner

    static func parse(_ source: SourceText) throws -> MarkupElement {
        var parser = GMLParser(scanner: ByteScanner(source))
        return try parser.parse()
    }

    private mutating func parse() throws -> MarkupElement {
        var open = [MarkupElement(name: "file", at: 0)]
        var count = ElementCount()
        while true {
            skipSpace()
            if scanner.isAtEnd { break }
            if open.count > 1, scanner.take("]") {
                let list = open.removeLast()
                open[open.count - 1].children.append(list)
                continue
            }
            let start = scanner.offset
            guard scanner.peek().isLetter || scanner.peek() == "_" else { throw scanner.unexpected("a key") }
            let key = readWord()
            skipSpace()
            if scanner.take("[") {
                guard open.count <= Limits.nesting else {
                    throw scanner.source.error(Limits.nestingMessage("lists"), at: start)
                }
                if let excess = count.excess(after: key) { throw scanner.source.error(excess, at: start) }
                open.append(MarkupElement(name: key, at: start))
            } else {
                open[open.count - 1].attributes.append((key, try readValue(of: key)))
            }
        }
        guard open.count == 1 else {
            let list = open[open.count - 1]
            throw scanner.source.error(
                "the list \(list.name.quoted) is never closed; is the file truncated?", at: list.offset)
        }
        return open[0]
    }

    private mutating func readValue(of key: String) throws -> String {
        let start = scanner.offset
        guard scanner.take("\"") else {
            guard let word = readWord().nilIfEmpty else { throw scanner.unexpected("a value for \(key.quoted)") }
            return word
        }
        let text = scanner.read { $0 != "\"" }
        guard scanner.take("\"") else { throw scanner.source.error("this string is never closed", at: start) }
        return text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).joined(separator: "\n")
            .decodingEntities()
    }

    private mutating func readWord() -> String { scanner.read { !$0.isSpace && $0 != "[" && $0 != "]" && $0 != "\"" } }

    private mutating func skipSpace() {
        scanner.skip(while: \.isSpace)
        while scanner.peek() == "#" {
            scanner.skipLine()
            scanner.skip(while: \.isSpace)
        }
    }
}
