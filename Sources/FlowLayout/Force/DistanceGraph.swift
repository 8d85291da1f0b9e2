import FlowModel

/// An undirected graph whose edges have the lengths that they should have in the picture, in multiples of `unit`.
struct DistanceGraph: Sendable {
    /// The radius beyond which a larger ring only shrinks the picture's text.
    private static let widestRing: Double = 1200

    let count: Int
    /// The usual length of an edge, in pixels.
    let unit: Double
    let edges: [(a: Int, b: Int, length: Float)]
    private let starts: [Int]
    private let neighbors: [Int32]
    /// Nil if all edges are of about one length, so that a breadth-first search will do.
    private let lengths: [Float]?

    /// An edge is as long as asked for, unless its nodes and its label need more room.
    ///
    /// With `opensFans`, it is also long enough for all the neighbours of either end to stand round that in one ring.
    init(_ problem: Problem, edgeLength: Double, spacing: Double, opensFans: Bool = false) {
        func radius(_ size: FlowSize?) -> Double {
            size.map { max($0.width, $0.height) * 0.35 + min($0.width, $0.height) * 0.15 } ?? 0
        }
        var ringRadii = problem.nodes.map { _ in 0.0 }
        for edge in problem.edges where opensFans && !edge.isLoop {
            for end in EdgeEnd.allCases {
                let room = 2 * (radius(problem.nodes[edge[end.opposite].node].size) + radius(edge.label)) + spacing
                ringRadii[edge[end].node] += room / (2 * .pi)
            }
        }
        let wanted = problem.edges.map { edge in
            max(
                min(max(ringRadii[edge.source.node], ringRadii[edge.target.node]), Self.widestRing),
                edge.constraint.length.map { Double($0).clamped(1, 1e6) } ?? edgeLength,
                radius(problem.nodes[edge.source.node].size) + radius(problem.nodes[edge.target.node].size) + 2
                    * radius(edge.label) + spacing)
        }
        let unit = wanted.isEmpty ? edgeLength : wanted.reduce(0, +) / Double(wanted.count)
        let slack = problem.edges.contains { $0.constraint.length != nil } ? unit / 100 : unit / 4
        let isUniform = wanted.allSatisfy { abs($0 - unit) < slack }
        let edges = zip(problem.edges, wanted).map {
            (a: $0.source.node, b: $0.target.node, length: isUniform ? 1 : Float($1 / unit))
        }
        let ends = Buckets(
            count: problem.nodes.count,
            keys: (0..<2 * edges.count).map { $0 % 2 == 0 ? edges[$0 / 2].a : edges[$0 / 2].b })
        count = problem.nodes.count
        self.unit = unit
        self.edges = edges
        starts = ends.starts
        neighbors = ends.items.map { Int32($0 % 2 == 0 ? edges[$0 / 2].b : edges[$0 / 2].a) }
        lengths = isUniform ? nil : ends.items.map { edges[$0 / 2].length }
    }

    func neighbors(of node: Int) -> ArraySlice<Int32> { neighbors[starts[node]..<starts[node + 1]] }

    /// The length of the shortest way to each node. One that cannot be reached counts as a little beyond the furthest.
    func distances(from source: Int) -> [Float] {
        var distances = [Float](repeating: .infinity, count: count)
        distances[source] = 0
        var reached = 0
        var furthest = Float(0)
        if let lengths {
            var heap = Heap()
            heap.insert(source, key: 0)
            while let (distance, node) = heap.popLowest() {
                guard distance == distances[node] else { continue }
                reached = reached + 1
                furthest = distance
                for slot in starts[node]..<starts[node + 1]
                where distance + lengths[slot] < distances[Int(neighbors[slot])] {
                    distances[Int(neighbors[slot])] = distance + lengths[slot]
                    heap.insert(Int(neighbors[slot]), key: distance + lengths[slot])
                }
            }
        } else {
            (reached, furthest) = distances.withUnsafeMutableBufferPointer {
                searchBreadthFirst(from: source, distances: $0)
            }
        }
        return reached == count ? distances : distances.map { min($0, furthest + 1) }
    }

    private func searchBreadthFirst(from source: Int, distances: UnsafeMutableBufferPointer<Float>) -> (Int, Float) {
        withUnsafeTemporaryAllocation(of: Int32.self, capacity: count) { queue in
            neighbors.withUnsafeBufferPointer { neighbors in
                queue[0] = Int32(source)
                var head = 0
                var tail = 1
                while head < tail, tail < count {
                    let node = Int(queue[head])
                    head += 1
                    for slot in starts[node]..<starts[node + 1] where distances[Int(neighbors[slot])] == .infinity {
                        distances[Int(neighbors[slot])] = distances[node] + 1
                        queue[tail] = neighbors[slot]
                        tail += 1
                    }
                }
                return (tail, distances[Int(queue[tail - 1])])
            }
        }
    }
}
