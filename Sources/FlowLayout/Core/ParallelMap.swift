import Dispatch
import FlowModel

enum Threads {
    /// Lets a test show that a result does not depend on the number of threads.
    @TaskLocal static var limit: Int = .max
}

/// Maps `0..<count` on all cores, or on at most `jobs` of them, and returns the results in order,
/// so that they do not depend on the number of threads.
///
/// - Parameter progress: Gets the share of the items that are done, on any thread.
package func parallelMap<Result: Sendable>(
    count: Int, jobs: Int? = nil, progress: (@Sendable (Double) -> Void)? = nil, _ transform: @Sendable (Int) -> Result
) -> [Result] {
    let workers = min(count, jobs ?? count, Threads.limit)
    if workers <= 1, progress == nil { return (0..<count).map(transform) }
    let state = Locked((started: 0, done: 0, results: [Result?](repeating: nil, count: count)))
    @Sendable func work() {
        while true {
            let index = state.withLock { state in
                state.started += 1
                return state.started - 1
            }
            guard index < count else { return }
            let result = transform(index)
            state.withLock { state in
                state.results[index] = .some(result)
                state.done += 1
                progress?(Double(state.done) / Double(count))
            }
        }
    }
    if workers > 1 { DispatchQueue.concurrentPerform(iterations: workers) { _ in work() } } else { work() }
    return state.withLock { $0.results.compactMap { $0 } }
}
