import FlowModel
import Glibc

func tune(_ name: String, _ value: Double) -> Double { getenv(name).flatMap { Double(String(cString: $0)) } ?? value }

/// Finds rows and an order with few crossings.
///
/// Many starts are swept and sifted, the better half is sifted on, and so on until one is left. Starts are
/// independent and seeded by their number, so they share the cores without changing the result.
struct OrderSearch {
    private struct Candidate: Sendable {
        /// Which of the layerings it orders.
        var layering: Int
        var order: [Int32]
        var cost: Int
    }

    private let problem: Problem
    private let setting: LayeredSetting

    init(_ problem: Problem, setting: LayeredSetting) {
        self.problem = problem
        self.setting = setting
    }

    func run(progress: Progress) throws -> (LayeredGraph, VertexOrder) {
        let plain = rows(variation: 0)
        try progress.reach(0.1)
        if setting.options.isStable, problem.nodes.contains(where: { $0.previous != nil }) {
            return (
                plain.graph,
                VertexOrder(plain.blocks, order: plain.graph.previousOrder(of: plain.blocks), hasCrossings: true)
            )
        }
        var best = swept(plain.blocks, from: plain.blocks.listing, layering: 0, sweeps: 4)
        guard best.cost > 0 else {
            return (plain.graph, VertexOrder(plain.blocks, order: best.order, hasCrossings: false))
        }

        let budget = OrderBudget(for: plain.blocks, setting: setting)
        let layerings = [plain] + parallelMap(budget.layerings - 1) { rows(variation: $0 + 1) }
        let listed = best
        var field = parallelMap(budget.starts) { start in
            guard !progress.isCancelled else { return listed }
            var random = SeededGenerator(seed: setting.options.seed, stream: start)
            let blocks = layerings[start % layerings.count].blocks
            let candidate =
                start == 0
                ? listed
                : swept(
                    blocks, from: (0..<blocks.count).map { _ in random.unit() }, layering: start % layerings.count,
                    sweeps: budget.sweeps, firstDownward: random.below(2) == 0)
            return sifted(
                candidate, of: blocks, rounds: budget.rounds, noise: Int(tune("N0", 0)), random: &random,
                progress: progress)
        }
        var (stage, rounds) = (0, budget.rounds)
        while true {
            field.sort { $0.cost < $1.cost }
            stage += 1
            try progress.reach(1 - 0.9 / Double(1 + stage))
            guard field.count > 2, field[0].cost > 0 else { break }
            rounds *= 2
            let (leaders, stream, length) = (field, stage << 20, rounds)
            field = parallelMap(max(2, field.count / 3)) { place in
                var random = SeededGenerator(seed: setting.options.seed, stream: stream + place)
                return sifted(
                    leaders[place], of: layerings[leaders[place].layering].blocks, rounds: length,
                    noise: Int(tune("N1", 400)), random: &random, progress: progress)
            }
        }
        best = field[0]
        let (graph, blocks) = layerings[best.layering]
        if getenv("DBG") != nil { fputs_(best.cost / 256) }
        return (
            graph,
            VertexOrder(
                blocks, order: budget.rounds > 0 ? tidied(best.order, of: blocks) : best.order,
                hasCrossings: best.cost > 0)
        )
    }
    func fputs_(_ n: Int) {
        let s = "COST \(n)\n"
        write(2, s, s.utf8.count)
    }

    private func rows(variation: Int) -> (graph: LayeredGraph, blocks: BlockGraph) {
        let graph = LayeredGraph(
            problem, layers: Layering(problem, setting: setting, variation: variation), setting: setting)
        return (graph, BlockGraph(graph))
    }

    /// Sweeps down and up in turn. The start in the input's order keeps its best sweep, so that ties stay as listed.
    private func swept(
        _ blocks: BlockGraph, from keys: [Double], layering: Int, sweeps: Int, firstDownward: Bool? = nil
    ) -> Candidate {
        let arrangement = Arrangement(blocks, order: blocks.order(by: keys))
        var sweep = BarycenterSweep(arrangement)
        var best = Candidate(layering: layering, order: [], cost: .max)
        let hasOneRoot =
            (0..<blocks.count).count { blocks.above[$0].isEmpty }
            <= (0..<blocks.count).count { blocks.below[$0].isEmpty }
        for pass in 0..<sweeps where best.cost > 0 {
            sweep.run(downward: (pass % 2 == 0) == (firstDownward ?? hasOneRoot))
            guard firstDownward == nil || pass == sweeps - 1 else { continue }
            let cost = arrangement.cost()
            if cost < best.cost { (best.order, best.cost) = (arrangement.snapshot, cost) }
        }
        return best
    }

    /// Sifts every block `rounds` times, with noise that fades out, and returns the best order on the way.
    private func sifted(
        _ start: Candidate, of blocks: BlockGraph, rounds: Int, noise: Int, random: inout SeededGenerator,
        progress: Progress
    ) -> Candidate {
        let arrangement = Arrangement(blocks, order: start.order)
        var (best, cost) = (start, start.cost)
        var turns = (0..<blocks.count).filter { !blocks.blocks[$0].closesGroup }
        for round in 0..<rounds where best.cost > 0 && !progress.isCancelled {
            random.shuffle(&turns)
            let blur = noise * max(0, rounds - 2 - round) / rounds
            // A group is dear to move, so it gets a turn in every other round.
            for block in turns where round % 2 == 0 || !blocks.blocks[block].opensGroup {
                cost += arrangement.sift(block, ties: .random, noise: blur, random: &random)
            }
            if cost < best.cost { (best.order, best.cost) = (arrangement.snapshot, cost) }
        }
        return best
    }

    /// Brings siblings into the input's order wherever that costs no crossing, mirroring everything first if that helps.
    private func tidied(_ order: [Int32], of blocks: BlockGraph) -> [Int32] {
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
        for _ in 0..<2 {
            for block in 0..<blocks.count where !blocks.blocks[block].closesGroup {
                _ = arrangement.sift(block, ties: .listed, random: &unused)
            }
        }
        return arrangement.snapshot
    }
}
