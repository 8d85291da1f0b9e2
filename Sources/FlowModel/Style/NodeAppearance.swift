/// What a node shows. A custom SwiftUI view is not saved, so this stands in for it.
public struct NodeAppearance: Hashable, Sendable {
    /// The text, or a group's title.
    public var label: String
    /// The outline.
    public var shape: NodeShape
    /// A tint, from which the theme derives fill and border.
    public var color: FlowColor?
    /// Overrides of the node's own style.
    public var style: NodeStyle?
    /// The rows of a record. If there are any, they are drawn between rules instead of the label.
    public var rows: [String]
    /// Where a click leads, in web SVG and PDF.
    public var href: String?
    /// What hovering shows, in web SVG.
    public var tooltip: String?
    /// A group's own direction in a layered layout.
    public var direction: FlowDirection?

    /// Creates an appearance.
    public init(
        label: String, shape: NodeShape = .rounded, color: FlowColor? = nil, style: NodeStyle? = nil,
        rows: [String] = [], href: String? = nil, tooltip: String? = nil, direction: FlowDirection? = nil
    ) {
        self.label = label
        self.shape = shape
        self.color = color
        self.style = style
        self.rows = rows
        self.href = href
        self.tooltip = tooltip
        self.direction = direction
    }

    /// Reads the appearance from a node's payload.
    ///
    /// A bare string is the label. An object, or any `Encodable` payload, may have the keys `label`, `shape`,
    /// `color`, `rows`, `href`, `tooltip` and `direction`. Without a label the node shows its id.
    @_specialize(where NodeData == JSONValue)
    public init<NodeData>(of node: Node<NodeData>) {
        let data = JSONValue(payload: node.data)
        self.init(label: data.text ?? data["label"]?.text ?? node.id)
        guard let members = data.object else { return }
        for (key, value) in members {
            switch key {
            case "shape": shape = value.string.flatMap { NodeShape(rawValue: $0.lowercased()) } ?? .rounded
            case "color": color = value.string.map(FlowColor.init(css:)) ?? (try? value.decode(FlowColor.self))
            case "rows":
                rows = value.array.flatMap { $0.allSatisfy { $0.string != nil } ? $0 : nil }?.compactMap(\.string) ?? []
            case "href": href = value.string
            case "tooltip": tooltip = value.string
            case "direction": direction = value.string.flatMap(FlowDirection.init(name:))
            default: continue
            }
        }
        // A label that says something else than the rows is their heading.
        if let first = rows.first, ![node.id, "", first, rows.joined(separator: "\n")].contains(label) {
            rows.insert(label, at: 0)
        }
    }
}
