/// The terms of a large graph, which grow linearly: each node against its near neighbours and against a fixed number
/// of pivots, each of which stands for the region round it (Ortmann, Klimenta and Brandes, 2017).
///
/// It is never changed after it is made, so threads may share it.
final class PivotTerms: StressTerms, @unchecked Sendable {
    let slots: [Int]
    let longest: Float
    private var pivots: [Int] = []
    private var near: [(a: Int, b: Int, length: Float)]
    /// For each pivot, a row with every node's distance to it and one with that term's weight.
    private let distances: UnsafeMutablePointer<Float>
    private let weights: UnsafeMutablePointer<Float>
    private let stride: Int
    private let arena: Arena = Arena()

    init(_ graph: DistanceGraph, pivots count: Int, seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        slots = Array(0..<graph.count)
        stride = (graph.count / Points.Lanes.scalarCount + 1) * Points.Lanes.scalarCount
        distances = arena.make(count * stride, 0)
        weights = arena.make(count * stride, 0)

        // Random pivots are dense where the graph is, which is where stress is summed.
        var shuffled = slots
        random.shuffle(&shuffled)
        let pivots = Array(shuffled.prefix(count))
        let rows = parallelMap(count: count) { graph.distances(from: pivots[$0]) }
        var nearest = rows[0]
        var regions = slots.map { _ in 0 }
        var longest: Float = 1
        for (index, row) in rows.enumerated() {
            (distances + index * stride).update(from: row, count: row.count)
            for node in row.indices {
                // Ties are dealt round, or the first pivots would take most of a graph of small diameter.
                if row[node] < nearest[node] || (row[node] == nearest[node] && (node + index) % 4 == 0) {
                    nearest[node] = row[node]
                    regions[node] = index
                }
                longest = max(longest, row[node])
            }
        }
        self.pivots = pivots
        self.longest = longest
        near = graph.edges
        let members = Buckets(count: count, keys: regions)
        for (index, row) in rows.enumerated() {
            let reach = members[index].map { row[$0] }.sorted()
            let typical = Float(graph.count) / Float(count)
            for node in row.indices where row[node] > 0 {
                let represented = Float(reach.partitionPoint { $0 > row[node] / 2 }) / Float(max(1, reach.count))
                weights[index * stride + node] =
                    max(1, typical * max(represented, 0.3)) / (row[node] * row[node])
            }
        }
        addSiblings(of: graph)
        random.shuffle(&near)
    }

    /// Pivots cannot tell two leaves of one node apart, so nodes with a neighbour in common get terms of their own.
    private func addSiblings(of graph: DistanceGraph) {
        var marks = slots.map { _ in -1 }
        let lengths = graph.edges.reduce(into: slots.map { _ in Float.infinity }) { lengths, edge in
            (lengths[edge.a], lengths[edge.b]) = (min(lengths[edge.a], edge.length), min(lengths[edge.b], edge.length))
        }
        for node in slots {
            for neighbor in graph.neighbors(of: node) { marks[Int(neighbor)] = node }
            for middle in graph.neighbors(of: node).prefix(6) {
                let around = graph.neighbors(of: Int(middle))
                for step in 0..<min(3, around.count) {
                    let other = Int(around[around.startIndex + (node + step) % around.count])
                    guard other != node, marks[other] != node else { continue }
                    marks[other] = node
                    near.append((node, other, lengths[node] + lengths[other]))
                }
            }
        }
    }

    func relax(_ points: Points, step: Float, random: inout SeededGenerator) {
        let x = points.x
        let y = points.y
        let mobility = points.mobility
        var turns = Array(pivots.indices)
        random.shuffle(&turns)
        // Steps are scaled down by what a pivot stands for, so that its terms settle as gently as a single pair's.
        let scale = step * 0.1
        for (turn, pivot) in turns.enumerated() {
            let pivotX = x[pivots[pivot]]
            let pivotY = y[pivots[pivot]]
            let wanted = distances + pivot * stride
            let weight = weights + pivot * stride
            for node in Swift.stride(from: 0, to: stride, by: Points.Lanes.scalarCount) {
                let dx = x[lanes: node] - pivotX
                let dy = y[lanes: node] - pivotY
                let pull = weight[lanes: node] * scale
                let error = 1 - wanted[lanes: node] / (dx * dx + dy * dy + 1e-9).squareRoot()
                let share = pull.replacing(with: 1, where: pull .> 1) * error * mobility[lanes: node] / 2
                x[lanes: node] -= share * dx
                y[lanes: node] -= share * dy
            }
            for term in near[turn * near.count / turns.count..<(turn + 1) * near.count / turns.count] {
                points.relax(term.a, term.b, toward: term.length, weight: scale / (term.length * term.length))
            }
        }
    }

    func stress(of points: Points) -> Float {
        near.reduce(0) { total, term in
            let dx = points.x[term.a] - points.x[term.b]
            let dy = points.y[term.a] - points.y[term.b]
            let error = (dx * dx + dy * dy).squareRoot() / term.length - 1
            return total + error * error
        }
    }
}
