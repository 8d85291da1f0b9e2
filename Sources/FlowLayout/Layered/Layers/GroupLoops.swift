extension Problem {
    /// For each edge that joins two siblings or their members, the arc between those siblings.
    var arcsBetweenSiblings: [(edge: Int, arc: CycleBreaking.Arc)] {
        edges.enumerated().compactMap { index, edge in
            let common = commonGroup(nodes[edge.source.node].parent, nodes[edge.target.node].parent)
            let (tail, head) = (
                member(of: common, holding: edge.source.node), member(of: common, holding: edge.target.node)
            )
            return tail != head && edge.constraint.constrains ? (index, CycleBreaking.Arc(tail: tail, head: head)) : nil
        }
    }
}

extension Layers {
    /// A group with more layers than this in which it has no member is mostly air.
    private static let mostEmptyLayers: Int = 2

    /// For each node, the number of its layers in which it has no member.
    func emptyLayers(in problem: Problem) -> [Int] {
        var used = problem.nodes.map { _ in Set<Int>() }
        for (index, node) in problem.nodes.enumerated().reversed() {
            if !node.isGroup { used[index] = [tops[index]] }
            if let parent = node.parent { used[parent].formUnion(used[index]) }
        }
        return used.indices.map { bottoms[$0] - tops[$0] + 1 - used[$0].count }
    }

    /// The edges that close a loop of groups, and stretch the group that they come back to.
    func stretchingEdges(in problem: Problem) -> Set<Int> {
        let empty = emptyLayers(in: problem)
        guard empty.contains(where: { $0 > Self.mostEmptyLayers }) else { return [] }
        let arcs = problem.arcsBetweenSiblings
        let closesLoop = CycleBreaking.reversals(count: problem.nodes.count, arcs: arcs.map(\.arc))
        return Set(zip(arcs, closesLoop).filter { $1 && empty[$0.arc.head] > Self.mostEmptyLayers }.map(\.0.edge))
    }
}
