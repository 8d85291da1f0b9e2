import FlowImport
import FlowLayout
import FlowModel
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
        (self.entry, self.isYDown) = (entry, isYDown)
        var options = RenderOptions(layoutMode: entry.engine.keepsPositions ? .never : .always)
        (options.unitsPerInch, options.isAlgorithmOpen, options.imageLoader) = (Self.pointsPerInch, true, images)
        // Lines keep their width in pixels, so that they stay sharp.
        options.theme.borderWidth *= Self.pointsPerInch / RenderOptions.pixelsPerInch
        options.theme.edgeWidth *= Self.pointsPerInch / RenderOptions.pixelsPerInch
        options.layout.routesAroundNodes = entry.engine != .dot && entry.engine != .nop2 && entry.graph.asksForSplines
        var document = entry.flow.document
        var preferences = document.picture.preferences ?? PicturePreferences()
        preferences.padding = preferences.padding ?? FlowSize(width: Self.padding, height: Self.padding)
        document.picture.preferences = preferences
        scene = try Scene(document, options: options, for: [.png])
    }

    func warnings(forPNG: Bool) -> [Diagnostic] {
        entry.flow.warnings + entry.flow.locate(forPNG ? scene.warnings(for: .png) : scene.warnings)
    }

    package func data(as format: GraphvizFormat) throws -> Data {
        switch format {
        case .png: try scene.data(as: .png)
        case .pdf: try scene.data(as: .pdf)
        case .svg: Data(SVGWriter.text(of: self).utf8)
        case .cmapx: Data(try MapWriter.text(of: self).utf8)
        case .dot, .gv: Data(DOTWriter.text(of: placedGraph).utf8)
        case .plain, .plainExtended: Data(PlainWriter(drawing: self, namesPorts: format == .plainExtended).text.utf8)
        case .json0, .json: Data(JSONWriter(self, hasOperations: format == .json).text.utf8)
        }
    }

    /// A point of the flow in Graphviz's coordinates, which start at the drawing's bottom left corner.
    func placed(_ point: XYPosition) -> XYPosition {
        let bounds = scene.bounds
        return XYPosition(x: point.x - bounds.x, y: isYDown ? point.y - bounds.y : bounds.maxY - point.y)
            .roundedToHundredths
    }
}
