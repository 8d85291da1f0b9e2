import FlowMarks
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The results of a run over many snapshots, for people and for CI systems.
public struct SnapshotReport: Sendable {
    /// A snapshot whose drawing could not be made.
    public struct DrawingError: Hashable, Sendable {
        /// The snapshot's name.
        public var name: String
        /// What went wrong.
        public var message: String

        /// Creates an entry.
        public init(name: String, message: String) {
            self.name = name
            self.message = message
        }
    }

    /// The snapshots that were compared or recorded.
    public var results: [SnapshotResult]
    /// The snapshots whose drawing could not be made, and why.
    public var errors: [DrawingError]
    /// The stored files that nothing was compared with.
    public var obsoleteFiles: [URL]

    /// Creates a report.
    public init(results: [SnapshotResult], errors: [DrawingError] = [], obsoleteFiles: [URL] = []) {
        self.results = results
        self.errors = errors
        self.obsoleteFiles = obsoleteFiles
    }

    /// The counts on one line, as in "12 passed, 1 failed, 2 obsolete".
    public var summary: String {
        let outcomes = [SnapshotResult.Outcome.passed, .failed, .missing, .recorded].map { outcome in
            (results.count { $0.outcome == outcome }, outcome.rawValue)
        }
        let counts = outcomes + [(errors.count, "not drawn"), (obsoleteFiles.count, "obsolete")]
        return counts.filter { $0 > 0 || $1 == "passed" }.map { "\($0) \($1)" }.joined(separator: ", ")
    }

    /// The results as JUnit XML. An obsolete file is a skipped test.
    public var junit: String {
        func testCase(_ name: String, _ element: String? = nil, _ lines: [String] = []) -> String {
            let opening = "    <testcase classname=\"flowpress\" name=\"\(name.markupEscaped)\""
            guard let element else { return opening + "/>\n" }
            let message = (lines.first ?? "").markupEscaped
            let body = lines.map(\.markupEscaped).joined(separator: "\n")
            return opening + ">\n      <\(element) message=\"\(message)\">\(body)</\(element)>\n    </testcase>\n"
        }
        let cases =
            results.map { testCase($0.name, $0.outcome == .passed ? nil : "failure", $0.reportLines) }
            + errors.map { testCase($0.name, "error", $0.message.split(separator: "\n").map(String.init)) }
            + obsoleteFiles.map { testCase($0.relativePath, "skipped", ["no input has this snapshot"]) }
        let counts =
            "tests=\"\(cases.count)\" failures=\"\(results.count { $0.outcome != .passed })\" "
            + "errors=\"\(errors.count)\" skipped=\"\(obsoleteFiles.count)\""
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <testsuites>
              \(Self.junitSuite) \(counts)>
            \(cases.joined())  </testsuite>
            </testsuites>

            """
    }
}

extension SnapshotResult {
    /// What a report says of the result. It is never empty.
    var reportLines: [String] {
        switch outcome {
        case .passed: ["the snapshot matches"]
        case .failed: findings
        case .missing: ["there is no snapshot"]
        case .recorded: ["the snapshot was recorded"] + findings
        }
    }
}
