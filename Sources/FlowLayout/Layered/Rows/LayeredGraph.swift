import FlowModel

/// A graph whose every edge is a chain of vertices in consecutive rows.
///
/// A long edge does not get a vertex in each row: one lane stands for the whole vertical run (Eiglsperger and others,
/// 2005), so the size stays linear in the input's. Every port is on the top or the bottom of its vertex. Later phases
/// change nothing but to flatten arches.
struct LayeredGraph: Sendable {
    struct Vertex: Sendable {
        enum Kind: Sendable {
            case node
            /// The vertical run of a long edge.
            case lane
            /// The room for an edge's label.
            case label
            /// The top of the arch between two nodes of one row.
            case arch
            /// Where an edge from outside meets a group. It needs room on the border only.
            case outerAnchor
            /// Where an edge from inside meets a group.
            case innerAnchor
            case leftBorder, rightBorder
        }

        var kind: Kind
        /// The node, group or edge that it belongs to.
        var owner: Int
        /// The first and last row.
        var top: Int
        var bottom: Int
        /// The group that it lies in.
        var group: Int?
        /// The room that it needs round its middle.
        var left: Double = 0
        var right: Double = 0
        var halfHeight: Double = 0
        /// Whether an edge ends on it with a sign, which is wider than an arrow.
        var bearsSigns: Bool = false

        /// The room between two of its ports where the side is long enough, and the least at which heads do not touch.
        var portPitch: Double { bearsSigns ? LayeredMeasures.signPitch : LayeredMeasures.portPitch }
        var leastPortPitch: Double { bearsSigns ? LayeredMeasures.leastSignPitch : LayeredMeasures.leastPortPitch }
    }

    /// Where a segment meets a vertex.
    struct Port: Sendable {
        var vertex: Int
        /// Ports with different keys keep that order, from left to right.
        var key: Int = 0
        /// The distance to the right of the vertex's middle, unless the port is free.
        var statedOffset: Double = 0
        /// Whether the port may slide along its node's side.
        var isFree: Bool = false
        /// The way round the node, from the handle on another side to this port, relative to the node's middle.
        var lead: [XYPosition] = []
    }

    /// The part of an edge between two neighbouring rows.
    struct Segment: Sendable {
        var edge: Int
        var upper: Port
        var lower: Port

        subscript(end: SegmentEnd) -> Port {
            get { end == .upper ? upper : lower }
            _modify { if end == .upper { yield &upper } else { yield &lower } }
        }
    }

    struct Chain: Sendable {
        enum Shape: Sendable {
            case downward, upward, loop
            /// Two segments down from an arch: to the source, then to the target.
            case arch
        }

        var shape: Shape
        /// From the top down.
        var segments: Range<Int>
        /// For an arch that has become a straight line between neighbours in a row, how far below their middles it runs.
        var flatOffset: Double?

        /// A flat edge needs no room in any gap.
        var isFlat: Bool { flatOffset != nil }
        var isVertical: Bool { shape == .downward || shape == .upward }

        /// The segment at one end of a vertical chain.
        func segment(at end: SegmentEnd) -> Int { end == .upper ? segments.lowerBound : segments.upperBound - 1 }
    }

    struct Row: Sendable {
        /// Whether the row holds only labels, arches or gates, so that the gaps beside it are halved.
        var isThin: Bool
    }

    let problem: Problem
    let setting: LayeredSetting
    /// The first `problem.nodes.count` are the nodes; a group's is its left border.
    var vertices: [Vertex] = []
    var segments: [Segment] = []
    var chains: [Chain] = []
    var rows: [Row] = []
    /// The vertex of each group's right border; for a leaf, its own.
    var rightBorders: [Int] = []
    /// The segments that leave each vertex upwards and downwards.
    var above: Buckets = .empty
    var below: Buckets = .empty
    var loopFans: [(node: Int, fan: LoopFan)] = []
    var portLoops: [PortLoops] = []

    func segments(withEnd end: SegmentEnd, at vertex: Int) -> ArraySlice<Int> {
        end == .upper ? below[vertex] : above[vertex]
    }

    /// The vertex at one end of a vertical chain. The upper one of an arch is its top.
    func vertex(at end: SegmentEnd, of edge: Int) -> Int { segments[chains[edge].segment(at: end)][end].vertex }

    /// Whether an edge runs the way of the layout.
    func isForward(_ edge: Int) -> Bool { chains[edge].shape == (setting.isFlipped ? .upward : .downward) }

    /// Whether a node has no loop or wrapping edge on its left or its right.
    func isBare(_ node: Int, on side: Position) -> Bool {
        (side == .left ? vertices[node].left : vertices[node].right) == problem.nodes[node].size.width / 2
    }

    /// How many gaps the edges pass in all.
    var edgeLength: Int { vertices.reduce(segments.count) { $0 + ($1.kind == .lane ? $1.bottom - $1.top : 0) } }

    /// The segments in the gap below each row.
    var gaps: Buckets { Buckets(count: rows.count, keys: segments.map { vertices[$0.upper.vertex].bottom }) }

    /// Calls `body` with each row's vertices from left to right, given all vertices in an order that suits every row.
    ///
    /// The top of a flattened arch is in nobody's way, and is left out.
    func forEachRow(order: VertexOrder, _ body: (_ row: Int, _ vertices: [Int]) -> Void) {
        let starting = Buckets(
            count: rows.count,
            keys: order.vertices.map {
                vertices[$0].kind == .arch && chains[vertices[$0].owner].isFlat ? -1 : vertices[$0].top
            })
        let bottoms = vertices.map(\.bottom)
        let places = order.places
        var active: [Int] = []
        var merged: [Int] = []
        active.reserveCapacity(vertices.count)
        merged.reserveCapacity(vertices.count)
        for row in rows.indices {
            var fresh = starting[row]
            merged.removeAll(keepingCapacity: true)
            for vertex in active where bottoms[vertex] >= row {
                while let next = fresh.first, next < places[vertex] {
                    merged.append(order.vertices[fresh.removeFirst()])
                }
                merged.append(vertex)
            }
            for next in fresh { merged.append(order.vertices[next]) }
            swap(&active, &merged)
            body(row, active)
        }
    }
}
