import FlowModel

/// Chooses the text of JSON nodes, which every application keeps somewhere else.
struct LabelFinder {
    private let key: String?
    /// A type tells nodes apart only if there is more than one.
    private let showsTypes: Bool

    private static let paths: [[String]] = [
        ["data", "label"], ["data", "title"], ["data", "node", "display_name"], ["data", "displayName"],
        ["data", "display_name"], ["data", "name"], ["label"], ["name"], ["title"], ["text"], ["file"], ["url"],
        ["data", "text"], ["data", "content"], ["data", "type"],
    ]
    static let builtInTypes: Set<String> = ["", "default", "input", "output", "group"]

    init(_ graph: JSONGraph, key: String?, format: InputFormat) {
        self.key = key
        let firstType = graph.nodes.elements.first?["type"]?.string
        showsTypes = format == .flow && graph.nodes.elements.prefix(1000).contains { $0["type"]?.string != firstType }
    }

    /// The text under the key that the user named.
    func chosenLabel(of node: JSONNode) -> String? {
        key.flatMap { (node["data"]?.descendant(at: $0) ?? node.descendant(at: $0))?.labelText }
    }

    func label(of json: JSONNode, data: JSONNode?, node: Node<JSONValue>) -> String {
        if let label = chosenLabel(of: json) ?? data?.text { return label }
        var isBlank = false
        for path in Self.paths {
            var value = path[0] == "data" ? data : json[path[0]]
            for key in path.dropFirst() { value = value?[key] }
            guard let value else { continue }
            let text = value.labelText
            if let text, !text.allSatisfy(\.isWhitespace) { return text }
            isBlank = isBlank || (path.last == "label" && (text != nil || node.type == "group"))
        }
        // Rows or content without a label have no heading.
        if isBlank || data?["rows"]?.elements.first?.text != nil || data?[FlowContent.key] != nil { return "" }
        return showsTypes && !Self.builtInTypes.contains(node.type) ? node.type : node.id
    }
}

extension JSONNode {
    /// A string or a number, or from a map of translations the English one, else the first.
    var labelText: String? {
        guard kind == .object else { return text }
        let translations = members.compactMap { key, value -> (locale: Substring, text: String)? in
            guard let text = value.string, !text.isEmpty else { return nil }
            return ((key.string ?? "").prefix(while: \.isLetter), text)
        }
        // A serialised React element is an object too; its text is in its children.
        let preferred = translations.first { ["en", "text", "default"].contains($0.locale) }
        return (preferred ?? translations.first { $0.locale.count == 2 })?.text ?? self["props"]?["children"]?.text
    }
}
