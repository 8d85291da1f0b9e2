import FlowModel

/// Mermaid's configuration from outside a diagram, by paths such as `flowchart.curve`.
package struct MermaidDefaults: Hashable, Sendable {
    struct Setting: Hashable {
        let path: String
        let value: String
    }

    /// A later one wins.
    private(set) var settings: [Setting] = []

    package init() {}

    package mutating func set(_ path: String, to value: String) { settings.append(Setting(path: path, value: value)) }

    /// - Throws: `FlowError` unless the JSON is an object.
    package mutating func add(_ json: JSONNode, under prefix: String = "") throws {
        guard json.kind == .object else { throw json.mismatch("an object of settings") }
        for (key, value) in json.members {
            let path = prefix + (key.string ?? "")
            if value.kind == .object {
                try add(value, under: path + ".")
            } else {
                set(path, to: value.string ?? (value.kind == .array ? "" : value.spelling))
            }
        }
    }
}
