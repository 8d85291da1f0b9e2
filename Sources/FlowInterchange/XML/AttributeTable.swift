import FlowImport
import FlowModel

/// The attributes that a file declares for its nodes or its edges, which its values refer to by id.
struct AttributeTable {
    private static let textTypes: Set<String?> = ["string", "liststring", "anyURI", nil]

    private var declarations: [String: (name: String, type: String?)] = [:]
    private var defaults: [(key: String, value: JSONValue)] = []

    mutating func declare(_ id: String, name: String?, type: String?, usual: String?) {
        declarations[id] = (name ?? id, type)
        if let usual { defaults.append(member(id, text: usual)) }
    }

    /// The values by their names, with the defaults. One that was never declared keeps its id.
    func attributes(_ values: [(id: String, text: String)]) -> JSONObject {
        var attributes = JSONObject(defaults)
        for (key, value) in values.map({ member($0.id, text: $0.text) }) where value != "" { attributes[key] = value }
        return attributes
    }

    private func member(_ id: String, text: String) -> (key: String, value: JSONValue) {
        let (name, type) = declarations[id] ?? (id, nil)
        let text = text.trimmed
        if type == "boolean", let flag = Bool(text.lowercased()) { return (name, .bool(flag)) }
        return (name, Self.textTypes.contains(type) ? .string(text) : JSONValue(numberOrText: text))
    }
}
