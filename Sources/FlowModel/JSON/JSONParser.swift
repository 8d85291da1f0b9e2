/// Turns bytes into the entries of a ``JSONTree``. It keeps its own stack, so no input can overflow the thread's.
struct JSONParser {
    private let bytes: UnsafeBufferPointer<UInt8>
    private let source: SourceText
    private var offset: Int = 0
    private var entries: [JSONTree.Entry] = []
    /// The entries of the arrays and objects that are not closed yet.
    private var open: [Int] = []
    private(set) var nonFiniteFault: FlowError?

    init(bytes: UnsafeBufferPointer<UInt8>, source: SourceText) {
        self.bytes = bytes
        self.source = source
        entries.reserveCapacity(bytes.count / 4)
    }

    mutating func parse() throws -> [JSONTree.Entry] {
        try skipSpace()
        guard offset < bytes.count else { throw failure("the input is empty") }
        var isFirst = try readValue()
        while let container = open.last {
            let isObject = entries[container].kind == .object
            let closer: Unicode.Scalar = isObject ? "}" : "]"
            if !isFirst, try !take(","), peek != closer { throw unexpected("\",\" or \"\(closer)\"") }
            if try take(closer) {
                entries[container].end = UInt32(offset)
                entries[container].next = UInt32(entries.count)
                open.removeLast()
                isFirst = false
                continue
            }
            if isObject {
                guard peek == "\"" else { throw unexpected("a key in double quotes") }
                try readString()
                guard try take(":") else { throw unexpected("\":\" after the key") }
            }
            isFirst = try readValue()
        }
        try skipSpace()
        guard offset == bytes.count else { throw unexpected("nothing after the JSON value") }
        return entries
    }

    private var peek: Unicode.Scalar { offset < bytes.count ? Unicode.Scalar(bytes[offset]) : "\0" }

    private mutating func take(_ mark: Unicode.Scalar) throws -> Bool {
        try skipSpace()
        guard peek == mark else { return false }
        offset += 1
        return true
    }

    private mutating func skipSpace() throws {
        while true {
            switch peek {
            case " ", "\n", "\r", "\t": offset += 1
            case "/": try skipComment()
            default: return
            }
        }
    }

    private mutating func skipComment() throws {
        let rest = bytes[offset...]
        if rest.starts(with: "//".utf8) {
            offset = rest.firstIndex { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") } ?? bytes.count
        } else if rest.starts(with: "/*".utf8) {
            guard let end = rest.indices.dropFirst(2).first(where: { bytes[$0...].starts(with: "*/".utf8) }) else {
                throw failure("this comment is never closed")
            }
            offset = end + 2
        } else {
            throw unexpected("a value")
        }
    }

    /// Reads a scalar or opens a container, and returns whether it opened one.
    private mutating func readValue() throws -> Bool {
        try skipSpace()
        let start = offset
        switch peek {
        case "{", "[":
            guard open.count < Limits.nesting else { throw failure(Limits.nestingMessage("JSON")) }
            open.append(entries.count)
            append(peek == "{" ? .object : .array, from: start)
            offset += 1
            return true
        case "\"": try readString()
        case "t": try readWord("true", as: .bool)
        case "f": try readWord("false", as: .bool)
        case "n": try readWord("null", as: .null)
        case "N": try readNonFinite("NaN")
        case "I": try readNonFinite("Infinity")
        case "-" where bytes[offset...].starts(with: "-I".utf8): try readNonFinite("-Infinity")
        case "-", "0"..."9": try readNumber()
        default: throw unexpected("a value")
        }
        return false
    }

    private mutating func readWord(_ word: String, as kind: JSONNode.Kind) throws {
        guard bytes[offset...].starts(with: word.utf8) else { throw unexpected("a value") }
        offset += word.utf8.count
        append(kind, from: offset - word.utf8.count)
    }

    private mutating func readNonFinite(_ word: String) throws {
        nonFiniteFault = nonFiniteFault ?? failure("JSON has no NaN or Infinity; write a number or null")
        try readWord(word, as: .null)
    }

    private mutating func readNumber() throws {
        let start = offset
        if peek == "-" { offset += 1 }
        if peek == "0" { offset += 1 } else { try readDigits() }
        if peek == "." {
            offset += 1
            try readDigits()
        }
        if peek == "e" || peek == "E" {
            offset += 1
            if peek == "+" || peek == "-" { offset += 1 }
            try readDigits()
        }
        append(.number, from: start)
    }

    private mutating func readDigits() throws {
        let start = offset
        while peek >= "0", peek <= "9" { offset += 1 }
        guard offset > start else { throw unexpected("a digit") }
    }

    private mutating func readString() throws {
        let start = offset
        var hasEscapes = false
        offset += 1
        while true {
            switch peek {
            case "\"":
                offset += 1
                append(.string, from: start)
                entries[entries.count - 1].hasEscapes = hasEscapes
                return
            case "\\":
                hasEscapes = true
                try skipEscape()
            case "\0"..<"\t", "\n"..<" ":
                throw unexpected("the string's closing quote")
            default:
                offset += 1
            }
        }
    }

    private mutating func skipEscape() throws {
        offset += 1
        switch peek {
        case "\"", "\\", "/", "b", "f", "n", "r", "t":
            offset += 1
        case "u":
            offset += 1
            for _ in 0..<4 {
                guard peek.properties.isASCIIHexDigit else { throw unexpected("four hex digits after \\u") }
                offset += 1
            }
        default:
            throw unexpected("an escape such as \\n or \\\\")
        }
    }

    private mutating func append(_ kind: JSONNode.Kind, from start: Int) {
        entries.append(
            JSONTree.Entry(kind: kind, start: UInt32(start), end: UInt32(offset), next: UInt32(entries.count + 1)))
    }

    private func unexpected(_ expected: String) -> FlowError {
        guard offset < bytes.count else {
            return failure("expected \(expected), but the input ends here; is it truncated?")
        }
        let found = String(decoding: bytes[offset...].prefix(4), as: UTF8.self).unicodeScalars.prefix(1)
        return failure("expected \(expected), found \(String(found).quoted)")
    }

    private func failure(_ message: String) -> FlowError {
        FlowError(.badInput, message, location: source.location(at: offset))
    }
}
