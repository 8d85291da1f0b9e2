/// Improves the order of a large loop's vertices, so that fewer arcs point back.
///
/// Each vertex moves to wherever strictly fewer do, unless that leaves a vertex which no arc reaches from before.
struct Tangle {
    /// A vertex's neighbour in the loop, and what an arc to it weighs.
    typealias Neighbor = (vertex: Int, weight: Int)

    private static let rounds: Int = 12

    /// For each vertex, numbered in the order to start from.
    let successors: [[Neighbor]]
    let predecessors: [[Neighbor]]
    /// Whether each vertex may come before all its predecessors.
    let mayStart: [Bool]

    /// The place of each vertex.
    func places() -> [Double] {
        var order = Array(successors.indices)
        var places = successors.indices.map(Double.init)
        for _ in 0..<Self.rounds {
            var hasMoved = false
            for vertex in order.reversed() where move(vertex, among: &places) { hasMoved = true }
            guard hasMoved else { break }
            order.sort { places[$0] < places[$1] }
            for (place, vertex) in order.enumerated() { places[vertex] = Double(place) }
        }
        return places
    }

    private func move(_ vertex: Int, among places: inout [Double]) -> Bool {
        let earliest = mayStart[vertex] ? -.infinity : predecessors[vertex].map { places[$0.vertex] }.min() ?? 0
        let dependents = successors[vertex].lazy.map(\.vertex).filter { [places] next in
            !mayStart[next]
                && predecessors[next].allSatisfy { $0.vertex == vertex || places[$0.vertex] >= places[next] }
        }
        let latest = dependents.map { [places] in places[$0] }.min() ?? .infinity

        // Passing a successor turns an arc back, and passing a predecessor turns one forward.
        let steps =
            (successors[vertex].map { (places[$0.vertex], $0.weight) }
            + predecessors[vertex].map { (places[$0.vertex], -$0.weight) }).sorted { $0.0 < $1.0 }
        let present = steps.reduce(0) { $0 + ($1.0 < places[vertex] ? $1.1 : 0) }
        var (cost, best) = (0, (cost: present, place: places[vertex]))
        for index in 0...steps.count {
            let before = index > 0 ? steps[index - 1].0 : steps[0].0 - 1
            let after = index < steps.count ? steps[index].0 : before + 1
            let place = (before + after) / 2
            if cost < best.cost, after > before, place > earliest, place < latest { best = (cost, place) }
            if index < steps.count { cost += steps[index].1 }
        }
        places[vertex] = best.place
        return best.cost < present
    }
}
