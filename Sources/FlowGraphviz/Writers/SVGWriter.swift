import FlowModel
import FlowRender

/// Writes SVG with Graphviz's groups, classes, ids and links.
///
/// Doxygen edits it line by line, so the size and each link start a line.
struct SVGWriter {
    private let drawing: GraphvizDrawing
    private var svg: SVGMarkup

    private var scene: Scene { drawing.scene }

    static func text(of drawing: GraphvizDrawing) -> String {
        var writer = SVGWriter(drawing: drawing, svg: SVGMarkup(for: drawing.scene))
        writer.writeOpening()
        writer.writePage()
        for element in drawing.elements { writer.write(element) }
        return writer.svg.body + "</g>\n</svg>\n"
    }

    private mutating func writeOpening() {
        let root = drawing.graph.subgraphs[0]
        let zoom = scene.scale * GraphvizDrawing.pointsPerInch / RenderOptions.pixelsPerInch
        let sides = [scene.size.width, scene.size.height].map { ($0 * zoom).roundedToHundredths.rounded(.up).shortText }
        let scale = ((zoom * 1e6).rounded() / 1e6).shortText
        svg.body += "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n"
        if let sheet = Link(root.attributes.written["stylesheet"]?.text) {
            svg.body += "<?xml-stylesheet href=\"\(sheet.written.markupEscaped)\" type=\"text/css\"?>\n"
        }
        svg.body += """
            \(OwnPicture.graphvizComment)
            <svg width="\(sides[0])pt" height="\(sides[1])pt"
             viewBox="0.00 0.00 \(sides[0]).00 \(sides[1]).00" xmlns="http://www.w3.org/2000/svg" \
            xmlns:xlink="http://www.w3.org/1999/xlink">
            <g id="\(graphID.markupEscaped)"\(SVGMarkup.classAttribute("graph", adding: scene.className)) \
            transform="scale(\(scale) \(scale)) rotate(0) translate(\(scene.viewport.x.shortText) \(scene.viewport.y.shortText))" \
            font-family="\(svg.sansFamilies)" stroke-linejoin="round" text-rendering="geometricPrecision">

            """
        if !root.name.isEmpty { writeTitle(root.name) }
    }

    private var graphID: String { scene.elementID ?? "graph0" }

    private mutating func writePage() {
        linking(scene.link, tooltip: nil, id: graphID) { writer in
            if writer.scene.background.opacity > 0 { writer.write(writer.scene.page) }
            if let heading = writer.drawing.heading { writer.writeInk(of: heading) }
        }
    }

    private mutating func write(_ element: DrawnElement) {
        let classes = SVGMarkup.classAttribute(element.key.kind.rawValue, adding: element.main?.extra?.className)
        svg.body += "<g id=\"\(element.id.markupEscaped)\"\(classes)>\n"
        writeTitle(element.title)
        for figure in element.figures {
            let id = element.id(of: figure)
            linking(figure.link, tooltip: element.tooltip(of: figure), id: id) { $0.writeInk(of: figure) }
            for (index, hotspot) in figure.hotspots.enumerated() {
                linking(hotspot.link, tooltip: nil, id: "\(id)_\(index)") { writer in
                    writer.svg.addClickableArea(hotspot.frame)
                    writer.svg.body += "\n"
                }
            }
        }
        svg.body += "</g>\n"
    }

    private mutating func writeTitle(_ title: String) {
        svg.body +=
            "<title>\(title.markupEscaped.split(separator: "-", omittingEmptySubsequences: false).joined(separator: "&#45;"))</title>\n"
    }

    private mutating func linking(_ link: Link?, tooltip: String?, id: String, body: (inout SVGWriter) -> Void) {
        guard link != nil || tooltip != nil else { return body(&self) }
        svg.body += "<g id=\"a_\(id.markupEscaped)\"><a" + SVGMarkup.attribute("xlink:href", link?.written)
        svg.body += SVGMarkup.attribute("xlink:title", tooltip) + SVGMarkup.attribute("target", link?.target) + ">\n"
        body(&self)
        svg.body += "</a>\n</g>\n"
    }

    private mutating func writeInk(of figure: Figure) {
        for (index, mark) in figure.marks.enumerated() {
            guard figure.role == .edgeLabel, index == 0 else {
                write(mark, isEdge: index < figure.markCounts.line)
                continue
            }
            // Graphviz has no plates, so no rule for an edge's paths and polygons may reach one.
            svg.body += "<rect \(SVGMarkup.attributes(of: mark.path.bounds))"
            svg.addPaint(of: mark, dark: mark)
            svg.body += "/>\n"
        }
        guard let label = figure.label else { return }
        svg.add(label, dark: label)
        svg.body += "\n"
    }

    private mutating func write(_ mark: Mark, isEdge: Bool = false) {
        func list(_ points: [XYPosition]) -> String { points.map(\.pairText).joined(separator: " ") }
        let (name, geometry) =
            switch Primitive(mark, isEdge: isEdge) {
            case .polygon(let points): ("polygon", "points=\"\(list(points))\"")
            case .polyline(let points): ("polyline", "points=\"\(list(points))\"")
            case .ellipse(let frame):
                (
                    "ellipse",
                    zip(["cx", "cy", "rx", "ry"], [frame.center.x, frame.center.y, frame.width / 2, frame.height / 2])
                        .map { "\($0)=\"\(SVGMarkup.number($1))\"" }.joined(separator: " ")
                )
            case .spline(let path):
                (
                    "path",
                    "d=\"M\(path.start.pairText)C\(list(Array(path.splinePoints.dropFirst())))\(mark.fill == nil ? "" : "Z")\""
                )
            }
        guard !mark.path.segments.isEmpty else { return }
        svg.body += "<" + name
        svg.addPaint(of: mark, dark: mark)
        svg.body += " \(geometry)/>\n"
    }
}

extension XYPosition {
    var pairText: String { x.roundedToHundredths.shortText + "," + y.roundedToHundredths.shortText }
}
