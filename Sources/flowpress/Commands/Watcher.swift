import FileAccess
import FlowModel
import FlowPipeline

#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

/// Draws inputs again as they are saved. A failed drawing writes nothing, so the last good picture stays.
///
/// It polls, which unlike the system's notifications also works in containers and on shared folders.
struct Watcher {
    private static let intervalInMicroseconds: UInt32 = 100_000

    let console: Console

    /// - Parameters:
    ///   - inputs: Asked anew each time, so that new files in a folder are found.
    ///   - run: Gets the inputs that were saved, which may be none if one was only deleted.
    func watch(_ inputs: () throws -> [String], run: (Set<ExactPath>) throws -> [FileReport]) throws -> Never {
        try Worker.refuse("--watch")
        console.note("Watching for changes; press Control-C to stop.")
        var drawn: [ExactPath: FileStatus?] = [:]
        var previous: [ExactPath: FileStatus?] = [:]
        var lastError: FlowError?
        while true {
            do {
                let current = Dictionary(try inputs().map { (ExactPath($0), FileStatus($0)) }) { first, _ in first }
                // A file that is still changing is half saved.
                let due = Set(current.keys.filter { current[$0] != drawn[$0] && current[$0] == previous[$0] })
                let hasLostInput = drawn.keys.contains { current[$0] == nil }
                drawn = drawn.filter { current[$0.key] != nil }.merging(current.filter { due.contains($0.key) }) {
                    _, new in new
                }
                for report in due.isEmpty && !hasLostInput ? [] : try run(due) {
                    _ = console.report([report], isChecking: false)
                    for path in report.changed { console.note("Wrote \(path)") }
                    for path in report.removed { console.note("Removed \(path)") }
                }
                previous = current
                lastError = nil
            } catch {
                let error = FlowError(wrapping: error)
                if error != lastError { console.report(error, file: nil) }
                lastError = error
            }
            usleep(Self.intervalInMicroseconds)
        }
    }
}
