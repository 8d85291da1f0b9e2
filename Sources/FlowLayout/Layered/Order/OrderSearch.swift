import FlowModel

/// A graph with its vertices in one left-to-right order, in which each group's members lie between its borders.
struct OrderedGraph: LayeredStage {
    let graph: LayeredGraph
    let order: VertexOrder
}

/// Finds an order with few crossings, for the given rows or for others whose edges are about as short.
///
/// Many starts are swept and sifted, the best third is sifted on for longer, and so on. Starts are independent
/// and seeded by their number, so they share the cores without changing the result.
struct OrderSearch {
    private struct Rows: Sendable {
        let graph: LayeredGraph
        let blocks: BlockGraph
    }

    private struct Candidate: Sendable {
        /// Which of the layerings it orders.
        var layering: Int
        var order: [Int32]
        var cost: Int
    }

    /// At first a block may move uphill by about three crossings.
    private static let noise: Int = 3 * BlockGraph.crossingCost

    private let graph: LayeredGraph
    private let progress: Progress

    private var problem: Problem { graph.problem }
    private var setting: LayeredSetting { graph.setting }

    init(_ graph: LayeredGraph, progress: Progress) {
        self.graph = graph
        self.progress = progress
    }

    func run() throws -> OrderedGraph {
        let plain = Rows(graph: graph, blocks: BlockGraph(graph))
        try progress.reach(0.1)
        let isContinued = setting.options.isStable && problem.nodes.contains { $0.previous != nil }
        let listed = isContinued ? continued(plain) : asListed(plain.blocks)
        if isContinued || listed.cost == 0 {
            return OrderedGraph(
                graph: graph, order: VertexOrder(plain.blocks, order: listed.order, hasCrossings: listed.cost > 0))
        }
        let budget = OrderBudget(for: plain.blocks, setting: setting)
        let layerings =
            [plain]
            + parallelMap(count: budget.layerings - 1) { progress.isCancelled ? plain : rows(variation: $0 + 1) }
        let best = try race(from: listed, layerings: layerings.map(\.blocks), budget: budget)
        let winner = layerings[best.layering]
        let order = tidied(best.order, of: winner.blocks, rounds: budget.tidyingRounds)
        return OrderedGraph(
            graph: winner.graph, order: VertexOrder(winner.blocks, order: order, hasCrossings: best.cost > 0))
    }

    private func rows(variation: Int) -> Rows {
        let choice = Layers.Variation(shuffle: variation, stacksGroups: variation % 2 == 1)
        let graph = LayeredGraph(
            problem, layers: Layers(problem, setting: setting, variation: choice), setting: setting)
        return Rows(graph: graph, blocks: BlockGraph(graph))
    }

    private func continued(_ rows: Rows) -> Candidate {
        let order = rows.graph.previousOrder(of: rows.blocks)
        return Candidate(layering: 0, order: order, cost: Arrangement(rows.blocks, order: order).cost())
    }

    /// The best of a few sweeps from the input's order. The first starts at a tree's root, which keeps its order whole.
    private func asListed(_ blocks: BlockGraph) -> Candidate {
        let arrangement = Arrangement(blocks, order: blocks.order(by: blocks.listing))
        var sweep = BarycenterSweep(arrangement)
        var best = Candidate(layering: 0, order: [], cost: .max)
        let roots = (0..<blocks.count).count { blocks.above[$0].isEmpty }
        let leaves = (0..<blocks.count).count { blocks.below[$0].isEmpty }
        for pass in 0..<4 where best.cost > 0 {
            sweep.run(downward: (pass % 2 == 0) == (roots <= leaves))
            let cost = arrangement.cost()
            if cost < best.cost { (best.order, best.cost) = (arrangement.snapshot, cost) }
        }
        return best
    }

    private func race(from listed: Candidate, layerings: [BlockGraph], budget: OrderBudget) throws -> Candidate {
        var field = parallelMap(count: budget.starts) { start in
            var random = SeededGenerator(seed: setting.options.seed, stream: start)
            guard start > 0, !progress.isCancelled else {
                return sifted(listed, of: layerings[0], rounds: budget.rounds, random: &random)
            }
            let blocks = layerings[start % layerings.count]
            let arrangement = Arrangement(
                blocks, order: blocks.order(by: (0..<blocks.count).map { _ in random.unit() }))
            var sweep = BarycenterSweep(arrangement)
            let phase = random.below(2)
            for pass in 0..<budget.sweeps { sweep.run(downward: pass % 2 == phase) }
            let swept = Candidate(
                layering: start % layerings.count, order: arrangement.snapshot, cost: arrangement.cost())
            return sifted(swept, of: blocks, rounds: budget.rounds, random: &random)
        }
        var stage = 1
        while true {
            let leaders = field.sorted { $0.cost < $1.cost }
            try progress.reach(1 - 0.9 / Double(1 + stage))
            guard leaders.count > 2, leaders[0].cost > 0 else { return leaders[0] }
            field = parallelMap(count: max(2, leaders.count / 3)) { [stage] place in
                var random = SeededGenerator(seed: setting.options.seed, stream: stage << 20 + place)
                return sifted(
                    leaders[place], of: layerings[leaders[place].layering], rounds: budget.rounds(inStage: stage),
                    random: &random)
            }
            stage += 1
        }
    }

    /// Sifts every block `rounds` times, with noise that fades out, and returns the best order on the way.
    private func sifted(_ start: Candidate, of blocks: BlockGraph, rounds: Int, random: inout SeededGenerator)
        -> Candidate
    {
        let arrangement = Arrangement(blocks, order: start.order)
        var (best, cost) = (start, start.cost)
        var turns = (0..<blocks.count).filter { !blocks.blocks[$0].closesGroup }
        for round in 0..<rounds where best.cost > 0 && !progress.isCancelled {
            random.shuffle(&turns)
            let noise = Self.noise * max(0, rounds - 2 - round) / rounds
            // A group is dear to move, so it gets a turn in every other round.
            for block in turns where round % 2 == 0 || !blocks.blocks[block].opensGroup {
                cost += arrangement.sift(block, ties: .random, noise: noise, random: &random)
            }
            if cost < best.cost { (best.order, best.cost) = (arrangement.snapshot, cost) }
        }
        return best
    }

    /// Brings siblings into the input's order wherever that costs no crossing, mirroring everything first if that helps.
    private func tidied(_ order: [Int32], of blocks: BlockGraph, rounds: Int) -> [Int32] {
        let arrangement = Arrangement(blocks, order: order)
        var agreement = 0
        for block in 0..<blocks.count {
            for (first, second) in zip(blocks.below[block], blocks.below[block].dropFirst())
            where first.lower != second.lower {
                let isListedFirst = blocks.listing[Int(first.lower)] < blocks.listing[Int(second.lower)]
                agreement +=
                    isListedFirst == (arrangement.place(of: first.lower) < arrangement.place(of: second.lower)) ? 1 : -1
            }
        }
        if agreement < 0, !blocks.hasKeys {
            arrangement.snapshot = order.reversed().map { blocks.blocks[Int($0)].partner }
        }
        var unused = SeededGenerator(seed: 0)
        for _ in 0..<rounds {
            for block in 0..<blocks.count where !blocks.blocks[block].closesGroup {
                _ = arrangement.sift(block, ties: .listed, random: &unused)
            }
        }
        return arrangement.snapshot
    }
}
