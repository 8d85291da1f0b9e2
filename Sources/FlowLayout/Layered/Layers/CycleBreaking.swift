/// Chooses few arcs to turn round so that no cycle is left.
///
/// The order of a depth-first search turns the edges that a reader thinks of as "going back". Each vertex then
/// moves to wherever strictly fewer arcs point backwards. Arcs on no cycle are never turned.
struct CycleBreaking {
    struct Arc {
        var tail: Int
        var head: Int
        var weight: Int
    }

    private let arcs: [Arc]
    private let outgoing: Buckets
    private let incoming: Buckets

    init(count: Int, arcs: [Arc]) {
        self.arcs = arcs
        outgoing = Buckets(count: count, keys: arcs.map(\.tail))
        incoming = Buckets(count: count, keys: arcs.map(\.head))
    }

    /// For each arc, whether it must be turned round.
    func reversals() -> [Bool] {
        let order = depthFirstOrder()
        let component = strongComponents(order)
        var places = [Double](repeating: 0, count: order.count)
        var current = order
        for _ in 0..<12 {
            for (place, vertex) in current.enumerated() { places[vertex] = Double(place) }
            var hasMoved = false
            for vertex in current.reversed() where move(vertex, among: &places, component: component) {
                hasMoved = true
            }
            guard hasMoved else { break }
            current.sort { places[$0] < places[$1] }
        }
        for (place, vertex) in current.enumerated() { places[vertex] = Double(place) }
        return arcs.map { component[$0.tail] == component[$0.head] && places[$0.tail] > places[$0.head] }
    }

    /// The reverse of the order in which a search from the sources finishes.
    private func depthFirstOrder() -> [Int] {
        let vertices = 0..<outgoing.count
        var (finished, isSeen) = ([Int](), [Bool](repeating: false, count: vertices.count))
        var stack: [(vertex: Int, next: Int)] = []
        for root in vertices.filter({ incoming.size(of: $0) == 0 }) + vertices where !isSeen[root] {
            isSeen[root] = true
            stack.append((root, outgoing.starts[root]))
            while let (vertex, next) = stack.popLast() {
                guard next < outgoing.starts[vertex + 1] else {
                    finished.append(vertex)
                    continue
                }
                stack.append((vertex, next + 1))
                let head = arcs[outgoing.items[next]].head
                if !isSeen[head] {
                    isSeen[head] = true
                    stack.append((head, outgoing.starts[head]))
                }
            }
        }
        return finished.reversed()
    }

    /// Kosaraju's second pass.
    private func strongComponents(_ order: [Int]) -> [Int] {
        var component = [Int](repeating: -1, count: order.count)
        var stack: [Int] = []
        for root in order where component[root] < 0 {
            component[root] = root
            stack.append(root)
            while let vertex = stack.popLast() {
                for arc in incoming[vertex] where component[arcs[arc].tail] < 0 {
                    component[arcs[arc].tail] = root
                    stack.append(arcs[arc].tail)
                }
            }
        }
        return component
    }

    private func move(_ vertex: Int, among places: inout [Double], component: [Int]) -> Bool {
        var steps: [(place: Double, cost: Int)] = []
        for arc in outgoing[vertex] where component[arcs[arc].head] == component[vertex] {
            steps.append((places[arcs[arc].head], arcs[arc].weight))
        }
        for arc in incoming[vertex] where component[arcs[arc].tail] == component[vertex] {
            steps.append((places[arcs[arc].tail], -arcs[arc].weight))
        }
        guard !steps.isEmpty else { return false }
        steps.sort { $0.place < $1.place }
        let present = steps.reduce(0) { $0 + ($1.place < places[vertex] ? $1.cost : 0) }
        var (cost, best) = (0, (cost: 0, place: steps[0].place - 0.5))
        for (index, step) in steps.enumerated() {
            cost += step.cost
            let next = index + 1 < steps.count ? steps[index + 1].place : step.place + 1
            if cost < best.cost, next > step.place { best = (cost, (step.place + next) / 2) }
        }
        if best.cost < present { places[vertex] = best.place }
        return best.cost < present
    }
}
