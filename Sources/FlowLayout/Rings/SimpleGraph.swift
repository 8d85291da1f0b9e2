/// The nodes of a problem with each one's neighbours, once each and in the order of their edges.
struct SimpleGraph {
    /// Each pair of neighbours, as its first edge runs.
    let edges: [(source: Int, target: Int)]
    let neighbors: Buckets

    var count: Int { neighbors.count }

    init(count: Int, edges all: [(source: Int, target: Int)]) {
        var seen = Set<Int>(minimumCapacity: all.count)
        let edges = all.filter { $0 != $1 && seen.insert(min($0, $1) * count + max($0, $1)).inserted }
        self.edges = edges
        neighbors = Buckets(count: count, keys: edges.flatMap { [$0.source, $0.target] }).mapItems {
            $0.isMultiple(of: 2) ? edges[$0 / 2].target : edges[$0 / 2].source
        }
    }

    init(_ problem: Problem) {
        self.init(count: problem.nodes.count, edges: problem.edges.map { ($0.source.node, $0.target.node) })
    }

    /// The nodes in the order of a breadth-first search, and each one's depth and parent. The root is its own parent.
    func search(from root: Int) -> (order: [Int], depths: [Int], parents: [Int]) {
        var depths = [Int](repeating: -1, count: count)
        var parents = [Int](repeating: root, count: count)
        var order = [root]
        order.reserveCapacity(count)
        depths[root] = 0
        var next = 0
        while next < order.count {
            let node = order[next]
            next += 1
            for neighbor in neighbors[node] where depths[neighbor] < 0 {
                depths[neighbor] = depths[node] + 1
                parents[neighbor] = node
                order.append(neighbor)
            }
        }
        return (order, depths, parents)
    }

    /// The node of a connected graph that is least far from all others; of equals, that with the most neighbours.
    ///
    /// In a large graph, only the middles of a few long paths are tried.
    var center: Int {
        let mostStepsOfExactSearch = 500_000
        var candidates = Array(0..<count)
        if count * (count + edges.count) > mostStepsOfExactSearch {
            candidates = [candidates.max { neighbors.size(of: $0) < neighbors.size(of: $1) } ?? 0]
            for _ in 0..<3 { candidates.append(middleOfLongPath(near: candidates[candidates.count - 1])) }
        }
        let ranked = candidates.map { (reach: search(from: $0).depths.max() ?? 0, node: $0) }
        return ranked.min { ($0.reach, -neighbors.size(of: $0.node)) < ($1.reach, -neighbors.size(of: $1.node)) }?.node
            ?? 0
    }

    private func middleOfLongPath(near start: Int) -> Int {
        let far = search(from: search(from: start).order[count - 1])
        var node = far.order[count - 1]
        for _ in 0..<far.depths[node] / 2 { node = far.parents[node] }
        return node
    }
}
