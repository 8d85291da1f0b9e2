/// The members of an object that is being written. What is not set is left out.
package struct Fields {
    package var members: [(key: String, value: JSONValue)] = []

    package init() {}

    package var value: JSONValue { .object(JSONObject(members)) }
    package var valueUnlessEmpty: JSONValue? { members.isEmpty ? nil : value }

    package mutating func add(_ key: String, json: JSONValue?) { if let json { members.append((key, json)) } }
    package mutating func add(_ key: String, _ text: String?) { add(key, json: text.map(JSONValue.string)) }
    package mutating func add(_ key: String, _ number: Double?) { add(key, json: number.map { JSONValue($0) }) }

    package mutating func add(_ key: String, _ number: Double, unless usual: Double) {
        if number != usual { add(key, number) }
    }

    package mutating func add(_ key: String, _ flag: Bool, unless usual: Bool) {
        if flag != usual { members.append((key, .bool(flag))) }
    }

    package mutating func add(_ key: String, encoding value: (some Encodable)?) {
        add(key, json: value.flatMap { try? JSONValue(encoding: $0) })
    }
}
