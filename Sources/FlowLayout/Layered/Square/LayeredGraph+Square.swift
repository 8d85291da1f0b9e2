import FlowModel

/// The end of a square edge that leaves its node sideways, and so needs one bend less.
struct Flank {
    let end: SegmentEnd
    let side: Position
    /// How far below the node's middle it runs.
    var level: Double = 0
    /// The x at which it may turn.
    let room: ClosedRange<Double>
}

/// The line that the square edges of a fan share next to their node.
struct Trunk: Hashable {
    let end: SegmentEnd
    /// The leftmost of its segments.
    let first: Int
}

/// What the shapes of nodes allow square edges to do.
extension LayeredGraph {
    /// Curves would not keep clear of a line that runs beside a node.
    var usesFlanks: Bool { problem.edges.allSatisfy { $0.style.isOrthogonal } }

    /// Whether edges meet a vertex's top or bottom, all of them square, and the layout may choose where.
    func isSquare(_ end: SegmentEnd, of vertex: Int) -> Bool {
        let all = segments(withEnd: end, at: vertex)
        return !all.isEmpty && all.allSatisfy { problem.edges[segments[$0].edge].isSquare && slides(segments[$0][end]) }
    }

    /// Whether a node's sides come to a point, where an edge looks best.
    func isPointed(_ node: Int) -> Bool {
        let shape = problem.nodes[node].shape
        return shape.kind == .diamond || (shape.isRegular && shape.kind != .square)
    }

    /// How far from a node's middle an edge may end in order to be straight.
    func straightReach(of node: Int, end: SegmentEnd) -> Double {
        isPointed(node) ? 0 : max(0, portReach(of: node, end: end) - LayeredMeasures.cornerMargin).rounded(.down)
    }

    /// How far from a node's middle an edge must run in order to leave by a flank.
    func flankDistance(of node: Int) -> Double { problem.nodes[node].size.width / 2 + LayeredMeasures.flankRun }

    /// How many edges may leave a node by one flank.
    func flankCapacity(of node: Int) -> Int {
        let box = problem.nodes[node]
        guard box.shape.isBox else { return box.shape.kind == .bar ? 0 : 1 }
        let reach = box.portReach(on: .right) - LayeredMeasures.cornerMargin
        return Int((2 * reach / LayeredMeasures.flankPitch).clamped(0, 1000)) + 1
    }

    /// The neighbours in its row that a node is joined to by a straight line.
    func flatNeighbors(of node: Int) -> [Int] {
        above[node].filter { chains[segments[$0].edge].isFlat }.map { segment in
            let edge = problem.edges[segments[segment].edge]
            return edge.source.node == node ? edge.target.node : edge.source.node
        }
    }

    /// Whether two vertices are lanes to stacked leaves of one hub, which run as one line.
    func shareLane(_ first: Int, _ second: Int) -> Bool {
        func hub(of lane: Int) -> (node: Int, meeting: Problem.Meeting)? {
            guard vertices[lane].kind == .lane else { return nil }
            let edge = problem.edges[vertices[lane].owner]
            let end =
                above.size(of: edge.source.node) + below.size(of: edge.source.node) > 1 ? edge.source : edge.target
            return edge.isStacked && edge.isSquare && edge.label == nil ? end.meeting.map { (end.node, $0) } : nil
        }
        guard let one = hub(of: first), let other = hub(of: second) else { return false }
        return one == other
    }

    /// The labelled edge that answers this one, if those two alone join two nodes. They are drawn as mirror images.
    func mirror(of edge: Int) -> Int? {
        guard chains[edge].isVertical, chains[edge].segments.count == 2 else { return nil }
        let upper = vertex(at: .upper, of: edge)
        let lower = vertex(at: .lower, of: edge)
        guard below.size(of: upper) == 2, above.size(of: lower) == 2,
            let other = below[upper].map({ segments[$0].edge }).first(where: { $0 != edge }),
            chains[other].segments.count == 2, chains[other].shape != chains[edge].shape,
            vertex(at: .lower, of: other) == lower, problem.nodes[upper].shape.kind != .diamond,
            problem.nodes[lower].shape.kind != .diamond
        else { return nil }
        let pair = [problem.edges[edge], problem.edges[other]]
        return pair.allSatisfy { $0.label != nil && ($0.isFree || $0.isSquare) } ? other : nil
    }

    /// A sign or a label at an end needs the longer run that a gap has.
    func mayUseFlank(_ segment: Int, at end: SegmentEnd) -> Bool {
        let edge = segments[segment].edge
        return chains[edge].isVertical && problem.edges[edge].signLength == 0 && problem.edges[edge].endLabels == nil
    }

    /// Whether an edge leaves a diamond that has others.
    func isBranchOfDecision(_ edge: Int, at node: Int) -> Bool {
        problem.nodes[node].shape.kind == .diamond && problem.edges[edge].source.node == node
            && above.size(of: node) + below.size(of: node) > 1
    }

    /// Whether several segments at one end of a node run both ways, so that they cannot all share a trunk.
    func isMixedCrowd(_ crowd: some Collection<Int>) -> Bool {
        crowd.count > 2 && (1..<crowd.count).contains(crowd.count { isForward(segments[$0].edge) })
    }

    /// Whether an edge runs back, passes a layer on its way, or makes room for its mirror image.
    func isDetour(_ edge: Int) -> Bool {
        guard isForward(edge), mirror(of: edge) == nil else { return true }
        let passed = vertices[vertex(at: .upper, of: edge)].bottom + 1..<vertices[vertex(at: .lower, of: edge)].top
        return passed.contains { !rows[$0].isThin }
    }
}
