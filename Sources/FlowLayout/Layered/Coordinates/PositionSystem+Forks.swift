extension PositionSystem {
    /// Given a solution, moves the nearer branch of a square fork or join outwards, until both are equally far.
    ///
    /// Flanks and straight edges have the first say, and may leave it a little lopsided. Returns whether any is.
    mutating func evenOutForks() -> Bool {
        guard graph.usesFlanks else { return false }
        var isLopsided = false
        for node in graph.problem.nodes.indices where graph.vertices[node].kind == .node {
            for end in SegmentEnd.allCases where graph.segments(withEnd: end, at: node).count > 1 {
                guard let (left, right) = outerBranches(at: end, of: node) else { continue }
                let reaches = (left: x(of: node) - x(of: left), right: x(of: right) - x(of: node))
                let difference = abs(reaches.left - reaches.right)
                // Further off than that, it is the node that should move.
                let movesBranch = difference < LayeredMeasures.mostEvenedOut
                let hasOnlySteps = graph.segments(withEnd: end, at: node).allSatisfy { isStep[graph.segments[$0].edge] }
                guard min(reaches.left, reaches.right) > 0, movesBranch || hasOnlySteps else { continue }
                let half = movesBranch ? max(reaches.left, reaches.right) : (reaches.left + reaches.right) / 2
                pull(node, toward: left, plus: half, weight: Weight.evenFork)
                pull(right, toward: node, plus: half, weight: Weight.evenFork)
                isLopsided = isLopsided || difference > 1
            }
        }
        return isLopsided
    }

    /// The outermost nodes that a node forks to or joins from, if each of those has no other such edge.
    private func outerBranches(at end: SegmentEnd, of node: Int) -> (left: Int, right: Int)? {
        let edges = graph.segments(withEnd: end, at: node).map { graph.segments[$0].edge }
        let others = edges.filter { graph.isForward($0) && !graph.problem.edges[$0].isStacked }.map {
            graph.vertex(at: end.opposite, of: $0)
        }
        func isOwn(_ other: Int) -> Bool {
            graph.vertices[other].group == graph.vertices[node].group
                && graph.segments(withEnd: end.opposite, at: other).count { graph.isForward(graph.segments[$0].edge) }
                    == 1
        }
        guard others.allSatisfy(isOwn), let left = others.min(by: { x(of: $0) < x(of: $1) }),
            let right = others.max(by: { x(of: $0) < x(of: $1) })
        else { return nil }
        return (left, right)
    }
}
