import FileAccess
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Draws the Mermaid fences of one page to files with the names that Mermaid's command line gives them.
package struct NumberedPictures {
    /// A page to write, or only the pattern of the pictures' names: `out.png` stands for `out-1.png` and so on.
    private let output: String
    private let folder: String?

    /// - Parameters:
    ///   - output: The page to write, or the name that the pictures' names follow.
    ///   - folder: Where the pictures go, if not beside the output.
    package init(output: String, folder: String?) {
        self.output = output
        self.folder = folder
    }

    package func draw(_ input: String, as format: PictureFormat, with pipeline: Pipeline) -> FileReport {
        var settings = DiagramSettings(pipeline: pipeline, format: format, isInline: false)
        // Neither folder need exist yet.
        func absolute(_ path: String) -> String { Files.resolved(".").appendingPath(path).simplifiedPath }
        let way = folder.map { absolute($0).relativePath(from: absolute(output.parentPath)) } ?? ""
        settings.numberedAddress = "./" + way.appendingPath(output.fileName.droppingExtension)
        settings.root = input.parentPath
        return FileReport(input: input) { report in
            try Files.workingOn(input) { page in
                let rewriter = PageRewriter(Array(page), path: input, settings: settings)
                report.adopt(rewriter)
                guard report.errors.isEmpty else { return }
                var files = rewriter.pictures.map { picture in
                    Delivery(
                        data: picture.data, path: (folder ?? output.parentPath).appendingPath(picture.name.fileName),
                        claim: .ofPicture(showing: picture.images, wayOut: "remove it, or name another output"))
                }
                if output.isPagePath {
                    files.append(
                        Delivery(
                            data: Data(rewriter.text), path: output, claim: .named(output, madeOf: input, read: page)))
                }
                try report.deliver(files, isChecking: false)
            }
        }
    }
}
