import FlowModel

/// Finds the names of the values in a node of ComfyUI, which most files save as a bare list.
struct ComfyUIWidgets {
    struct Widget {
        var name: String?
        /// Null if it is not known.
        var value: JSONValue = .null
    }

    /// What the editor does with a number after each run. It is saved as one more value, and has no input.
    private static let controls: Set<String?> = ["fixed", "increment", "decrement", "randomize"]
    private static let controlName: String = "control_after_generate"
    /// The types of a subgraph's inputs that are widgets on its node.
    private static let widgetTypes: Set<String?> = ["STRING", "INT", "FLOAT", "BOOLEAN", "COMBO"]
    /// In a list of promoted widgets, this stands for the subgraph's own inputs.
    private static let ownInputs: String = "-1"

    let subgraphs: ComfyUISubgraphs

    /// What a node's card shows, as a list of objects with a `name` and a `value`.
    ///
    /// - Parameters:
    ///   - node: The node's object.
    ///   - feedsSecret: Whether its output goes to an input with the name of a secret.
    func shown(on node: JSONNode, feedsSecret: Bool) -> JSONValue {
        let widgets = subgraphs[node["type"]?.text].map { promoted(to: node, from: $0) } ?? Self.own(of: node)
        let holdsSecret = feedsSecret || node["title"]?.text.map(Secrets.isSecret(name:)) == true
        // Without names, any text may be the secret.
        let hasSecretInput = Self.inputNames(of: node).contains(where: Secrets.isSecret(name:))
        let safe = widgets.filter { $0.value.string == nil || !(holdsSecret || (hasSecretInput && $0.name == nil)) }
        return .array(safe.map { ["name": $0.name.map(JSONValue.string) ?? .null, "value": $0.value] })
    }

    private static func inputNames(of node: JSONNode) -> [String] {
        node["inputs"]?.elements.compactMap { $0["widget"]?["name"]?.text } ?? []
    }

    private static func own(of node: JSONNode) -> [Widget] {
        let saved = node["widgets_values"]?.value ?? .null
        if let named = node["widgets_values_named"]?.value.object ?? saved.object, !named.isEmpty {
            return named.filter { !$0.key.hasPrefix(controlName) && $0.key != "videopreview" }.map {
                Widget(name: $0.key, value: $0.value)
            }
        }
        return naming(saved.array ?? [], inputNames(of: node))
    }

    /// A file lists either all of a node's widgets among its inputs, or only some, which then tell nothing.
    private static func naming(_ values: [JSONValue], _ names: [String]) -> [Widget] {
        let settings = names.count == values.count ? values : withoutControls(values)
        guard names.count == settings.count else { return values.map { Widget(value: $0) } }
        return zip(names, settings).map { Widget(name: $0, value: $1) }
    }

    private static func withoutControls(_ values: [JSONValue]) -> [JSONValue] {
        values.indices.filter { !isControl($0, in: values) }.map { values[$0] }
    }

    private static func isControl(_ index: Int, in values: [JSONValue]) -> Bool {
        index > 0 && index < values.count && values[index - 1].double != nil && controls.contains(values[index].string)
    }

    /// The widgets of a subgraph's nodes that the node which stands for it shows.
    private func promoted(to node: JSONNode, from subgraph: ComfyUISubgraph) -> [Widget] {
        guard node["widgets_values_named"] == nil else { return Self.own(of: node) }
        let values = node["widgets_values"]?.value.array ?? []
        let proxies = node["properties"]?["proxyWidgets"]?.elements.map { $0.elements.compactMap(\.text) } ?? []
        guard !proxies.isEmpty else {
            let inputs = subgraph.json["inputs"]?.elements.filter { Self.widgetTypes.contains($0["type"]?.text) } ?? []
            return Self.naming(values, inputs.compactMap { $0["name"]?.text })
        }
        return proxies.enumerated().compactMap { place, proxy in
            guard proxy.count >= 2, proxy[1] != Self.controlName, !proxy[1].hasPrefix("$$") else { return nil }
            if place < values.count, values[place] != .null { return Widget(name: proxy[1], value: values[place]) }
            let inner = proxy[0] == Self.ownInputs ? nil : subgraph.nodes[proxy[0]]
            return Widget(name: proxy[1], value: inner.flatMap { Self.value(named: proxy[1], in: $0) } ?? .null)
        }
    }

    /// Nil unless the name or the kind of the value leaves only one choice.
    private static func value(named name: String, in node: JSONNode) -> JSONValue? {
        guard node["title"]?.text.map(Secrets.isSecret(name:)) != true else { return nil }
        let widgets = own(of: node)
        if let named = widgets.first(where: { $0.name == name }) { return named.value }
        let values = widgets.map(\.value)
        let choices =
            if name.hasSuffix("seed") {
                values.indices.filter { isControl($0 + 1, in: values) }.map { values[$0] }
            } else if name.hasSuffix("_name"), values.count > 1 {
                // A model is named by its file.
                values.filter { $0.string?.contains(".") == true }
            } else {
                withoutControls(values)
            }
        return choices.count == 1 ? choices[0] : nil
    }
}
