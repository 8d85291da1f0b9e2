import FileAccess
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Draws the diagrams in the tree of a document that Pandoc has read.
package struct PandocFilter {
    package static let usualFolder: String = "flowpress-pictures"
    /// A PNG has twice the pixels of its size on the page, so that it is sharp in print.
    private static let rasterScale: Double = 2
    private static let mediaTypes: [PictureFormat: String] = [.png: "image/png", .pdf: "application/pdf"]

    package private(set) var warnings: [Diagnostic] = []

    private let writer: PandocWriter
    private let folder: String
    private let onError: ErrorHandling
    private var settings: DiagramSettings
    /// Pandoc has an element for figures since its version 3.
    private var hasFigures: Bool = true
    private var diagramCount: Int = 0

    /// - Parameters:
    ///   - format: The format that Pandoc writes.
    ///   - pipeline: How to read and draw.
    ///   - folder: Where pictures go that the output only names.
    ///   - onError: What becomes of a faulty diagram.
    package init(for format: String, pipeline: Pipeline, folder: String, onError: ErrorHandling) {
        writer = PandocWriter(format)
        self.folder = folder
        self.onError = onError
        settings = DiagramSettings(pipeline: pipeline, format: writer.format, isInline: writer.takesHTML)
        if writer.format == .png { settings.pipeline.renderOptions.scale *= Self.rasterScale }
    }

    /// The options under `flowpress` in a document's metadata, as arguments of a command line.
    package static func arguments(in document: JSONValue) -> [String] {
        (document["meta"]?["flowpress"]?["c"]?.object ?? JSONObject()).map {
            "--\($0.key)=\(Pandoc.text(of: $0.value))"
        }
    }

    package mutating func filtering(_ document: JSONValue) throws -> JSONValue {
        guard var members = document.object, let blocks = document["blocks"],
            let version = document["pandoc-api-version"]?.array?.compactMap(\.double)
        else { throw FlowError(.badInput, "expected what Pandoc sends to a filter: a document as JSON") }
        hasFigures = !version.lexicographicallyPrecedes([1, 23])
        members["blocks"] = try drawingDiagrams(in: blocks)
        return .object(members)
    }

    private mutating func drawingDiagrams(in json: JSONValue) throws -> JSONValue {
        if let elements = json.array { return .array(try elements.map { try drawingDiagrams(in: $0) }) }
        guard var members = json.object, let content = json["c"] else { return json }
        let parts = content.array ?? []
        do {
            if let drawn = try drawing(json["t"]?.string, of: parts) { return drawn }
        } catch {
            let error = FlowError(wrapping: error).mapDiagnostic(locate)
            guard onError != .fail else { throw error }
            warnings.append(Diagnostic(.warning, error.diagnostic.message + "; the diagram stays as it is"))
        }
        members["c"] = try drawingDiagrams(in: content)
        return .object(members)
    }

    /// Nil for an element that is no diagram.
    private mutating func drawing(_ kind: String?, of parts: [JSONValue]) throws -> JSONValue? {
        switch (kind, parts.count) {
        case ("CodeBlock", 2):
            guard let attributes = PandocAttributes(parts[0]), let code = parts[1].string else { return nil }
            return try drawing(code: code, attributes)
        case ("RawBlock", 2) where parts[0] == "html":
            // Quarto turns its own cells into such tags before any filter runs.
            let page = Array((parts[1].string ?? "").utf8)
            let lines = MarkdownLine.lines(of: page)
            guard let first = lines.first,
                let fence = DiagramTag(atStartOf: first.text)?.fence(at: 0, of: lines, in: page),
                fence.isClosed, fence.lastLine == lines.lastIndex(where: { !$0.isBlank })
            else { return nil }
            return try drawing(code: fence.content[...].string, PandocAttributes(classes: [fence.language]))
        case ("Image", 3):
            guard let target = parts[2].array?.compactMap(\.string), target.count == 2,
                case let file = target[0].unescapedAddress, file.isLocalGraph,
                var attributes = PandocAttributes(parts[0])
            else { return nil }
            diagramCount += 1
            var settings = settings
            settings.isInline = false
            settings.pipeline = settings.pipeline.forInput(at: file)
            let drawn = try draw(Files.read(file), settings)
            attributes.values += size(of: drawn, settings, unlessIn: attributes)
            let address = try store(drawn, as: settings.format)
            return Pandoc.image(attributes, words: parts[1].array ?? [], address: address, title: target[1])
        default: return nil
        }
    }

    private mutating func drawing(code: String, _ attributes: PandocAttributes) throws -> JSONValue? {
        guard let language = attributes.classes.first(where: { Fence.formats[$0] != nil }),
            !attributes.classes.contains("skip")
        else { return nil }
        var fence = Fence(syntax: .attributes, marks: [], language: language, options: "", firstLine: 0, lastLine: 0)
        fence.content = Array(code.utf8)
        fence.header = WrittenOption.ofCell(code)
        if case .code = fence.purpose { return nil }
        diagramCount += 1
        if case .undrawn(let reason) = fence.purpose {
            guard !settings.pipeline.isStrict else { throw FlowError(.badInput, reason) }
            warnings.append(locate(Diagnostic(.warning, reason + ", so it stays as it is")))
            return nil
        }
        var settings = settings
        settings.pipeline.importOptions.format = fence.format
        settings.figure.label = attributes.id.nilIfEmpty
        let notes =
            try settings.take(attributes.values, folder: "") + settings.read("", header: fence.header, folder: "")
        warnings += (notes + (settings.goesIntoPage ? settings.figure.warningsOfLostAttributes : [])).map(locate)
        settings.pipeline = settings.pipeline.forInput(at: fence.inclusion?.path ?? "")
        let source = try fence.inclusion.map { try $0.contents(of: $0.path) } ?? Data(fence.content)
        return try block(showing: draw(source, settings), settings)
    }

    private mutating func draw(_ source: Data, _ settings: DiagramSettings) throws -> DrawnDiagram {
        let drawn = try DrawnDiagram(source, settings: settings)
        warnings += drawn.warnings.map(locate)
        return drawn
    }

    private func block(showing drawn: DrawnDiagram, _ settings: DiagramSettings) throws -> JSONValue {
        let figure = settings.figure
        let id = figure.label ?? ""
        let caption = figure.caption.map(Pandoc.words(ofMarkdown:))
        if settings.goesIntoPage {
            let html = drawn.html(isBlock: true)
            guard let caption, hasFigures else { return Pandoc.rawHTML(figure.html(round: html)) }
            // Quarto drops raw HTML that stands in a figure by itself.
            let holder = Pandoc.element("Div", [PandocAttributes().json, [Pandoc.rawHTML(html)]])
            return Pandoc.figure(id: id, caption: caption, holding: holder)
        }
        var attributes = PandocAttributes(id: caption != nil && hasFigures ? "" : id, values: figure.attributes)
        attributes.values += size(of: drawn, settings, unlessIn: attributes)
        let address = try store(drawn, as: settings.format)
        if let caption, !hasFigures {
            return Pandoc.element("Para", [Pandoc.image(attributes, words: caption, address: address, title: "fig:")])
        }
        let image = Pandoc.image(attributes, words: Pandoc.words(of: drawn.alt), address: address)
        guard let caption else { return Pandoc.element("Para", [image]) }
        return Pandoc.figure(id: id, caption: caption, holding: Pandoc.element("Plain", [image]))
    }

    /// Pandoc would take each pixel of a PNG for one of the page.
    private func size(of drawn: DrawnDiagram, _ settings: DiagramSettings, unlessIn attributes: PandocAttributes)
        -> [WrittenOption]
    {
        guard settings.format == .png,
            !attributes.values.contains(where: { $0.name == "width" || $0.name == "height" }),
            let image = try? PixelImage(png: drawn.data)
        else { return [] }
        let width = Double(image.width) / settings.pipeline.renderOptions.scale
        return [WrittenOption(name: "width", value: width.rounded().shortText + "px")]
    }

    /// Returns the picture's address. A file is named after its bytes, so documents can share the folder.
    private func store(_ drawn: DrawnDiagram, as format: PictureFormat) throws -> String {
        guard !writer.embedsPictures else {
            return "data:\(Self.mediaTypes[format] ?? "image/svg+xml");base64,\(drawn.data.base64EncodedString())"
        }
        let path = folder.appendingPath("\(drawn.data.fingerprint).\(format.fileExtension)")
        try Files.write(drawn.data, to: path, claim: .ofPicture(showing: drawn.images, wayOut: "name another --folder"))
        return path.asAddress
    }

    /// Pandoc's tree has no lines, so a message names the diagram by its number.
    private func locate(_ diagnostic: Diagnostic) -> Diagnostic {
        let line = diagnostic.location.map { ", line \($0.line)" } ?? ""
        return Diagnostic(diagnostic.severity, "diagram \(diagramCount)\(line): \(diagnostic.message)")
    }
}
