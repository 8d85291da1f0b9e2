import Dispatch
import FlowModel

/// Follows one layout's progress, and can stop it from any thread.
public final class LayoutMonitor: Sendable {
    private let progress: (@Sendable (Double) -> Void)?
    private let state: Locked<(isCancelled: Bool, share: Double)> = Locked((false, 0))

    /// Creates a monitor. `progress` gets the share of the work that is done, rising to 1, on any thread.
    public init(progress: (@Sendable (Double) -> Void)? = nil) { self.progress = progress }

    /// Makes the layout throw `CancellationError` at its next step.
    public func cancel() { state.withLock { $0.isCancelled = true } }

    /// Whether ``cancel()`` was called.
    public var isCancelled: Bool { state.withLock { $0.isCancelled } }

    func report(_ done: Double) {
        let isNews = state.withLock { state in
            guard done >= state.share + 0.005 || (done == 1 && state.share < 1) else { return false }
            state.share = done
            return true
        }
        if isNews { progress?(done) }
    }

    /// Runs blocking work on a thread of its own, so that it does not hold up Swift's cooperative pool.
    static func inBackground<Value: Sendable>(
        progress: (@Sendable (Double) -> Void)?, _ work: @escaping @Sendable (LayoutMonitor) throws -> Value
    ) async throws -> Value {
        let monitor = LayoutMonitor(progress: progress)
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                DispatchQueue.global().async { continuation.resume(with: Result { try work(monitor) }) }
            }
        } onCancel: {
            monitor.cancel()
        }
    }
}

/// The part of a monitor's scale that one step of a layout fills.
struct Progress: Sendable {
    var monitor: LayoutMonitor?
    var timer: StepTimer?
    var start: Double = 0
    var end: Double = 1

    var isCancelled: Bool { monitor?.isCancelled ?? false }

    /// Reports the share of this step that is done, and throws if the layout was cancelled.
    func reach(_ share: Double) throws {
        monitor?.report(min(0.99, start + (end - start) * share))
        if isCancelled { throw CancellationError() }
    }

    /// Runs a named step, times it, and reports the share at which it ends.
    func step<Stage>(_ name: String, upTo share: Double, _ body: () throws -> Stage) throws -> Stage {
        let stage = try timer == nil ? body() : timer.time("lay out: " + name, body)
        try reach(share)
        return stage
    }

    func part(_ from: Double, _ to: Double) -> Progress {
        Progress(monitor: monitor, timer: timer, start: start + (end - start) * from, end: start + (end - start) * to)
    }
}
