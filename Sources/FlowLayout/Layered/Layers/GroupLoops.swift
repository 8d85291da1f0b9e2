/// Turns edges on a loop of groups round, where keeping them forward would stretch a group far beyond its members.
struct GroupLoops {
    /// A group with more layers than this in which it has no member is mostly air.
    private static let mostEmptyLayers: Int = 2

    private let layering: Layering
    /// The layers with no edge turned for a group's sake, and how many of them each group leaves empty.
    private let plain: Layers
    private let empty: [Int]

    private var problem: Problem { layering.problem }

    init(_ layering: Layering) {
        self.layering = layering
        plain = layering.layers()
        empty = plain.emptyLayers(in: layering.problem)
    }

    /// The plain layers, or others that leave fewer empty.
    func layers() -> Layers {
        guard empty.contains(where: { $0 > Self.mostEmptyLayers }) else { return plain }
        let turned = layering.variation.grouping == .abreast ? turnedAbreast() : stretchingEdges()
        guard !turned.isEmpty else { return plain }
        let other = layering.layers(turning: turned)
        return other.emptyLayers(in: problem).reduce(0, +) < empty.reduce(0, +) ? other : plain
    }

    /// The edges that close a loop of groups, and stretch the group that they come back to.
    private func stretchingEdges() -> Set<Int> {
        let arcs = problem.arcsBetweenSiblings
        let closesLoop = CycleBreaking.reversals(count: problem.nodes.count, arcs: arcs.map(\.arc))
        return Set(zip(arcs, closesLoop).filter { $1 && empty[$0.arc.head] > Self.mostEmptyLayers }.map(\.0.edge))
    }

    /// The edges that point back once the groups of each loop are as low as they can be.
    private func turnedAbreast() -> Set<Int> {
        let loose = edgesThatMayTurn()
        return loose.isEmpty
            ? [] : backwardEdges(in: layering.layers(turning: backwardEdges(in: plain), loosening: loose))
    }

    /// The edges between leaves that lie on a loop of groups. Each node keeps one that reaches it from before, or it
    /// would look like a start.
    private func edgesThatMayTurn() -> Set<Int> {
        func isGroup(_ node: Int) -> Bool { problem.nodes[node].isGroup }
        let arcs = problem.arcsBetweenSiblings
        let isOnLoop = CycleBreaking.liesOnCycle(count: problem.nodes.count, arcs: arcs.map(\.arc))
        var found: Set<Int> = []
        for ((index, arc), isOnLoop) in zip(arcs, isOnLoop) where isOnLoop && (isGroup(arc.tail) || isGroup(arc.head)) {
            let edge = problem.edges[index]
            if !isGroup(edge.source.node), !isGroup(edge.target.node) { found.insert(index) }
        }
        let advances = advances(in: plain)
        let arriving = Buckets(
            count: problem.nodes.count, keys: zip(problem.edges, advances).map { $1 > 0 ? $0.target.node : -1 })
        for node in problem.nodes.indices where arriving[node].allSatisfy(found.contains) {
            if let longest = arriving[node].max(by: { advances[$0] < advances[$1] }) { found.remove(longest) }
        }
        return found
    }

    /// How many layers each edge leads on by; less than none if it points back.
    private func advances(in layers: Layers) -> [Int] {
        let sign = layering.setting.isFlipped ? -1 : 1
        return problem.edges.map { sign * (layers.tops[$0.target.node] - layers.tops[$0.source.node]) }
    }

    private func backwardEdges(in layers: Layers) -> Set<Int> {
        Set(advances(in: layers).enumerated().filter { $0.element < 0 }.map(\.offset))
    }
}

extension Problem {
    /// For each edge that joins two siblings or their members, the arc between those siblings.
    var arcsBetweenSiblings: [(edge: Int, arc: CycleBreaking.Arc)] {
        edges.enumerated().compactMap { index, edge in
            let common = commonGroup(nodes[edge.source.node].parent, nodes[edge.target.node].parent)
            let tail = member(of: common, holding: edge.source.node)
            let head = member(of: common, holding: edge.target.node)
            return tail != head && edge.constraint.constrains ? (index, CycleBreaking.Arc(tail: tail, head: head)) : nil
        }
    }
}

extension Layers {
    /// For each node, the number of its layers in which it has no member.
    func emptyLayers(in problem: Problem) -> [Int] {
        var used = problem.nodes.map { _ in Set<Int>() }
        for (index, node) in problem.nodes.enumerated().reversed() {
            if !node.isGroup { used[index] = [tops[index]] }
            if let parent = node.parent { used[parent].formUnion(used[index]) }
        }
        return used.indices.map { bottoms[$0] - tops[$0] + 1 - used[$0].count }
    }
}
