extension JSONNode {
    package var location: TextLocation { tree.source.location(at: range.lowerBound) }

    /// The way from the root to this value, as in `nodes[3].position.x`; empty for the root.
    package var keyPath: String {
        path.reduce("") { text, key in
            key.intValue.map { "\(text)[\($0)]" } ?? (text.isEmpty ? key.stringValue : "\(text).\(key.stringValue)")
        }
    }

    /// An error about this value, with its key path and location.
    package func error(_ message: String) -> FlowError {
        let keyPath = keyPath
        return FlowError(.badInput, keyPath.isEmpty ? message : "\(keyPath): \(message)", location: location)
    }

    /// An error that says what was expected in place of this value.
    package func mismatch(_ expected: String) -> FlowError { error(mismatchMessage(expected)) }

    func mismatchMessage(_ expected: String) -> String {
        let found =
            switch kind {
            case .array: "an array"
            case .object: "an object"
            case .string: (string ?? "").quoted
            case .null, .bool, .number: String(spelling.prefix(40))
            }
        return "expected \(expected), found \(found)"
    }

    /// Found by walking down from the root, since only errors need it.
    var path: [JSONKey] {
        func holdsSelf(_ node: JSONNode) -> Bool { node.index <= index && index < tree.entries[node.index].next }
        var keys: [JSONKey] = []
        var current = tree.root
        while current.index != index {
            if let member = current.members.first(where: { holdsSelf($0.value) }) {
                keys.append(.name(member.key.string ?? ""))
                current = member.value
            } else if let (position, element) = current.elements.enumerated().first(where: { holdsSelf($0.element) }) {
                keys.append(.index(position))
                current = element
            } else {
                break
            }
        }
        return keys
    }
}
