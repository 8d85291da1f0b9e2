import Dispatch

/// Maps `0..<count` on all cores. The results are in order, so they do not depend on the number of threads.
func parallelMap<Value: Sendable>(_ count: Int, _ transform: @Sendable (Int) -> Value) -> [Value] {
    guard count > 1 else { return (0..<count).map(transform) }
    return Array(unsafeUninitializedCapacity: count) { buffer, initialized in
        // Each iteration writes its own element only.
        nonisolated(unsafe) let results = buffer
        DispatchQueue.concurrentPerform(iterations: count) { results.initializeElement(at: $0, to: transform($0)) }
        initialized = count
    }
}
