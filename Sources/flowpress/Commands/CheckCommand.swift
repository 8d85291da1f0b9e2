import FileAccess
import FlowImport
import FlowLayout
import FlowModel
import FlowPipeline
import FlowRender
import FlowSnapshot

extension Command {
    static let check: Command = Command(
        name: "check", operands: "IN...", operandCount: 1...Int.max,
        summary: "Report faults in graphs and their drawings",
        discussion: """
            Finds dangling edges, handles that a node does not declare, overlapping nodes, children outside their group,
            edges through nodes, clashing or shortened labels, poor contrast and missing glyphs, and exits 1 if there is
            one. It also counts crossings. An input may be a folder.
            """,
        options: [
            .report,
            Option(
                "ignore", .text("LIST", suggesting: CheckReport.Fault.names),
                help: "Kinds of fault to let pass, with commas, such as poorContrast"),
            .extensions, .jobs,
        ],
        groups: OptionGroup.drawing + [.general],
        examples: ["flowpress check flow.json", "flowpress check graphs --theme dark --format json"]
    ) { invocation in
        let isJSON = try invocation.wantsJSON()
        let ignored = try ignoredKinds(invocation["ignore"])
        let found = try invocation.graphFiles()
        let inputs = found.files.map(\.path)
        let checks = parallelMap(count: inputs.count, jobs: try invocation["jobs"]?.count()) { index in
            Result {
                try FileCheck(
                    inputs[index], pipeline: invocation.pipeline.forInput(at: inputs[index]), ignoring: ignored)
            }
        }
        var code = found.code
        var entries: [JSONValue] = []
        for (input, outcome) in zip(inputs, checks) {
            switch outcome {
            case .success(let check):
                invocation.console.report(check.warnings, file: input)
                if !check.report.faults.isEmpty { code = max(code, .checkFailed) }
                if isJSON { entries.append(check.json) } else { try Console.print(check.text) }
            case .failure(let error):
                let error = FlowError(wrapping: error)
                code = max(code, invocation.console.report(error, file: input))
                entries.append(["file": .string(input), "error": .string(error.diagnostic.message)])
            }
        }
        if isJSON { try Console.print(JSONValue.array(entries).serialized(indent: "  ") + "\n") }
        return code
    }

    private static func ignoredKinds(_ list: OptionValue?) throws -> Set<String> {
        guard let list else { return [] }
        return Set(
            try list.text.split(separator: ",").map { name in
                let kind = CheckReport.Fault.names.first {
                    $0.lowercased() == name.trimmed.lowercased()
                }
                guard let kind else { throw OptionValue(list.option, text: name.trimmed).unknownWord }
                return kind
            })
    }
}

/// One file's report, with the place in the file of each fault.
private struct FileCheck: Sendable {
    let path: String
    let report: CheckReport
    let warnings: [Diagnostic]
    private let locations: [TextLocation?]

    init(_ path: String, pipeline: Pipeline, ignoring ignored: Set<String>) throws {
        let output = try pipeline.reading(Files.read(path)) { imported in
            let report = try CheckReport(imported.file.diagram, options: pipeline.drawingOptions).ignoring(
                named: ignored)
            let located = imported.file.locate(
                report.faults.map { Diagnostic(.error, $0.message, subject: $0.subject) })
            return ((report, located.map(\.location)), report.contentWarnings)
        }
        self.path = path
        (report, locations) = output.value
        warnings = output.warnings
    }

    var text: String {
        let lines = zip(report.faults, locations).map { fault, location in
            path.shownPath + (location.map { ":\($0.line):\($0.column)" } ?? "")
                + ": \(fault.message) [\(fault.name)]\n"
        }
        return lines.joined() + "\(path.shownPath): \(report.summary)\n"
    }

    var json: JSONValue {
        let faults = zip(report.faults, locations).map { fault, location in
            var entry = JSONObject(kind: fault.name, subject: fault.subject, message: fault.message)
            entry["line"] = location.map { JSONValue(Double($0.line)) }
            entry["column"] = location.map { JSONValue(Double($0.column)) }
            return JSONValue.object(entry)
        }
        return [
            "file": .string(path), "nodes": JSONValue(Double(report.nodeCount)),
            "edges": JSONValue(Double(report.edgeCount)),
            "crossings": report.crossings.map { JSONValue(Double($0)) } ?? .null, "width": JSONValue(report.size.width),
            "height": JSONValue(report.size.height), "faults": .array(faults),
        ]
    }
}
