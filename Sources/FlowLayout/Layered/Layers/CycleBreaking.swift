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
    }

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
        // Each level of nesting walks the loop again, so deep ones get a single depth-first search.
        var budget = 200_000 + 20 * (count + arcs.count)
        var pending = search.split(Array(0..<count))
        while let loop = pending.popLast() {
            let start = search.start(of: loop)
            budget -= loop.reduce(0) { $0 + 1 + search.outgoing.size(of: $1) }
            if budget > 0, search.turnArcs(into: start) {
                pending += search.split(loop)
            } else {
                search.turnBackArcs(of: loop, from: start)
            }
        }
        return search.isTurned
    }

    private init(count: Int, arcs: [Arc]) {
        self.arcs = arcs
        outgoing = Buckets(count: count, keys: arcs.map(\.tail))
        incoming = Buckets(count: count, keys: arcs.map(\.head))
        isTurned = arcs.map { _ in false }
        (loops, isSeen) = (Array(repeating: 0, count: count), Array(repeating: false, count: count))
    }

    private func isInLoop(_ arc: Int) -> Bool { !isTurned[arc] && loops[arcs[arc].tail] == loops[arcs[arc].head] }

    private func start(of loop: [Int]) -> Int {
        func rank(_ vertex: Int) -> (Int, Int, Int) {
            let turnsFirmArc = incoming[vertex].contains { isInLoop($0) && arcs[$0].isFirm }
            let isEntered = incoming[vertex].contains { !isTurned[$0] && !isInLoop($0) }
            return (turnsFirmArc ? 1 : 0, isEntered ? 0 : 1, vertex)
        }
        return loop.map(rank).min { $0 < $1 }?.2 ?? 0
    }

    /// Returns whether there were any.
    private mutating func turnArcs(into start: Int) -> Bool {
        let closing = incoming[start].filter(isInLoop)
        for arc in closing { isTurned[arc] = true }
        return !closing.isEmpty
    }

    private mutating func turnBackArcs(of loop: [Int], from start: Int) {
        let places = Dictionary(uniqueKeysWithValues: zip(depthFirstOrder(from: [start], among: loop), 0...))
        for vertex in loop {
            for arc in outgoing[vertex] where isInLoop(arc) && places[vertex] ?? 0 > places[arcs[arc].head] ?? 0 {
                isTurned[arc] = true
            }
        }
    }

    /// The loops among some vertices: their strong components of more than one (Kosaraju).
    private mutating func split(_ vertices: [Int]) -> [[Int]] {
        guard let whole = vertices.first.map({ loops[$0] }) else { return [] }
        var found: [[Int]] = []
        for root in depthFirstOrder(from: vertices, among: vertices) where loops[root] == whole {
            var (members, next) = ([root], 0)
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
        var (finished, stack) = ([Int](), [(vertex: Int, next: Int)]())
        for root in roots where !isSeen[root] {
            isSeen[root] = true
            stack.append((root, outgoing.starts[root]))
            while let (vertex, next) = stack.popLast() {
                guard next < outgoing.starts[vertex + 1] else {
                    finished.append(vertex)
                    continue
                }
                stack.append((vertex, next + 1))
                let (arc, head) = (outgoing.items[next], arcs[outgoing.items[next]].head)
                if isInLoop(arc), !isSeen[head] {
                    isSeen[head] = true
                    stack.append((head, outgoing.starts[head]))
                }
            }
        }
        return finished.reversed()
    }
}
