import FlowModel
import Testing

@testable import FlowLayout

@Suite struct NetworkSimplexTests {
    @Test(arguments: 0..<25) func networkSimplexFindsTheOptimum(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        let required = (0..<3).map { _ in (low: random.below(2), high: 2 + random.below(2), distance: random.below(3)) }
        let pulls = (0..<6).map { _ in
            (low: random.below(4), high: random.below(4), distance: random.below(3), weight: 1 + random.below(4))
        }.filter { $0.low != $0.high }
        func cost(_ values: [Int]) -> Int {
            guard required.allSatisfy({ values[$0.high] - values[$0.low] >= $0.distance }) else { return .max }
            return pulls.reduce(0) { $0 + $1.weight * abs(values[$1.high] - values[$1.low] - $1.distance) }
        }
        var solver = NetworkSimplex(count: 4)
        for rule in required { solver.require(rule.high, above: rule.low, by: rule.distance) }
        for pull in pulls { solver.pull(pull.high, toward: pull.low, plus: pull.distance, weight: pull.weight) }
        solver.start(centered: false)
        let isSolved = solver.minimize(budget: 100_000)
        #expect(isSolved)
        #expect(cost(solver.values) == (0..<13 * 13 * 13).map { cost([6, $0 % 13, $0 / 13 % 13, $0 / 169]) }.min())
    }

    @Test func cancellingStopsThePivots() {
        var solver = NetworkSimplex(count: 3)
        for (high, low) in [(1, 0), (2, 1), (0, 2)] { solver.pull(high, toward: low, plus: 5, weight: 1 + high) }
        solver.start(centered: false)
        let monitor = LayoutMonitor()
        monitor.cancel()
        let results = [solver.minimize(budget: 100_000, monitor: monitor), solver.minimize(budget: 100_000)]
        #expect(results == [false, true])
    }
}
