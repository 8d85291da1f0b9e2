#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension JSONNode {
    /// Decodes a value. Whatever goes wrong comes out as a ``FlowError`` that points into the source.
    package func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        do {
            return try JSONNodeDecoder(node: self).decode(type)
        } catch let error as DecodingError {
            throw error.fault.map { $0.node.error($0.message) } ?? self.error("\(error)")
        }
    }

    /// Nil for a value of another type. Unlike `try?`, it spares the search for the fault's place.
    package func decodeIfFitting<Value: Decodable>(_ type: Value.Type) -> Value? {
        try? JSONNodeDecoder(node: self).decode(type)
    }
}

extension JSONValue {
    /// Decodes a typed value, such as an app's payload, from this one.
    public func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        try JSONTree(parsing: SourceText(utf8: Array(serialized().utf8))).root.decode(type)
    }
}

struct JSONNodeDecoder: Decoder, SingleValueDecodingContainer {
    let node: JSONNode
    var codingPath: [any CodingKey] { node.path }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
        guard node.kind == .object else { throw node.typeMismatch("an object") }
        return KeyedDecodingContainer(Members(node: node))
    }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
        guard node.kind == .array else { throw node.typeMismatch("an array") }
        return Elements(node: node, elements: Array(node.elements))
    }

    func singleValueContainer() throws -> any SingleValueDecodingContainer { self }

    func decodeNil() -> Bool { node.kind == .null }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        // In two steps, since nil would cast to any optional type.
        if let primitive = try primitive(type), let value = primitive as? Value { return value }
        do {
            return try Value(from: self)
        } catch let error as DecodingError where error.fault == nil {
            throw error.carrying(DecodingFault(node: node, message: explanation(of: error, type)))
        }
    }

    /// The value of a type that JSON holds directly or that Foundation's coder treats specially; else nil.
    private func primitive<Value>(_ type: Value.Type) throws -> Any? {
        func required<Result>(_ value: Result?, _ expected: String) throws -> Result {
            guard let value else { throw node.typeMismatch(expected) }
            return value
        }
        func integer<Integer: FixedWidthInteger>(_: Integer.Type) throws -> Any {
            let value =
                node.kind == .number ? Integer(node.spelling) ?? node.number.flatMap(Integer.init(exactly:)) : nil
            return try required(value, "a whole number that fits \(Integer.self)")
        }
        if type == String.self { return try required(node.string, "a string") }
        if type == Bool.self { return try required(node.bool, "true or false") }
        if type == Double.self {
            return try required(node.number.flatMap { $0.isFinite ? $0 : nil }, "a finite number")
        }
        if type == Float.self {
            return try required(node.number.map(Float.init).flatMap { $0.isFinite ? $0 : nil }, "a finite number")
        }
        if type == JSONValue.self { return node.value }
        if type == URL.self { return try required(node.string.flatMap(URL.init(string:)), "a URL") }
        if type == Data.self { return try required(node.string.flatMap { Data(base64Encoded: $0) }, "Base64 text") }
        if type == Decimal.self {
            return try required(node.kind == .number ? Decimal(string: node.spelling) : nil, "a number")
        }
        if let type = type as? any FixedWidthInteger.Type { return try integer(type) }
        return nil
    }

    private func explanation<Value>(of error: DecodingError, _ type: Value.Type) -> String {
        if let choices = type as? any CaseIterable.Type, let text = node.string {
            let names = (choices.allCases as any Collection).compactMap {
                ($0 as? any RawRepresentable)?.rawValue as? String
            }
            if !names.isEmpty { return "expected one of \(names.joined(separator: ", ")), found \(text.quoted)" }
        }
        return error.context?.debugDescription ?? "\(error)"
    }
}

private struct Members<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let node: JSONNode
    private let values: [String: JSONNode]

    init(node: JSONNode) {
        self.node = node
        values = Dictionary(node.members.map { ($0.key.string ?? "", $0.value) }) { _, last in last }
    }

    var codingPath: [any CodingKey] { node.path }
    var allKeys: [Key] { values.keys.sorted().compactMap(Key.init(stringValue:)) }

    func contains(_ key: Key) -> Bool { values[key.stringValue] != nil }
    func decodeNil(forKey key: Key) throws -> Bool { try decoder(key).decodeNil() }
    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value { try decoder(key).decode(type) }
    func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
        try decoder(key).unkeyedContainer()
    }
    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) throws -> KeyedDecodingContainer<Nested> {
        try decoder(key).container(keyedBy: type)
    }
    func superDecoder() throws -> any Decoder { try decoder(JSONKey.name("super")) }
    func superDecoder(forKey key: Key) throws -> any Decoder { try decoder(key) }

    private func decoder(_ key: some CodingKey) throws -> JSONNodeDecoder {
        guard let value = values[key.stringValue] else {
            let fault = DecodingFault(node: node, message: "the key \(key.stringValue.quoted) is missing")
            throw DecodingError.keyNotFound(key, fault.context)
        }
        return JSONNodeDecoder(node: value)
    }
}

private struct Elements: UnkeyedDecodingContainer {
    let node: JSONNode
    let elements: [JSONNode]
    var currentIndex: Int = 0

    var codingPath: [any CodingKey] { node.path }
    var count: Int? { elements.count }
    var isAtEnd: Bool { currentIndex == elements.count }

    mutating func decodeNil() throws -> Bool {
        guard !isAtEnd, elements[currentIndex].kind == .null else { return false }
        currentIndex += 1
        return true
    }
    mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try next { try $0.decode(type) } }
    mutating func nestedContainer<Nested>(keyedBy type: Nested.Type) throws -> KeyedDecodingContainer<Nested> {
        try next { try $0.container(keyedBy: type) }
    }
    mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
        try next { try $0.unkeyedContainer() }
    }
    mutating func superDecoder() throws -> any Decoder { try next { $0 } }

    /// Advances only on success, so that a payload can try one type after another.
    private mutating func next<Result>(_ read: (JSONNodeDecoder) throws -> Result) throws -> Result {
        guard !isAtEnd else {
            let fault = DecodingFault(node: node, message: "expected more than \(elements.count) elements")
            throw DecodingError.valueNotFound(Result.self, fault.context)
        }
        let result = try read(JSONNodeDecoder(node: elements[currentIndex]))
        currentIndex += 1
        return result
    }
}
