import FileAccess
import FlowModel
import FlowPipeline

extension Command {
    static let markdown: Command = Command(
        name: "markdown", operands: "FILE-OR-FOLDER...", operandCount: 1...Int.max,
        summary: "Draw the diagrams in Markdown files",
        discussion: """
            Each fenced `flow`, `mermaid` or `dot` block, and each image link to a graph, becomes a picture with
            alternative text. Everything else stays byte for byte. Options can follow a fence's language as
            `name=value`, along with `alt` and `name` for the picture's text and file, or `skip`. A diagram that cannot
            be drawn stays with a warning, which `--strict` makes an error. With `-`, one page goes from standard input
            to standard output with its diagrams inline.
            """,
        options: [
            .output("DIR", help: "The folder for the pages, their pictures and copies of the other files"),
            Option(
                "in-place", help: "Keep each source in its page, and refresh the picture after it", isSetting: false),
            Option("fold-source", help: "With --in-place, hide each source until a reader opens it"),
            Option("inline", help: "Put the SVG itself into the page, so that its links work"),
            Option("pictures", .choice(["svg", "png", "pdf"]), help: "The format of the pictures"),
            Option(
                "page", .path("FILE"), help: "Where the page on standard input is, for its links and messages",
                isSetting: false),
            Option("root", .path("DIR"), help: "Where its links that begin with a slash start", isSetting: false),
            .onError, .cache, .watch, .check, .jobs,
        ],
        groups: OptionGroup.drawing + [.general],
        examples: [
            "flowpress markdown pages -o build/pages --theme auto", "flowpress markdown pages/index.md --in-place",
        ]
    ) { invocation in
        if invocation.operands == [Files.standardStream], invocation["output"] == nil, !invocation.states("in-place") {
            return try filterPage(invocation)
        }
        let output = invocation["output"]?.text
        let isInPlace = try invocation.flag("in-place")
        guard (output == nil) == isInPlace, output != Files.standardStream else {
            throw FlowError(.usage, "markdown needs either -o DIR or --in-place")
        }
        guard try !(isInPlace && invocation.flag("inline") && invocation.states("inline")) else {
            throw FlowError(.usage, "--inline does not go with --in-place, since sites such as GitHub drop inline SVG")
        }
        guard try isInPlace || !(invocation.flag("fold-source") && invocation.states("fold-source")) else {
            throw FlowError(.usage, "--fold-source needs --in-place, since no source stays in a copy")
        }
        func plan() throws -> MarkdownPages {
            var pages = try MarkdownPages(
                inputs: invocation.operands, destination: output.map { .folder($0) } ?? .inPlace)
            pages.isInline = try invocation.flag("inline")
            pages.format = try invocation["pictures"]?.pictureFormat() ?? .webSVG
            pages.foldsSource = try invocation.flag("fold-source")
            pages.onError = try invocation.errorHandling()
            pages.cacheFolder = invocation["cache"]?.path
            return pages
        }
        let pages = try plan()
        let jobs = try invocation["jobs"]?.count()
        let isChecking = try invocation.flag("check")
        if try invocation.flag("watch") {
            guard !isChecking else { throw FlowError(.usage, "--watch does not go with --check") }
            // Any file may be a graph that some page shows, so every page is looked at again.
            try Watcher(console: invocation.console).watch(
                { try plan().inputPaths + GraphFiles(in: invocation.operands, excluding: output).files.map(\.path) },
                run: { _ in try plan().run(invocation.pipeline, jobs: jobs) })
        }
        let reports = invocation.console.withProgress {
            pages.run(invocation.pipeline, jobs: jobs, isChecking: isChecking, progress: $0)
        }
        return invocation.console.report(reports, isChecking: isChecking)
    }

    private static func filterPage(_ invocation: Invocation) throws -> ExitCode {
        let path = invocation["page"]?.path ?? Files.standardStream
        let page = InlinedPage(
            try Files.read(Files.standardStream), at: path, root: invocation["root"]?.path ?? path.parentPath,
            pipeline: invocation.pipeline, cacheFolder: invocation["cache"]?.path,
            onError: try invocation.errorHandling())
        try Files.writeToStandardOutput(page.text)
        return invocation.console.report([page.report], isChecking: false)
    }
}
