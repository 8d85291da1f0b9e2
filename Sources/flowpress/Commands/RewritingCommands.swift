import FileAccess
import FlowImport
import FlowLayout
import FlowModel
import FlowPipeline

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Command {
    static let layout: Command = Command(
        name: "layout", operands: "IN", operandCount: 1...1,
        summary: "Write the same file with new positions and routes",
        discussion: """
            Everything else in JSON or in Dify's YAML stays as it was; other files come out as flow JSON. The layout is layered unless
            `--layout` or the file names another; an undirected network in GraphML, GEXF, GML, Cytoscape.js or a table gets
            force. `--layout none --route` stores routes without moving a node.
            """,
        options: [
            rewritingOutput,
            Option(
                "format", short: "f", .choice(["auto", "json"]),
                help: "With json, or an output named *.json, Dify's YAML comes out as flow JSON", isSetting: false),
        ], groups: [.input, .layout, .text, .general],
        examples: [
            "flowpress layout flow.json -o flow.json --direction right",
            "flowpress layout flow.json --layout radial --snap 10 -o rings.json",
            "flowpress layout flow.json --layout none --route -o routed.json",
        ]
    ) { invocation in
        var pipeline = invocation.pipeline.forInput(at: invocation.operands[0])
        if invocation["layout"] == nil {
            pipeline.renderOptions.layoutMode = .always
            pipeline.renderOptions.isAlgorithmOpen = true
        }
        pipeline.writesJSON =
            try invocation["format"]?.word() == "json" || invocation["output"]?.text.lowercasedExtension == "json"
        return rewrite(invocation) { try pipeline.layOut($0, monitor: $1) }
    }

    static let convert: Command = Command(
        name: "convert", operands: "IN --to EDITOR", operandCount: 1...1,
        summary: "Write a graph as an editor saves it",
        discussion: """
            A graph without positions is laid out first, for SwiftFlow to the right. A warning names whatever the editor
            cannot hold or will not draw.
            """,
        options: [
            rewritingOutput,
            Option("to", .choice(FlowDialect.allCases.map(\.rawValue)), help: "The editor to write for"),
        ],
        groups: [.input, .layout, .text, .general],
        examples: ["flowpress convert graph.dot --to reactflow -o converted.json"]
    ) { invocation in
        guard let dialect: FlowDialect = try invocation["to"]?.choice() else {
            throw FlowError(.usage, "convert needs --to swiftflow or --to reactflow")
        }
        let pipeline = invocation.pipeline.forInput(at: invocation.operands[0])
        return rewrite(invocation) { try pipeline.convert($0, to: dialect, monitor: $1) }
    }

    private static let rewritingOutput: Option = .output("FILE", help: "The file to write; by default standard output")

    private static func rewrite(
        _ invocation: Invocation, by transform: (Data, LayoutMonitor?) throws -> Pipeline.Output<Data>
    ) -> ExitCode {
        let input = invocation.operands[0]
        let path = invocation["output"]?.text ?? Files.standardStream
        let console = invocation.console
        do {
            let warnings = try Files.workingOn(input) { source in
                let output = try console.withProgress { progress in
                    try transform(source, progress.map { LayoutMonitor(progress: $0) })
                }
                var warnings = output.warnings
                var reader = invocation.pipeline
                reader.importOptions.graphFormat = nil
                if Files.areOneFile(path, input),
                    try invocation.pipeline.format(of: source) != reader.format(of: output.value)
                {
                    warnings.append(try invocation.pipeline.warningOfReplacedInput(by: "flow JSON"))
                }
                let endsLine =
                    invocation["output"] == nil && Console.isOutputTerminal && output.value.last != UInt8(ascii: "\n")
                let text = output.value + Data((endsLine ? "\n" : "").utf8)
                try Files.write(text, to: path, claim: .named(path, madeOf: input, read: source))
                return warnings
            }
            console.report(warnings, file: input)
            return .success
        } catch {
            return console.report(FlowError(wrapping: error), file: input)
        }
    }
}
