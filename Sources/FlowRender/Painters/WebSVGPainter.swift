import FlowLayout
import FlowModel

/// Paints a scene as SVG with real text, links and tooltips. It makes up no ids, which could clash in a page.
struct WebSVGPainter {
    private let scene: Scene
    private var svg: SVGMarkup

    static func text(of scene: Scene) -> String {
        var painter = WebSVGPainter(scene: scene, svg: SVGMarkup(for: scene))
        painter.paintBackground()
        painter.paint(scene.link.map { [Hotspot(frame: painter.view, link: $0)] } ?? [])
        for (index, figure) in scene.figures.enumerated() {
            painter.paint(figure, dark: scene.darkVariant?.figures[index] ?? figure)
        }
        return painter.opening + painter.svg.styles.element + painter.svg.body + "</svg>\n"
    }

    private var view: FlowRect { scene.viewport.flowArea(of: scene.size) }

    private var opening: String {
        // A viewer takes the height from this box's proportions and rounds it up, so the box must not come out taller.
        let boxHeight = (view.width.roundedToHundredths * view.height / view.width * 100 + 1e-6).rounded(.down) / 100
        let box = [view.x, view.y, view.width, boxHeight].map(SVGMarkup.number).joined(separator: " ")
        let (width, height) = (scene.size.width * scene.scale, scene.size.height * scene.scale)
        let names =
            SVGMarkup.classAttribute("flowpress", adding: scene.className) + SVGMarkup.attribute("id", scene.elementID)
        // An image's content is hidden from screen readers, and links must not be.
        let hasLinks = scene.link != nil || scene.figures.contains { $0.link?.address != nil || !$0.hotspots.isEmpty }
        return """
            <svg xmlns="http://www.w3.org/2000/svg"\(names) role="\(hasLinks ? "graphics-document" : "img")" \
            width="\(SVGMarkup.number(width))" height="\(SVGMarkup.number(height))" \
            viewBox="\(box)" font-family="\(svg.sansFamilies)" stroke-linejoin="round" \
            style="max-width:100%;height:auto;\(SVGMarkup.textStyle)">
            <title>\((scene.title ?? "Diagram").markupEscaped)</title>
            <desc>\((scene.statedDescription ?? scene.summary).markupEscaped)</desc>

            """
    }

    private mutating func paintBackground() {
        let dark = scene.darkVariant?.background ?? scene.background
        guard scene.background.opacity > 0 || dark.opacity > 0 else { return }
        svg.body += "<rect \(SVGMarkup.attributes(of: view))"
        svg.addFill(scene.background, dark: dark, classes: ["fp-background"])
        svg.body += "/>\n"
    }

    private mutating func paint(_ figure: Figure, dark: Figure) {
        openGroup(of: figure)
        if let tooltip = figure.tooltip ?? (figure.label?.isShortened == true ? figure.label?.text : nil) {
            svg.body += "<title>\(tooltip.markupEscaped)</title>"
        }
        let anchor = figure.link.flatMap(Self.anchor)
        svg.body += anchor ?? ""
        for (index, (mark, darkMark)) in zip(figure.marks, dark.marks).enumerated() {
            let plate =
                figure.role == .edgeLabel && index == 0 && scene.background.opacity == 0
                ? mark.fill.flatMap { svg.styles.plateClass(for: $0) } : nil
            svg.body += "<path d=\""
            svg.body += mark.path.mapPoints(\.roundedToHundredths).svgText
            svg.body += mark.fill == nil ? "\"" : " Z\""
            svg.addPaint(of: mark, dark: plate == nil ? darkMark : mark, classes: plate.map { [$0] } ?? [])
            svg.body += "/>"
        }
        if let label = figure.label { svg.add(label, dark: dark.label ?? label) }
        if anchor != nil { svg.body += "</a>" }
        // Links cannot nest, so those of cells and words lie over the figure.
        paint(figure.hotspots)
        svg.body += "</g>\n"
    }

    private mutating func paint(_ hotspots: [Hotspot]) {
        for hotspot in hotspots {
            guard let anchor = Self.anchor(for: hotspot.link) else { continue }
            svg.body += anchor
            svg.addClickableArea(hotspot.frame)
            svg.body += "</a>"
        }
    }

    private mutating func openGroup(of figure: Figure) {
        let kind =
            switch figure.role {
            case .pattern: "fp-pattern"
            case .group: "fp-node fp-group"
            case .edge: "fp-edge"
            case .node: "fp-node"
            case .nodeLabel: "fp-node-label"
            case .heading: "fp-heading"
            case .edgeLabel, .startLabel, .endLabel: "fp-edge-label"
            }
        svg.body += "<g" + SVGMarkup.classAttribute(kind, adding: figure.extra?.className)
        if figure.role != .pattern, figure.role != .heading { svg.body += " data-id=\"\(figure.id.markupEscaped)\"" }
        svg.body += SVGMarkup.attribute("id", figure.extra?.elementID) + ">"
    }

    private static func anchor(for link: Link) -> String? {
        link.address.map { "<a href=\"\($0.markupEscaped)\" target=\"\(link.target?.markupEscaped ?? "_top")\">" }
    }
}
