import Dispatch
import FileAccess
import FlowModel
import FlowPipeline
import FlowRender

/// A bar on standard error that appears once the work has taken a second.
final class ProgressBar: Sendable {
    private struct State {
        var share: Double = 0
        var isShown: Bool = false
        var isFinished: Bool = false
    }

    private static let width: Int = 30
    private static let clearLine: String = "\r\u{1B}[K"

    private let state: Locked<State> = Locked(State())

    init() { draw(after: 1) }

    func update(_ share: Double) { state.withLock { $0.share = max($0.share, min(share, 1)) } }

    /// Removes the bar.
    func finish() {
        state.withLock { state in
            if state.isShown { Files.writeToStandardError("", after: Self.clearLine) }
            state.isFinished = true
        }
    }

    private func draw(after seconds: Double) {
        // A queue of its own gets a thread even when the work has taken every core.
        DispatchQueue(label: "flowpress.progress").asyncAfter(deadline: .now() + seconds) { [self] in
            state.withLock { state in
                guard !state.isFinished else { return }
                let bar = String(repeating: "#", count: Int(state.share * Double(Self.width))).padded(to: Self.width)
                Files.writeToStandardError("[\(bar)] \(Int(state.share * 100))%", after: Self.clearLine)
                state.isShown = true
                draw(after: 0.1)
            }
        }
    }
}
