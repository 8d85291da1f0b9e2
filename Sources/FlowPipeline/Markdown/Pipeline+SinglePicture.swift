import FileAccess
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Pipeline {
    /// Draws one diagram to a file or to standard output, laid out for a page.
    ///
    /// - Parameters:
    ///   - input: The diagram's file.
    ///   - output: The picture's file.
    ///   - isOutputNamed: False if the name was made up, so that only an earlier picture may be replaced.
    ///   - format: The picture's format.
    ///   - width: The pixels that a PNG is shrunk to if it is wider, before its scale is applied.
    package func drawForPage(
        _ input: String, to output: String, isOutputNamed: Bool, as format: PictureFormat, shrinkingTo width: Double?
    ) -> FileReport {
        FileReport(input: input) { report in
            let source = try Files.read(input)
            var pipeline = forInput(at: input)
            pipeline.renderOptions.usualMaxWidth = renderOptions.usualMaxWidth ?? DrawnDiagram.pageWidth
            var scene = try pipeline.scene(of: source, for: [format], monitor: nil)
            if let width, format == .png, scene.value.size.width > width {
                pipeline.renderOptions.scale *= width / scene.value.size.width
                scene = try pipeline.scene(of: source, for: [format], monitor: nil)
            }
            report.warnings = scene.warnings
            let data = try paint(scene.value, as: format)
            guard output != Files.standardStream else { return try Files.writeToStandardOutput(data) }
            let claim: Claim =
                isOutputNamed
                ? .named(output, madeOf: input, read: source)
                : .ofPicture(showing: scene.value.shownImages, wayOut: "name the output with -o")
            try Files.overwrite(output, with: data, claim: claim)
        }
    }
}
