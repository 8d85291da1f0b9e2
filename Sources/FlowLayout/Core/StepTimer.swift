import FlowModel

/// Adds up the time that each step of a job takes. Threads may share one.
package final class StepTimer: Sendable {
    private let totals: Locked<[(step: String, time: Duration)]> = Locked([])

    package init() {}

    /// The steps in the order in which they first ended.
    package var steps: [(step: String, time: Duration)] { totals.withLock { $0 } }

    fileprivate func add(_ time: Duration, to step: String) {
        totals.withLock { totals in
            if let index = totals.firstIndex(where: { $0.step == step }) {
                totals[index].time += time
            } else {
                totals.append((step, time))
            }
        }
    }
}

extension StepTimer? {
    /// Runs a step, and times it if there is a timer.
    package func time<Result>(_ step: String, _ body: () throws -> Result) rethrows -> Result {
        guard let timer = self else { return try body() }
        let start = ContinuousClock.now
        defer { timer.add(.now - start, to: step) }
        return try body()
    }
}
