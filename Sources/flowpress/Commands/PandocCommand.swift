import FileAccess
import FlowModel
import FlowPipeline

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Command {
    static let pandoc: Command = Command(
        name: "pandoc", operands: "[FORMAT]", operandCount: 0...1,
        summary: "Draw the diagrams of a document, as a filter of Pandoc or Quarto",
        discussion: """
            Pandoc runs this for `--filter flowpress-pandoc`. HTML gets SVG in the page, LaTeX gets PDF, and Word gets
            PNG. Options go under `flowpress:` in the document's metadata.
            """,
        options: [
            Option(
                "folder", .path("DIR"),
                help: "Where pictures go that the output only names (default \(PandocFilter.usualFolder))"),
            .onError,
        ],
        groups: OptionGroup.drawing + [.general], examples: []
    ) { stated in
        let document = try JSONValue(parsing: String(decoding: Files.read(Files.standardStream), as: UTF8.self))
        let invocation = try stated.withDefaults(PandocFilter.arguments(in: document))
        var filter = PandocFilter(
            for: invocation.operands.first ?? "html", pipeline: invocation.pipeline,
            folder: invocation["folder"]?.path ?? PandocFilter.usualFolder,
            onError: try invocation.errorHandling())
        defer { invocation.console.report(filter.warnings, file: "flowpress") }
        try Files.writeToStandardOutput(Data(filter.filtering(document).serialized().utf8))
        return .success
    }
}
