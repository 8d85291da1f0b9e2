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
        /// The file or folder that was named, as an absolute path without symbolic links.
        let operand: String
        let isPage: Bool
    }

    /// Whether the SVG itself goes into the page, where its links work. It does not apply in place.
    public var isInline: Bool = false
    /// The format of the pictures' files: web SVG, PNG or PDF.
    public var format: PictureFormat = .webSVG
    /// A folder in which pictures are kept, so that a later run draws only the diagrams that changed.
    public var cacheFolder: String?
    /// Whether a source that stays in its page is hidden until a reader opens it.
    public var foldsSource: Bool = false
    package var onError: ErrorHandling = .fail

    private var files: [File] = []
    /// One for each subfolder that could not be listed.
    private var unlisted: [FileReport] = []
    private let operands: [String]
    /// Nil in place.
    private let folder: String?

    /// Finds the pages.
    ///
    /// - Throws: `FlowError` if a folder cannot be listed, or one file would be written over another.
    public init(inputs: [String], destination: Destination) throws {
        if case .folder(let path) = destination { folder = path } else { folder = nil }
        operands = inputs.map(Files.resolved)
        for (input, operand) in zip(inputs, operands) {
            guard input != Files.standardStream else {
                throw FlowError(.usage, "pages must be files, not standard input")
            }
            guard FileStatus(input)?.isFolder == true else {
                let isPage = !OtherMarkup.mayHoldDiagrams(at: input)
                files.append(
                    File(input: input, name: input.fileName, root: input.parentPath, operand: operand, isPage: isPage))
                continue
            }
            let listing = try FolderListing(of: input, excluding: folder, includingHidden: folder != nil)
            unlisted += listing.failures.map(FileReport.init)
            for name in listing.files {
                let isPage = name.isPagePath
                guard isPage || folder != nil || OtherMarkup.mayHoldDiagrams(at: name), name != OutputManifest.fileName
                else { continue }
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
    /// What an earlier run on these inputs wrote into the output folder, and this one does not, is removed. A file that
    /// FlowPress did not write is never replaced: its page gets an error. A page that is saved while it is drawn in
    /// place is drawn again.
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
        let drafts = parallelMap(count: pages.count, jobs: limit, progress: progress) { index in
            Result { try rewrite(Files.read(pages[index].input), of: pages[index], with: pipeline) }
        }
        // Files are written in order, so that a clash of names is always found at the same page.
        let work = Array(zip(pages, drafts))
        guard let folder else {
            let others = files.filter { !$0.isPage }.map { file in
                FileReport(input: file.input) { try $0.noteDiagramsInOtherMarkup(isStrict: pipeline.isStrict) }
            }
            return unlisted + writeInPlace(work, with: pipeline, isChecking: isChecking)
                + others.filter { $0.leftDiagrams > 0 || !$0.errors.isEmpty }
        }
        func write() -> [FileReport] {
            unlisted + self.write(work, into: folder, isStrict: pipeline.isStrict, isChecking: isChecking)
        }
        return isChecking ? write() : Files.changing(folder: folder, write)
    }

    private typealias Draft = (page: File, result: Result<PageRewriter, any Error>)

    private func rewrite(_ text: Data, of page: File, with pipeline: Pipeline) -> PageRewriter {
        var settings = DiagramSettings(pipeline: pipeline, format: format, isInline: isInline)
        settings.keepsSource = folder == nil
        settings.foldsSource = foldsSource
        settings.onError = onError
        settings.root = page.root
        settings.cacheFolder = cacheFolder
        return PageRewriter(Array(text), path: page.input, settings: settings)
    }

    private func writeInPlace(_ drafts: [Draft], with pipeline: Pipeline, isChecking: Bool) -> [FileReport] {
        let writer = InPlaceWriter(pages: drafts.map(\.page), isChecking: isChecking)
        return drafts.map { page, result in
            FileReport(input: page.input) { report in
                let draft = try result.get()
                try Files.workingOn(page.input) { text in
                    let rewriter = text.elementsEqual(draft.page) ? draft : rewrite(text, of: page, with: pipeline)
                    try writer.write(page, as: rewriter, into: &report)
                }
            }
        }
    }

    private func write(_ drafts: [Draft], into folder: String, isStrict: Bool, isChecking: Bool) -> [FileReport] {
        let drawn = drafts.compactMap { page, result in (try? result.get()).map { (page, $0) } }
        var writer = FolderWriter(folder: folder, operands: operands, pages: drawn, isChecking: isChecking)
        let pages = drafts.map { page, result in
            FileReport(input: page.input) { try writer.write(page, as: result.get(), into: &$0) }
        }
        // A picture that was drawn in place earlier must not be copied over the fresh one.
        let copies = files.filter { !$0.isPage && !writer.hasWritten($0) }.map { file in
            FileReport(input: file.input) { report in
                try writer.copy(file, into: &report)
                try report.noteDiagramsInOtherMarkup(isStrict: isStrict)
            }
        }
        let failed = Set((pages + copies).filter { !$0.errors.isEmpty }.map(\.input))
        return pages + copies
            + writer.finish(
                inputs: files, failed: files.filter { failed.contains($0.input) }, isWhole: unlisted.isEmpty)
    }
}

extension FileReport {
    mutating func adopt(_ rewriter: PageRewriter) {
        warnings = rewriter.warnings
        errors = rewriter.errors
        drawnDiagrams = rewriter.drawnCount
        leftDiagrams = rewriter.leftCount
    }

    fileprivate mutating func noteDiagramsInOtherMarkup(isStrict: Bool) throws {
        guard OtherMarkup.mayHoldDiagrams(at: input) else { return }
        let found = OtherMarkup.diagrams(in: Array(try Files.read(input)), at: input)
        leftDiagrams = found.count
        if isStrict {
            errors += found.map { FlowError(.badInput, $0.message, location: $0.location) }
        } else {
            warnings += found
        }
    }
}

extension String {
    var isPagePath: Bool { ["md", "markdown", "mdx", "qmd"].contains(lowercasedExtension) }
    var isMDXPath: Bool { lowercasedExtension == "mdx" }
}
