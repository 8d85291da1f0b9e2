import Dispatch

/// Maps `0..<count` on all cores, or on at most `jobs` of them, and returns the results in order.
package func parallelMap<Result: Sendable>(
    count: Int, jobs: Int? = nil, _ transform: @Sendable (Int) -> Result
) -> [Result] {
    let workers = min(count, jobs ?? count)
    guard workers > 1 else { return (0..<count).map(transform) }
    let state = Locked((next: 0, results: [Result?](repeating: nil, count: count)))
    DispatchQueue.concurrentPerform(iterations: workers) { _ in
        while true {
            let index = state.withLock { state in
                state.next += 1
                return state.next - 1
            }
            guard index < count else { return }
            let result = transform(index)
            state.withLock { $0.results[index] = .some(result) }
        }
    }
    return state.withLock { $0.results.compactMap { $0 } }
}
