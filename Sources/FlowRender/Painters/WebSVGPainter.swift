import FlowLayout
import FlowModel

/// Paints a scene as SVG with real text, links and tooltips. It has no ids, which could clash in a page.
struct WebSVGPainter {
    let scene: Scene
    var body: String = ""
    private var styles: WebStyleSheet

    static func text(of scene: Scene) -> String {
        var painter = WebSVGPainter(scene: scene)
        painter.paintBackground()
        for (index, figure) in scene.figures.enumerated() {
            painter.paint(figure, dark: scene.darkVariant?.figures[index] ?? figure)
        }
        return painter.opening + painter.styles.element + painter.body + "</svg>\n"
    }

    private init(scene: Scene) {
        self.scene = scene
        styles = WebStyleSheet(sitePages: scene.sitePages)
    }

    private var view: FlowRect { scene.viewport.flowArea(of: scene.size) }

    /// The families of sans-serif text, as CSS lists them.
    var sansFamilies: String {
        guard !FontFamily.metricCompatibleNames.contains(scene.fontName) else { return FontKind.sans.cssFamilies }
        return "'\(scene.fontName.filter { $0 != "'" && $0 != "\\" }.markupEscaped)', " + FontKind.sans.cssFamilies
    }

    private var opening: String {
        let box = [view.x, view.y, view.width, view.height].map(Self.number).joined(separator: " ")
        // An image's content is hidden from screen readers, and links must not be.
        let role =
            scene.figures.contains { $0.link != nil || $0.label?.placed.hotspots.isEmpty == false }
            ? "graphics-document" : "img"
        return """
            <svg xmlns="http://www.w3.org/2000/svg" class="flowpress" role="\(role)" \
            width="\(Self.number(scene.size.width * scene.scale))" height="\(Self.number(scene.size.height * scene.scale))" \
            viewBox="\(box)" font-family="\(sansFamilies)" stroke-linejoin="round" \
            style="max-width:100%;height:auto;font-style:normal;font-weight:400;letter-spacing:0;word-spacing:0;\
            font-feature-settings:normal;text-rendering:geometricPrecision;direction:ltr">
            <title>\((scene.title ?? "Diagram").markupEscaped)</title>
            <desc>\((scene.statedDescription ?? scene.summary).markupEscaped)</desc>

            """
    }

    private mutating func paintBackground() {
        let dark = scene.darkVariant?.background ?? scene.background
        guard scene.background.opacity > 0 || dark.opacity > 0 else { return }
        var classes = ["fp-background"]
        body += "<rect \(Self.attributes(of: view))"
        addColor("fill", scene.background, dark: dark, classes: &classes)
        add(classes)
        body += "/>\n"
    }

    private mutating func paint(_ figure: Figure, dark: Figure) {
        let kind =
            switch figure.role {
            case .pattern: "fp-pattern"
            case .group: "fp-node fp-group"
            case .edge: "fp-edge"
            case .node: "fp-node"
            case .nodeLabel: "fp-node-label"
            case .heading: "fp-heading"
            case .edgeLabel: "fp-edge-label"
            }
        let hasID = figure.role != .pattern && figure.role != .heading
        body += "<g class=\"\(kind)\"" + (hasID ? " data-id=\"\(figure.id.markupEscaped)\">" : ">")
        if let tooltip = figure.tooltip ?? (figure.label?.isShortened == true ? figure.label?.text : nil) {
            body += "<title>\(tooltip.markupEscaped)</title>"
        }
        if let link = figure.link { body += Self.anchor(for: link) }
        for (index, (mark, darkMark)) in zip(figure.marks, dark.marks).enumerated() {
            let plate =
                figure.role == .edgeLabel && index == 0 && scene.background.opacity == 0
                ? mark.fill.flatMap { styles.plateClass(for: $0) } : nil
            paint(mark, dark: plate == nil ? darkMark : mark, classes: plate.map { [$0] } ?? [])
        }
        if let label = figure.label {
            for image in label.placed.images { paint(image) }
            for (part, darkPart) in zip(label.parts, (dark.label ?? label).parts) { paint(part, dark: darkPart) }
        }
        if figure.link != nil { body += "</a>" }
        // Links cannot nest, so those of cells and words lie over the figure.
        for hotspot in figure.label?.placed.hotspots ?? [] {
            body += Self.anchor(for: hotspot.link)
            body += "<rect \(Self.attributes(of: hotspot.frame)) fill=\"none\" pointer-events=\"all\"/></a>"
        }
        body += "</g>\n"
    }

    private mutating func paint(_ mark: Mark, dark: Mark, classes: [String]) {
        var classes = classes
        body += "<path d=\""
        body += mark.path.mapPoints(\.roundedToHundredths).svgText
        body += mark.fill == nil ? "\" fill=\"none\"" : " Z\""
        if let fill = mark.fill { addColor("fill", fill, dark: dark.fill ?? fill, classes: &classes) }
        if let stroke = mark.stroke, stroke.width > 0 {
            addColor("stroke", stroke.color, dark: dark.stroke?.color ?? stroke.color, classes: &classes)
            if stroke.width != 1 { body += " stroke-width=\"\(Self.number(stroke.width))\"" }
            if stroke.hasRoundCaps { body += " stroke-linecap=\"round\"" }
            if !stroke.dash.isEmpty {
                body += " stroke-dasharray=\"\(stroke.dash.map(Self.number).joined(separator: " "))\""
                if mark.isAnimated { classes.append(styles.motionClass(dash: stroke.dash)) }
            }
        }
        add(classes)
        body += "/>"
    }

    private mutating func paint(_ image: PlacedImage) {
        body += "<image \(Self.attributes(of: image.frame)) preserveAspectRatio=\"none\""
        if image.opacity < 1 { body += " opacity=\"\(Self.number(image.opacity))\"" }
        body += " href=\"\(image.image.dataAddress)\"/>"
    }

    /// Adds the colour of text.
    mutating func addPaint(_ color: FlowColor, dark: FlowColor) {
        var classes: [String] = []
        addColor("fill", color, dark: dark, classes: &classes)
        add(classes)
    }

    private mutating func addColor(_ property: String, _ color: FlowColor, dark: FlowColor, classes: inout [String]) {
        body += " \(property)=\"\(color.opacity > 0 ? color.solidHexText : "none")\""
        if color.opacity > 0, color.opacity < 1 { body += " \(property)-opacity=\"\(color.opacityText)\"" }
        if dark != color { classes.append(styles.darkClass(property, dark)) }
    }

    private mutating func add(_ classes: [String]) {
        if !classes.isEmpty { body += " class=\"\(classes.joined(separator: " "))\"" }
    }

    private static func anchor(for link: Link) -> String {
        "<a href=\"\(link.address.markupEscaped)\" target=\"_top\">"
    }

    private static func attributes(of frame: FlowRect) -> String {
        "x=\"\(number(frame.x))\" y=\"\(number(frame.y))\" width=\"\(number(frame.width))\" height=\"\(number(frame.height))\""
    }

    static func number(_ value: Double) -> String { value.roundedToHundredths.shortText }
}
