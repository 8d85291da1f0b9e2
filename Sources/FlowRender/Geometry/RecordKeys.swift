import FlowModel

/// A value that is stored as a JSON object. One list of its keys both writes and reads it.
protocol Record: StoredValue {
    init()
    mutating func list(_ keys: inout RecordKeys) throws
}

/// A value of one key.
protocol StoredValue {
    init(stored node: JSONNode) throws
    var stored: JSONValue { get }
}

/// Goes through the keys of a record, and either collects their values or fills them in from a file.
struct RecordKeys {
    /// Nil when writing.
    private let source: JSONNode?
    private(set) var members: [(key: String, value: JSONValue)] = []

    init(reading source: JSONNode? = nil) { self.source = source }

    /// A key that every file has.
    mutating func required<Value: StoredValue>(_ key: String, _ value: inout Value) throws {
        if let source, source.stated(key) == nil { throw source.error("the key \(key.quoted) is missing") }
        try usual(key, &value)
    }

    /// A key that is always written, and that an older or edited file may lack.
    mutating func usual<Value: StoredValue>(_ key: String, _ value: inout Value) throws {
        guard let source else { return members.append((key, value.stored)) }
        if let node = source.stated(key) { value = try Value(stored: node) }
    }

    /// A key that is left out for nil.
    mutating func optional<Value: StoredValue>(_ key: String, _ value: inout Value?) throws {
        if let source {
            value = try source.stated(key).map(Value.init(stored:))
        } else if let value {
            members.append((key, value.stored))
        }
    }

    /// A key that is left out for its commonest value.
    mutating func optional<Value: StoredValue & Equatable>(_ key: String, _ value: inout Value, unless common: Value)
        throws
    {
        if source != nil || value != common { try usual(key, &value) }
    }

    mutating func frame(_ frame: inout FlowRect) throws {
        try required("x", &frame.x)
        try required("y", &frame.y)
        try required("width", &frame.width)
        try required("height", &frame.height)
    }
}

extension JSONNode {
    /// A key's value, unless it is missing or null.
    fileprivate func stated(_ key: String) -> JSONNode? { self[key].flatMap { $0.kind == .null ? nil : $0 } }
}

extension Record {
    init(stored node: JSONNode) throws {
        guard node.kind == .object else { throw node.mismatch("an object") }
        self.init()
        var keys = RecordKeys(reading: node)
        try list(&keys)
    }

    var stored: JSONValue {
        var record = self
        var keys = RecordKeys()
        // Only reading can fail.
        try? record.list(&keys)
        return .object(JSONObject(keys.members))
    }
}
