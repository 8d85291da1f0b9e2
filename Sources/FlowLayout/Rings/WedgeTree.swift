import FlowModel

/// A breadth-first tree of a graph, with each node's children in their order round it.
struct WedgeTree {
    let root: Int
    /// The nodes of each depth.
    let rings: Buckets
    let depths: [Int]
    let parents: [Int]
    let children: Buckets
    /// The angle that each subtree needs, in any unit.
    let weights: [Double]
    private let widths: [Double]

    /// The tree in written order. `widths` is the room that each node takes on its ring.
    init(_ graph: SimpleGraph, root: Int, widths: [Double]) {
        let found = graph.search(from: root)
        self.init(root: root, order: found.order, depths: found.depths, parents: found.parents, widths: widths)
    }

    /// `order` lists siblings in the order that they take.
    private init(root: Int, order: [Int], depths: [Int], parents: [Int], widths: [Double]) {
        self.root = root
        self.depths = depths
        self.parents = parents
        self.widths = widths
        rings = Buckets(count: (depths.max() ?? 0) + 1, keys: depths)
        children = Buckets(count: depths.count, keys: order.map { $0 == root ? -1 : parents[$0] }).mapItems {
            order[$0]
        }
        var weights = widths.map { _ in 0.0 }
        for node in rings.items.reversed() where node != root {
            weights[node] = max(weights[node], widths[node] / Double(depths[node]))
            weights[parents[node]] += weights[node]
        }
        self.weights = weights
    }

    /// Each node's angle if every wedge is shared out in full.
    var angles: [Double] {
        var starts = weights.map { _ in 0.0 }
        var spans = starts
        spans[root] = 1
        for node in rings.items {
            let total = children[node].reduce(0) { $0 + weights[$1] }
            var start = starts[node]
            for child in children[node] {
                starts[child] = start
                spans[child] = spans[node] * weights[child] / total
                start += spans[child]
            }
        }
        return zip(starts, spans).map { $0 + $1 / 2 }
    }

    /// The tree whose parents and order bring each node nearest to the direction that it wants.
    func following(_ wanted: [XYPosition], in graph: SimpleGraph) -> WedgeTree {
        var parents = parents
        var sums = wanted
        for node in rings.items.reversed() where node != root {
            let inner = graph.neighbors[node].lazy.filter { depths[$0] < depths[node] }
            parents[node] = inner.max { wanted[$0].dot(sums[node]) < wanted[$1].dot(sums[node]) } ?? root
            sums[parents[node]] = sums[parents[node]] + sums[node]
        }
        let turns = sums.map(\.turns)
        let start = turns[children[root].first ?? root]
        let keys = turns.indices.map { node in
            let angle = turns[node] - (parents[node] == root ? start : turns[parents[node]])
            return parents[node] == root ? angle - angle.rounded(.down) : angle.withinHalfTurn
        }
        let order = keys.indices.sorted { keys[$0] < keys[$1] }
        return WedgeTree(root: root, order: order, depths: depths, parents: parents, widths: widths)
    }
}
