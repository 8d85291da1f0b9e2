import FlowModel
import FlowReading

/// Splits DOT into tokens.
struct DOTLexer {
    enum Token: Equatable {
        case id(String, isHTML: Bool)
        case keyword(Keyword)
        case mark(Unicode.Scalar)
        case edge(isDirected: Bool)
        case end
    }

    enum Keyword: String {
        case strict, graph, digraph, subgraph, node, edge
    }

    private(set) var token: Token = .end
    /// Where ``token`` starts.
    private(set) var offset: Int = 0
    private var scanner: ByteScanner

    init(_ source: SourceText, at start: Int = 0) throws {
        scanner = ByteScanner(source)
        scanner.offset = start
        try advance()
    }

    /// Whether an optional name and a brace come next. Mermaid also starts with `graph`, but has no brace.
    static func opensGraphBody(_ source: SourceText, at offset: Int) -> Bool {
        guard var lexer = try? DOTLexer(source, at: offset) else { return false }
        if case .id = lexer.token, (try? lexer.advance()) == nil { return false }
        return lexer.token == .mark("{")
    }

    mutating func advance() throws {
        try skipSpace()
        offset = scanner.offset
        let first = scanner.peek()
        switch first {
        case "{", "}", "[", "]", ";", ",", "=", ":":
            scanner.offset += 1
            token = .mark(first)
        case "-" where scanner.peek(1) == ">" || scanner.peek(1) == "-":
            token = .edge(isDirected: scanner.peek(1) == ">")
            scanner.offset += 2
        case "\"", "<": token = try joinedStrings()
        case "-", ".", "0"..."9": token = .id(try numeral(), isHTML: false)
        case _ where Self.isNameByte(first):
            let name = scanner.read(while: Self.isNameByte)
            let mayBeKeyword = (4...8).contains(name.utf8.count) && name.unicodeScalars.allSatisfy(\.isLetter)
            token =
                (mayBeKeyword ? Keyword(rawValue: name.lowercased()) : nil).map(Token.keyword)
                ?? .id(name, isHTML: false)
        case _ where scanner.isAtEnd: token = .end
        default: throw scanner.unexpected("a name, in double quotes if it has other signs than letters and digits")
        }
    }

    func unexpected(_ expected: String) -> FlowError {
        guard token != .end else { return scanner.unexpected(expected) }
        let found = scanner.text(from: offset).trimmed
        return scanner.source.error("expected \(expected), found \(found.quoted)", at: offset)
    }

    private static func isNameByte(_ byte: Unicode.Scalar) -> Bool {
        byte.isLetter || byte.isDigit || byte == "_" || !byte.isASCII
    }

    private mutating func skipSpace() throws {
        while true {
            scanner.skipBlanks()
            switch scanner.peek() {
            case "\n"..."\r": scanner.offset += 1
            case "#": scanner.skipLine()
            case "/" where scanner.peek(1) == "/": scanner.skipLine()
            case "/" where scanner.peek(1) == "*":
                scanner.offset += 2
                guard scanner.skip(past: "*/") else {
                    throw scanner.source.error("this comment is never closed", at: scanner.offset - 2)
                }
            default: return
            }
        }
    }

    private mutating func numeral() throws -> String {
        _ = scanner.take("-")
        var digits = scanner.skip(while: \.isDigit)
        if scanner.take(".") { digits += scanner.skip(while: \.isDigit) }
        guard digits > 0 else {
            scanner.offset = offset
            throw scanner.unexpected("a name, in double quotes if it has other signs than letters and digits")
        }
        return scanner.text(from: offset)
    }

    /// Reads `"a" + "b"`, or `<a> + <b>`. The whole is HTML if its first part is.
    private mutating func joinedStrings() throws -> Token {
        let isHTML = scanner.peek() == "<"
        var text = ""
        while true {
            text += scanner.peek() == "<" ? try html() : try quotedString()
            try skipSpace()
            guard scanner.take("+") else { return .id(text, isHTML: isHTML) }
            try skipSpace()
        }
    }

    /// Of the escapes only `\"` and a continued line belong to the lexer; the rest are the label's.
    private mutating func quotedString() throws -> String {
        let start = scanner.offset
        guard scanner.take("\"") else { throw scanner.unexpected("a string in double quotes after \"+\"") }
        var text = ""
        while true {
            text += scanner.read { $0 != "\"" && $0 != "\\" && $0 != "\r" }
            guard !scanner.isAtEnd else { throw scanner.source.error("this string is never closed", at: start) }
            if scanner.take("\"") { return text }
            if scanner.take("\\\r\n") || scanner.take("\\\n") || scanner.take("\\\r") { continue }
            if scanner.take("\r\n") || scanner.take("\r") {
                text += "\n"
            } else if scanner.take("\\\"") {
                text += "\""
            } else {
                scanner.offset += 1
                text += scanner.take("\\") ? "\\\\" : "\\"
            }
        }
    }

    private mutating func html() throws -> String {
        let start = scanner.offset
        var depth = 0
        repeat {
            guard !scanner.isAtEnd else { throw scanner.source.error("this HTML label is never closed", at: start) }
            depth += scanner.peek() == "<" ? 1 : scanner.peek() == ">" ? -1 : 0
            scanner.offset += 1
        } while depth > 0
        return scanner.text(from: start + 1, to: scanner.offset - 1)
    }
}
