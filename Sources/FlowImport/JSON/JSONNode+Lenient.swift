import FlowModel
import FlowReading

/// Values as people and other programs save them: numbers in quotes, words in any case, and null for "not set".
extension JSONNode {
    /// The value of a key, unless it is missing or null.
    func present(_ key: String) -> JSONNode? { self[key].flatMap { $0.kind == .null ? nil : $0 } }

    /// A string, or a number as it was spelt.
    var text: String? { kind == .number ? spelling : string }

    /// A word of an enumeration, in lower case and without `_`, `-` or spaces.
    var word: String? {
        guard let string else { return nil }
        if string.utf8.allSatisfy({ $0 >= UInt8(ascii: "a") }) { return string }
        return string.lowercased().filter { $0 != "_" && $0 != "-" && !$0.isWhitespace }
    }

    var side: Position? { word.flatMap(Position.init(rawValue:)) }

    func identifier() throws -> String {
        // NetworkX writes a tuple as an array.
        guard let id = kind == .array ? value.serialized() : text else { throw mismatch("a string or a number") }
        return id
    }

    func flag() throws -> Bool {
        if let bool { return bool }
        switch text?.trimmed.lowercased() {
        case "true", "yes", "1": return true
        case "false", "no", "0", "": return false
        default: throw mismatch("true or false")
        }
    }

    func coordinate() throws -> Double {
        guard let value = number ?? string.flatMap(cssLength) else { throw mismatch("a number such as 12.5") }
        guard Limits.allows(value) else { throw error(Limits.coordinateMessage) }
        return value
    }

    /// A width or height; nil for zero, which editors save before they measure, and for `auto`, `100%` and the like.
    func extent() throws -> Double? {
        if let string, cssLength(string) == nil, string.last?.isNumber != true { return nil }
        let value = try coordinate()
        guard value >= 0 else { throw mismatch("a size that is not negative") }
        return value > 0 ? value : nil
    }

    func wholeNumber() throws -> Int {
        guard let value = number ?? string.flatMap(cssLength), !value.isNaN else { throw mismatch("a whole number") }
        return Int(value.clamped(Double(Int32.min), Double(Int32.max)))
    }

    /// A point written as `{x, y}` or `[x, y]`.
    func point() throws -> XYPosition {
        var elements = elements
        guard let x = elements.next() ?? present("x"), let y = elements.next() ?? present("y") else {
            throw kind == .object ? error("a point needs the numbers \"x\" and \"y\"") : mismatch("a point {x, y}")
        }
        return XYPosition(x: try x.coordinate(), y: try y.coordinate())
    }

    /// The value at a path such as `flows[2].data` or `flows.2.data`.
    func descendant(at path: String) -> JSONNode? {
        if let direct = self[path] { return direct }
        var node = self
        for step in path.split(whereSeparator: { ".[]/".contains($0) }) where step != "$" {
            let element = Int(step).flatMap { $0 < 0 ? nil : node.elements.dropFirst($0).first { _ in true } }
            guard let next = element ?? node[String(step)] else { return nil }
            node = next
        }
        return node
    }
}

extension JSONNode.Children {
    var first: JSONNode? { first { _ in true } }
    var count: Int { reduce(0) { count, _ in count + 1 } }
}
