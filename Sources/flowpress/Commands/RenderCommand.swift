import FileAccess
import FlowModel
import FlowPipeline
import FlowRender

extension Command {
    static let render: Command = Command(
        name: "render", operands: "IN...", operandCount: 1...Int.max, summary: "Draw graphs as PNG, SVG or PDF",
        discussion: """
            An input is a graph in any format that `--from` lists, or a folder of them. One without positions is laid
            out first. Without `-o`, an SVG is written beside each input. A bad input does not stop the others.
            """,
        options: [
            .output("PATH", help: "The picture to write, or a folder for several"),
            Option(
                "format", short: "f", .text("LIST", suggesting: ["svg", "png", "pdf", "geometry"]),
                help: "svg, png, pdf or geometry, or several with commas; by default the extension of -o"),
            Option("svg-text", help: "Write web SVG, with real text and links, instead of outlines"),
            Option("html", help: "Print one diagram as a line of HTML, to be put into a page", isSetting: false),
            Option("docc", help: "Write name@2x.png and name~dark@2x.png, as DocC expects", isSetting: false),
            .watch, .check, .extensions, .jobs,
        ],
        groups: OptionGroup.drawing + [.general],
        examples: [
            "flowpress render flow.json -o flow.png --scale 2",
            "flowpress render graph.dot -o graph.svg --theme auto --direction right",
            "flowpress render flow.json -o view.pdf --viewport document --size 1200x800",
            "flowpress render graphs -o pictures --format svg,png",
        ]
    ) { invocation in
        let output = invocation["output"]?.text
        if try invocation.flag("html") { return try printHTML(invocation) }
        let formats = try formats(for: invocation)
        let isForDocC = try invocation.flag("docc")
        let isChecking = try invocation.flag("check")
        let jobs = try invocation["jobs"]?.count()
        func plan() throws -> Batch {
            isForDocC
                ? try Batch(
                    documentationCatalogs: invocation.operands, extensions: invocation.extensions, output: output)
                : try Batch(
                    inputs: invocation.operands, extensions: invocation.extensions, output: output, formats: formats)
        }
        func run(_ batch: Batch) -> [FileReport] {
            invocation.console.withProgress {
                batch.run(invocation.pipeline, jobs: jobs, isChecking: isChecking, progress: $0)
            }
        }
        let batch = try plan()
        invocation.notePassedOver(batch.passedOverSummary)
        let printed = batch.jobs.first?.outputs.first { $0.path == Files.standardStream }?.format
        if printed == .png || printed == .pdf, Console.isOutputTerminal {
            throw FlowError(.usage, "a terminal cannot show this format; name a file with -o")
        }
        if try invocation.flag("watch") {
            guard !isChecking, printed == nil, !invocation.operands.contains(Files.standardStream) else {
                throw FlowError(.usage, "--watch needs files to read and write, and does not go with --check")
            }
            try Watcher(console: invocation.console).watch(
                { try plan().jobs.map(\.input) },
                run: { saved in run(try plan().filter { saved.contains(ExactPath($0.input)) }) })
        }
        if batch.jobs.isEmpty { invocation.console.note("flowpress: warning: there are no graphs to draw") }
        return invocation.console.report(run(batch), isChecking: isChecking)
    }

    private static func printHTML(_ invocation: Invocation) throws -> ExitCode {
        guard invocation.operands.count == 1, invocation["output"]?.text ?? Files.standardStream == Files.standardStream
        else { throw FlowError(.usage, "--html takes one input, and writes to standard output") }
        let input = invocation.operands[0]
        do {
            let html = try invocation.pipeline.forInput(at: input).inlineHTML(of: Files.read(input))
            invocation.console.report(html.warnings, file: input)
            return try Console.print(html.value + "\n")
        } catch {
            return invocation.console.report(FlowError(wrapping: error), file: input)
        }
    }

    private static func formats(for invocation: Invocation) throws -> [PictureFormat] {
        let output = invocation["output"]?.text
        let namesFile =
            invocation.operands.count == 1 && output?.hasSuffix("/") == false
            && [invocation.operands[0], output ?? ""].allSatisfy { FileStatus($0)?.isFolder != true }
        let suffix = namesFile ? output?.lowercasedExtension ?? "" : ""
        let implied = suffix == "json" ? .geometry : PictureFormat(rawValue: suffix)
        var formats = [implied ?? .svg]
        // The name given to -o says more than a project file's default does.
        if let list = invocation["format"], invocation.states("format") || implied == nil {
            formats = try list.text.split(separator: ",", omittingEmptySubsequences: false).map {
                try OptionValue(list.option, text: $0.trimmed).choice()
            }
            let isPrinted = output.map { $0 == Files.standardStream } ?? (invocation.operands == [Files.standardStream])
            if isPrinted, !invocation.states("format") { formats = [formats[0]] }
        } else if implied == nil, !suffix.isEmpty {
            throw FlowError(
                .usage, "the extension \(suffix.quoted) names no format; use png, svg or pdf, or give --format")
        }
        // Only web SVG can hold both of a theme's palettes.
        let isForWeb = try invocation["svg-text"]?.flag() ?? (invocation.pipeline.renderOptions.theme.darkColors != nil)
        let distinct = formats.indices.filter { formats.firstIndex(of: formats[$0]) == $0 }.map { formats[$0] }
        return distinct.map { $0 == .svg && isForWeb ? .webSVG : $0 }
    }
}
