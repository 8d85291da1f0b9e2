import FlowModel
import FlowPipeline

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Draws inputs again as they are saved. A failed drawing writes nothing, so the last good picture stays.
///
/// It polls, which unlike the system's notifications also works in containers and on shared folders.
struct Watcher {
    private static let intervalInMicroseconds: UInt32 = 100_000

    let console: Console

    /// - Parameter plan: Asked anew each time, so that new files in a folder are found.
    func watch(_ plan: () throws -> Batch, run: (Batch) -> [FileReport]) -> Never {
        console.note("Watching for changes; press Control-C to stop.")
        var drawn: [String: FileStatus?] = [:]
        var previous: [String: FileStatus?] = [:]
        var lastError: FlowError?
        while true {
            do {
                let batch = try plan()
                let current = Dictionary(batch.jobs.map { ($0.input, FileStatus($0.input)) }) { first, _ in first }
                // A file that is still changing is half saved.
                let due = batch.filter {
                    current[$0.input] != drawn[$0.input] && current[$0.input] == previous[$0.input]
                }
                for report in run(due) {
                    drawn[report.input] = current[report.input]
                    _ = console.report([report], isChecking: false)
                    for path in report.changed { console.note("Wrote \(path)") }
                }
                (previous, lastError) = (current, nil)
            } catch {
                let error = FlowError(wrapping: error)
                if error != lastError { console.report(error, file: nil) }
                lastError = error
            }
            usleep(Self.intervalInMicroseconds)
        }
    }
}
