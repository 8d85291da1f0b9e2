#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// One page with its diagrams drawn into it as SVG, for a plug-in of a site's builder.
public struct InlinedPage: Sendable {
    /// As deep as mdBook itself goes.
    private static let deepestInclusion: Int = 10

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
        self.init(markdown, at: path, root: root, pipeline: pipeline, cacheFolder: cacheFolder, onError: .fail)
    }

    package init(
        _ markdown: Data, at path: String, root: String, pipeline: Pipeline, cacheFolder: String?,
        onError: ErrorHandling, isChapter: Bool = false
    ) {
        var settings = DiagramSettings(inlining: pipeline)
        settings.root = root
        settings.cacheFolder = cacheFolder
        settings.onError = onError
        settings.isInBook = isChapter
        settings.inclusionDepth = isChapter ? Self.deepestInclusion : 0
        let rewriter = PageRewriter(Array(markdown), path: path, settings: settings)
        text = Data(rewriter.text)
        report = FileReport(input: path) { $0.adopt(rewriter) }
    }
}

extension Pipeline {
    /// One diagram as the line of HTML that shows it in a page.
    package func inlineHTML(of source: Data) throws -> Output<String> {
        let drawn = try DrawnDiagram(source, settings: DiagramSettings(inlining: self))
        return Output(value: drawn.html(isBlock: true), warnings: drawn.warnings)
    }
}

extension DiagramSettings {
    init(inlining pipeline: Pipeline) {
        self.init(pipeline: pipeline, format: .webSVG, isInline: true)
        writesFiles = false
    }
}
