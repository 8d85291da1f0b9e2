import FileAccess
import FlowModel
import FlowPipeline
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Command {
    static let mdbook: Command = Command(
        name: "mdbook", operands: "[supports RENDERER]", operandCount: 0...2,
        summary: "Draw the diagrams of an mdBook, as its preprocessor",
        discussion: """
            mdBook runs this when book.toml has `[preprocessor.flowpress]` with `command = "flowpress mdbook"`, and any
            options after that. The diagrams go into the pages as SVG, and by default follow the reader's theme.
            """,
        options: [.onError, .cache], groups: OptionGroup.drawing + [.general],
        examples: ["flowpress mdbook supports html"]
    ) { invocation in
        if !invocation.operands.isEmpty {
            guard invocation.operands.count == 2, invocation.operands[0] == "supports" else {
                throw FlowError(.usage, "mdbook takes no operands, or \"supports\" and a renderer")
            }
            return ["html", "markdown", "epub"].contains(invocation.operands[1]) ? .success : .checkFailed
        }
        let input =
            try JSONValue(parsing: String(decoding: Files.read(Files.standardStream), as: UTF8.self)).array ?? []
        guard input.count == 2, let root = input[0]["root"]?.string else {
            throw FlowError(.badInput, "expected what mdBook sends to a preprocessor: its context and its book")
        }
        // Only `mdbook serve` sets this.
        let isServing = input[0]["config"]?["output"]?["html"]?["live-reload-endpoint"]?.string != nil
        var book = Book(
            folder: root.appendingPath(input[0]["config"]?["book"]?["src"]?.string ?? "src"),
            pipeline: invocation.pipeline, cache: invocation["cache"]?.path,
            onError: isServing ? .show : try invocation.errorHandling())
        book.pipeline.aim(atColumn: Book.column)
        if invocation["theme"] == nil, input[0]["renderer"] == "html" { book.pipeline.renderOptions.theme = .auto }
        let drawn = book.drawingChapters(in: input[1])
        let code = invocation.console.report(book.reports, isChecking: false)
        return code == .success ? try Console.print(drawn.serialized()) : code
    }
}

private struct Book {
    /// The width of the text in mdBook's own theme.
    static let column: Double = 750

    let folder: String
    var pipeline: Pipeline
    let cache: String?
    let onError: ErrorHandling
    var reports: [FileReport] = []

    /// mdBook's versions name the list of chapters differently, so chapters are known by their own keys.
    mutating func drawingChapters(in json: JSONValue) -> JSONValue {
        if let elements = json.array { return .array(elements.map { drawingChapters(in: $0) }) }
        guard var members = json.object else { return json }
        if let content = json["content"]?.string, let path = (json["source_path"] ?? json["path"])?.string {
            let page = InlinedPage(
                Data(content.utf8), at: folder.appendingPath(path), root: folder, pipeline: pipeline,
                cacheFolder: cache,
                onError: onError, isChapter: true)
            reports.append(page.report)
            members["content"] = .string(String(decoding: page.text, as: UTF8.self))
        }
        return .object(JSONObject(members.map { ($0.key, drawingChapters(in: $0.value)) }))
    }
}
