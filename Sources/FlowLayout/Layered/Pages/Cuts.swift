import FlowModel

/// A place between nodes at which a drawing that runs to the right can be cut.
struct Cut {
    /// What stays of a cut edge on one side.
    struct Stump {
        /// From the node outward. It ends level, or is only the point on the node's side.
        var path: FlowPath
        /// The box of the edge's label, if that lies on this part.
        var label: FlowRect?

        var bounds: FlowRect { label?.union(path.bounds) ?? path.bounds }
    }

    struct Passage {
        let edge: Int
        let isBackward: Bool
        let left: Stump
        let right: Stump
    }

    /// Nodes from here on lie after it.
    let x: Double
    /// Where what lies before it ends, and what lies after it starts.
    let before: Double
    let after: Double
    /// The edges that pass it, from the top.
    var passages: [Passage] = []

    var edges: [Int] { passages.map(\.edge) }
}

extension Cut {
    /// The cut at one end of a drawing.
    init(at x: Double) { self.init(x: x, before: x, after: x) }
}

/// Finds the places where few edges pass.
struct Cuts {
    /// What stays on one side of a cut.
    private struct Obstacles {
        var boxes: [FlowRect] = []
        var edges: [Int] = []
    }

    /// The room between the turns of two cut edges, and between the first and its line.
    static let pitch: Double = 12
    static let margin: Double = 20

    private static let mostEdges: Int = 4
    /// Half the length over which a slanted stump turns level.
    private static let easing: Double = 6
    /// Stumps that end nearer to each other than this would read as one line.
    private static let leastStumpPitch: Double = 4

    private let problem: Problem
    private let drawing: Drawing
    /// What each edge takes up with its label.
    private let edgeBounds: [FlowRect]

    init(problem: Problem, drawing: Drawing) {
        self.problem = problem
        self.drawing = drawing
        edgeBounds = problem.edges.indices.map { drawing.bounds(ofEdge: $0, in: problem) }
    }

    /// From the left, with one at each end of the drawing.
    func all() -> [Cut] {
        let bounds = drawing.bounds(of: problem)
        let frames = problem.nodes.indices.filter { problem.nodes[$0].parent == nil }.map { drawing.frames[$0] }
        var cuts = [Cut(at: bounds.x)]
        var reach = Double?.none
        for frame in frames.sorted(by: { $0.x < $1.x }) {
            if let reach, frame.x > reach, let cut = cut(between: reach, and: frame.x) { cuts.append(cut) }
            reach = max(reach ?? frame.maxX, frame.maxX)
        }
        return cuts + [Cut(at: bounds.maxX)]
    }

    private func isBackward(_ edge: Int) -> Bool {
        drawing.frames[problem.edges[edge].source.node].x > drawing.frames[problem.edges[edge].target.node].x
    }

    /// The end of an edge that it would leave by one side of its node, were it cut.
    private func end(of edge: Int, leaving side: Position) -> EdgeEnd {
        isBackward(edge) == (side == .left) ? .source : .target
    }

    private func end(_ edge: Int, leaving side: Position) -> Problem.End {
        problem.edges[edge][end(of: edge, leaving: side)]
    }

    private func cut(between reach: Double, and x: Double) -> Cut? {
        var before = reach
        var after = x
        var passing: [Int] = []
        var left = Obstacles()
        var right = Obstacles()
        for (node, frame) in zip(problem.nodes, drawing.frames) {
            guard let box = node.isGroup ? node.titleBox(in: frame) : frame else { continue }
            if frame.x < x { left.boxes.append(box) } else { right.boxes.append(box) }
        }
        for edge in problem.edges.indices {
            let startsBefore = drawing.frames[end(edge, leaving: .right).node].x < x
            if startsBefore, drawing.frames[end(edge, leaving: .left).node].x >= x {
                passing.append(edge)
                continue
            }
            if startsBefore {
                before = max(before, edgeBounds[edge].maxX)
                left.edges.append(edge)
            } else {
                after = min(after, edgeBounds[edge].x)
                right.edges.append(edge)
            }
        }
        // A stump has no room for a label at its end.
        guard passing.count <= Self.mostEdges, passing.allSatisfy({ problem.edges[$0].endLabels == nil }) else {
            return nil
        }
        // In the order of their routes, edges that share a node do not cross.
        let heights = passing.map {
            routedStump(of: $0, leaving: .right, to: reach)?.path.end.y ?? edgeBounds[$0].center.y
        }
        passing = zip(passing, heights).sorted { $0.1 < $1.1 }.map(\.0)
        guard let lefts = stumps(of: passing, leaving: .right, to: before, among: left),
            let rights = stumps(of: passing, leaving: .left, to: after, among: right)
        else { return nil }
        let passages = passing.indices.map {
            Cut.Passage(edge: passing[$0], isBackward: isBackward(passing[$0]), left: lefts[$0], right: rights[$0])
        }
        return Cut(
            x: x, before: lefts.reduce(before) { max($0, $1.path.end.x) },
            after: rights.reduce(after) { min($0, $1.path.end.x) },
            passages: passages.sorted { $0.left.path.end.y < $1.left.path.end.y })
    }

    /// The edges run straight out from their nodes if all can, and else keep their routes as far as `x`.
    private func stumps(of edges: [Int], leaving side: Position, to x: Double, among obstacles: Obstacles)
        -> [Cut.Stump]?
    {
        func areApart(_ stumps: [Cut.Stump]) -> Bool {
            let heights = stumps.map(\.path.end.y).sorted()
            return zip(heights, heights.dropFirst()).allSatisfy { $1 - $0 >= Self.leastStumpPitch }
        }
        let straight = edges.compactMap { straightStump(of: $0, beside: edges, leaving: side, to: x, among: obstacles) }
        if straight.count == edges.count, areApart(straight) { return straight }
        let routed = edges.compactMap { routedStump(of: $0, leaving: side, to: x) }
        return routed.count == edges.count && areApart(routed) ? routed : nil
    }

    private func straightStump(
        of edge: Int, beside others: [Int], leaving side: Position, to x: Double, among obstacles: Obstacles
    ) -> Cut.Stump? {
        let own = end(edge, leaving: side)
        let sharing = others.filter { end($0, leaving: side).node == own.node }
        let pitch = min(Self.pitch, 2 * problem.nodes[own.node].portReach(on: side) / Double(sharing.count))
        let spread = pitch * (Double(sharing.firstIndex(of: edge) ?? 0) - Double(sharing.count - 1) / 2)
        let start = drawing.frames[own.node].point(on: side, offset: own.offset ?? spread)
        let way = FlowRect(
            spanning: start + side.normal * (Self.pitch + 1), XYPosition(x: x + side.normal.x * Self.margin, y: start.y)
        )
        return isClear(way, of: obstacles) && own.side ?? side == side ? Cut.Stump(path: FlowPath(start: start)) : nil
    }

    private func isClear(_ way: FlowRect, of obstacles: Obstacles) -> Bool {
        let wide = way.expanded(by: Self.pitch)
        let narrow = way.expanded(by: Self.leastStumpPitch)
        return !obstacles.boxes.contains { $0.intersects(wide) }
            && !obstacles.edges.lazy.filter { edgeBounds[$0].intersects(wide) }.contains {
                drawing.labelBox(ofEdge: $0, in: problem)?.intersects(wide) == true
                    || drawing.routes[$0].path.flattened().polylineMeets(narrow)
            }
    }

    private func routedStump(of edge: Int, leaving side: Position, to x: Double) -> Cut.Stump? {
        func isBeyond(_ point: XYPosition) -> Bool { (point.x - x) * side.normal.x > Self.easing }
        let outward = drawing.routes[edge].path.leading(to: end(of: edge, leaving: side).opposite)
        guard var path = outward.prefix(until: isBeyond) else { return nil }
        let corner = path.end + path.endTangent.unit * Self.easing
        let tip = corner + side.normal * Self.easing
        if problem.edges[edge].style.isOrthogonal {
            path.append(FlowPath(through: [corner, tip]))
        } else {
            path.segments.append(.quadratic(control: corner, to: tip))
        }
        let label = drawing.labelBox(ofEdge: edge, in: problem).flatMap { isBeyond($0.point(on: side)) ? nil : $0 }
        return Cut.Stump(path: path, label: label)
    }
}
