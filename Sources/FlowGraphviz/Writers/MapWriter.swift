import FlowLayout
import FlowModel
import FlowRender

/// Writes the HTML image map of a drawing's PNG.
struct MapWriter {
    /// Sphinx gives a map a name of its own if it has this one, which Graphviz makes up for a graph without any.
    private static let unnamed: String = "%3"
    /// How far from an edge's line a click still counts, in pixels.
    private static let edgeReach: Double = 3

    /// From the flow to the PNG's pixels.
    private let transform: Viewport
    private let nodes: [String: SceneNode]
    private let edges: [String: SceneEdge]
    private var text: String

    static func text(of drawing: GraphvizDrawing) throws -> String {
        let (scene, name) = (drawing.scene, (drawing.graph.subgraphs[0].name.nilIfEmpty ?? unnamed).markupEscaped)
        var writer = MapWriter(
            transform: scene.viewport.scaled(by: try scene.rasterScale()), nodes: drawing.sceneNodes,
            edges: drawing.sceneEdgesByID,
            text: "<map id=\"\(name)\" name=\"\(name)\">\n")
        // The first area under a click wins, so what lies on top comes first.
        let elements = drawing.elements
        for kind in [DrawnElement.Kind.node, .edge] {
            for element in elements where element.key.kind == kind { writer.write(element) }
        }
        for element in elements.reversed() where element.key.kind == .cluster { writer.write(element) }
        writer.write(scene.page.path.bounds, id: scene.elementID ?? "graph0", link: scene.link, tooltip: nil)
        return writer.text + "</map>\n"
    }

    private mutating func write(_ element: DrawnElement) {
        for figure in element.figures.reversed() {
            let (id, tooltip) = (element.id(of: figure), element.tooltip(of: figure))
            for (index, hotspot) in figure.hotspots.enumerated().reversed() {
                write(hotspot.frame, id: "\(id)_\(index)", link: hotspot.link, tooltip: nil)
            }
            guard figure.link != nil || tooltip != nil else { continue }
            if figure.role == .edge, let edge = edges[figure.id] {
                write("poly", band(along: edge), id: id, link: figure.link, tooltip: tooltip)
            } else if figure.role == .node, let node = nodes[figure.id], !node.exactShape.isBox {
                let outline = node.exactShape.outline(in: node.frame).flattened(steps: 5)
                write("poly", outline, id: id, link: figure.link, tooltip: tooltip)
            } else {
                write(figure.bounds, id: id, link: figure.link, tooltip: tooltip)
            }
        }
    }

    private func band(along edge: SceneEdge) -> [XYPosition] {
        let line = FlowPath(through: edge.path.flattened(steps: 6))
        let reach = Self.edgeReach / transform.zoom + edge.stroke.width * Double(max(0, edge.strands.count - 1))
        return line.shifted(sideways: reach).flattened() + line.shifted(sideways: -reach).flattened().reversed()
    }

    private mutating func write(_ frame: FlowRect, id: String, link: Link?, tooltip: String?) {
        guard link != nil || tooltip != nil else { return }
        write("rect", [frame.origin, XYPosition(x: frame.maxX, y: frame.maxY)], id: id, link: link, tooltip: tooltip)
    }

    private mutating func write(_ shape: String, _ points: [XYPosition], id: String, link: Link?, tooltip: String?) {
        let numbers = points.map(transform.picturePoint).flatMap { [$0.x, $0.y] }.map {
            ($0 + 0.5).rounded(.down).shortText
        }
        text += "<area shape=\"\(shape)\"" + SVGMarkup.attribute("id", id) + SVGMarkup.attribute("href", link?.written)
        text += SVGMarkup.attribute("target", link?.target) + SVGMarkup.attribute("title", tooltip)
        text += " alt=\"\" coords=\"\(numbers.joined(separator: ","))\"/>\n"
    }
}
