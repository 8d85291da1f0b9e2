import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Turns an app's nodes and edges into JSON, and back.
enum AppCoding {
    /// Of a payload with more bytes than this, only the members that are a quarter as large are read.
    private static let largestPayload: Int = 65_536
    /// How far into a value that cannot be encoded its properties are read: a node, its data, and what that holds.
    private static let deepestReflection: Int = 3
    /// JSON has no numbers for these, and SwiftFlow's `CoordinateExtent.infinite` is made of them.
    private static let nonFinite: (plus: String, minus: String, nan: String) = ("Infinity", "-Infinity", "NaN")

    /// What a layout and a picture need of a node or an edge.
    static func outline(of value: Any) throws -> JSONValue {
        guard var object = try json(of: value).object else { return try json(of: value) }
        // SwiftFlow's extents only hold for dragging.
        object["extent"] = nil
        if let data = object["data"], data.serialized().utf8.count > largestPayload {
            let small = data.object?.filter { $0.value.serialized().utf8.count <= largestPayload / 4 }
            object["data"] = small.map { .object(JSONObject($0)) } ?? .null
        }
        return .object(object)
    }

    /// The value as it encodes itself, or else those of its properties that can be encoded.
    static func json(of value: Any, depth: Int = 0) throws -> JSONValue {
        if let encodable = value as? any Encodable {
            let encoder = JSONEncoder()
            encoder.outputFormatting = .sortedKeys
            encoder.nonConformingFloatEncodingStrategy = .convertToString(
                positiveInfinity: nonFinite.plus, negativeInfinity: nonFinite.minus, nan: nonFinite.nan)
            return try JSONValue(parsing: String(decoding: try encoder.encode(encodable), as: UTF8.self))
        }
        let mirror = Mirror(reflecting: value)
        if mirror.displayStyle == .optional {
            return try mirror.children.first.map { try json(of: $0.value, depth: depth) } ?? .null
        }
        guard depth < deepestReflection, mirror.displayStyle == .struct || mirror.displayStyle == .class else {
            return .null
        }
        let members = try mirror.children.compactMap { name, child in
            try name.map { (key: $0, value: try json(of: child, depth: depth + 1)) }
        }
        return .object(JSONObject(members.filter { $0.value != .null }))
    }

    /// Nil if the type is not `Decodable`.
    static func decoded<Value>(_: Value.Type, from json: JSONValue) throws -> Value? {
        guard let type = Value.self as? any Decodable.Type else { return nil }
        let decoder = JSONDecoder()
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: nonFinite.plus, negativeInfinity: nonFinite.minus, nan: nonFinite.nan)
        return try decoder.decode(type, from: Data(json.serialized().utf8)) as? Value
    }

    /// A value with some members of its JSON replaced. Nil if its type is not `Codable`.
    static func replacing<Value>(_ members: [(key: String, value: JSONValue)], in value: Value) throws -> Value? {
        guard value is any Encodable, var object = try json(of: value).object else { return nil }
        for (key, member) in members { object[key] = member }
        return try decoded(Value.self, from: .object(object))
    }
}
