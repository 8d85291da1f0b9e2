import FileAccess
import FlowModel
import FlowPipeline

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Sends results to standard output, and everything else to standard error.
struct Console: Sendable {
    /// A file can earn thousands of warnings of one kind, which would bury the rest of a build's log.
    private static let mostWarnings: Int = 50

    let isQuiet: Bool

    static var isOutputTerminal: Bool { StandardStream.output.isTerminal }

    @discardableResult
    static func print(_ text: String) throws -> ExitCode {
        try Files.writeToStandardOutput(Data(text.harmlessOnTerminal.utf8))
        return .success
    }

    /// A line of news, unless the user asked for quiet.
    func note(_ line: String) {
        if !isQuiet { Files.writeToStandardError(line + "\n") }
    }

    func report(_ warnings: [Diagnostic], file: String) {
        for warning in warnings.prefix(Self.mostWarnings) { note(warning.formatted(file: Self.displayName(file))) }
        if warnings.count > Self.mostWarnings {
            note("\(Self.displayName(file)): and \(counted(warnings.count - Self.mostWarnings, "more warning"))")
        }
    }

    /// An error about reading or writing names its file itself.
    @discardableResult
    func report(_ error: FlowError, file: String?) -> ExitCode {
        let source = error.kind == .badInput || error.diagnostic.location != nil ? file.map(Self.displayName) : nil
        Files.writeToStandardError(error.diagnostic.formatted(file: source ?? "flowpress") + "\n")
        return ExitCode(error)
    }

    /// Prints each input's messages in order, then a sum if there were several.
    func report(_ reports: [FileReport], isChecking: Bool) -> ExitCode {
        var code = ExitCode.success
        for item in reports {
            report(item.warnings, file: item.input)
            for error in item.errors { code = max(code, report(error, file: item.input)) }
            for path in isChecking ? item.removed : [] {
                Files.writeToStandardError("\(path.shownPath): no longer wanted\n")
                code = max(code, .checkFailed)
            }
            for path in isChecking ? item.changed : [] {
                Files.writeToStandardError(
                    "\(path.shownPath): \(FileStatus(path) == nil ? "missing" : "out of date")\n")
                code = max(code, .checkFailed)
            }
        }
        if reports.count > 1 || reports.contains(where: { $0.leftDiagrams > 0 }) {
            note(Self.summary(of: reports, isChecking: isChecking))
        }
        return code
    }

    /// Runs work that may be long. On a terminal, it gets a closure that moves a progress bar.
    func withProgress<Result>(_ work: ((@Sendable (Double) -> Void)?) throws -> Result) rethrows -> Result {
        guard !isQuiet, StandardStream.messages.isTerminal else { return try work(nil) }
        let bar = ProgressBar()
        defer { bar.finish() }
        return try work { bar.update($0) }
    }

    private static func summary(of reports: [FileReport], isChecking: Bool) -> String {
        func sum(_ count: (FileReport) -> Int) -> Int { reports.reduce(0) { $0 + count($1) } }
        let removed = sum(\.removed.count)
        let drawn = sum(\.drawnDiagrams)
        let left = sum(\.leftDiagrams)
        return
            "\(counted(reports.count { $0.removed.isEmpty || $0.drawnDiagrams > 0 }, "input")): \(counted(sum(\.changed.count), "file")) \(isChecking ? "stale" : "written"), "
            + "\(sum(\.unchanged.count)) unchanged, "
            + (removed > 0 ? "\(removed) \(isChecking ? "left over" : "removed"), " : "")
            + "\(reports.count { !$0.errors.isEmpty }) failed"
            + (drawn + left > 0 ? "; \(counted(drawn, "diagram")) drawn, \(left) left" : "")
    }

    private static func displayName(_ file: String) -> String {
        file == Files.standardStream ? "<stdin>" : file.shownPath
    }
}
