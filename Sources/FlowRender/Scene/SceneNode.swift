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
    public let shape: NodeShape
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
    /// Where a click leads, if the document gave a safe address.
    public var href: String? { link?.address }
    /// What hovering shows.
    public let tooltip: String?

    let link: Link?
    /// The heights of the rules between a record's rows.
    let rules: [Double]

    static let selectionWidth: Double = 3

    var inkBounds: FlowRect { selection == nil ? frame : frame.expanded(by: Self.selectionWidth) }
}
