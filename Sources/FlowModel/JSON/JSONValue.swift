/// Any JSON value. It is the payload of documents whose types are not known.
///
/// Objects keep the order of their keys and numbers keep their spelling, though neither counts for equality.
public enum JSONValue: Hashable, Sendable {
    case null
    case bool(Bool)
    case number(JSONNumber)
    case string(String)
    case array([JSONValue])
    case object(JSONObject)

    /// Creates a number, or null if the value is not finite.
    public init(_ number: Double) {
        self = number.isFinite ? .number(JSONNumber(spelling: number.shortText)) : .null
    }

    /// Reads JSON text.
    ///
    /// - Throws: ``FlowError`` with the line and column of the fault.
    public init(parsing text: String) throws {
        self = try JSONTree(parsing: SourceText(decoding: Array(text.utf8))).root.value
    }

    /// The value of a key, if this is an object that has it.
    public subscript(key: String) -> JSONValue? { object?[key] }

    /// The flag, if this is one.
    public var bool: Bool? { if case .bool(let flag) = self { flag } else { nil } }
    /// The nearest `Double`, if this is a number.
    public var double: Double? { if case .number(let number) = self { number.value } else { nil } }
    /// The string, if this is one.
    public var string: String? { if case .string(let text) = self { text } else { nil } }
    /// The elements, if this is an array.
    public var array: [JSONValue]? { if case .array(let elements) = self { elements } else { nil } }
    /// The members, if this is an object.
    public var object: JSONObject? { if case .object(let members) = self { members } else { nil } }

    /// A string, or a number as it was spelt.
    package var text: String? { if case .number(let number) = self { number.spelling } else { string } }
}

extension JSONValue: ExpressibleByStringLiteral, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
    ExpressibleByBooleanLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
    /// Creates a string.
    public init(stringLiteral value: String) { self = .string(value) }
    /// Creates a whole number.
    public init(integerLiteral value: Int) { self = .number(JSONNumber(spelling: String(value))) }
    /// Creates a number.
    public init(floatLiteral value: Double) { self.init(value) }
    /// Creates a flag.
    public init(booleanLiteral value: Bool) { self = .bool(value) }
    /// Creates an array.
    public init(arrayLiteral elements: JSONValue...) { self = .array(elements) }
    /// Creates an object with its keys in the order given.
    public init(dictionaryLiteral members: (String, JSONValue)...) { self = .object(JSONObject(members)) }
}

/// A JSON number as it was spelt, so that one too big for a `Double` survives a round trip.
public struct JSONNumber: Hashable, Sendable {
    /// The number's text.
    public let spelling: String
    /// The nearest `Double`.
    public var value: Double { Double(spelling) ?? 0 }

    package init(spelling: String) { self.spelling = spelling }

    /// Compares values, and digits where two whole numbers are too long for a `Double` to tell apart.
    public static func == (a: Self, b: Self) -> Bool {
        a.spelling == b.spelling || (a.value == b.value && (a.value == 0 || !a.isAllDigits || !b.isAllDigits))
    }

    /// Hashes the value.
    public func hash(into hasher: inout Hasher) { hasher.combine(value) }

    private var isAllDigits: Bool { spelling.allSatisfy { $0.isNumber || $0 == "-" } }
}
