import Dispatch

/// A value that one thread at a time may use. The standard `Mutex` would need macOS 15.
package final class Locked<Value>: @unchecked Sendable {
    private let semaphore: DispatchSemaphore = DispatchSemaphore(value: 1)
    private var value: Value

    package init(_ value: Value) { self.value = value }

    package func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
        semaphore.wait()
        defer { semaphore.signal() }
        return try body(&value)
    }
}
