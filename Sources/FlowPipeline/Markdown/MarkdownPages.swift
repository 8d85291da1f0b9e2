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

    /// Whether the SVG itself goes into the page, where its links work. It does not apply in place.
    public var isInline: Bool = false
    /// The format of the pictures' files: web SVG or PNG.
    public var format: PictureFormat = .webSVG

    private var files: [(input: String, output: String, isPage: Bool)] = []
    private let keepsSource: Bool

    /// Finds the pages.
    ///
    /// - Throws: `FlowError` if a folder cannot be listed, or one file would be written over another.
    public init(inputs: [String], destination: Destination) throws {
        var folder: String?
        if case .folder(let path) = destination { folder = path }
        keepsSource = folder == nil
        for input in inputs {
            guard input != Files.standardStream else {
                throw FlowError(.usage, "pages must be files, not standard input")
            }
            guard FileStatus(input)?.isFolder == true else {
                files.append((input, folder?.appendingPath(input.fileName) ?? input, true))
                continue
            }
            for name in try Files.contents(ofFolder: input, excluding: folder) {
                let isPage = ["md", "markdown", "mdx"].contains(name.lowercasedExtension)
                guard isPage || !keepsSource else { continue }
                files.append((input.appendingPath(name), (folder ?? input).appendingPath(name), isPage))
            }
        }
        if !keepsSource { try Files.refuseClashes(files.map { ($0.input, $0.output) }) }
    }

    /// Draws every page, and returns a report for each, in order. A page with an error is not written.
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
                PageRewriter(
                    Array(try Files.read(pages[index].input)), path: pages[index].input,
                    settings: DiagramSettings(pipeline: pipeline, format: format, isInline: isInline),
                    keepsSource: keepsSource)
            }
        }
        // Files are written in order, so that a clash of names is always found at the same page.
        var owners: [String: String] = [:]
        let reports = zip(pages, rewritten).map { page, result in
            FileReport(input: page.input) { report in
                let rewriter = try result.get()
                (report.warnings, report.errors) = (rewriter.warnings, rewriter.errors)
                guard report.errors.isEmpty else { return }
                for picture in rewriter.pictures {
                    let path = page.output.parentPath.appendingPath(picture.name)
                    if let other = owners.updateValue(page.input, forKey: path), other != page.input {
                        throw FlowError(
                            .usage,
                            "\(other.jsonLiteral) and \(page.input.jsonLiteral) both name a picture \(picture.name.quoted)"
                        )
                    }
                    try report.deliver(picture.data, to: path, isChecking: isChecking)
                }
                try report.deliver(Data(rewriter.text), to: page.output, isChecking: isChecking)
            }
        }
        // A picture that was drawn in place earlier must not be copied over the fresh one.
        return reports
            + files.filter { !$0.isPage && owners[$0.output] == nil }.map { file in
                FileReport(input: file.input) {
                    try $0.deliver(Files.read(file.input), to: file.output, isChecking: isChecking)
                }
            }
    }
}
