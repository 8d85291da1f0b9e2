#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension JSONValue {
    /// Encodes a value. Keys are sorted, since a dictionary's order differs from run to run.
    public init(encoding value: some Encodable) throws {
        let slot = Slot(codingPath: [])
        try slot.encode(value)
        self = slot.value
    }

    /// A payload of any type as JSON. One that cannot be encoded shows only its `label` property, if it has one.
    package init<Payload>(payload: Payload) {
        if Payload.self == JSONValue.self, let value = payload as? JSONValue {
            self = value
        } else if let encodable = payload as? any Encodable, let value = try? JSONValue(encoding: encodable) {
            self = value
        } else {
            self = (Mirror(reflecting: payload).descendant("label") as? String).map(JSONValue.string) ?? .null
        }
    }
}

/// The place of one value in the tree that is being encoded.
private final class Slot: Encoder, SingleValueEncodingContainer {
    let codingPath: [any CodingKey]
    var userInfo: [CodingUserInfoKey: Any] { [:] }
    var members: [String: Slot] = [:]
    var elements: [Slot]?
    private var leaf: JSONValue?

    init(codingPath: [any CodingKey]) { self.codingPath = codingPath }

    var value: JSONValue {
        if let leaf { return leaf }
        if let elements { return .array(elements.map(\.value)) }
        return .object(JSONObject(members.sorted { $0.key < $1.key }.map { ($0.key, $0.value.value) }))
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
        KeyedEncodingContainer(MemberWriter(slot: self))
    }

    func unkeyedContainer() -> any UnkeyedEncodingContainer {
        elements = elements ?? []
        return ElementWriter(slot: self)
    }

    func singleValueContainer() -> any SingleValueEncodingContainer { self }

    func encodeNil() { leaf = .null }

    func encode<Value: Encodable>(_ value: Value) throws {
        func cast<Exact>(_: Exact.Type) -> Exact? { Value.self == Exact.self ? value as? Exact : nil }
        if let text = cast(String.self) ?? cast(URL.self)?.absoluteString ?? cast(Data.self)?.base64EncodedString() {
            leaf = .string(text)
        } else if let flag = cast(Bool.self) {
            leaf = .bool(flag)
        } else if let number = cast(Double.self) ?? cast(Float.self).flatMap({ Double($0.description) }) {
            guard number.isFinite else {
                let context = EncodingError.Context(codingPath: codingPath, debugDescription: "JSON has no \(number)")
                throw EncodingError.invalidValue(number, context)
            }
            leaf = JSONValue(number)
        } else if let json = cast(JSONValue.self) {
            leaf = json
        } else if Value.self is any FixedWidthInteger.Type || cast(Decimal.self)?.isFinite == true {
            leaf = .number(JSONNumber(spelling: "\(value)"))
        } else {
            try value.encode(to: self)
        }
    }
}

private struct MemberWriter<Key: CodingKey>: KeyedEncodingContainerProtocol {
    let slot: Slot
    var codingPath: [any CodingKey] { slot.codingPath }

    func encodeNil(forKey key: Key) { child(key).encodeNil() }
    func encode(_ value: some Encodable, forKey key: Key) throws { try child(key).encode(value) }
    func nestedContainer<Nested>(keyedBy type: Nested.Type, forKey key: Key) -> KeyedEncodingContainer<Nested> {
        child(key).container(keyedBy: type)
    }
    func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer { child(key).unkeyedContainer() }
    func superEncoder() -> any Encoder { child(JSONKey.name("super")) }
    func superEncoder(forKey key: Key) -> any Encoder { child(key) }

    private func child(_ key: some CodingKey) -> Slot {
        let child = slot.members[key.stringValue] ?? Slot(codingPath: codingPath + [key])
        slot.members[key.stringValue] = child
        return child
    }
}

private struct ElementWriter: UnkeyedEncodingContainer {
    let slot: Slot
    var codingPath: [any CodingKey] { slot.codingPath }
    var count: Int { slot.elements?.count ?? 0 }

    func encodeNil() { next().encodeNil() }
    func encode(_ value: some Encodable) throws { try next().encode(value) }
    func nestedContainer<Nested>(keyedBy type: Nested.Type) -> KeyedEncodingContainer<Nested> {
        next().container(keyedBy: type)
    }
    func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { next().unkeyedContainer() }
    func superEncoder() -> any Encoder { next() }

    private func next() -> Slot {
        let child = Slot(codingPath: codingPath + [JSONKey.index(count)])
        slot.elements?.append(child)
        return child
    }
}
