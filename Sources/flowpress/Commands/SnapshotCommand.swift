import FileAccess
import FlowLayout
import FlowModel
import FlowPipeline
import FlowRender
import FlowSnapshot

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Command {
    static let snapshot: Command = Command(
        name: "snapshot", operands: "IN...", operandCount: 1...Int.max, summary: "Compare graphs with stored snapshots",
        discussion: """
            Draws each graph, or each one in a folder, and says how it differs from its snapshot. The exit code is 1
            if one differs, is missing or was recorded. Snapshots that no input has are named, and never deleted.
            """,
        options: [
            Option("snapshots", .path("DIR"), help: "The folder of snapshots; required"),
            Option(
                "record", .choice(RecordMode.allCases.map(\.rawValue)),
                help: "When to write a snapshot; by default FLOWPRESS_RECORD, or never where CI is set",
                isSetting: false),
            Option("artifacts", .path("DIR"), help: "The folder for pictures of failures; by default a temporary one"),
            Option("junit", .path("FILE"), help: "Write the results as JUnit XML"),
            Option("report", .path("FILE"), help: "Write one HTML page with a before-and-after slider for each change"),
            .extensions, .jobs,
        ],
        groups: [.comparison] + OptionGroup.drawing + [.general],
        examples: [
            "flowpress snapshot graphs --snapshots snapshots --report report.html  # exits 1 when it records",
            "flowpress snapshot graphs --snapshots snapshots --record failed",
        ]
    ) { invocation in
        guard let folder = invocation["snapshots"]?.path else { throw FlowError(.usage, "--snapshots DIR is required") }
        let strategy = try invocation.strategy()
        let found = try snapshotInputs(invocation, excluding: folder)
        let inputs = found.files
        let store = try SnapshotStore(
            folder: URL(fileURLWithPath: folder), record: invocation["record"]?.choice(),
            artifacts: invocation["artifacts"].map { URL(fileURLWithPath: $0.path) })
        let outcomes = parallelMap(count: inputs.count, jobs: try invocation["jobs"]?.count()) { index in
            Result {
                let scene = try invocation.pipeline.forInput(at: inputs[index].path).scene(
                    of: Files.read(inputs[index].path))
                return (try store.verify(scene.value, named: inputs[index].name, as: strategy), scene.warnings)
            }
        }

        var code = found.code
        var report = SnapshotReport(results: [])
        for (input, outcome) in zip(inputs, outcomes) {
            switch outcome {
            case .success(let (result, warnings)):
                invocation.console.report(warnings, file: input.path)
                report.results.append(result)
                guard let message = result.failureMessage(recording: { "run again with --record \($0.rawValue)" })
                else { continue }
                code = max(code, .checkFailed)
                let isNew = result.outcome == .recorded && result.difference == nil
                try Console.print(isNew ? "Recorded \(result.file.path)\n" : message + "\n\n")
            case .failure(let error):
                let error = FlowError(wrapping: error)
                code = max(code, invocation.console.report(error, file: input.path))
                report.errors.append(.init(name: input.name, message: error.diagnostic.formatted(file: input.path)))
            }
        }
        // A run on one file says nothing about the others' snapshots.
        if found.code == .success, inputs.map(\.path) != invocation.operands || inputs.count > 1 {
            report.obsoleteFiles = store.obsoleteFiles(keeping: inputs.map(\.name), as: strategy)
        }
        for file in report.obsoleteFiles { try Console.print("Obsolete: \(file.path)\n") }
        try Console.print(report.summary + "\n")
        if let path = invocation["junit"]?.path { try SnapshotReport.write(report.junit, to: path) }
        if let path = invocation["report"]?.path { try SnapshotReport.write(report.html, to: path) }
        return code
    }

    private static func snapshotInputs(_ invocation: Invocation, excluding folder: String) throws -> (
        files: [GraphFile], code: ExitCode
    ) {
        guard !invocation.operands.contains(Files.standardStream) else {
            throw FlowError(.usage, "a snapshot is named after its file, so standard input cannot have one")
        }
        let found = try invocation.graphFiles(excluding: folder)
        var paths: [ExactPath: String] = [:]
        for input in found.files {
            guard let other = paths.updateValue(input.path, forKey: ExactPath(input.name)) else { continue }
            throw FlowError(.usage, "\(other) and \(input.path) would share a snapshot; name a folder that holds both")
        }
        return found
    }
}
