import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Draws the diagrams of one page, and puts their pictures into its text. Every other byte stays.
struct PageRewriter {
    /// Text in a wider picture is too small to read in the column of a page.
    private static let pageWidth: Double = 1100

    private(set) var text: [UInt8] = []
    /// The files that belong beside the page.
    private(set) var pictures: [(name: String, data: Data)] = []
    private(set) var warnings: [Diagnostic] = []
    private(set) var errors: [FlowError] = []

    private let page: [UInt8]
    private let lines: [MarkdownLine]
    private let path: String
    private let keepsSource: Bool
    private var copiedCount: Int = 0
    private var fenceCount: Int = 0

    init(_ page: [UInt8], path: String, settings: DiagramSettings, keepsSource: Bool) {
        self.page = page
        self.path = path
        self.keepsSource = keepsSource
        lines = MarkdownLine.lines(of: page)
        for block in MarkdownScanner.diagrams(in: page, lines: lines) {
            switch block.source {
            case .fence(let fence): rewrite(fence, on: block.lines, settings: settings)
            case .link(let link): rewrite(link, on: block.lines.lowerBound, settings: settings)
            case .doubtful(let message):
                let location = TextLocation(line: block.lines.lowerBound + 1, column: 1)
                if settings.pipeline.isStrict {
                    errors.append(FlowError(.badInput, message, location: location))
                } else {
                    warnings.append(Diagnostic(.warning, message, location: location))
                }
            }
        }
        text += page[copiedCount...]
    }

    private var stem: String { path.fileName.droppingExtension }

    private mutating func rewrite(_ fence: Fence, on span: ClosedRange<Int>, settings: DiagramSettings) {
        let (opening, last) = (lines[span.lowerBound], lines[span.upperBound])
        func locate(_ diagnostic: Diagnostic) -> Diagnostic {
            var located = diagnostic
            let inside = diagnostic.location ?? TextLocation(line: 0, column: 1 + opening.lead.count)
            let stripped =
                fence.strippedCounts.indices.contains(inside.line - 1) ? fence.strippedCounts[inside.line - 1] : 0
            located.location = TextLocation(
                line: span.lowerBound + 1 + inside.line, column: inside.column + stripped, excerpt: inside.excerpt)
            return located
        }
        fenceCount += 1
        var settings = settings
        settings.pipeline.importOptions.format = fence.format
        do {
            var notes = try settings.read(fence.options, folder: path.parentPath)
            if fence.hadDirectiveOptions { notes.append(Diagnostic(.warning, "the directive's options are ignored")) }
            if settings.pipeline.isStrict, let note = notes.first { throw FlowError(.badInput, note.message) }
            settings.pipeline = settings.pipeline.forInput(at: path)
            let drawn = try draw(Data(fence.content), settings: settings, name: "\(stem)-diagram-\(fenceCount)")
            warnings += (notes + drawn.warnings).map(locate)

            // The picture must be a paragraph of its own, in the fence's quote or list item.
            let newline = Array(page[opening.range.upperBound..<opening.end])
            let blank = newline + opening.continuation.reversed().drop(while: \.isSpace).reversed()
            let gap = blank + newline + opening.continuation
            let isFollowed =
                lines[(span.upperBound + 1)...].first.map { !$0.isBlank && $0.markerIndent == nil } ?? false
            let markup =
                drawn.svg.map { "<div style=\"margin:1em 0\">\($0)</div>" }
                ?? "![\(drawn.alt.altTextEscaped)](\(drawn.address))"
            let ending = isFollowed ? blank : []
            if keepsSource {
                let start = lines[fence.lastLine].range.upperBound
                replace(start..<last.range.upperBound, with: gap + (markup + PictureMarker.ofFence).utf8 + ending)
            } else if lines[..<span.lowerBound].last?.isBlank == false, opening.markerIndent == nil {
                let start = lines[span.lowerBound - 1].range.upperBound
                replace(start..<last.range.upperBound, with: gap + markup.utf8 + ending)
            } else {
                replace(opening.text.startIndex..<last.range.upperBound, with: Array(markup.utf8) + ending)
            }
        } catch {
            errors.append(FlowError(wrapping: error).mapDiagnostic(locate))
        }
    }

    private mutating func rewrite(_ link: ImageLink, on line: Int, settings: DiagramSettings) {
        let file = path.parentPath.appendingPath(link.path)
        let column = page[lines[line].range.lowerBound..<link.range.lowerBound].string.unicodeScalars.count + 1
        func locate(_ diagnostic: Diagnostic) -> Diagnostic {
            var located = diagnostic.nested(inFile: link.path)
            located.location = TextLocation(line: line + 1, column: column)
            return located
        }
        var settings = settings
        settings.pipeline = settings.pipeline.forInput(at: file)
        settings.alt = link.alt.isEmpty ? nil : link.alt.string
        do {
            let name = "\(stem)-\(link.path.fileName.droppingExtension)"
            let drawn = try draw(Files.read(file), settings: settings, name: name)
            warnings += drawn.warnings.map(locate)
            let alt = link.alt.isEmpty ? Array(drawn.alt.altTextEscaped.utf8) : Array(link.alt)
            let marker = keepsSource ? PictureMarker.ofLink(to: link.destination) : ""
            let image =
                Array("![".utf8) + alt + Array("](\(drawn.address)".utf8) + link.title + Array(")\(marker)".utf8)
            replace(link.range, with: drawn.svg.map { Array($0.utf8) } ?? image)
        } catch {
            errors.append(FlowError(wrapping: error).mapDiagnostic(locate))
        }
    }

    /// - Returns: The SVG if it goes into the page, and otherwise the address of the picture's file.
    private mutating func draw(
        _ source: Data, settings: DiagramSettings, name: String
    ) throws -> (svg: String?, address: String, alt: String, warnings: [Diagnostic]) {
        var pipeline = settings.pipeline
        pipeline.renderOptions.usualMaxWidth = Self.pageWidth
        pipeline.renderOptions.title = pipeline.renderOptions.title ?? settings.alt
        let scene = try pipeline.scene(of: source, for: [settings.format], monitor: nil)
        let data = try pipeline.paint(scene.value, as: settings.format)
        let alt = settings.alt ?? pipeline.renderOptions.title ?? scene.value.alternativeText
        if settings.isInline, settings.format == .webSVG, !keepsSource {
            return (String(decoding: data, as: UTF8.self).inlinedSVG, "", alt, scene.warnings)
        }
        let (base, suffix) = (settings.name ?? name, settings.format.fileExtension)
        var (file, count) = ("\(base).\(suffix)", 1)
        while pictures.contains(where: { $0.name == file }) {
            count += 1
            file = "\(base)-\(count).\(suffix)"
        }
        pictures.append((file, data))
        return (nil, file.percentEncoded { !"\"#%&'():<>?[\\]".utf8.contains($0) }, alt, scene.warnings)
    }

    private mutating func replace(_ range: Range<Int>, with replacement: [UInt8]) {
        text += page[copiedCount..<range.lowerBound]
        text += replacement
        copiedCount = range.upperBound
    }
}
