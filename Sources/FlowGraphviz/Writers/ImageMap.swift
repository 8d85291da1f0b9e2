import FlowLayout
import FlowMarks
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The parts of a drawing's PNG that have a link or a tooltip.
struct ImageMap {
    private struct Area {
        let shape: String
        /// In the PNG's pixels.
        let points: [XYPosition]
        let id: String
        let link: Hyperlink?
        let tooltip: String?
    }

    /// Sphinx gives a map a name of its own if it has this one, which Graphviz makes up for a graph without any.
    private static let unnamed: String = "%3"
    /// How far from an edge's line a click still counts, in pixels.
    private static let edgeReach: Double = 3

    private let drawing: GraphvizDrawing
    private let hasPolygons: Bool
    /// From the flow to the PNG's pixels.
    private let transform: Viewport
    /// The first area under a click wins, so what lies on top comes first.
    private var areas: [Area] = []

    init(of drawing: GraphvizDrawing, hasPolygons: Bool) throws {
        self.drawing = drawing
        self.hasPolygons = hasPolygons
        transform = drawing.picture.viewport.scaled(by: try drawing.scene.rasterScale())
        let elements = drawing.elements
        for element in elements { if case .node = element.origin { add(element) } }
        for element in elements { if case .edge = element.origin { add(element) } }
        for element in elements.reversed() { if case .cluster = element.origin { add(element) } }
    }

    /// The map that a browser follows.
    var html: Data {
        let picture = drawing.picture
        let name = (drawing.graph.subgraphs[0].name.nilIfEmpty ?? Self.unnamed).markupEscaped
        let page = picture.link.map {
            [area("rect", picture.view.farCorners, id: drawing.graphID, link: $0, tooltip: nil)]
        }
        var map = SVGMarkup(for: picture)
        map.body += "<map id=\"\(name)\" name=\"\(name)\">\n"
        for area in areas + (page ?? []) {
            map.body += "<area"
            map.add("shape", area.shape)
            map.add("id", area.id)
            map.add("href", area.link?.written)
            map.add("target", area.link?.target)
            map.add("title", area.tooltip)
            map.add("alt", "")
            map.add("coords", area.points.map(\.pairText).joined(separator: ","))
            map.body += "/>\n"
        }
        map.body += "</map>\n"
        return map.body.data
    }

    /// The map that a web server follows.
    var serverSideText: Data {
        func word(_ link: Hyperlink) -> String { link.written.percentEncoded { _ in true } }
        let lines = areas.compactMap { area in
            area.link.map { ([area.shape, word($0)] + area.points.map(\.pairText)).joined(separator: " ") }
        }
        let page = drawing.picture.link.map { ["default " + word($0)] } ?? []
        return Data((["base referer"] + page + lines).map { $0 + "\n" }.joined().utf8)
    }

    private mutating func add(_ element: DrawnElement) {
        for group in element.groups.reversed() {
            let id = element.id(of: group)
            for (hotspot, id) in element.hotspots(of: group).reversed() {
                areas.append(
                    area("rect", hotspot.frame.farCorners, id: id, link: hotspot.link, tooltip: hotspot.tooltip))
            }
            let tooltip = element.tooltip(of: group)
            guard group.link != nil || tooltip != nil, let (shape, points) = outline(of: group) else { continue }
            areas.append(area(shape, points, id: id, link: group.link, tooltip: tooltip))
        }
    }

    /// Nil for a line, if there may be no polygons.
    private func outline(of group: MarkGroup) -> (shape: String, points: [XYPosition])? {
        switch group.target {
        case .inside(let outline) where hasPolygons: ("poly", outline.flattened(steps: 5))
        case .along(let line, let spread): hasPolygons ? ("poly", band(along: line, spread: spread)) : nil
        case .bounds, .inside: ("rect", group.bounds.farCorners)
        }
    }

    private func band(along path: FlowPath, spread: Double) -> [XYPosition] {
        let line = FlowPath(through: path.flattened(steps: 6))
        let reach = Self.edgeReach / transform.zoom + spread
        return line.shifted(sideways: reach).flattened() + line.shifted(sideways: -reach).flattened().reversed()
    }

    private func area(_ shape: String, _ points: [XYPosition], id: String, link: Hyperlink?, tooltip: String?) -> Area {
        let pixels = points.map(transform.picturePoint).map {
            XYPosition(x: ($0.x + 0.5).rounded(.down), y: ($0.y + 0.5).rounded(.down))
        }
        return Area(shape: shape, points: pixels, id: id, link: link, tooltip: tooltip)
    }
}

extension FlowRect {
    /// The top left and the bottom right one.
    fileprivate var farCorners: [XYPosition] { [origin, XYPosition(x: maxX, y: maxY)] }
}
