import FileAccess
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Draws the diagrams of one page, and puts their pictures into its text. Every other byte stays.
struct PageRewriter {
    /// A file that belongs beside the page.
    struct Picture {
        let name: String
        /// Whether the page gives the name, which otherwise follows from the page's own.
        let isNameStated: Bool
        let data: Data
        let images: ShownImages
    }

    static let inlineOpening: String = "<div style=\"margin:1em 0\">"

    /// The page as it was read.
    let page: [UInt8]
    private(set) var text: [UInt8] = []
    private(set) var pictures: [Picture] = []
    private(set) var warnings: [Diagnostic] = []
    private(set) var errors: [FlowError] = []

    /// The names of the pictures that an earlier run put into the page.
    private(set) var earlierPictures: Set<String> = []
    private(set) var drawnCount: Int = 0
    private(set) var leftCount: Int = 0

    private let lines: [MarkdownLine]
    private let path: String
    private var edits: [(range: Range<Int>, replacement: [UInt8])] = []
    private var fenceCount: Int = 0

    init(_ page: [UInt8], path: String, settings: DiagramSettings) {
        self.page = page
        self.path = path
        lines = MarkdownLine.lines(of: page)
        var settings = settings
        // The markup of an SVG is not valid MDX.
        if isMDX { settings.isInline = false }
        let blocks = MarkdownScanner.diagrams(in: page, lines: lines, isMDX: isMDX)
        if let count = Self.diagramCountIfNotUTF8(in: page, blocks: blocks, isMDX: isMDX) {
            if count > 0 {
                leave(count, "the page is not UTF-8, so its diagrams stay as they are", on: 0, settings: settings)
            }
            text = page
            return
        }
        earlierPictures = Set(blocks.compactMap(\.earlierPicture))
        for block in blocks {
            switch block.source {
            case .fence(let fence): rewrite(fence, in: block, settings: settings)
            case .link(let link): rewrite(link, on: block.lines.lowerBound, settings: settings)
            case .left(let reason):
                leave(1, reason + ", so it stays as it is", on: block.lines.lowerBound, settings: settings)
            }
        }
        text = editedPage
    }

    /// Nil for a page in UTF-8. What we add to any other would be in another encoding than the rest.
    private static func diagramCountIfNotUTF8(in page: [UInt8], blocks: [DiagramBlock], isMDX: Bool) -> Int? {
        guard let source = try? SourceText(decoding: page), source.encoding != .utf8 else {
            return blocks.isEmpty || page[...].string.utf8.elementsEqual(page) ? nil : blocks.count
        }
        return MarkdownScanner.diagrams(in: source.bytes, lines: MarkdownLine.lines(of: source.bytes), isMDX: isMDX)
            .count
    }

    private mutating func leave(_ count: Int, _ message: String, on line: Int, settings: DiagramSettings) {
        let location = TextLocation(line: line + 1, column: 1)
        leftCount += count
        if settings.pipeline.isStrict {
            errors.append(FlowError(.badInput, message, location: location))
        } else {
            warnings.append(Diagnostic(.warning, message, location: location))
        }
    }

    private var isMDX: Bool { path.isMDXPath }
    private var stem: String { path.fileName.droppingExtension }

    private mutating func rewrite(_ fence: Fence, in block: DiagramBlock, settings: DiagramSettings) {
        let span = block.lines
        let opening = lines[span.lowerBound]
        func locate(_ diagnostic: Diagnostic) -> Diagnostic {
            guard fence.includedPath == nil else {
                var located = diagnostic.nested(inFile: fence.includedPath ?? "")
                located.location = TextLocation(line: span.lowerBound + 1, column: 1 + opening.lead.count)
                return located
            }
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
            let file = fence.includedPath.map { self.file(at: $0, settings: settings) }
            var notes = try settings.read(
                file != nil && fence.isDirective ? "" : fence.options, folder: path.parentPath)
            if fence.hadDirectiveOptions { notes.append(Diagnostic(.warning, "the directive's options are ignored")) }
            if settings.pipeline.isStrict, let note = notes.first { throw FlowError(.badInput, note.message) }
            settings.pipeline = settings.pipeline.forInput(at: file ?? path)
            let drawn = try draw(
                file.map(Files.read) ?? Data(fence.content), settings: settings, name: "\(stem)-diagram-\(fenceCount)")
            warnings += (notes + drawn.warnings).map(locate)
            let markup =
                drawn.svg.map { Self.inlineOpening + $0 + "</div>" }
                ?? "![\(drawn.alt.altTextEscaped)](\(drawn.address)\(block.fencePicture?.image.additions ?? ""))"
            if let earlier = block.fencePicture {
                refresh(earlier, with: markup, after: span, keepsSource: settings.keepsSource)
            } else {
                add(markup, for: fence, on: span, keepsSource: settings.keepsSource)
            }
        } catch {
            errors.append(FlowError(wrapping: error).mapDiagnostic(locate))
        }
    }

    /// Changes only the image, since what stands round it is the user's.
    private mutating func refresh(
        _ earlier: FencePicture, with markup: String, after span: ClosedRange<Int>, keepsSource: Bool
    ) {
        replace(earlier.image.range, with: Array(markup.utf8))
        guard !keepsSource else { return }
        replace(earlier.marker, with: [])
        let end = earlier.followsDirectly ? earlier.image.range.lowerBound : lines[span.upperBound].range.upperBound
        replaceFence(from: span.lowerBound, to: end, with: [])
    }

    private mutating func add(_ markup: String, for fence: Fence, on span: ClosedRange<Int>, keepsSource: Bool) {
        let opening = lines[span.lowerBound]
        let end = lines[span.upperBound].range.upperBound
        // A list goes on without a blank line only after a picture that is in one of its items.
        let isFollowed =
            lines[(span.upperBound + 1)...].first.map { !$0.isBlank && ($0.markerIndent ?? .max) >= opening.indent }
            ?? false
        let ending = isFollowed ? blankLine(after: opening) : []
        guard keepsSource else { return replaceFence(from: span.lowerBound, to: end, with: markup.utf8 + ending) }
        // Without its closing line, the fence would swallow the picture.
        let marks = opening.text.prefix { $0 == opening.text.first }
        let closer = fence.isClosed ? [] : newLine(after: opening) + marks
        let picture = markup + PictureMarker.ofFence(inMDX: isMDX)
        replace(end..<end, with: closer + paragraphBreak(after: opening) + picture.utf8 + ending)
    }

    /// What takes a fence's place must be a paragraph of its own, in the fence's quote or list item.
    private mutating func replaceFence(from line: Int, to end: Int, with replacement: [UInt8]) {
        let opening = lines[line]
        if let previous = lines[..<line].last, !previous.isBlank, opening.markerIndent == nil {
            replace(previous.range.upperBound..<end, with: paragraphBreak(after: opening) + replacement)
        } else {
            replace(opening.text.startIndex..<end, with: replacement)
        }
    }

    private func newLine(after line: MarkdownLine) -> [UInt8] {
        Array(page[line.range.upperBound..<line.end]) + line.continuation
    }

    private func blankLine(after line: MarkdownLine) -> [UInt8] {
        newLine(after: line).reversed().drop(while: \.isSpace).reversed()
    }

    private func paragraphBreak(after line: MarkdownLine) -> [UInt8] { blankLine(after: line) + newLine(after: line) }

    private mutating func rewrite(_ link: ImageLink, on line: Int, settings: DiagramSettings) {
        let file = self.file(at: link.path, settings: settings)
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
            let marker = settings.keepsSource ? PictureMarker.ofLink(to: link.destination, inMDX: isMDX) : ""
            let image = Array("![".utf8) + alt + Array("](\(drawn.address)\(link.additions))\(marker)".utf8)
            replace(link.range, with: drawn.svg.map { Array($0.utf8) } ?? image)
        } catch {
            errors.append(FlowError(wrapping: error).mapDiagnostic(locate))
        }
    }

    private func file(at address: String, settings: DiagramSettings) -> String {
        address.hasPrefix("/")
            ? settings.root.appendingPath(String(address.dropFirst())) : path.parentPath.appendingPath(address)
    }

    /// - Returns: The SVG if it goes into the page, and otherwise the address of the picture's file.
    private mutating func draw(
        _ source: Data, settings: DiagramSettings, name: String
    ) throws -> (svg: String?, address: String, alt: String, warnings: [Diagnostic]) {
        let drawn = try DrawnDiagram(source, settings: settings)
        drawnCount += 1
        if settings.goesIntoPage {
            return (String(decoding: drawn.data, as: UTF8.self).inlinedSVG, "", drawn.alt, drawn.warnings)
        }
        let base = settings.name ?? name
        let suffix = settings.format.fileExtension
        var (file, count) = ("\(base).\(suffix)", 1)
        while pictures.contains(where: { $0.name == file }) {
            count += 1
            file = "\(base)-\(count).\(suffix)"
        }
        pictures.append(Picture(name: file, isNameStated: settings.name != nil, data: drawn.data, images: drawn.images))
        return (nil, file.asAddress, drawn.alt, drawn.warnings)
    }

    private mutating func replace(_ range: Range<Int>, with replacement: [UInt8]) {
        edits.append((range, replacement))
    }

    /// Another diagram may stand between a fence and its picture, so the edits do not come in order.
    private var editedPage: [UInt8] {
        var edited: [UInt8] = []
        var copiedCount = 0
        for (range, replacement) in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            edited += page[copiedCount..<max(copiedCount, range.lowerBound)]
            edited += replacement
            copiedCount = max(copiedCount, range.upperBound)
        }
        return edited + page[copiedCount...]
    }
}
