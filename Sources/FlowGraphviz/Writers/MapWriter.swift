import FlowLayout
import FlowMarks
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Writes the HTML image map of a drawing's PNG.
struct MapWriter {
    /// Sphinx gives a map a name of its own if it has this one, which Graphviz makes up for a graph without any.
    private static let unnamed: String = "%3"
    /// How far from an edge's line a click still counts, in pixels.
    private static let edgeReach: Double = 3

    /// From the flow to the PNG's pixels.
    private let transform: Viewport
    private var map: SVGMarkup

    static func file(of drawing: GraphvizDrawing) throws -> Data {
        let picture = drawing.picture
        let name = (drawing.graph.subgraphs[0].name.nilIfEmpty ?? unnamed).markupEscaped
        var writer = MapWriter(
            transform: picture.viewport.scaled(by: try drawing.scene.rasterScale()), map: SVGMarkup(for: picture))
        writer.map.body += "<map id=\"\(name)\" name=\"\(name)\">\n"
        // The first area under a click wins, so what lies on top comes first.
        let elements = drawing.elements
        for element in elements { if case .node = element.origin { writer.write(element) } }
        for element in elements { if case .edge = element.origin { writer.write(element) } }
        for element in elements.reversed() { if case .cluster = element.origin { writer.write(element) } }
        writer.write(picture.view, id: drawing.graphID, link: picture.link, tooltip: nil)
        writer.map.body += "</map>\n"
        return writer.map.body.data
    }

    private mutating func write(_ element: DrawnElement) {
        for group in element.groups.reversed() {
            let id = element.id(of: group)
            let tooltip = element.tooltip(of: group)
            for (index, hotspot) in group.hotspots.enumerated().reversed() {
                write(hotspot.frame, id: "\(id)_\(index)", link: hotspot.link, tooltip: nil)
            }
            guard group.link != nil || tooltip != nil else { continue }
            switch group.target {
            case .bounds:
                write(group.bounds, id: id, link: group.link, tooltip: tooltip)
            case .inside(let outline):
                write("poly", outline.flattened(steps: 5), id: id, link: group.link, tooltip: tooltip)
            case .along(let line, let spread):
                write("poly", band(along: line, spread: spread), id: id, link: group.link, tooltip: tooltip)
            }
        }
    }

    private func band(along path: FlowPath, spread: Double) -> [XYPosition] {
        let line = FlowPath(through: path.flattened(steps: 6))
        let reach = Self.edgeReach / transform.zoom + spread
        return line.shifted(sideways: reach).flattened() + line.shifted(sideways: -reach).flattened().reversed()
    }

    private mutating func write(_ frame: FlowRect, id: String, link: Hyperlink?, tooltip: String?) {
        guard link != nil || tooltip != nil else { return }
        write("rect", [frame.origin, XYPosition(x: frame.maxX, y: frame.maxY)], id: id, link: link, tooltip: tooltip)
    }

    private mutating func write(_ shape: String, _ points: [XYPosition], id: String, link: Hyperlink?, tooltip: String?)
    {
        let numbers = points.map(transform.picturePoint).flatMap { [$0.x, $0.y] }.map {
            ($0 + 0.5).rounded(.down).shortText
        }
        map.body += "<area"
        map.add("shape", shape)
        map.add("id", id)
        map.add("href", link?.written)
        map.add("target", link?.target)
        map.add("title", tooltip)
        map.add("alt", "")
        map.add("coords", numbers.joined(separator: ","))
        map.body += "/>\n"
    }
}
