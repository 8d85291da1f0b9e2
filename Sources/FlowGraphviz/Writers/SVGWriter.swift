import FlowMarks
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Writes SVG with Graphviz's groups, classes, ids and links.
///
/// Doxygen edits it line by line, so the size and each link start a line. Both Doxygen and PlantUML count on its frame:
/// the origin is the drawing's bottom left corner, so y is negative, and one transform moves it into view.
struct SVGWriter {
    private let drawing: GraphvizDrawing
    private let picture: Picture
    private var svg: SVGMarkup

    static func file(of drawing: GraphvizDrawing, isInline: Bool) -> Data {
        var writer = SVGWriter(drawing: drawing, picture: drawing.picture, svg: SVGMarkup(for: drawing.picture))
        writer.svg.origin = XYPosition(x: drawing.scene.bounds.x, y: drawing.scene.bounds.maxY)
        if !isInline { writer.writeProlog() }
        writer.writeOpening(hasNamespaces: !isInline)
        writer.writePage()
        for element in drawing.elements { writer.write(element) }
        writer.svg.body += "</g>\n</svg>\n"
        return writer.svg.body.data
    }

    private mutating func writeProlog() {
        svg.body += "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n"
        if let sheet = Hyperlink(drawing.graph.subgraphs[0].attributes.written["stylesheet"]?.text) {
            svg.body += "<?xml-stylesheet href=\"\(sheet.written.markupEscaped)\" type=\"text/css\"?>\n"
        }
    }

    private mutating func writeOpening(hasNamespaces: Bool) {
        let root = drawing.graph.subgraphs[0]
        let zoom = picture.scale * GraphvizDrawing.pointsPerInch / RenderOptions.pixelsPerInch
        let sides = [picture.size.width, picture.size.height].map {
            ($0 * zoom).roundedToHundredths.rounded(.up).shortText
        }
        let scale = ((zoom * 1e6).rounded() / 1e6).shortText
        let corner = picture.viewport.picturePoint(of: svg.origin).roundedToHundredths
        let shift = corner.x.shortText + " " + corner.y.shortText
        let namespaces = #" xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#
        svg.body += """
            \(OwnPicture.graphvizComment)
            <svg width="\(sides[0])pt" height="\(sides[1])pt"
             viewBox="0.00 0.00 \(sides[0]).00 \(sides[1]).00"\(hasNamespaces ? namespaces : "")>
            <g
            """
        svg.add("id", drawing.graphID)
        svg.addClass("graph", and: picture.names.classes)
        svg.add("transform", "scale(\(scale) \(scale)) rotate(0) translate(\(shift))")
        svg.body +=
            " font-family=\"\(svg.sansFamilies)\" stroke-linejoin=\"round\" text-rendering=\"geometricPrecision\">\n"
        if !root.name.isEmpty { writeTitle(root.name) }
    }

    private mutating func writePage() {
        linking(picture.link, tooltip: nil, id: drawing.graphID) { writer in
            if writer.picture.background.opacity > 0 { writer.write(writer.drawing.page) }
            if let heading = writer.drawing.heading { writer.writeInk(of: heading) }
        }
    }

    private mutating func write(_ element: DrawnElement) {
        svg.body += "<g"
        svg.add("id", element.id)
        svg.addClass(element.kind, and: element.main?.names.classes)
        svg.body += ">\n"
        writeTitle(element.title)
        for group in element.groups {
            let id = element.id(of: group)
            linking(group.link, tooltip: element.tooltip(of: group), id: id) { $0.writeInk(of: group) }
            for (hotspot, id) in element.hotspots(of: group) {
                linking(hotspot.link, tooltip: hotspot.tooltip, id: id) { writer in
                    writer.svg.addClickableArea(hotspot.frame)
                    writer.svg.body += "\n"
                }
            }
        }
        svg.body += "</g>\n"
    }

    private mutating func writeTitle(_ title: String) {
        let pieces = title.markupEscaped.split(separator: "-", omittingEmptySubsequences: false)
        svg.body += "<title>\(pieces.joined(separator: "&#45;"))</title>\n"
    }

    private mutating func linking(_ link: Hyperlink?, tooltip: String?, id: String, body: (inout SVGWriter) -> Void) {
        guard link != nil || tooltip != nil else { return body(&self) }
        svg.body += "<g"
        svg.add("id", "a_" + id)
        svg.body += "><a"
        svg.add("xlink:href", link?.written)
        svg.add("xlink:title", tooltip)
        svg.add("target", link?.target)
        svg.body += ">\n"
        body(&self)
        svg.body += "</a>\n</g>\n"
    }

    private mutating func writeInk(of group: MarkGroup) {
        for shape in group.shapes { write(shape) }
        guard group.words != nil else { return }
        svg.addLabel(of: group, dark: group)
        svg.body += "\n"
    }

    private mutating func write(_ shape: ShapeMark) {
        guard !shape.path.segments.isEmpty else { return }
        let origin = svg.origin
        func list(_ points: some Sequence<XYPosition>) -> String {
            points.map { ($0 - origin).pairText }.joined(separator: " ")
        }
        func open(_ name: String) {
            svg.body += "<" + name
            svg.addPaint(of: shape, dark: shape)
        }
        switch Primitive(shape) {
        case _ where shape.part == .plate:
            // Graphviz has no plates, so no rule for an edge's paths and polygons may reach one.
            svg.body += "<rect"
            svg.add(shape.path.bounds)
            svg.addPaint(of: shape, dark: shape)
        case .polygon(let points):
            open("polygon")
            svg.add("points", list(points))
        case .polyline(let points):
            open("polyline")
            svg.add("points", list(points))
        case .ellipse(let frame):
            open("ellipse")
            svg.add("cx", frame.center.x - origin.x)
            svg.add("cy", frame.center.y - origin.y)
            svg.add("rx", frame.width / 2)
            svg.add("ry", frame.height / 2)
        case .spline(var path):
            // PlantUML reads only M and C, so a closed path has no Z.
            if shape.fill != nil, path.end != path.start { path.segments.append(.line(to: path.start)) }
            open("path")
            svg.add("d", "M\(list([path.start]))C\(list(path.splinePoints.dropFirst()))")
        }
        svg.body += "/>\n"
    }
}

extension XYPosition {
    var pairText: String { x.roundedToHundredths.shortText + "," + y.roundedToHundredths.shortText }
}
