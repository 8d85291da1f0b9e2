import FlowModel

/// The order in which a graph was written, as wishes on its blocks (after Domrös and von Hanxleden, 2022).
struct ReadingOrder: Sendable {
    /// Two blocks that a reader expects in this order.
    private struct Pair {
        let first: Int
        let second: Int
        let weight: Int
    }

    /// What it costs to have two things the wrong way round, where a crossing costs 256.
    private enum Weight {
        /// Branches whose nodes stand side by side.
        static let siblings: Int = 150
        static let branches: Int = 20
        static let starts: Int = 30
    }

    /// All pairs of a node's branches count up to this distance, which keeps a hub linear.
    private static let farthestPair: Int = 4

    /// For each block, when a walk first meets it that takes starts and branches as they were written.
    let listing: [Double]
    private var pairs: [Pair] = []

    init(_ graph: LayeredGraph, blockOfVertex blocks: [Int], count: Int) {
        let near: SegmentEnd = graph.setting.isFlipped ? .lower : .upper
        let starts = graph.problem.nodes.indices.filter { node in
            graph.vertices[node].kind == .node
                && graph.segments(withEnd: near.opposite, at: node).allSatisfy {
                    graph.chains[graph.segments[$0].edge].shape == .arch
                }
        }
        var listing = [Double](repeating: .infinity, count: count)
        for (step, vertex) in Self.walk(graph, from: starts, leavingBy: near).enumerated() {
            listing[blocks[vertex]] = min(listing[blocks[vertex]], Double(step))
        }
        for index in graph.problem.nodes.indices.reversed() {
            guard let group = graph.problem.nodes[index].parent else { continue }
            listing[blocks[group]] = min(listing[blocks[group]], listing[blocks[index]])
        }
        self.listing = listing

        for (first, second) in zip(starts, starts.dropFirst())
        where graph.vertices[first].top == graph.vertices[second].top {
            pairs.append(Pair(first: blocks[first], second: blocks[second], weight: Weight.starts))
        }
        if graph.problem.hasGroups { addLooseMembers(of: graph, blockOfVertex: blocks) }
        for node in graph.problem.nodes.indices where graph.segments(withEnd: near, at: node).count > 1 {
            let branches = graph.segments(withEnd: near, at: node).map { graph.segments[$0] }.filter {
                graph.isForward($0.edge)
            }
            for (place, first) in branches.enumerated() {
                for second in branches.dropFirst(place + 1).prefix(Self.farthestPair) {
                    let one = graph.vertex(at: near.opposite, of: first.edge)
                    let other = graph.vertex(at: near.opposite, of: second.edge)
                    if one != other, graph.vertices[one].top == graph.vertices[other].top {
                        pairs.append(Pair(first: blocks[one], second: blocks[other], weight: Weight.siblings))
                    } else {
                        pairs.append(
                            Pair(
                                first: blocks[first[near.opposite].vertex],
                                second: blocks[second[near.opposite].vertex], weight: Weight.branches))
                    }
                }
            }
        }
    }

    /// A member without edges stays between those of its row that it was written between.
    private mutating func addLooseMembers(of graph: LayeredGraph, blockOfVertex blocks: [Int]) {
        func isLoose(_ node: Int) -> Bool { graph.above.size(of: node) + graph.below.size(of: node) == 0 }
        var latest: [SIMD2<Int>: Int] = [:]
        for node in graph.problem.nodes.indices where graph.vertices[node].kind == .node {
            guard let group = graph.vertices[node].group,
                let previous = latest.updateValue(node, forKey: SIMD2(group, graph.vertices[node].top)),
                isLoose(previous) != isLoose(node)
            else { continue }
            pairs.append(Pair(first: blocks[previous], second: blocks[node], weight: Weight.starts))
        }
    }

    /// What an order costs the reader, and what its mirror image would.
    func costs(of ordering: Ordering) -> (own: Int, mirrored: Int) {
        pairs.reduce(into: (own: 0, mirrored: 0)) { costs, pair in
            let first = ordering.places[pair.first]
            let second = ordering.places[pair.second]
            if first > second { costs.own += pair.weight }
            if first < second { costs.mirrored += pair.weight }
        }
    }

    /// The pairs of blocks that an order has the wrong way round, the worst first.
    func swappedPairs(in ordering: Ordering) -> [(first: Int, second: Int)] {
        pairs.filter { ordering.places[$0.first] > ordering.places[$0.second] }.sorted { $0.weight > $1.weight }
            .map { ($0.first, $0.second) }
    }

    /// Every vertex, depth first.
    private static func walk(_ graph: LayeredGraph, from starts: [Int], leavingBy near: SegmentEnd) -> [Int] {
        var steps: [Int] = []
        var isSeen = graph.vertices.map { _ in false }
        steps.reserveCapacity(graph.vertices.count)
        var stack = Array((starts + graph.vertices.indices).reversed())
        while let vertex = stack.popLast() {
            guard !isSeen[vertex] else { continue }
            isSeen[vertex] = true
            steps.append(vertex)
            // An arch is met from its source, so that its target follows on.
            for segment in graph.above[vertex].reversed()
            where graph.chains[graph.segments[segment].edge].shape == .arch {
                let edge = graph.problem.edges[graph.segments[segment].edge]
                if edge.source.node == vertex { stack += [edge.target.node, graph.segments[segment].upper.vertex] }
            }
            guard graph.vertices[vertex].kind != .arch else { continue }
            for segment in graph.segments(withEnd: near, at: vertex).reversed() {
                stack.append(graph.segments[segment][near.opposite].vertex)
            }
        }
        return steps
    }
}
