import FlowModel

/// How to lay a graph out.
public struct LayoutOptions: Hashable, Sendable {
    /// The three basic kinds of picture. `Method` has them all.
    public enum Algorithm: String, Hashable, Sendable, CaseIterable {
        /// Rows along a direction, with few crossings.
        case layered
        /// Distances in the picture follow distances in the graph.
        case force
        /// Rows and columns, with edges in the gutters.
        case grid
    }

    /// How much work goes into the picture. Budgets count work and never time, so results repeat.
    public enum Effort: String, Hashable, Sendable, CaseIterable {
        case normal, fast, best
    }

    /// The order in which a grid is filled.
    public enum GridOrder: String, Hashable, Sendable, CaseIterable {
        case input
        /// By label, with numbers in natural order.
        case label
        /// So that neighbours lie close.
        case connection
    }

    /// Whether edges keep the sides that a document gives them.
    public enum Sides: String, Hashable, Sendable, CaseIterable {
        case saved
        /// Each edge takes the sides that suit it, except at a port that has a point of its own.
        case free
    }

    /// The version of the algorithms. It rises whenever equal input may give another layout.
    public static let version: Int = 3

    /// The kind of picture.
    public var method: Method = .layered
    /// The direction of a layered layout. Nil takes the document's own, or that of its saved picture, or else down.
    public var direction: FlowDirection?
    /// The least room between neighbouring nodes in a layer or a grid.
    public var nodeSpacing: Double
    /// The least room between layers.
    public var layerSpacing: Double
    /// The distance between the middles of joined nodes that a force layout aims for, if the nodes are small enough.
    public var edgeLength: Double
    /// The columns of a grid. Nil chooses a page-like shape.
    public var columns: Int?
    /// The order in which a grid is filled.
    public var gridOrder: GridOrder
    /// Another seed may give another picture; the same seed gives the same one.
    public var seed: UInt64
    /// How much work goes into the picture.
    public var effort: Effort
    /// The type in which to route every edge. Nil takes each edge's own.
    public var edgeType: EdgeType?
    /// Whose formulas and default sides apply between fixed nodes.
    public var curves: CurveStyle
    /// Whether a force, radial or circular layout steers all its edges round nodes. The others always do.
    public var routesAroundNodes: Bool
    /// Whether a layout starts from the present positions, and places new nodes among them. A grid never does.
    public var isStable: Bool
    /// Whether edges keep the sides that the document gives them.
    public var sides: Sides = .saved
    /// The id of the node in the middle of a radial layout. Nil takes the graph's centre.
    public var root: String?
    /// The ids of the nodes to lay out, where they lie. No other node moves. Nil lays out all.
    public var only: [String]?
    /// The ids of the nodes that were just added. Naming them makes the layout stable.
    ///
    /// With nil, a stable layout takes those without a position, and those that were left at the origin.
    public var newNodes: [String]?
    /// The pitch of the grid that positions lie on, or 0 for none. Nil takes that of the document's editor.
    public var snap: Double?
    /// Whether nodes also keep off the edges that an editor draws if it does not read routes.
    ///
    /// Nil is true in the bridge, for a file that cannot hold routes and where routes are ignored, and else false.
    public var suitsEditorEdges: Bool?
    /// Whether routes start and end on the very points that the editor's own edges use.
    package var keepsEditorHandles: Bool = false
    package var pageFit: PageFit?
    /// Whether a document that has a plan of its own is laid out by that.
    package var followsPlan: Bool = false

    /// Creates options.
    public init(
        algorithm: Algorithm = .layered, direction: FlowDirection? = nil, nodeSpacing: Double = 30,
        layerSpacing: Double = 50,
        edgeLength: Double = 80, columns: Int? = nil, gridOrder: GridOrder = .input, seed: UInt64 = 1,
        effort: Effort = .normal,
        edgeType: EdgeType? = nil, curves: CurveStyle = .reactflow, routesAroundNodes: Bool = false,
        isStable: Bool = false
    ) {
        self.direction = direction
        self.nodeSpacing = nodeSpacing
        self.layerSpacing = layerSpacing
        self.edgeLength = edgeLength
        self.columns = columns
        self.gridOrder = gridOrder
        self.seed = seed
        self.effort = effort
        self.edgeType = edgeType
        self.curves = curves
        self.routesAroundNodes = routesAroundNodes
        self.isStable = isStable
        self.algorithm = algorithm
    }

    /// Whether nodes that have a place keep it as far as they can.
    package var keepsPlaces: Bool { isStable || newNodes != nil || only != nil }

    func validate() throws {
        for (name, value) in [
            ("node spacing", nodeSpacing), ("layer spacing", layerSpacing), ("edge length", edgeLength),
            ("grid's pitch", snap ?? 0),
        ] {
            guard value >= 0, value <= 1e6 else {
                throw FlowError(.usage, "the \(name) must be from 0 to 1,000,000, not \(value.shortText)")
            }
        }
        guard only == nil || newNodes == nil else {
            throw FlowError(.usage, "a layout takes a selection or new nodes, not both")
        }
        if let columns, columns < 1 { throw FlowError(.usage, "a grid needs at least 1 column, not \(columns)") }
    }
}
