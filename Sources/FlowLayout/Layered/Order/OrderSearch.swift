import FlowModel

/// Finds an order with few crossings, for the given rows or for others whose edges are about as short.
///
/// Many starts are swept and sifted, the best third is sifted on for longer, and so on. Starts are independent
/// and seeded by their number, so they share the cores without changing the result.
///
/// With groups, one order may take twice the room of another. Crossings then count in proportion to the area.
struct OrderSearch {
    private struct Rows: Sendable {
        let graph: LayeredGraph
        let blocks: BlockGraph

        func ordered(_ order: [Int32], crossings: Int) -> OrderedGraph {
            OrderedGraph(graph: graph, order: VertexOrder(blocks, order: order, hasCrossings: crossings > 0))
        }

        /// What the cost of an order is multiplied by for the room that it takes.
        func bulk(of order: [Int32]) -> Double {
            graph.problem.hasGroups ? 1 + ordered(order, crossings: 0).packedArea : 1
        }
    }

    private struct Candidate: Sendable {
        /// Which of the layerings it orders.
        var layering: Int
        var order: [Int32]
        var cost: Int
    }

    /// At first a block may move uphill by about three crossings.
    private static let noise: Int = 3 * BlockGraph.crossingCost

    /// What another layering must gain for each row that it adds: more than a group's border, less than a crossing.
    private static let costOfRow: Int = 80

    /// Stacked groups spare edges the borders, and make them longer. This is what each gap more costs, and how many count,
    /// since in a large graph crossings matter more.
    private static let costOfLength: Int = 48
    private static let mostLength: Int = 16

    /// At the best effort, all layerings after these are bold.
    private static let mildLayerings: Int = 3

    /// The layerings take these in turn.
    private static let groupings: [Layers.Variation.Grouping] = [.free, .stacked, .abreast, .stacked]

    /// A written order with more crossings than this will not win, and is not worth tidying.
    private static let mostCrossingsAsWritten: Int = 12

    private let graph: LayeredGraph
    private let layers: Layers
    private let progress: Progress

    private var problem: Problem { graph.problem }
    private var setting: LayeredSetting { graph.setting }

    /// - Parameters:
    ///   - graph: The rows to order.
    ///   - layers: What they were made from.
    ///   - progress: Told how far the search is.
    init(_ graph: LayeredGraph, layers: Layers, progress: Progress) {
        self.graph = graph
        self.layers = layers
        self.progress = progress
    }

    func run() throws -> OrderedGraph {
        let plain = Rows(graph: graph, blocks: BlockGraph(graph))
        try progress.reach(0.1)
        if setting.options.isStable, problem.nodes.contains(where: { $0.previous != nil }) {
            let order = graph.previousOrder(of: plain.blocks)
            return plain.ordered(order, crossings: Ordering(plain.blocks, order: order).cost())
        }
        let budget = OrderBudget(for: plain.blocks, setting: setting)
        let listed = asListed(plain.blocks)
        let rounds = listed.cost <= Self.mostCrossingsAsWritten * BlockGraph.crossingCost ? budget.tidyingRounds : 0
        var best = (
            rows: plain, result: Tidying(blocks: plain.blocks, rounds: rounds).tidied(listed.order)
        )
        if best.result.crossings > 0 {
            let layerings =
                [plain]
                + parallelMap(count: budget.layerings - 1, jobs: budget.jobs) {
                    progress.isCancelled ? plain : rows(variation: $0 + 1) ?? plain
                }
            let usualBulk = plain.bulk(of: best.result.order)
            for finalist in try race(from: listed, layerings: layerings, budget: budget) {
                let rows = layerings[finalist.layering]
                let tidying = Tidying(blocks: rows.blocks, rounds: budget.tidyingRounds)
                var result = tidying.tidied(finalist.order)
                result.detour = detour(of: rows.graph)
                result.detour += Int(Double(result.crossings) * (rows.bulk(of: result.order) / usualBulk - 1))
                if tidying.prefers(result, to: best.result) { best = (rows, result) }
            }
        }
        let result = Tidying(blocks: best.rows.blocks, rounds: budget.tidyingRounds).turningPairs(of: best.result)
        return best.rows.ordered(result.order, crossings: result.crossings)
    }

    /// What other rows cost beyond the plain ones.
    private func detour(of other: LayeredGraph) -> Int {
        let stretch = problem.hasGroups ? (other.edgeLength - graph.edgeLength).clamped(0, Self.mostLength) : 0
        return Self.costOfRow * max(0, other.rows.count - graph.rows.count) + Self.costOfLength * stretch
    }

    /// Whether an edge that may stay in one layer does so, which is what its author is after.
    private func isLevel(_ edge: Problem.Connector, in layers: Layers) -> Bool {
        edge.constraint.minLength == 0 && layers.tops[edge.source.node] == layers.tops[edge.target.node]
    }

    /// Nil if the variation gives the plain layers, as most do in a small graph, or tilts a level edge.
    private func rows(variation: Int) -> Rows? {
        let choice = Layers.Variation(
            shuffle: variation, grouping: Self.groupings[variation % Self.groupings.count],
            isBold: setting.options.effort == .best && variation > Self.mildLayerings)
        let varied = Layers(problem, setting: setting, variation: choice)
        guard varied != layers, !problem.edges.contains(where: { isLevel($0, in: layers) && !isLevel($0, in: varied) })
        else { return nil }
        let graph = LayeredGraph(problem, layers: varied, setting: setting)
        return Rows(graph: graph, blocks: BlockGraph(graph))
    }

    /// The written order, or the best of a few sweeps from it. The first starts at a tree's root, which keeps its order whole.
    private func asListed(_ blocks: BlockGraph) -> Candidate {
        let ordering = Ordering(blocks, order: blocks.order(by: blocks.reading.listing))
        var sweep = BarycenterSweep(ordering)
        var best = Candidate(layering: 0, order: ordering.snapshot, cost: ordering.cost())
        let roots = (0..<blocks.count).count { blocks.above[$0].isEmpty }
        let leaves = (0..<blocks.count).count { blocks.below[$0].isEmpty }
        for pass in 0..<4 where best.cost > 0 {
            sweep.run(downward: (pass % 2 == 0) == (roots <= leaves))
            let cost = ordering.cost()
            if cost < best.cost { (best.order, best.cost) = (ordering.snapshot, cost) }
        }
        return best
    }

    /// Returns the best few.
    private func race(from listed: Candidate, layerings: [Rows], budget: OrderBudget) throws -> [Candidate] {
        // The first round of starts takes about half of the time.
        let report: (@Sendable (Double) -> Void)? =
            budget.jobs == 1 || progress.monitor == nil
            ? nil : { @Sendable [progress] in try? progress.reach(0.1 + 0.45 * $0) }
        var field = parallelMap(count: budget.starts, jobs: budget.jobs, progress: report) { start in
            var random = SeededGenerator(seed: setting.options.seed, stream: start)
            guard start > 0, !progress.isCancelled else {
                return sifted(listed, of: layerings[0].blocks, rounds: budget.rounds, random: &random)
            }
            let blocks = layerings[start % layerings.count].blocks
            let ordering = Ordering(
                blocks, order: blocks.order(by: (0..<blocks.count).map { _ in random.unit() }))
            var sweep = BarycenterSweep(ordering)
            let phase = random.below(2)
            for pass in 0..<budget.sweeps { sweep.run(downward: pass % 2 == phase) }
            let swept = Candidate(
                layering: start % layerings.count, order: ordering.snapshot, cost: ordering.cost())
            return sifted(swept, of: blocks, rounds: budget.rounds, random: &random)
        }
        var stage = 1
        while true {
            let scores = field.map { Double($0.cost) * layerings[$0.layering].bulk(of: $0.order) }
            let leaders = zip(field, scores).sorted { $0.1 < $1.1 }.map(\.0)
            try progress.reach(1 - 0.9 / Double(1 + stage))
            guard leaders.count > 2, leaders[0].cost > 0 else {
                return Array(leaders.prefix(2)).filter { $0.cost <= leaders[0].cost + BlockGraph.crossingCost }
            }
            field = parallelMap(count: max(2, leaders.count / 3), jobs: budget.jobs) { [stage] place in
                var random = SeededGenerator(seed: setting.options.seed, stream: stage << 20 + place)
                return sifted(
                    leaders[place], of: layerings[leaders[place].layering].blocks,
                    rounds: budget.rounds(inStage: stage),
                    random: &random)
            }
            stage += 1
        }
    }

    /// Sifts every block `rounds` times, with noise that fades out, and returns the best order on the way.
    private func sifted(_ start: Candidate, of blocks: BlockGraph, rounds: Int, random: inout SeededGenerator)
        -> Candidate
    {
        let ordering = Ordering(blocks, order: start.order)
        var best = start
        var cost = start.cost
        var turns = (0..<blocks.count).filter { !blocks.blocks[$0].closesGroup }
        for round in 0..<rounds where best.cost > 0 && !progress.isCancelled {
            random.shuffle(&turns)
            let noise = Self.noise * max(0, rounds - 2 - round) / rounds
            // A group is dear to move, so it gets a turn in every other round.
            for block in turns where round % 2 == 0 || !blocks.blocks[block].opensGroup {
                cost += ordering.sift(block, ties: .random, noise: noise, random: &random)
            }
            if cost < best.cost { (best.order, best.cost) = (ordering.snapshot, cost) }
        }
        return best
    }
}
