/// A box in a flow, with a payload of the app's choosing.
public struct Node<NodeData: Equatable & Sendable>: Identifiable, Equatable, Sendable {
    /// Unique among the document's nodes.
    public var id: String
    /// The point named by ``origin``, relative to the parent's top left corner.
    public var position: XYPosition { didSet { isPlaced = true } }
    /// The payload.
    public var data: NodeData
    /// The app's name for this kind of node.
    public var type: String
    /// The group that holds this node.
    public var parentId: String?
    /// Whether the node is drawn as selected.
    public var selected: Bool
    /// Whether the node is left out, with its descendants and their edges.
    public var hidden: Bool
    /// The stated width; nil fits the label.
    public var width: Double?
    /// The stated height; nil fits the label.
    public var height: Double?
    /// Whether an editor lets the node be dragged.
    public var draggable: Bool
    /// Whether an editor lets the node be selected.
    public var selectable: Bool
    /// Whether an editor lets edges be joined to the node.
    public var connectable: Bool
    /// Whether an editor lets the node be deleted.
    public var deletable: Bool
    /// Whether the node can be collapsed.
    public var expandable: Bool
    /// Whether an expandable node shows its descendants.
    public var expanded: Bool
    /// Whether an editor grows the parent when the node is dragged past it.
    public var expandParent: Bool
    /// Whether an editor gives the node keyboard focus.
    public var focusable: Bool
    /// A node with a higher value is painted later.
    public var zIndex: Int
    /// The point of the node that ``position`` places.
    public var origin: NodeOrigin
    /// The side that edges leave through.
    public var sourcePosition: Position?
    /// The side that edges enter through.
    public var targetPosition: Position?
    /// Where an editor lets the node be dragged.
    public var extent: NodeExtent?
    /// How the node differs from the theme.
    public var style: NodeStyle?

    /// False for a node that was saved without a position. Setting ``position`` makes it true.
    public var isPlaced: Bool = true
    /// Whether every layout leaves the node where it is.
    public var pinned: Bool = false
    /// The points where edges attach, as React Flow saves them.
    public var handles: [NodeHandle] = []
    /// Where a layered layout must put the node.
    public var layer: LayerConstraint?
    /// The values that a layout worked out, as opposed to those that the user stated.
    public var computed: ComputedValues?
    var boxedLook: Boxed<NodeLook>?

    /// Creates a node.
    public init(
        id: String, position: XYPosition, data: NodeData, type: String = "default", parentId: String? = nil,
        selected: Bool = false, hidden: Bool = false, width: Double? = nil, height: Double? = nil,
        draggable: Bool = true, selectable: Bool = true, connectable: Bool = true, deletable: Bool = true,
        expandable: Bool = false, expanded: Bool = true, expandParent: Bool = false, focusable: Bool = true,
        zIndex: Int = 0, origin: NodeOrigin = .topLeft, sourcePosition: Position? = nil,
        targetPosition: Position? = nil, extent: NodeExtent? = nil, style: NodeStyle? = nil
    ) {
        self.id = id
        self.position = position
        self.data = data
        self.type = type
        self.parentId = parentId
        self.selected = selected
        self.hidden = hidden
        self.width = width
        self.height = height
        self.draggable = draggable
        self.selectable = selectable
        self.connectable = connectable
        self.deletable = deletable
        self.expandable = expandable
        self.expanded = expanded
        self.expandParent = expandParent
        self.focusable = focusable
        self.zIndex = zIndex
        self.origin = origin
        self.sourcePosition = sourcePosition
        self.targetPosition = targetPosition
        self.extent = extent
        self.style = style
    }
}

extension Node: Hashable where NodeData: Hashable {}

/// A point of a node, in fractions of its size.
public struct NodeOrigin: Hashable, Sendable, Codable {
    /// 0 is the left side, 1 the right.
    public var x: Double
    /// 0 is the top, 1 the bottom.
    public var y: Double

    /// The top left corner.
    public static var topLeft: NodeOrigin { NodeOrigin(x: 0, y: 0) }
    /// The middle.
    public static var center: NodeOrigin { NodeOrigin(x: 0.5, y: 0.5) }

    /// Creates an origin.
    public init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }

    /// The vector from the top left corner of a node of this size to the origin.
    package func offset(in size: FlowSize) -> XYPosition { XYPosition(x: x * size.width, y: y * size.height) }
}

extension Node {
    /// Whether it is one of the plain boxes that React Flow itself draws.
    package var hasBuiltInType: Bool { type == "default" || type == "input" || type == "output" }
}
