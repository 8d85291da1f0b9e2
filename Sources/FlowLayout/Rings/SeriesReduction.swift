/// A block with each node that has two neighbours replaced by an edge between them, again and again.
///
/// Putting those nodes back between their neighbours orders any block without crossings that can be ordered so.
struct SeriesReduction {
    /// The nodes that are left.
    let core: [Int]
    private let neighbors: [[Int]]
    private let removed: [(node: Int, first: Int, second: Int)]

    init(_ graph: SimpleGraph) {
        var joined = (0..<graph.count).map { Set(graph.neighbors[$0]) }
        var removed: [(node: Int, first: Int, second: Int)] = []
        var waiting = Array(joined.indices.reversed())
        while removed.count < graph.count - 3, let node = waiting.popLast() {
            guard joined[node].count == 2, let first = joined[node].min(), let second = joined[node].max() else {
                continue
            }
            joined[node] = []
            for (end, other) in [(first, second), (second, first)] {
                joined[end].remove(node)
                joined[end].insert(other)
                waiting.append(end)
            }
            removed.append((node, first, second))
        }
        core = joined.indices.filter { !joined[$0].isEmpty }
        neighbors = joined.map { $0.sorted() }
        self.removed = removed
    }

    /// All nodes round a circle, from a walk through the core that starts at one of its places.
    func order(from start: Int) -> [Int] {
        let walk = walk(from: core[start])
        var next = [Int](repeating: 0, count: neighbors.count)
        for (node, after) in zip(walk, walk.dropFirst() + [walk[0]]) { next[node] = after }
        for (node, first, second) in removed.reversed() {
            let before = next[second] == first ? second : first
            next[node] = next[before]
            next[before] = node
        }
        return Array(sequence(first: walk[0]) { next[$0] }.prefix(neighbors.count))
    }

    /// Depth first, and always on to the node with the fewest ways out, which keeps the path long (Warnsdorff's rule).
    private func walk(from start: Int) -> [Int] {
        var waysOut = neighbors.map(\.count)
        var isVisited = neighbors.map { _ in false }
        var walk: [Int] = []
        var waiting = [start]
        while let node = waiting.popLast() {
            guard !isVisited[node] else { continue }
            isVisited[node] = true
            walk.append(node)
            for neighbor in neighbors[node] { waysOut[neighbor] -= 1 }
            waiting += neighbors[node].filter { !isVisited[$0] }.sorted { (waysOut[$0], $0) > (waysOut[$1], $1) }
        }
        return walk
    }
}
