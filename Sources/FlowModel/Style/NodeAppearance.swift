/// What a node shows. A custom SwiftUI view is not saved, so this stands in for it.
public struct NodeAppearance: Hashable, Sendable {
    /// The text, or a group's title. Beside ``content``, it is the name by which the node is sorted and described.
    public var label: String
    /// Styled text, a table or an image to draw in place of the label.
    public var content: FlowContent?
    /// A label that stands beside the node.
    public var outsideLabel: FlowContent?
    /// The outline.
    public var exactShape: FlowShape
    /// A tint, from which the theme derives fill and border.
    public var color: FlowColor?
    /// Overrides of the node's own style.
    public var style: NodeStyle?
    /// The rows of a simple record. Without ``content``, they are drawn between rules instead of the label.
    public var rows: [String]
    /// Where a click leads, in web SVG and PDF.
    public var href: String?
    /// What hovering shows, in web SVG.
    public var tooltip: String?
    /// A group's own direction in a layered layout.
    public var direction: FlowDirection?
    package var extra: Boxed<ExtraLook>?
    /// What the payload says that cannot be drawn.
    package var faults: [String] = []

    /// The basic shape that is nearest to ``exactShape``. Setting it sets that too.
    public var shape: NodeShape {
        get { exactShape.nearest }
        set { exactShape = FlowShape(newValue) }
    }

    /// Creates an appearance.
    public init(
        label: String, shape: NodeShape = .rounded, color: FlowColor? = nil, style: NodeStyle? = nil,
        rows: [String] = [], href: String? = nil, tooltip: String? = nil, direction: FlowDirection? = nil
    ) {
        self.label = label
        exactShape = FlowShape(shape)
        self.color = color
        self.style = style
        self.rows = rows
        self.href = href
        self.tooltip = tooltip
        self.direction = direction
    }

    /// Creates the appearance of a node with any content and any shape.
    public init(
        content: FlowContent, shape: FlowShape = .rounded, color: FlowColor? = nil, style: NodeStyle? = nil,
        href: String? = nil, tooltip: String? = nil
    ) {
        self.init(label: content.plainText, color: color, style: style, href: href, tooltip: tooltip)
        self.content = content
        exactShape = shape
    }

    /// Reads the appearance from a node's payload.
    ///
    /// A bare string is the label. An object, or any `Encodable` payload, may have the keys `label`, `labelContent`,
    /// `outsideLabel`, `shape`, `outlines`, `polygon`, `color`, `rows`, `href`, `tooltip` and `direction`. Without a
    /// label the node shows its id.
    @_specialize(where NodeData == JSONValue)
    public init<NodeData>(of node: Node<NodeData>) {
        let data = JSONValue(payload: node.data)
        let look = node.look
        let stated = look?.label ?? data.text ?? data["label"]?.text
        self.init(label: stated ?? node.id)
        if let members = data.object { read(members, statedLabel: stated) }
        if let look { overlay(look) }
    }

    private mutating func overlay(_ look: NodeLook) {
        content = look.content ?? content
        outsideLabel = look.outsideLabel ?? outsideLabel
        exactShape = look.shape ?? exactShape
        color = look.color ?? color
        direction = look.direction ?? direction
        href = look.href ?? href
        tooltip = look.tooltip ?? tooltip
        extra = look.extra.map(Boxed.init) ?? extra
    }

    private mutating func read(_ members: JSONObject, statedLabel stated: String?) {
        for (key, value) in members {
            switch key {
            case FlowContent.key: content = FlowContent(stored: value, key: key, beside: stated, faults: &faults)
            case "outsideLabel": outsideLabel = FlowContent(stored: value, key: key, faults: &faults)
            case "shape", "outlines": exactShape = FlowShape(payload: .object(members), faults: &faults)
            case "color": color = value.string.map(FlowColor.init(css:)) ?? (try? value.decode(FlowColor.self))
            case "rows": rows = Self.rows(of: value)
            case "href": href = value.string
            case "tooltip": tooltip = value.string
            case "direction": direction = value.string.flatMap(FlowDirection.init(name:))
            case ExtraLook.key: extra = ExtraLook.stored(value, faults: &faults)
            default: continue
            }
        }
        // A label that does not merely repeat the rows is their heading.
        if let first = rows.first, let stated, !["", first, rows.joined(separator: "\n")].contains(stated) {
            rows.insert(stated, at: 0)
        }
    }

    /// What is drawn inside the node, unless that is just the plain label.
    package var richContent: FlowContent? {
        guard content == nil, !rows.isEmpty else { return content }
        return .table(
            FlowTable(
                ruling: rows.map { row in
                    var cell = FlowTable.Cell(FlowContent(row))
                    cell.alignment = style?.textAlignment ?? .center
                    cell.padding.width = Self.rowMargin
                    return cell
                }))
    }

    /// The margin of a plain label, so that a record is as wide as a node with its longest row.
    private static let rowMargin: Double = 14

    /// Nothing if the rows are objects or lists, which are an application's own.
    private static func rows(of json: JSONValue) -> [String] {
        guard let rows = json.array, !rows.contains(where: { $0.object != nil || $0.array != nil }) else { return [] }
        return rows.map { $0.text ?? $0.bool?.description ?? "" }
    }
}
