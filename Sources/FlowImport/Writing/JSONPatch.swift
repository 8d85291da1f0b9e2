import FlowModel

/// Edits to JSON text that leave every other byte alone, and give new members the spacing of their neighbours.
struct JSONPatch {
    private let bytes: [UInt8]
    private var edits: [(range: Range<Int>, text: String)] = []

    init(_ source: SourceText) { bytes = source.bytes }

    /// Sets members of an object, or removes those whose value is nil. Call it at most once for an object.
    ///
    /// An object that is set where there is one already is merged into it, so that unknown keys stay.
    mutating func update(_ object: JSONNode, _ changes: [(key: String, value: JSONValue?)]) {
        guard !changes.isEmpty else { return }
        let members = Array(object.members)
        var added: [(key: String, value: JSONValue)] = []
        for (key, value) in changes {
            guard let index = members.lastIndex(where: { $0.key.equals(key) }) else {
                if let value { added.append((key, value)) }
                continue
            }
            let old = members[index].value
            if let inner = value?.object, old.kind == .object {
                update(old, inner.map { ($0.key, $0.value == .null ? nil : $0.value) })
            } else if let value {
                if old.value != value {
                    edits.append((old.range, text(of: value, Spacing(members, of: object, bytes))))
                }
            } else if index > 0 {
                edits.append((members[index - 1].value.range.upperBound..<old.range.upperBound, ""))
            } else {
                edits.append((old.range, "null"))
            }
        }
        guard !added.isEmpty else { return }
        let spacing = Spacing(members, of: object, bytes)
        let end = members.last?.value.range.upperBound ?? object.range.lowerBound + 1
        let list = added.map { "," + spacing.lead + $0.key.jsonLiteral + spacing.colon + text(of: $0.value, spacing) }
        edits.append((end..<end, String(list.joined().dropFirst(members.isEmpty ? 1 : 0))))
    }

    mutating func replace(_ node: JSONNode, with value: JSONValue) { edits.append((node.range, value.serialized())) }

    func applied() -> [UInt8] {
        var result: [UInt8] = []
        result.reserveCapacity(bytes.count + edits.reduce(0) { $0 + $1.text.utf8.count })
        var cursor = 0
        for edit in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            result += bytes[cursor..<edit.range.lowerBound]
            result += edit.text.utf8
            cursor = edit.range.upperBound
        }
        result += bytes[cursor...]
        return result
    }

    private func text(of value: JSONValue, _ spacing: Spacing) -> String {
        guard let object = value.object else { return value.serialized() }
        var inner = spacing
        inner.lead += spacing.indent ?? ""
        let members = object.filter { $0.value != .null }.map {
            $0.key.jsonLiteral + spacing.colon + text(of: $0.value, inner)
        }
        let list = members.joined(separator: "," + inner.lead)
        return spacing.indent == nil ? "{" + list + "}" : "{" + inner.lead + list + spacing.lead + "}"
    }
}

/// How an object's members are set out.
private struct Spacing {
    /// The white space before a key.
    var lead: String = ""
    /// What stands between a key and its value.
    var colon: String = ":"
    /// One level of indentation, if each member has a line of its own.
    var indent: String?

    init(_ members: [(key: JSONNode, value: JSONNode)], of object: JSONNode, _ bytes: [UInt8]) {
        guard let last = members.last else { return }
        /// The white space before an offset, from its last line end.
        func space(before offset: Int) -> ArraySlice<UInt8> {
            var start = offset
            while bytes[start - 1] == 32 || bytes[start - 1] == 9 { start -= 1 }
            if bytes[start - 1] == 10 { start -= 1 }
            if bytes[start - 1] == 13 { start -= 1 }
            return bytes[start..<offset]
        }
        let (before, closing) = (space(before: last.key.range.lowerBound), space(before: object.range.upperBound - 1))
        let between = bytes[last.key.range.upperBound..<last.value.range.lowerBound]
        lead = String(decoding: before, as: UTF8.self)
        colon = between.allSatisfy { $0 == 32 || $0 == 58 } ? String(decoding: between, as: UTF8.self) : ": "
        if before.first == 10 || before.first == 13 {
            let isNested = !closing.isEmpty && before.starts(with: closing)
            indent = isNested ? String(decoding: before.dropFirst(closing.count), as: UTF8.self) : "  "
        }
    }
}
