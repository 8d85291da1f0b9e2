import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// How a drawing compared with its stored snapshot.
public struct SnapshotResult: Sendable {
    /// What came of the comparison. Only `passed` is a success.
    public enum Outcome: String, Hashable, Sendable {
        case passed
        /// The drawing differs from the snapshot, or the snapshot cannot be read.
        case failed
        /// There is no snapshot, and none may be recorded.
        case missing
        /// The snapshot was written.
        case recorded
    }

    /// The snapshot's name.
    public let name: String
    /// What came of the comparison.
    public internal(set) var outcome: Outcome
    /// Where the snapshot is, or would be.
    public let file: URL
    /// What changed, if anything did.
    public internal(set) var difference: FlowDifference?
    /// The PNG of expected, difference and actual, if one was written.
    public internal(set) var strip: URL?

    /// A PNG of geometry that was recorded with nothing to compare it to.
    var firstPicture: URL?
    /// Why the stored snapshot could not be compared, or the strip not written.
    var problem: String?

    /// What to tell the user, or nil if the snapshot passed.
    public var failureMessage: String? { failureMessage { "run again with FLOWPRESS_RECORD=\($0.rawValue)" } }

    /// - Parameter recording: Says how the caller's user chooses a record mode.
    package func failureMessage(recording: (RecordMode) -> String) -> String? {
        var lines: [String]
        switch outcome {
        case .passed: return nil
        case .missing:
            return "There is no snapshot \(name.quoted) at \(file.path)\nTo record it, \(recording(.missing))."
        case .failed: lines = ["Snapshot \(name.quoted) does not match:"]
        case .recorded: lines = ["Recorded snapshot \(name.quoted)" + (findings.isEmpty ? "." : " again:")]
        }
        lines += findings.map { "  " + $0 }
        lines.append("Snapshot: \(file.path)")
        if let picture = strip ?? firstPicture { lines.append("Picture:  \(picture.path)") }
        lines.append(
            outcome == .failed
                ? "To accept the change, \(recording(.failed))." : "Look at it, and run again to compare with it.")
        return lines.joined(separator: "\n")
    }

    /// The changes for a reader: the first twenty. Those that another font or layout may have caused are only counted.
    var findings: [String] {
        let cause = difference?.cause
        let all = difference?.changes ?? []
        let listed = all.filter { cause == nil || $0.kind.isStructural }
        var lines = listed.prefix(20).map(\.description)
        if listed.count > lines.count { lines.append("and \(listed.count - lines.count) more") }
        if let cause, all.count > listed.count {
            let rest = counted(all.count - listed.count, listed.isEmpty ? "change" : "other change")
            lines.append("\(cause), which probably explains the \(rest)")
        }
        return lines + (problem.map { [$0] } ?? [])
    }
}
