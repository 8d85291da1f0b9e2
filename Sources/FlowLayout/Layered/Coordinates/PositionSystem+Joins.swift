import FlowModel

extension PositionSystem {
    /// Walking up to a common dominator is quadratic at worst, and in a larger graph no fork is seen with its join.
    private static let mostNodesForJoins: Int = 200

    /// Draws each join into line with the fork whose branches all end in it.
    mutating func alignJoinsWithForks() {
        let nodes = graph.problem.nodes.indices.filter { graph.vertices[$0].kind == .node }
        guard nodes.count <= Self.mostNodesForJoins,
            nodes.contains(where: { graph.above.size(of: $0) > 1 }),
            nodes.contains(where: { graph.below.size(of: $0) > 1 })
        else { return }
        let downward = nodes.sorted { graph.vertices[$0].top < graph.vertices[$1].top }
        let uppers = dominators(of: downward, seenFrom: .upper)
        let lowers = dominators(of: downward.reversed(), seenFrom: .lower)
        for lower in nodes {
            guard let upper = uppers[lower], lowers[upper] == lower, neighbors(of: lower, at: .upper).count > 1,
                graph.vertices[upper].group == graph.vertices[lower].group
            else { continue }
            // Where both stand in the middle of their own branches, that reads better.
            let areCentered = stepCounts[upper].upper > 1 && stepCounts[lower].lower > 1
            pull(lower, toward: upper, plus: 0, weight: areCentered ? Weight.step : Weight.join)
        }
    }

    /// The vertices that a node's forward edges lead to, above or below it.
    private func neighbors(of node: Int, at end: SegmentEnd) -> [Int] {
        graph.segments(withEnd: end.opposite, at: node).compactMap { segment in
            let edge = graph.segments[segment].edge
            return graph.isForward(edge) ? graph.vertex(at: end, of: edge) : nil
        }
    }

    /// For each node, the nearest one that every way from one end of the graph passes (Cooper and others, 2001).
    private func dominators(of nodes: [Int], seenFrom end: SegmentEnd) -> [Int?] {
        var dominators = [Int?](repeating: nil, count: graph.vertices.count)
        var depths = [Int](repeating: 0, count: graph.vertices.count)
        for node in nodes {
            let before = neighbors(of: node, at: end)
            dominators[node] = before.dropFirst().reduce(before.first) { common, next in
                var one = common
                var other: Int? = next
                while let first = one, let second = other, first != second {
                    if depths[first] > depths[second] { one = dominators[first] } else { other = dominators[second] }
                }
                return one == other ? one : nil
            }
            depths[node] = dominators[node].map { depths[$0] + 1 } ?? 0
        }
        return dominators
    }
}
