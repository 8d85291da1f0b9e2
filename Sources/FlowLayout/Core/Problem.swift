import FlowModel

/// A graph as the algorithms see it: dense indices and sizes, with no ids. A parent comes before its children.
struct Problem: Sendable {
    struct Box: Sendable {
        /// For a group, the size that it has if nothing is laid out inside it.
        var size: FlowSize
        var parent: Int?
        var isGroup: Bool = false
        var title: FlowSize = .zero
        /// The size of a title that stands below the children.
        var caption: FlowSize = .zero
        var padding: Double = GroupInsets.padding
        var shape: FlowShape = .rounded
        var direction: FlowDirection?
        var layer: LayerConstraint?
        var label: String = ""
        /// Where the node is now, in absolute coordinates.
        var previous: FlowRect?
        var isPinned: Bool = false
        /// Whether it goes in the middle of a radial layout. So do the groups that hold it.
        var isRoot: Bool = false
        /// Whether this is the point where an edge crosses the border of a group that is laid out on its own.
        var isGate: Bool = false
        /// Whether `size` has width and height swapped, as in a sideways layered layout.
        var isTransposed: Bool = false
        /// Whether it hangs from the same height as others of its row that do, as tables should.
        var sharesTop: Bool = false
        /// The size of a label that runs over the outline.
        var spill: FlowSize = .zero

        /// The room that it takes with such a label.
        var extent: FlowSize { FlowSize(width: max(size.width, spill.width), height: max(size.height, spill.height)) }

        /// How far from a side's middle edges may attach.
        func portReach(on side: Position) -> Double {
            isTransposed
                ? shape.portReach(on: side.transposed, of: size.transposed) : shape.portReach(on: side, of: size)
        }
    }

    /// Which other ends a square edge's end may run together with.
    struct Meeting: Equatable, Sendable {
        /// Only ends with the same number look alike.
        var look: Int32
        /// Whether they meet wherever they can. Others do so only for want of room.
        var isWelcome: Bool
    }

    /// Where an edge meets a node.
    struct End: Sendable {
        var node: Int
        /// The side, if the document states one.
        var side: Position?
        /// The handle's place in the natural order of the node's handles.
        var handle: Int?
        /// The exact distance from the side's middle, if the document states one.
        var offset: Double?
        /// Nil if it must stay apart from all others.
        var meeting: Meeting?
    }

    struct Connector: Sendable {
        var source: End
        var target: End
        var type: EdgeType = .default
        var label: FlowSize?
        var constraint: EdgeConstraint = EdgeConstraint()
        /// The stored route, if it is still fresh.
        var previous: EdgeRoute?
        /// The room that the labels at its two ends need together, if it has any.
        var endLabels: FlowSize?
        /// The length of the longer sign, such as a crow's foot, at its ends. A sign sits on a run square to its node.
        var signLength: Double = 0
        /// Whether a layered layout chooses its ends and its shape. It stays so when an island's border cuts it.
        var isFree: Bool = false
        /// The same for an orthogonal edge.
        var isSquare: Bool = false
        /// Whether it leads to a leaf that stands in a column, under the leaf of the edge before it.
        var isStacked: Bool = false

        var isLoop: Bool { source.node == target.node }
        var hasStatedPoint: Bool { source.offset != nil || target.offset != nil }
        var hasStatedEnd: Bool {
            source.side != nil || target.side != nil || source.handle != nil || target.handle != nil
        }
        var style: LineStyle { LineStyle(type) }

        subscript(end: EdgeEnd) -> End {
            get { end == .source ? source : target }
            set { if end == .source { source = newValue } else { target = newValue } }
        }
    }

    var nodes: [Box] = []
    var edges: [Connector] = []
    /// The ends whose sides are chosen before a drawing. The parts of a problem have none.
    var aims: [Aim] = []
    /// The ends that have a handle, as entries of a list of ends, and the handles' names.
    var handleNames: [(end: Int, name: String)] = []

    /// How React Flow's formulas shape those edges that say so, by the edge's place.
    var pathOptions: [Int: EdgePathOptions] = [:]

    func isAncestor(_ group: Int, of node: Int) -> Bool {
        var current = nodes[node].parent
        while let ancestor = current, ancestor > group { current = nodes[ancestor].parent }
        return current == group
    }

    /// The innermost group that holds both nodes, or is one and holds the other; nil for the top level.
    func commonGroup(_ a: Int?, _ b: Int?) -> Int? {
        var a = a
        var b = b
        while let first = a, let second = b, first != second {
            if first > second { a = nodes[first].parent } else { b = nodes[second].parent }
        }
        return a == b ? a : nil
    }

    /// The node itself, or its ancestor that is a child of `group`.
    func member(of group: Int?, holding node: Int) -> Int {
        var current = node
        while let parent = nodes[current].parent, parent != group { current = parent }
        return current
    }

    var hasGroups: Bool { nodes.contains(where: \.isGroup) }

    /// The children of each node in order, and after them the top-level nodes.
    var children: Buckets { Buckets(count: nodes.count + 1, keys: nodes.map { $0.parent ?? nodes.count }) }
}

/// The families of edge types, which is all that routing tells apart.
enum LineStyle: Sendable {
    case curved, rounded, square, straight

    init(_ type: EdgeType) {
        switch type {
        case .default, .bezier, .simplebezier: self = .curved
        case .smoothstep: self = .rounded
        case .step: self = .square
        case .straight: self = .straight
        }
    }

    var isOrthogonal: Bool { self == .rounded || self == .square }

    var cornerRadius: Double {
        switch self {
        case .curved: 12
        case .rounded: 6
        case .square, .straight: 0
        }
    }
}
