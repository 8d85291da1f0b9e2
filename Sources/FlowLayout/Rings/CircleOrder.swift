import FlowModel

/// Orders the nodes of a block round a circle so that few chords cross.
struct CircleOrder {
    private let graph: SimpleGraph
    private var order: [Int]
    private var places: [Int]

    /// The comparisons that sifting may make: so many for a whole graph, and so many more for each edge.
    private static let budgetOfGraph: Int = 4_000_000
    private static let budgetOfEdge: Int = 2000
    private static let mostRounds: Int = 8
    private static let mostStarts: Int = 8

    /// The nodes clockwise from node 0, the way that most edges run.
    ///
    /// - Parameter share: The share of the whole graph's edges that the block has.
    static func of(_ graph: SimpleGraph, share: Double, progress: Progress) throws -> [Int] {
        let reduction = SeriesReduction(graph)
        var budget = Int(share * Double(budgetOfGraph)) + budgetOfEdge * graph.edges.count
        var best: (circle: CircleOrder, crossings: Int)?
        let starts = min(mostStarts, reduction.core.count)
        for start in 0..<starts where budget > 0 && best?.crossings != 0 {
            var circle = CircleOrder(graph, order: reduction.order(from: start * reduction.core.count / starts))
            if circle.crossings > 0 { try circle.sift(budget: &budget, progress: progress) }
            if case let crossings = circle.crossings, crossings < best?.crossings ?? .max { best = (circle, crossings) }
        }
        return best?.circle.clockwise ?? Array(0..<graph.count)
    }

    private init(_ graph: SimpleGraph, order: [Int]) {
        self.graph = graph
        self.order = order
        places = Buckets(count: order.count, keys: order).items
    }

    private var clockwise: [Int] {
        let forward = graph.edges.count { 2 * steps(from: $0.source, to: $0.target) < order.count }
        let backward = graph.edges.count { 2 * steps(from: $0.target, to: $0.source) < order.count }
        let turned = forward >= backward ? order : order.reversed()
        let first = turned.firstIndex(of: 0) ?? 0
        return Array(turned[first...] + turned[..<first])
    }

    private func steps(from: Int, to: Int) -> Int {
        let steps = places[to] - places[from]
        return steps < 0 ? steps + order.count : steps
    }

    /// A chord crosses those that began before it and end within it. A Fenwick tree counts them.
    private var crossings: Int {
        var ends = [Int](repeating: 0, count: order.count + 1)
        func ending(before place: Int) -> Int {
            sequence(first: place) { $0 & ($0 - 1) }.prefix { $0 > 0 }.reduce(0) { $0 + ends[$1] }
        }
        var total = 0
        for (place, node) in order.enumerated() {
            let later = graph.neighbors[node].map { places[$0] }.filter { $0 > place }
            for end in later { total += ending(before: end) - ending(before: place + 1) }
            for end in later {
                for slot in sequence(first: end + 1, next: { $0 + ($0 & -$0) }).prefix(while: { $0 <= order.count }) {
                    ends[slot] += 1
                }
            }
        }
        return total
    }

    /// Moves each node to its best place nearby, for as long as that helps (Baur and Brandes, 2004).
    private mutating func sift(budget: inout Int, progress: Progress) throws {
        let degree = 2 * graph.edges.count / graph.count
        let affordable = budget / (Self.mostRounds * graph.count * degree * degree)
        let reach = affordable.clamped(1, order.count / 2)
        for _ in 0..<Self.mostRounds {
            try progress.reach(0)
            var hasImproved = false
            for node in order.indices where budget > 0 && sift(node, reach: reach, budget: &budget) {
                hasImproved = true
            }
            guard hasImproved else { return }
        }
    }

    private mutating func sift(_ node: Int, reach: Int, budget: inout Int) -> Bool {
        var best = (change: 0, steps: 0)
        for way in [1, -1] {
            var change = 0
            for step in 1...reach {
                let other = neighbor(of: node, way: way)
                change += way > 0 ? changeOfSwapping(node, other) : changeOfSwapping(other, node)
                budget -= graph.neighbors.size(of: node) * graph.neighbors.size(of: other)
                swap(node, other)
                if change < best.change { best = (change, way * step) }
            }
            move(node, by: -way * reach)
        }
        move(node, by: best.steps)
        return best.change < 0
    }

    /// How many more crossings there are once a node and the next one change places.
    private func changeOfSwapping(_ node: Int, _ next: Int) -> Int {
        var change = 0
        for mine in graph.neighbors[node] where mine != next {
            let distance = steps(from: next, to: mine)
            for theirs in graph.neighbors[next] where theirs != node {
                change += (distance - steps(from: next, to: theirs)).signum()
            }
        }
        return change
    }

    private func neighbor(of node: Int, way: Int) -> Int { order[(places[node] + way + order.count) % order.count] }

    private mutating func move(_ node: Int, by steps: Int) {
        for _ in 0..<abs(steps) { swap(node, neighbor(of: node, way: steps.signum())) }
    }

    private mutating func swap(_ node: Int, _ other: Int) {
        order.swapAt(places[node], places[other])
        places.swapAt(node, other)
    }
}
