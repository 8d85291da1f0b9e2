import FileAccess
import FlowLayout
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Draws the diagrams in Markdown pages: fenced `flow`, `mermaid` and `dot` blocks, and image links to graphs.
///
///     let reports = try MarkdownPages(inputs: ["docs"], destination: .folder("build/docs")).run(Pipeline())
///
/// Everything else in a page stays byte for byte, and a second run touches no file.
public struct MarkdownPages: Sendable {
    /// Where the pages go.
    public enum Destination: Hashable, Sendable {
        /// Copies with pictures instead of sources. An input folder's other files are copied too.
        case folder(String)
        /// The pages themselves, which keep each source and get its picture after it.
        case inPlace
    }

    struct File: Sendable {
        let input: String
        /// Its path below its operand, which is also that of its copy below the output folder.
        let name: String
        /// The folder at which the page's links that begin with a slash start.
        let root: String
        let operand: String
        let isPage: Bool
    }

    /// Whether the SVG itself goes into the page, where its links work. It does not apply in place.
    public var isInline: Bool = false
    /// The format of the pictures' files: web SVG or PNG.
    public var format: PictureFormat = .webSVG
    /// A folder in which pictures are kept, so that a later run draws only the diagrams that changed.
    public var cacheFolder: String?

    private var files: [File] = []
    /// One for each subfolder that could not be listed.
    private var unlisted: [FileReport] = []
    private let operands: Set<String>
    /// Nil in place.
    private let folder: String?

    /// Finds the pages.
    ///
    /// - Throws: `FlowError` if a folder cannot be listed, or one file would be written over another.
    public init(inputs: [String], destination: Destination) throws {
        if case .folder(let path) = destination { folder = path } else { folder = nil }
        operands = Set(inputs.map { Files.resolved($0).fileName })
        for input in inputs {
            guard input != Files.standardStream else {
                throw FlowError(.usage, "pages must be files, not standard input")
            }
            let operand = Files.resolved(input).fileName
            guard FileStatus(input)?.isFolder == true else {
                files.append(
                    File(input: input, name: input.fileName, root: input.parentPath, operand: operand, isPage: true))
                continue
            }
            let listing = try FolderListing(of: input, excluding: folder, includingHidden: folder != nil)
            unlisted += listing.failures.map(FileReport.init)
            for name in listing.files {
                let isPage = name.isPagePath
                guard isPage || folder != nil, name != OutputManifest.fileName else { continue }
                files.append(
                    File(input: input.appendingPath(name), name: name, root: input, operand: operand, isPage: isPage))
            }
        }
        if let folder { try Files.refuseClashes(files.map { ($0.input, folder.appendingPath($0.name)) }) }
    }

    /// Every file that is read from the inputs.
    package var inputPaths: [String] { files.map(\.input) }

    /// Draws every page, and returns a report for each, in order. A page with an error is not written.
    ///
    /// What an earlier run wrote into the output folder, and this one does not, is removed.
    ///
    /// - Parameters:
    ///   - pipeline: How to read and draw. The options after a fence's language override it.
    ///   - limit: The most pages to work on at once, or nil for one on each core.
    ///   - isChecking: Whether to write nothing, and only report which files are stale.
    ///   - progress: Gets the share of the work that is done, on any thread.
    public func run(
        _ pipeline: Pipeline, jobs limit: Int? = nil, isChecking: Bool = false,
        progress: (@Sendable (Double) -> Void)? = nil
    ) -> [FileReport] {
        let pages = files.filter(\.isPage)
        let rewritten = parallelMap(count: pages.count, jobs: limit, progress: progress) { index in
            Result {
                var settings = DiagramSettings(pipeline: pipeline, format: format, isInline: isInline)
                (settings.keepsSource, settings.root, settings.cacheFolder) = (
                    folder == nil, pages[index].root, cacheFolder
                )
                return PageRewriter(
                    Array(try Files.read(pages[index].input)), path: pages[index].input, settings: settings)
            }
        }
        // Files are written in order, so that a clash of names is always found at the same page.
        var writer = PageWriter(folder: folder, isChecking: isChecking)
        let reports = zip(pages, rewritten).map { page, result in
            FileReport(input: page.input) { try writer.write(page, as: result.get(), into: &$0) }
        }
        // A picture that was drawn in place earlier must not be copied over the fresh one.
        let copies = files.filter { !$0.isPage && !writer.hasWritten($0) }.map { file in
            FileReport(input: file.input) { try writer.copy(file, into: &$0) }
        }
        let failed = Set((reports + copies).filter { !$0.errors.isEmpty }.map(\.input))
        // What came of a folder that cannot be listed may well still be wanted.
        return unlisted + reports + copies
            + writer.finish(
                operands: unlisted.isEmpty ? operands : [], keepingOutputsOf: files.filter { failed.contains($0.input) }
            )
    }
}

/// One page with its diagrams drawn into it as SVG, for a plug-in of a site's builder.
public struct InlinedPage: Sendable {
    /// The page's Markdown. A diagram with an error stays as it was.
    public let text: Data
    /// The messages, and how many diagrams were drawn and left.
    public let report: FileReport

    /// Draws the diagrams of a page.
    ///
    /// - Parameters:
    ///   - markdown: The page's text.
    ///   - path: Where the page is, which its messages name and its links start from.
    ///   - root: The folder at which links that begin with a slash start.
    ///   - pipeline: How to read and draw.
    ///   - cacheFolder: A folder in which pictures are kept from one call to the next.
    public init(_ markdown: Data, at path: String, root: String, pipeline: Pipeline, cacheFolder: String? = nil) {
        var settings = DiagramSettings(pipeline: pipeline, format: .webSVG, isInline: true)
        (settings.root, settings.cacheFolder, settings.writesFiles) = (root, cacheFolder, false)
        let rewriter = PageRewriter(Array(markdown), path: path, settings: settings)
        text = Data(rewriter.text)
        report = FileReport(input: path) { $0.adopt(rewriter) }
    }
}

extension FileReport {
    mutating func adopt(_ rewriter: PageRewriter) {
        (warnings, errors, drawnDiagrams, leftDiagrams) = (
            rewriter.warnings, rewriter.errors, rewriter.drawnCount, rewriter.leftCount
        )
    }
}

extension String {
    var isPagePath: Bool { ["md", "markdown", "mdx"].contains(lowercasedExtension) }
}
