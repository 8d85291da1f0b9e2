import FlowModel
import FlowPipeline

extension Command {
    static let markdown: Command = Command(
        name: "markdown", operands: "FILE-OR-FOLDER...", operandCount: 1...Int.max,
        summary: "Draw the diagrams in Markdown files",
        discussion: """
            Each fenced `flow`, `mermaid` (flowcharts only) or `dot` block, and each image link to a graph, becomes a
            picture with alternative text. Everything else stays byte for byte. Options can follow a fence's language
            as `name=value`, along with `alt` and `name` for the picture's text and file.
            """,
        options: [
            .output("DIR", help: "The folder for the pages, their pictures and copies of the other files"),
            Option(
                "in-place", help: "Keep each source in its page, and refresh the picture after it", isSetting: false),
            Option("inline", help: "Put the SVG itself into the page, so that its links work"),
            Option("pictures", .choice(["svg", "png"]), help: "The format of the pictures"), .check, .jobs,
        ],
        groups: OptionGroup.drawing + [.general],
        examples: [
            "flowpress markdown pages -o build/pages --theme auto", "flowpress markdown pages/index.md --in-place",
        ]
    ) { invocation in
        let (output, isInPlace) = (invocation["output"]?.text, try invocation.flag("in-place"))
        guard (output == nil) == isInPlace, output != Files.standardStream else {
            throw FlowError(.usage, "markdown needs either -o DIR or --in-place")
        }
        var pages = try MarkdownPages(inputs: invocation.operands, destination: output.map { .folder($0) } ?? .inPlace)
        pages.isInline = try invocation.flag("inline")
        pages.format = try invocation["pictures"]?.word() == "png" ? .png : .webSVG
        guard !(isInPlace && pages.isInline && invocation.states("inline")) else {
            throw FlowError(.usage, "--inline does not go with --in-place, since sites such as GitHub drop inline SVG")
        }
        let (jobs, isChecking) = (try invocation["jobs"]?.count(), try invocation.flag("check"))
        let reports = invocation.console.withProgress {
            pages.run(invocation.pipeline, jobs: jobs, isChecking: isChecking, progress: $0)
        }
        return invocation.console.report(reports, isChecking: isChecking)
    }
}
