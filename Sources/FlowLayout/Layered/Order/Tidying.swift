/// Brings an order as near to the written one as it can without crossings that a reader would mind.
struct Tidying {
    /// An order with the cost of its crossings, and that of what it has the wrong way round.
    struct Result: Sendable {
        var order: [Int32]
        var crossings: Int
        var disorder: Int
        /// What its rows and its area cost beyond the plain ones.
        var detour: Int = 0
    }

    /// Turning a pair round takes a sweep and a round of sifting, so only this much work goes into it.
    private static let swappingWork: Int = 20_000

    /// In a graph with more blocks than this nobody follows the branches one by one, so it only breaks ties.
    private static let longestRead: Int = 30

    let blocks: BlockGraph
    let rounds: Int

    /// The written order is worth one crossing at most.
    func prefers(_ result: Result, to other: Result) -> Bool {
        let most = blocks.count <= Self.longestRead ? BlockGraph.crossingCost + 1 : 1
        return result.crossings + result.detour + (result.disorder - other.disorder).clamped(-most, most) < other
            .crossings + other.detour
    }

    /// Mirrors the order if that reads better, and sifts ties into the written order.
    ///
    /// That adds no crossing, unless the graph states an order.
    func tidied(_ order: [Int32]) -> Result {
        let ordering = Ordering(blocks, order: order)
        let costs = blocks.reading.costs(of: ordering)
        if costs.mirrored < costs.own, !blocks.hasKeys {
            ordering.snapshot = order.reversed().map { blocks.blocks[Int($0)].partner }
        }
        if !blocks.stated.isKept(by: ordering) {
            ordering.snapshot = blocks.order(by: blocks.stated.keys(mending: ordering))
            sift(ordering, rounds: 2 * rounds)
        }
        let before = result(of: ordering)
        guard rounds > 0, before.crossings + before.disorder > 0 else { return before }
        sift(ordering, rounds: rounds)
        let after = result(of: ordering)
        return prefers(before, to: after) ? before : after
    }

    /// Tries turning round each pair that is the wrong way, together with what hangs from it.
    func turningPairs(of start: Result) -> Result {
        var best = Result(order: start.order, crossings: start.crossings, disorder: start.disorder)
        let ordering = Ordering(blocks, order: start.order)
        let attempts = Self.swappingWork / (blocks.count * (blocks.count + blocks.linkCount))
        for (first, second) in blocks.reading.swappedPairs(in: ordering).prefix(attempts) {
            ordering.snapshot = best.order
            guard ordering.places[first] > ordering.places[second] else { continue }
            let trials = [
                swapping(first, second, in: ordering), mirroring(from: second, to: first, in: ordering),
            ]
            for keys in trials {
                ordering.snapshot = blocks.order(by: keys)
                sift(ordering, rounds: 1, holding: [first, second])
                let trial = result(of: ordering)
                if prefers(trial, to: best), blocks.stated.isKept(by: ordering) { best = trial }
            }
        }
        return best
    }

    /// Keys for an order in which two blocks change places, and take along the blocks that only they lead to.
    private func swapping(_ first: Int, _ second: Int, in ordering: Ordering) -> [Double] {
        var keys = (0..<blocks.count).map { Double(ordering.places[$0]) }
        for (block, other) in [(first, second), (second, first)] {
            for member in descendants(of: block) {
                let distance = Double(ordering.places[member] - ordering.places[block])
                keys[member] = Double(ordering.places[other]) + distance / Double(2 * blocks.count)
            }
        }
        return keys
    }

    /// Keys for an order in which all that hangs from two blocks, and all between, is mirrored.
    private func mirroring(from left: Int, to right: Int, in ordering: Ordering) -> [Double] {
        let places = (descendants(of: left) + descendants(of: right)).map { Double(ordering.places[$0]) }
        let low = places.min() ?? 0
        let high = places.max() ?? 0
        return (0..<blocks.count).map { block in
            let place = Double(ordering.places[block])
            return place >= low && place <= high ? low + high - place : place
        }
    }

    /// A block, and those that are reached only through it.
    private func descendants(of root: Int) -> [Int] {
        let (onward, back) = blocks.runsUpward ? (blocks.above, blocks.below) : (blocks.below, blocks.above)
        var found = [root]
        var reached = [Int](repeating: 0, count: blocks.count)
        var next = 0
        while next < found.count {
            for link in onward[found[next]] {
                let block = Int(blocks.runsUpward ? link.upper : link.lower)
                reached[block] += 1
                if reached[block] == back[block].count { found.append(block) }
            }
            next += 1
        }
        return found
    }

    private func sift(_ ordering: Ordering, rounds: Int, holding held: [Int] = []) {
        var unused = SeededGenerator(seed: 0)
        for _ in 0..<rounds {
            for block in 0..<blocks.count where !blocks.blocks[block].closesGroup && !held.contains(block) {
                guard !blocks.stated.held.contains(block) else { continue }
                _ = ordering.sift(block, ties: .listed, random: &unused)
            }
        }
    }

    private func result(of ordering: Ordering) -> Result {
        Result(
            order: ordering.snapshot, crossings: ordering.cost(),
            disorder: blocks.reading.costs(of: ordering).own)
    }
}
