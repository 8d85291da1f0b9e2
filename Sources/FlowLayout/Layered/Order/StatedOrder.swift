import FlowModel

/// The blocks whose order within a layer the graph states, whatever it costs in crossings.
struct StatedOrder: Sendable {
    /// Each pair is of siblings: two nodes in different groups put those groups in order.
    private var pairs: [(first: Int, second: Int)] = []
    /// The blocks of the pairs, which must not pass each other.
    private(set) var held: Set<Int> = []

    init(_ graph: LayeredGraph, blockOfVertex blocks: [Int]) {
        let problem = graph.problem
        for (edge, chain) in zip(problem.edges, graph.chains)
        where chain.shape == .arch && edge.constraint.ordersEnds == true {
            let common = problem.commonGroup(
                problem.nodes[edge.source.node].parent, problem.nodes[edge.target.node].parent)
            let source = problem.member(of: common, holding: edge.source.node)
            let target = problem.member(of: common, holding: edge.target.node)
            pairs.append((blocks[source], blocks[target]))
        }
        held = Set(pairs.flatMap { [$0.first, $0.second] })
    }

    func isKept(by ordering: Ordering) -> Bool {
        pairs.allSatisfy { ordering.places[$0.first] < ordering.places[$0.second] }
    }

    /// Keys for an order in which the blocks of each connected set have shared out their places as the pairs say.
    func keys(mending ordering: Ordering) -> [Double] {
        let count = ordering.graph.count
        var keys = (0..<count).map { Double(ordering.places[$0]) }
        var sets = DisjointSets(count: count)
        for pair in pairs { sets.merge(pair.first, pair.second) }
        let wanted = sortedTopologically(held.sorted { keys[$0] < keys[$1] }, among: count)
        for members in Dictionary(grouping: wanted, by: { sets.find($0) }).values {
            for (block, key) in zip(members, members.map { keys[$0] }.sorted()) { keys[block] = key }
        }
        return keys
    }

    /// Each block after those that it must follow. Where pairs form a loop, one of them gives way.
    private func sortedTopologically(_ blocks: [Int], among count: Int) -> [Int] {
        let earlier = Buckets(count: count, keys: pairs.map(\.second))
        var isSeen = [Bool](repeating: false, count: count)
        var sorted: [Int] = []
        var stack = blocks.reversed().map { (block: $0, isReady: false) }
        while let (block, isReady) = stack.popLast() {
            if isReady { sorted.append(block) }
            guard !isSeen[block] else { continue }
            isSeen[block] = true
            stack.append((block, true))
            stack += earlier[block].map { (pairs[$0].first, false) }
        }
        return sorted
    }
}
