/// Every pair of nodes. Departing from the paper, the pairs are not shuffled one by one: the nodes are shuffled once,
/// and then the diagonals of their matrix. The pairs of a diagonal lie side by side, so eight are moved at a time.
///
/// It is never changed after it is made, so threads may share it.
final class AllPairs: StressTerms, @unchecked Sendable {
    let slots: [Int]
    let longest: Float
    private let count: Int
    /// The distance between slots `i` and `i + d` is at `diagonalStart(d) + i`.
    private let distances: UnsafeMutablePointer<Float>
    private let arena: Arena = Arena()

    init(_ graph: DistanceGraph, seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        var shuffled = Array(0..<graph.count)
        random.shuffle(&shuffled)
        let nodes = shuffled
        let count = graph.count
        // Each source writes its own entries only.
        nonisolated(unsafe) let distances = arena.make(count * (count - 1) / 2, Float(1))
        let batches = count < 200 ? 1 : 16
        longest =
            parallelMap(count: batches) { batch in
                (batch * count / batches..<(batch + 1) * count / batches).reduce(Float(1)) { longest, slot in
                    let row = graph.distances(from: nodes[slot])
                    var longest = longest
                    for other in slot + 1..<count {
                        distances[Self.diagonalStart(other - slot, count: count) + slot] = row[nodes[other]]
                        longest = max(longest, row[nodes[other]])
                    }
                    return longest
                }
            }.max() ?? 1
        slots = Buckets(count: count, keys: nodes).items
        self.count = count
        self.distances = distances
    }

    private static func diagonalStart(_ diagonal: Int, count: Int) -> Int {
        (diagonal - 1) * (2 * count - diagonal) / 2
    }

    func relax(_ points: Points, step: Float, random: inout SeededGenerator) {
        let x = points.x
        let y = points.y
        let mobility = points.mobility
        let width = Points.Lanes.scalarCount
        var diagonals = Array(1..<count)
        random.shuffle(&diagonals)
        for diagonal in diagonals {
            let wanted = distances + Self.diagonalStart(diagonal, count: count)
            var a = 0
            while diagonal >= width, a + width <= count - diagonal {
                let b = a + diagonal
                let distance = wanted[lanes: a]
                let dx = x[lanes: a] - x[lanes: b]
                let dy = y[lanes: a] - y[lanes: b]
                let squared = distance * distance
                let length = (dx * dx + dy * dy + 1e-9).squareRoot()
                let share =
                    squared.replacing(with: step, where: squared .> step) * (length - distance) / (2 * squared * length)
                let moveX = share * dx
                let moveY = share * dy
                x[lanes: a] -= moveX * mobility[lanes: a]
                y[lanes: a] -= moveY * mobility[lanes: a]
                x[lanes: b] += moveX * mobility[lanes: b]
                y[lanes: b] += moveY * mobility[lanes: b]
                a += width
            }
            for a in a..<count - diagonal {
                points.relax(a, a + diagonal, toward: wanted[a], weight: step / (wanted[a] * wanted[a]))
            }
        }
    }

    func stress(of points: Points) -> Float {
        var total: Float = 0
        for diagonal in 1..<count {
            let wanted = distances + Self.diagonalStart(diagonal, count: count)
            for a in 0..<count - diagonal {
                let dx = points.x[a] - points.x[a + diagonal]
                let dy = points.y[a] - points.y[a + diagonal]
                let error = (dx * dx + dy * dy).squareRoot() / wanted[a] - 1
                total += error * error
            }
        }
        return total
    }
}
