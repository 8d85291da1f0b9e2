import FlowMarks
import FlowModel

/// A node or group as it is drawn, in absolute flow coordinates.
public struct SceneNode: Sendable {
    /// The node's id in the document.
    public let id: String
    /// The id of the group that holds it.
    public let parentId: String?
    /// The box round its outline. The border lies inside.
    public let frame: FlowRect
    /// The outline.
    public let exactShape: FlowShape
    /// The basic shape that is nearest to ``exactShape``.
    public var shape: NodeShape { exactShape.nearest }
    /// The radius of a rounded shape's corners.
    public let cornerRadius: Double
    /// Whether it holds other nodes that are drawn.
    public let isGroup: Bool
    /// The order of painting: its own z-index, or its group's if that is higher.
    public let zIndex: Int
    /// The colour inside.
    public let fill: FlowColor
    /// The line round it.
    public let border: Stroke
    /// The colour of the ring round a selected node, or nil if it is not selected.
    public let selection: FlowColor?
    /// The label, or a group's title.
    public let label: SceneLabel?
    /// The label that stands beside it.
    public let outsideLabel: SceneLabel?
    /// The dots and named cells at which edges can aim, in their declared order.
    public let ports: [ScenePort]
    /// Where a click leads, if the document gave a safe address.
    public var href: String? { link?.address }
    /// What hovering shows.
    public let tooltip: String?

    package let role: PartRole
    /// Its index among the diagram's nodes.
    package let index: Int
    let link: Hyperlink?
    let extra: Boxed<ExtraLook>?
    /// What a description calls the node.
    let name: String
    let dotColor: FlowColor

    var owner: (id: String, index: Int) { (id, index) }

    static let selectionWidth: Double = 3
    /// The radius of a dot on a card that has not grown.
    static let usualDotRadius: Double = 4

    /// The colours that take the place of its fill, unless it cannot be seen.
    var fills: ColorList? { fill.opacity > 0 ? extra?.unboxed.colors?.mapColors(\.clamped) : nil }

    var dotRadius: Double { Self.usualDotRadius * max(1, label?.placed.scale ?? 1) }

    var inkBounds: FlowRect {
        let reach = ports.contains { $0.side != nil } ? dotRadius : selection == nil ? 0 : Self.selectionWidth
        guard let label, label.overflows else { return frame.expanded(by: reach) }
        return frame.expanded(by: reach).union(label.frame)
    }
}

/// A dot or a named cell of a node.
public struct ScenePort: Hashable, Sendable {
    /// The name that an edge gives as its handle.
    public let id: String
    /// The middle of the dot or of the cell, in absolute flow coordinates.
    public let point: XYPosition
    /// The side that a dot sits on; nil for a cell.
    public let side: Position?
    /// The end of an edge that a dot takes; nil for a cell.
    public let role: NodeHandle.Role?
}
