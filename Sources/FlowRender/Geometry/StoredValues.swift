import FlowModel

extension JSONNode {
    /// - Throws: `FlowError` that says what was expected here, if there is no value.
    fileprivate func holding<Value>(_ expected: String, _ value: Value?) throws -> Value {
        guard let value else { throw mismatch(expected) }
        return value
    }
}

extension String: StoredValue {
    init(stored node: JSONNode) throws { self = try node.holding("a string", node.string) }
    var stored: JSONValue { .string(self) }
}

extension Bool: StoredValue {
    init(stored node: JSONNode) throws { self = try node.holding("true or false", node.bool) }
    var stored: JSONValue { .bool(self) }
}

extension Int: StoredValue {
    init(stored node: JSONNode) throws {
        self = try node.holding("a whole number", Int(node.spelling) ?? node.number.flatMap(Int.init(exactly:)))
    }
    var stored: JSONValue { JSONValue(integerLiteral: self) }
}

extension Double: StoredValue {
    init(stored node: JSONNode) throws {
        self = try node.holding("a finite number", node.number.flatMap { $0.isFinite ? $0 : nil })
    }
    var stored: JSONValue { JSONValue(self) }
}

extension Array: StoredValue where Element: StoredValue {
    init(stored node: JSONNode) throws {
        self = try node.holding("an array", node.kind == .array ? node.elements : nil).map(Element.init(stored:))
    }
    var stored: JSONValue { .array(map(\.stored)) }
}

extension JSONValue: StoredValue {
    init(stored node: JSONNode) { self = node.value }
    var stored: JSONValue { self }
}

extension FlowColor: StoredValue {
    init(stored node: JSONNode) throws {
        self = try node.holding("a colour", node.string.flatMap(FlowColor.init(css:)))
    }
    var stored: JSONValue { .string(hexText) }
}

extension FlowPath: StoredValue {
    init(stored node: JSONNode) throws {
        guard let path = FlowPath(svgText: try String(stored: node)) else { throw node.error("the path is damaged") }
        self = path
    }
    var stored: JSONValue { .string(svgText) }
}

extension FlowContent: StoredValue {
    init(stored node: JSONNode) throws {
        self = try node.holding("a label's content", try? FlowContent(json: node.value))
    }
    var stored: JSONValue { json }
}

extension ColorList: StoredValue {
    init(stored node: JSONNode) throws {
        self = try node.holding("a list of colours", try? ColorList(json: node.value))
    }
    var stored: JSONValue { json }
}

extension PartRole: StoredValue {
    init(stored node: JSONNode) throws {
        let name = try String(stored: node)
        // One from a later release is compared like any other, by its name.
        self = DiagramKind.all.lazy.compactMap { $0.role(named: name) }.first ?? PartRole(name, .principal)
    }
    var stored: JSONValue { .string(name) }
}

extension StoredValue where Self: RawRepresentable<String> {
    init(stored node: JSONNode) throws {
        self = try node.holding("a known word", node.string.flatMap(Self.init(rawValue:)))
    }
    var stored: JSONValue { .string(rawValue) }
}

extension FontKind: StoredValue {}
extension LabelAlignment: StoredValue {}
extension NodeHandle.Role: StoredValue {}
extension NodeShape: StoredValue {}
extension RenderOptions.Pattern: StoredValue {}
