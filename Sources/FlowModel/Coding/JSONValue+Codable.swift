extension JSONValue: Codable {
    /// Decodes any JSON value. Only FlowPress's own reader can tell key order and numbers' spelling.
    public init(from decoder: any Decoder) throws {
        if let fields = try? decoder.container(keyedBy: JSONKey.self) {
            let keys = fields.allKeys.sorted { $0.stringValue < $1.stringValue }
            self = .object(JSONObject(try keys.map { ($0.stringValue, try fields.decode(JSONValue.self, forKey: $0)) }))
            return
        }
        let single = try decoder.singleValueContainer()
        if single.decodeNil() {
            self = .null
        } else if let flag = try? single.decode(Bool.self) {
            self = .bool(flag)
        } else if let whole = try? single.decode(Int64.self) {
            self = .number(JSONNumber(spelling: String(whole)))
        } else if let number = try? single.decode(Double.self) {
            self.init(number)
        } else if let text = try? single.decode(String.self) {
            self = .string(text)
        } else {
            self = .array(try single.decode([JSONValue].self))
        }
    }

    /// Encodes the value.
    public func encode(to encoder: any Encoder) throws {
        switch self {
        case .null:
            var single = encoder.singleValueContainer()
            try single.encodeNil()
        case .bool(let flag): try flag.encode(to: encoder)
        case .number(let number): try Int64(number.spelling)?.encode(to: encoder) ?? number.value.encode(to: encoder)
        case .string(let text): try text.encode(to: encoder)
        case .array(let elements): try elements.encode(to: encoder)
        case .object(let members):
            var fields = encoder.container(keyedBy: JSONKey.self)
            for (key, value) in members { try fields.encode(value, forKey: .name(key)) }
        }
    }
}

/// One step of a key path.
enum JSONKey: CodingKey {
    case name(String)
    case index(Int)

    init(stringValue: String) { self = .name(stringValue) }
    init(intValue: Int) { self = .index(intValue) }

    var stringValue: String {
        switch self {
        case .name(let name): name
        case .index(let index): String(index)
        }
    }

    var intValue: Int? { if case .index(let index) = self { index } else { nil } }
}
