import FlowModel

extension PositionSystem {
    /// Given a solution, moves square edges that almost clear a node's flank far enough out to use it.
    ///
    /// Returns whether there are any.
    mutating func makeRoomForFlanks() -> Bool {
        guard graph.usesFlanks else { return false }
        var hasPushed = false
        for node in graph.problem.nodes.indices {
            for end in SegmentEnd.allCases where graph.isSquare(end, of: node) {
                for side in [Position.left, .right] where pushOutermostEdge(at: end, of: node, toward: side) {
                    hasPushed = true
                }
            }
        }
        return hasPushed
    }

    private mutating func pushOutermostEdge(at end: SegmentEnd, of node: Int, toward side: Position) -> Bool {
        func farVertex(of segment: Int) -> Int { graph.segments[segment][end.opposite].vertex }
        func distance(of segment: Int) -> Double { (x(of: farVertex(of: segment)) - x(of: node)) * side.normal.x }
        guard let segment = graph.segments(withEnd: end, at: node).max(by: { distance(of: $0) < distance(of: $1) }),
            graph.mayUseFlank(segment, at: end), graph.isBare(node, on: side),
            graph.vertices[farVertex(of: segment)].group == graph.vertices[node].group
        else { return false }
        let edge = graph.segments[segment].edge
        let far = farVertex(of: segment)
        let needed = graph.flankDistance(of: node)
        let reach = graph.straightReach(of: node, end: end)
        let count = graph.segments(withEnd: end, at: node).count
        let least =
            if !isStep[edge] {
                reach
            } else if graph.isBranchOfDecision(edge, at: node), count > 1 {
                max(LayeredMeasures.leastStep, needed - LayeredMeasures.longestPushToTip)
            } else if graph.isMixedCrowd(graph.segments(withEnd: end, at: node)) {
                max(reach, needed - LayeredMeasures.longestPushToFlank)
            } else if count == 2, graph.problem.edges[edge].target.node == node, graph.vertices[far].kind == .node {
                max(
                    reach + graph.straightReach(of: far, end: end.opposite), needed - LayeredMeasures.longestPushToFlank
                )
            } else {
                Double.infinity
            }
        guard distance(of: segment) > least, distance(of: segment) < needed, graph.mirror(of: edge) == nil else {
            return false
        }
        let (left, right) = side == .left ? (far, node) : (node, far)
        let isLane = !isStep[edge] && !graph.isBranchOfDecision(edge, at: node)
        push(right, awayFrom: left, to: needed, weight: isLane ? Weight.laneToFlank : Weight.stepToFlank)
        return true
    }
}
