import FileAccess
import FlowModel
import FlowReading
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

    private static let errorStyle: String = "border:2px solid #d1242f;padding:1em;white-space:pre-wrap"

    private(set) var text: [UInt8] = []
    private(set) var pictures: [Picture] = []
    private(set) var warnings: [Diagnostic] = []
    private(set) var errors: [FlowError] = []

    /// The names of the pictures that an earlier run put into the page, for diagrams that are drawn again.
    private(set) var earlierPictures: Set<String> = []
    private(set) var drawnCount: Int = 0
    private(set) var leftCount: Int = 0

    private let path: String
    private var settings: DiagramSettings
    private var editor: PageEditor
    private var pictureNames: Set<String> = []
    private var fenceCount: Int = 0

    /// The page as it was read.
    var page: [UInt8] { editor.page }

    private var lines: [MarkdownLine] { editor.lines }
    private var isMDX: Bool { path.isMDXPath }
    private var stem: String { path.fileName.droppingExtension }

    init(_ page: [UInt8], path: String, settings: DiagramSettings) {
        self.path = path
        self.settings = settings
        editor = PageEditor(page)
        // The markup of an SVG is not valid MDX.
        if isMDX { self.settings.isInline = false }
        let blocks = MarkdownScanner.diagrams(in: page, lines: lines, isMDX: isMDX).filter(isWanted)
        if let count = diagramCountIfNotUTF8(blocks: blocks) {
            if count > 0 { leave(count, "the page is not UTF-8, so its diagrams stay as they are", on: 0) }
        } else {
            earlierPictures = Set(blocks.compactMap(\.earlierPicture))
            for block in blocks { rewrite(block) }
        }
        text = editor.editedPage
    }

    private func isWanted(_ block: DiagramBlock) -> Bool {
        switch block.source {
        case .fence(let fence): settings.numberedAddress == nil || fence.format == .mermaid
        case .link: settings.numberedAddress == nil
        case .inclusion(let inclusion): settings.inclusionDepth > 0 && inclusion.path.isPagePath
        case .left: true
        }
    }

    /// Nil for a page in UTF-8. What we add to any other would be in another encoding than the rest.
    private func diagramCountIfNotUTF8(blocks: [DiagramBlock]) -> Int? {
        guard let source = try? SourceText(decoding: page), source.encoding != .utf8 else {
            return blocks.isEmpty || page[...].string.utf8.elementsEqual(page) ? nil : blocks.count
        }
        return MarkdownScanner.diagrams(in: source.bytes, lines: MarkdownLine.lines(of: source.bytes), isMDX: isMDX)
            .count(where: isWanted)
    }

    private mutating func rewrite(_ block: DiagramBlock) {
        let line = block.lines.lowerBound
        switch block.source {
        case .fence where block.isInHTML && settings.keepsSource:
            leave(1, "a picture cannot follow its source inside HTML, so the diagram stays as it is", on: line)
        case .fence(let fence):
            let inclusion = fence.inclusion
            let opening = lines[fence.firstLine]
            attempt(block) {
                try $0.rewrite(fence, from: inclusion, in: block)
            } locating: {
                fence.locate($0, openedBy: opening, includedFrom: inclusion?.path)
            }
        case .link(let link):
            let column = page[lines[line].range.lowerBound..<link.range.lowerBound].string.unicodeScalars.count + 1
            attempt(block) {
                try $0.rewrite(link)
            } locating: {
                $0.nested(inFile: link.path, at: TextLocation(line: line + 1, column: column))
            }
        case .inclusion(let inclusion): include(inclusion, on: line)
        case .left(let reason): leave(1, reason + ", so it stays as it is", on: line)
        }
    }

    private mutating func leave(_ count: Int, _ message: String, on line: Int) {
        let location = TextLocation(line: line + 1, column: 1)
        leftCount += count
        if settings.pipeline.isStrict {
            errors.append(FlowError(.badInput, message, location: location))
        } else {
            warnings.append(Diagnostic(.warning, message, location: location))
        }
    }

    /// Runs the work for one diagram, and gives its messages their place in the page.
    private mutating func attempt(
        _ block: DiagramBlock, _ work: (inout PageRewriter) throws -> [Diagnostic],
        locating locate: (Diagnostic) -> Diagnostic
    ) {
        do {
            let notes = try work(&self)
            warnings += notes.map(locate)
            drawnCount += 1
        } catch {
            let error = FlowError(wrapping: error).mapDiagnostic(locate)
            guard settings.onError != .fail else { return errors.append(error) }
            let fault = error.diagnostic
            warnings.append(
                Diagnostic(.warning, fault.message + "; the diagram stays as it is", location: fault.location))
            leftCount += 1
            if let picture = block.earlierPicture { earlierPictures.remove(picture) }
            if settings.onError == .show, !settings.keepsSource { show(fault, inPlaceOf: block) }
        }
    }

    private mutating func show(_ fault: Diagnostic, inPlaceOf block: DiagramBlock) {
        let lines = fault.formatted(file: path.fileName).escapedAsEntities.split(separator: "\n")
        let message = lines.joined(separator: "<br>").inlinedSVG
        let box = "<pre class=\"flowpress-error\" style=\"\(Self.errorStyle)\">\(message)</pre>"
        if case .link(let link) = block.source { return editor.replace(link.range, with: box) }
        editor.replace(block.lines, withParagraph: [box])
    }

    private mutating func rewrite(_ fence: Fence, from inclusion: Inclusion?, in block: DiagramBlock) throws
        -> [Diagnostic]
    {
        fenceCount += 1
        var settings = settings
        settings.pipeline.importOptions.format = fence.format
        var notes = try settings.read(
            fence.hasFileArgument ? "" : fence.options, header: fence.header, folder: path.parentPath)
        let dialect = fence.dialect(inPageAt: path)
        // The builders that number figures take only a file for one.
        if dialect != .commonMark, !settings.figure.isEmpty { settings.isInline = false }
        if dialect == .commonMark || settings.goesIntoPage { notes += settings.figure.warningsOfLostAttributes }
        settings.pipeline = settings.pipeline.forInput(at: inclusion.map { file(at: $0.path) } ?? path)
        let source = try inclusion.map { try $0.contents(of: file(at: $0.path)) } ?? Data(fence.content)
        let drawn = try DrawnDiagram(source, settings: settings)
        let figure = settings.figure
        let address = settings.goesIntoPage ? nil : store(drawn, as: "\(stem)-diagram-\(fenceCount)", settings)
        let additions = block.fencePicture?.image.additions ?? ""
        let image = address.map { "![\(drawn.alt.altTextEscaped)](\($0)\(additions))" } ?? drawn.html(isBlock: true)
        if settings.keepsSource {
            put(image, after: fence, in: block)
        } else if let earlier = block.fencePicture, figure.isEmpty || !earlier.followsDirectly {
            // Only the image changes, since what stands round it is the user's.
            editor.replace(earlier.image.range, with: image)
            editor.replace(earlier.marker, with: "")
            let end =
                earlier.followsDirectly ? earlier.image.range.lowerBound : editor.range(of: block.lines).upperBound
            editor.remove(from: block.lines.lowerBound, to: end)
        } else if block.isInHTML {
            let tag = address.map { "<img src=\"\($0)\" alt=\"\(drawn.alt.onOneLine.escapedAsEntities)\">" }
            editor.replace(editor.range(of: block.lines), with: figure.html(round: tag ?? image))
        } else {
            if let earlier = block.fencePicture {
                for range in [earlier.image.range, earlier.marker] { editor.replace(range, with: "") }
            }
            let lines = address.map {
                figure.lines(showing: $0, alt: drawn.alt, in: dialect, marks: fence.marks.string)
            }
            editor.replace(block.lines, withParagraph: lines ?? [figure.html(round: image)])
        }
        return notes + drawn.warnings
    }

    /// The source keeps its caption and its label, so the image is a bare one.
    private mutating func put(_ image: String, after fence: Fence, in block: DiagramBlock) {
        // Without its closing line, the fence would swallow the picture.
        var added = fence.isClosed ? [] : [fence.marks.string]
        if settings.foldsSource, !block.isFolded {
            editor.add(SourceFold.opening, before: block.lines.lowerBound)
            added += ["", SourceFold.closing]
        }
        if let earlier = block.fencePicture {
            editor.replace(earlier.image.range, with: image)
        } else {
            added += ["", image + PictureMarker.ofFence(inMDX: isMDX)]
        }
        if !added.isEmpty { editor.add(added, after: block.lines) }
    }

    private mutating func rewrite(_ link: ImageLink) throws -> [Diagnostic] {
        let file = self.file(at: link.path)
        var settings = settings
        settings.pipeline = settings.pipeline.forInput(at: file)
        settings.alt = link.alt.isEmpty ? nil : link.alt.string
        let drawn = try DrawnDiagram(Files.read(file), settings: settings)
        if settings.goesIntoPage {
            editor.replace(link.range, with: drawn.html(isBlock: false))
        } else {
            let address = store(drawn, as: "\(stem)-\(link.path.fileName.droppingExtension)", settings)
            let marker = settings.keepsSource ? PictureMarker.ofLink(to: link.destination, inMDX: isMDX) : ""
            let alt = settings.alt ?? drawn.alt.altTextEscaped
            editor.replace(link.range, with: "![\(alt)](\(address)\(link.additions))\(marker)")
        }
        return drawn.warnings
    }

    /// mdBook may bring other pages in only after we have run, so we bring in those that hold diagrams.
    private mutating func include(_ inclusion: Inclusion, on line: Int) {
        let file = self.file(at: inclusion.path)
        // Of a file that cannot be read, mdBook tells.
        guard let contents = try? inclusion.contents(of: file) else { return }
        var settings = settings
        settings.inclusionDepth -= 1
        let inner = PageRewriter(Array(contents), path: file, settings: settings)
        let place = TextLocation(line: line + 1, column: 1)
        warnings += inner.warnings.map { $0.nested(inFile: inclusion.path, at: place) }
        errors += inner.errors.map { $0.mapDiagnostic { $0.nested(inFile: inclusion.path, at: place) } }
        drawnCount += inner.drawnCount
        leftCount += inner.leftCount
        guard inner.text != inner.page else { return }
        editor.replace(editor.range(of: line...line), with: inclusion.rebasing(inner.text[...].string))
    }

    private func file(at address: String) -> String {
        address.hasPrefix("/")
            ? settings.root.appendingPath(String(address.dropFirst())) : path.parentPath.appendingPath(address)
    }

    /// Keeps a picture under a name that no other has, and returns its address.
    private mutating func store(_ drawn: DrawnDiagram, as usualName: String, _ settings: DiagramSettings) -> String {
        let base = settings.numberedAddress.map { "\($0)-\(fenceCount)" } ?? settings.name ?? usualName
        let suffix = settings.format.fileExtension
        var file = "\(base).\(suffix)"
        var count = 1
        while !pictureNames.insert(file).inserted {
            count += 1
            file = "\(base)-\(count).\(suffix)"
        }
        pictures.append(Picture(name: file, isNameStated: settings.name != nil, data: drawn.data, images: drawn.images))
        return file.asAddress
    }
}

extension Fence {
    fileprivate func dialect(inPageAt path: String) -> Figure.Dialect {
        if path.lowercasedExtension == "qmd" { return .quarto }
        return syntax == .directive ? .myst : syntax == .attributes || options.hasPrefix("{") ? .pandoc : .commonMark
    }

    /// A message about the content, with its place in the page.
    fileprivate func locate(_ diagnostic: Diagnostic, openedBy opening: MarkdownLine, includedFrom file: String?)
        -> Diagnostic
    {
        let column = 1 + opening.lead.count
        if let file { return diagnostic.nested(inFile: file, at: TextLocation(line: firstLine + 1, column: column)) }
        var located = diagnostic
        let inside = diagnostic.location ?? TextLocation(line: 0, column: column)
        let stripped = strippedCounts.indices.contains(inside.line - 1) ? strippedCounts[inside.line - 1] : 0
        located.location = TextLocation(
            line: firstLine + 1 + inside.line, column: inside.column + stripped, excerpt: inside.excerpt)
        return located
    }
}
