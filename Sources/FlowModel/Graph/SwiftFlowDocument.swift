/// A saved flow: its nodes, its edges and the viewport that it was last seen through.
public struct SwiftFlowDocument<NodeData: Equatable & Sendable, EdgeData: Hashable & Sendable>: Equatable, Sendable {
    /// The nodes.
    public var nodes: [Node<NodeData>]
    /// The edges.
    public var edges: [Edge<EdgeData>]
    /// The viewport as it was saved, or nil if there was none.
    public var savedViewport: Viewport?
    /// The direction in which the file asks to be laid out.
    public var direction: FlowDirection?
    /// False if the order of an edge's ends means nothing, so that no arrowheads are added.
    public var isDirected: Bool = true
    /// The picture's heading, and its text for screen readers.
    public var picture: PictureInfo = PictureInfo()
    /// Whether the sides that it states only suit its present positions, so that a layout may choose others.
    package var hasFreeSides: Bool = false
    /// Whether edges between fixed nodes run straight from middle to middle, or through the bends of their routes.
    package var hasDirectLines: Bool = false
    /// Whether it is a network without a direction, which a force layout shows best.
    package var prefersForce: Bool = false
    /// Whether React Flow's rules apply: a hidden group hides only itself, and a default node has a fixed width.
    package var followsReactFlow: Bool = false
    /// Whether SwiftFlow saved it.
    package var followsSwiftFlow: Bool = false
    /// Whether its file has no place for routes, so that its editor's own edges must run clear.
    package var holdsNoRoutes: Bool = false
    /// How its kind of diagram places its nodes, unless the user names a layout.
    package var plan: LayoutPlan?
    /// The pitch of the grid that its editor keeps nodes on.
    package var gridPitch: Double?
    /// The points that an editor leads some edges through while they have no route, by the edge's index.
    package var waypoints: [Int: [XYPosition]] = [:]
    /// By node, the handles that edges name and that its application does not list. Its card has a row for each.
    package var undeclaredHandles: [String: [String]] = [:]

    /// The saved viewport, or ``Viewport/identity``. One that was never given is left out on encoding.
    public var viewport: Viewport {
        get { savedViewport ?? .identity }
        set { savedViewport = newValue }
    }

    /// Creates a document.
    public init(nodes: [Node<NodeData>], edges: [Edge<EdgeData>], viewport: Viewport? = nil) {
        self.nodes = nodes
        self.edges = edges
        self.savedViewport = viewport
    }
}

/// A document whose payload types are not known.
public typealias FlowDocument = SwiftFlowDocument<JSONValue, JSONValue>
