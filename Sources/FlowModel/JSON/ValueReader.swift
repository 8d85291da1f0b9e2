/// What is wrong with a part of a ``JSONValue``, and the way to that part.
package struct ValueFault: Error, CustomStringConvertible {
    package let message: String
    /// As in `.rows[2][0].fill`.
    package private(set) var path: String

    package init(_ message: String, key: String? = nil) {
        self.message = message
        path = key.map { "." + $0 } ?? ""
    }

    package var description: String { path.isEmpty ? message : "\(path.drop { $0 == "." }): \(message)" }

    package func inside(_ step: String) -> ValueFault {
        var fault = self
        fault.path = step + path
        return fault
    }
}

/// Reads the members of an object as typed values. Each is nil if it is missing or null.
package struct ValueReader {
    private let json: JSONValue

    /// A value that is no object has no members.
    package init(_ json: JSONValue) { self.json = json }

    package init(object json: JSONValue) throws(ValueFault) {
        guard json.object != nil else { throw ValueFault("expected an object") }
        self.json = json
    }

    package func value<Value>(_ key: String, _ read: (JSONValue) throws(ValueFault) -> Value) throws(ValueFault)
        -> Value?
    {
        guard let member = json[key] else { return nil }
        if case .null = member { return nil }
        do {
            return try read(member)
        } catch {
            throw error.inside("." + key)
        }
    }

    package func list<Value>(_ key: String, _ read: (JSONValue) throws(ValueFault) -> Value) throws(ValueFault)
        -> [Value]?
    {
        try value(key) { member throws(ValueFault) in try Self.elements(of: member, read) }
    }

    package func string(_ key: String) throws(ValueFault) -> String? { try value(key, Self.string(of:)) }
    package func length(_ key: String) throws(ValueFault) -> Double? { try value(key, Self.length(of:)) }

    package func word<Word: RawRepresentable<String> & CaseIterable & Sendable>(_ key: String) throws(ValueFault)
        -> Word?
    {
        try value(key, Self.word(of:))
    }

    /// False if it is missing.
    package func flag(_ key: String) throws(ValueFault) -> Bool {
        try value(key) { member throws(ValueFault) in
            try Self.require(member.bool ?? member.string.flatMap { Bool($0.lowercased()) }, "true or false")
        } ?? false
    }

    package func color(_ key: String) throws(ValueFault) -> FlowColor? {
        try value(key) { member throws(ValueFault) in
            try Self.require(member.string.flatMap(FlowColor.init(css:)), "a CSS colour")
        }
    }

    package static func elements<Value>(
        of json: JSONValue, _ read: (JSONValue) throws(ValueFault) -> Value
    ) throws(ValueFault) -> [Value] {
        var values: [Value] = []
        for element in try require(json.array, "an array") {
            do {
                values.append(try read(element))
            } catch {
                throw error.inside("[\(values.count)]")
            }
        }
        return values
    }

    package static func string(of json: JSONValue) throws(ValueFault) -> String { try require(json.text, "a string") }

    package static func length(of json: JSONValue) throws(ValueFault) -> Double {
        let number = json.text.flatMap(Double.init).flatMap { $0 >= 0 && Limits.allows($0) ? $0 : nil }
        return try require(number, "a number from 0 to 1e9")
    }

    package static func word<Word: RawRepresentable<String> & CaseIterable>(of json: JSONValue) throws(ValueFault)
        -> Word
    {
        try require(
            json.string.flatMap { Word(rawValue: $0.lowercased()) },
            "one of " + Word.allCases.map(\.rawValue).joined(separator: ", "))
    }

    package static func require<Value>(_ value: Value?, _ expected: @autoclosure () -> String) throws(ValueFault)
        -> Value
    {
        guard let value else { throw ValueFault("expected \(expected())") }
        return value
    }
}
