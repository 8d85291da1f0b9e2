import FlowDOT
import FlowImport
import FlowLayout
import FlowMarks
import FlowModel
import FlowPipeline
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// One graph, drawn. A unit of its flow is a point.
package struct GraphvizDrawing {
    static let pointsPerInch: Double = 72
    /// Graphviz's margin round a picture, which its clients' pages are made for.
    private static let padding: Double = 4

    let entry: DOTFile.Entry
    package let scene: Scene
    private let isYDown: Bool

    var graph: DOTGraph { entry.graph }

    package init(_ entry: DOTFile.Entry, images: ImageLoader?, isYDown: Bool) throws {
        self.entry = entry
        self.isYDown = isYDown
        var options = RenderOptions(layoutMode: entry.engine.keepsPositions ? .never : .always)
        options.unitsPerInch = Self.pointsPerInch
        options.isAlgorithmOpen = true
        options.imageLoader = images
        options.vectors = Pipeline().drawingOptions.vectors
        // Lines keep their width in pixels, so that they stay sharp.
        options.theme.borderWidth = Theme.pageLineWidth * Self.pointsPerInch / RenderOptions.pixelsPerInch
        options.theme.edgeWidth = options.theme.borderWidth
        options.layout.routesAroundNodes = entry.engine != .dot && entry.engine != .nop2 && entry.graph.asksForSplines
        var diagram = entry.diagram
        var preferences = diagram.picture.preferences ?? PicturePreferences()
        preferences.padding = preferences.padding ?? FlowSize(width: Self.padding, height: Self.padding)
        diagram.picture.preferences = preferences
        scene = Scene(try Composition(diagram, options: options), for: [.png])
    }

    var picture: Picture { scene.picture }

    /// The files that the graph names as images, whether or not they can be drawn.
    var imagePaths: [String] {
        scene.shownImages.sources + graph.nodes.compactMap { $0.attributes.written["shapefile"]?.text }
    }

    var graphID: String { picture.names.id ?? "graph0" }

    /// The whole picture, in the colour of its background.
    var page: ShapeMark { ShapeMark(path: FlowShape.rectangle.outline(in: picture.view), fill: picture.background) }

    func warnings(for formats: [GraphvizFormat]) -> [Diagnostic] {
        let strictest: PictureFormat =
            formats.contains(.png) ? .png : formats.contains(where: \.isPainted) ? .pdf : .svg
        return entry.file.warnings + entry.file.locate(scene.warnings(for: strictest))
    }

    package func data(as format: GraphvizFormat) throws -> Data {
        switch format {
        case .png: try scene.data(as: .png)
        case .pdf: try scene.data(as: .pdf)
        case .ps, .ps2, .eps: try PostScriptPainter.file(of: picture, isEncapsulated: format == .eps)
        case .svg, .inlineSVG: SVGWriter.file(of: self, isInline: format == .inlineSVG)
        case .svgz: try SVGWriter.file(of: self, isInline: false).gzipped()
        case .cmapx, .cmapxWithoutPolygons: try ImageMap(of: self, hasPolygons: format == .cmapx).html
        case .imap, .imapWithoutPolygons: try ImageMap(of: self, hasPolygons: format == .imap).serverSideText
        case .canon: Data(DOTWriter.text(of: graph, isPlaced: false).utf8)
        case .dot, .gv: Data(DOTWriter.text(of: placedGraph, isPlaced: true).utf8)
        case .xdot: Data(DOTWriter.text(of: paintedGraph, isPlaced: true).utf8)
        case .plain, .plainExtended: Data(PlainWriter(drawing: self, namesPorts: format == .plainExtended).text.utf8)
        case .dotJSON, .xdotJSON: Data(JSONWriter(graph: graph, readsOperations: format == .xdotJSON).text.utf8)
        case .json0: Data(JSONWriter(graph: placedGraph, readsOperations: false).text.utf8)
        case .json: Data(JSONWriter(graph: paintedGraph, readsOperations: true).text.utf8)
        }
    }

    /// A point of the flow in Graphviz's coordinates, which start at the drawing's bottom left corner.
    func placed(_ point: XYPosition) -> XYPosition {
        let bounds = scene.bounds
        return XYPosition(x: point.x - bounds.x, y: isYDown ? point.y - bounds.y : bounds.maxY - point.y)
            .roundedToHundredths
    }
}
