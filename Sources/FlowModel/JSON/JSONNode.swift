/// One value of a ``JSONTree``.
package struct JSONNode: Sendable {
    package enum Kind: UInt8, Sendable {
        case null, bool, number, string, array, object
    }

    package let tree: JSONTree
    let index: Int

    private var entry: JSONTree.Entry { tree.entries[index] }

    package var kind: Kind { entry.kind }
    /// The value's bytes in the source, quotes and brackets included.
    package var range: Range<Int> { Int(entry.start)..<Int(entry.end) }
    package var spelling: String { text(in: range) }
    package var bool: Bool? { kind == .bool ? tree.source.bytes[range.lowerBound] == UInt8(ascii: "t") : nil }

    package var number: Double? {
        guard kind == .number else { return nil }
        let spelling = spelling
        return Int(spelling).map(Double.init) ?? Double(spelling)
    }

    package var string: String? {
        guard kind == .string else { return nil }
        let inside = range.lowerBound + 1..<range.upperBound - 1
        return entry.hasEscapes ? Self.unescape(tree.source.bytes[inside]) : text(in: inside)
    }

    /// The elements of an array; nothing for any other value.
    package var elements: Children {
        Children(tree: tree, cursor: index + 1, end: kind == .array ? Int(entry.next) : 0)
    }

    /// The keys and values of an object; nothing for any other value.
    package var members: Members {
        Members(children: Children(tree: tree, cursor: index + 1, end: kind == .object ? Int(entry.next) : 0))
    }

    /// The value of a key, if this is an object that has it. Of a repeated key the last counts.
    package subscript(key: String) -> JSONNode? {
        var found: JSONNode?
        for member in members where member.key.equals(key) { found = member.value }
        return found
    }

    /// Whether this is the given string, without decoding it.
    package func equals(_ text: String) -> Bool {
        let entry = entry
        guard !entry.hasEscapes else { return string == text }
        return entry.kind == .string && Int(entry.end - entry.start) - 2 == text.utf8.count
            && text.utf8.elementsEqual(tree.source.bytes[Int(entry.start) + 1..<Int(entry.end) - 1])
    }

    /// The value with everything inside it decoded.
    package var value: JSONValue {
        switch kind {
        case .null: .null
        case .bool: .bool(bool == true)
        case .number: .number(JSONNumber(spelling: spelling))
        case .string: .string(string ?? "")
        case .array: .array(elements.map(\.value))
        case .object: .object(JSONObject(members.map { ($0.key.string ?? "", $0.value.value) }))
        }
    }

    package struct Children: Sequence, IteratorProtocol {
        let tree: JSONTree
        var cursor: Int
        let end: Int

        package mutating func next() -> JSONNode? {
            guard cursor < end else { return nil }
            defer { cursor = Int(tree.entries[cursor].next) }
            return JSONNode(tree: tree, index: cursor)
        }
    }

    package struct Members: Sequence, IteratorProtocol {
        var children: Children

        package mutating func next() -> (key: JSONNode, value: JSONNode)? {
            guard let key = children.next(), let value = children.next() else { return nil }
            return (key, value)
        }
    }

    private func text(in range: Range<Int>) -> String {
        tree.source.bytes.withUnsafeBufferPointer {
            String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self)
        }
    }

    /// Works in UTF-16, so that surrogate pairs join and a lone half becomes U+FFFD.
    private static func unescape(_ bytes: ArraySlice<UInt8>) -> String {
        var units: [UInt16] = []
        var rest = bytes
        while let backslash = rest.firstIndex(of: UInt8(ascii: "\\")) {
            units += String(decoding: rest[..<backslash], as: UTF8.self).utf16
            let code = rest[backslash + 1]
            rest = rest[(backslash + 2)...]
            switch Unicode.Scalar(code) {
            case "b": units.append(8)
            case "t": units.append(9)
            case "n": units.append(10)
            case "f": units.append(12)
            case "r": units.append(13)
            case "u":
                units.append(UInt16(String(decoding: rest.prefix(4), as: UTF8.self), radix: 16) ?? 0xFFFD)
                rest = rest.dropFirst(4)
            default: units.append(UInt16(code))
            }
        }
        return String(decoding: units, as: UTF16.self) + String(decoding: rest, as: UTF8.self)
    }
}
