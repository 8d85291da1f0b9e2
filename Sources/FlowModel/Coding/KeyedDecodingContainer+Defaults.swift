extension KeyedDecodingContainer {
    /// The value for a key, or nil if the key is missing or null.
    func optional<Value: Decodable>(_ key: Key) throws -> Value? {
        try decodeIfPresent(Value.self, forKey: key)
    }

    /// The value for one of FlowPress's own keys, or nil if an application uses that key for something else.
    func addition<Value: Decodable>(_ key: Key) -> Value? { try? decodeIfPresent(Value.self, forKey: key) }

    /// Overwrites a default with the value for a key, if there is one.
    func update<Value: Decodable>(_ value: inout Value, _ key: Key) throws {
        if let decoded: Value = try optional(key) { value = decoded }
    }
}
