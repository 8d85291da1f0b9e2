import FlowModel
import FlowReading

/// A statement of a C4 diagram, such as `Person(user, "User", $link="…")`.
struct C4Call {
    let name: String
    let offset: Int
    private var positional: [String] = []
    private var named: [String: String] = [:]

    init(_ scanner: inout ByteScanner) throws {
        offset = scanner.offset
        name = scanner.read { $0.isLetter || $0.isDigit || $0 == "_" }
        scanner.skipBlanks()
        guard !name.isEmpty, scanner.take("(") else {
            throw scanner.unexpected("a statement such as Person(id, \"Name\")")
        }
        repeat {
            scanner.skip(while: \.isSpace)
            var key: String?
            if scanner.take("$") {
                key = scanner.read { $0 != "=" && $0 != ")" && $0 != "\n" }.trimmed
                guard scanner.take("=") else { throw scanner.unexpected("\"=\"") }
                scanner.skipBlanks()
            }
            let value = try Self.takeValue(&scanner)
            if let key { named[key] = value } else { positional.append(value) }
            scanner.skip(while: \.isSpace)
        } while scanner.take(",")
        guard scanner.take(")") else { throw scanner.unexpected("\",\" or \")\"") }
    }

    /// An argument by its name or its place. Nil if it is missing or empty.
    subscript(key: String, place: Int? = nil) -> String? {
        (named[key] ?? place.flatMap { positional.dropFirst($0).first })?.nilIfEmpty
    }

    private static func takeValue(_ scanner: inout ByteScanner) throws -> String {
        let start = scanner.offset
        guard scanner.take("\"") else { return scanner.read { $0 != "," && $0 != ")" && $0 != "\n" }.trimmed }
        guard scanner.skip(past: "\"") else { throw scanner.source.error("this text is never closed", at: start) }
        return scanner.text(from: start + 1, to: scanner.offset - 1)
    }
}
