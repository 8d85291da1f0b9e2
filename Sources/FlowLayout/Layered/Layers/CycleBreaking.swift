/// Chooses the arcs to turn round so that no cycle is left: those that a reader sees as closing a loop.
///
/// A loop starts at the first of its vertices that is entered from outside, or else at its first vertex. The arcs that
/// lead back to that start are turned, and the loops inside it are treated alike (Steensgaard, 1993, but with one start
/// for each loop). So every other vertex is reached by an arc that points forward, and an arc on no cycle is never turned.
struct CycleBreaking {
    struct Arc {
        var tail: Int
        var head: Int
        /// Whether it should keep its direction even if it closes a loop. Such arcs must form no cycle by themselves.
        var isFirm: Bool = false
        /// The number of groups that hold both its ends.
        var depth: Int = 0
    }

    /// A larger loop is no story that its author told in order, and is a ``Tangle``.
    private static let longestStory: Int = 10
    private static let usualWeight: Int = 8
    private static let firmWeight: Int = 8000

    private let arcs: [Arc]
    private let outgoing: Buckets
    private let incoming: Buckets
    private var isTurned: [Bool]
    /// The loop that each vertex was last found in. Only arcs within one loop are followed.
    private var loops: [Int]
    private var loopCount: Int = 1
    private var isSeen: [Bool]

    /// For each arc, whether it must be turned round.
    static func reversals(count: Int, arcs: [Arc]) -> [Bool] {
        var search = CycleBreaking(count: count, arcs: arcs)
        var pending = search.split(Array(0..<count))
        while let loop = pending.popLast() {
            if loop.count > longestStory {
                search.untangle(loop)
            } else {
                let start = search.start(of: loop)
                for arc in search.incoming[start] where search.isInLoop(arc) { search.isTurned[arc] = true }
                pending += search.split(loop)
            }
        }
        return search.isTurned
    }

    /// For each arc, whether it lies on a cycle.
    static func liesOnCycle(count: Int, arcs: [Arc]) -> [Bool] {
        var search = CycleBreaking(count: count, arcs: arcs)
        _ = search.split(Array(0..<count))
        return arcs.indices.map(search.isInLoop)
    }

    private init(count: Int, arcs: [Arc]) {
        self.arcs = arcs
        outgoing = Buckets(count: count, keys: arcs.map(\.tail))
        incoming = Buckets(count: count, keys: arcs.map(\.head))
        isTurned = arcs.map { _ in false }
        loops = Array(repeating: 0, count: count)
        isSeen = Array(repeating: false, count: count)
    }

    private func isInLoop(_ arc: Int) -> Bool { !isTurned[arc] && loops[arcs[arc].tail] == loops[arcs[arc].head] }

    private func isEntered(_ vertex: Int) -> Bool { incoming[vertex].contains { !isTurned[$0] && !isInLoop($0) } }

    private func start(of loop: [Int]) -> Int {
        func rank(_ vertex: Int) -> (Int, Int, Int) {
            let turnsFirmArc = incoming[vertex].contains { isInLoop($0) && arcs[$0].isFirm }
            return (turnsFirmArc ? 1 : 0, isEntered(vertex) ? 0 : 1, vertex)
        }
        return loop.map(rank).min { $0 < $1 }?.2 ?? 0
    }

    private mutating func untangle(_ loop: [Int]) {
        // A loop through several groups is cut between them, or the group that it starts in would be as long as all of it.
        let inner = loop.flatMap { incoming[$0].filter(isInLoop).map { arcs[$0] } }
        let outermost = inner.map(\.depth).min()
        let innermost = inner.map(\.depth).max()
        let entries = inner.filter { $0.depth == outermost }.map(\.head)
        let start = start(of: entries)
        let order = depthFirstOrder(from: [start], among: loop)
        let numbers = Dictionary(uniqueKeysWithValues: zip(order, 0...))
        func neighbors(_ buckets: Buckets, _ far: (Arc) -> Int) -> [[Tangle.Neighbor]] {
            order.map { vertex in
                buckets[vertex].filter(isInLoop).map {
                    (numbers[far(arcs[$0])] ?? 0, arcs[$0].isFirm ? Self.firmWeight : Self.usualWeight + arcs[$0].depth)
                }
            }
        }
        // Firm arcs and whole groups go before the wish for a single start.
        let isFree = outermost != innermost || inner.contains(where: \.isFirm)
        let places = Tangle(
            successors: neighbors(outgoing, \.head), predecessors: neighbors(incoming, \.tail),
            mayStart: order.map { isFree || $0 == start || isEntered($0) }
        ).places()
        for (number, vertex) in order.enumerated() {
            for arc in outgoing[vertex] where isInLoop(arc) && places[number] > places[numbers[arcs[arc].head] ?? 0] {
                isTurned[arc] = true
            }
        }
    }

    /// The loops among some vertices: their strong components of more than one (Kosaraju).
    private mutating func split(_ vertices: [Int]) -> [[Int]] {
        guard let whole = vertices.first.map({ loops[$0] }) else { return [] }
        var found: [[Int]] = []
        for root in depthFirstOrder(from: vertices, among: vertices) where loops[root] == whole {
            var members = [root]
            var next = 0
            loops[root] = loopCount
            while next < members.count {
                for arc in incoming[members[next]] where !isTurned[arc] && loops[arcs[arc].tail] == whole {
                    loops[arcs[arc].tail] = loopCount
                    members.append(arcs[arc].tail)
                }
                next += 1
            }
            loopCount += 1
            if members.count > 1 { found.append(members) }
        }
        return found
    }

    /// The reverse of the order in which a search finishes.
    private mutating func depthFirstOrder(from roots: [Int], among vertices: [Int]) -> [Int] {
        for vertex in vertices { isSeen[vertex] = false }
        var finished: [Int] = []
        var stack = [(vertex: Int, next: Int)]()
        for root in roots where !isSeen[root] {
            isSeen[root] = true
            stack.append((root, outgoing.starts[root]))
            while let (vertex, next) = stack.popLast() {
                guard next < outgoing.starts[vertex + 1] else {
                    finished.append(vertex)
                    continue
                }
                stack.append((vertex, next + 1))
                let arc = outgoing.items[next]
                let head = arcs[outgoing.items[next]].head
                if isInLoop(arc), !isSeen[head] {
                    isSeen[head] = true
                    stack.append((head, outgoing.starts[head]))
                }
            }
        }
        return finished.reversed()
    }
}
