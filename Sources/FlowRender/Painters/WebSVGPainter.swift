import FlowLayout
import FlowModel

/// Paints a scene as SVG with real text, links and tooltips. It has no ids, which could clash in a page.
struct WebSVGPainter {
    private let scene: Scene
    private var body: String = ""
    private var styles: WebStyleSheet = WebStyleSheet()

    static func text(of scene: Scene) -> String {
        var painter = WebSVGPainter(scene: scene)
        painter.paintBackground()
        for (index, figure) in scene.figures.enumerated() {
            painter.paint(figure, dark: scene.darkVariant?.figures[index] ?? figure)
        }
        return painter.opening + painter.styles.element + painter.body + "</svg>\n"
    }

    private init(scene: Scene) { self.scene = scene }

    private var view: FlowRect { scene.viewport.flowArea(of: scene.size) }

    private var opening: String {
        let box = [view.x, view.y, view.width, view.height].map(Self.number).joined(separator: " ")
        let own = FontFamily.metricCompatibleNames.contains(scene.fontName) ? [] : [scene.fontName]
        let fonts = (own + FontFamily.metricCompatibleNames).map {
            "'" + $0.filter { $0 != "'" && $0 != "\\" }.markupEscaped + "'"
        }
        // An image's content is hidden from screen readers, and links must not be.
        let role = scene.figures.contains { $0.link != nil } ? "graphics-document" : "img"
        return """
            <svg xmlns="http://www.w3.org/2000/svg" class="flowpress" role="\(role)" \
            width="\(Self.number(scene.size.width * scene.scale))" height="\(Self.number(scene.size.height * scene.scale))" \
            viewBox="\(box)" font-family="\(fonts.joined(separator: ", ")), sans-serif" stroke-linejoin="round" \
            style="max-width:100%;height:auto;font-style:normal;font-weight:400;letter-spacing:0;word-spacing:0;\
            font-feature-settings:normal;text-rendering:geometricPrecision;direction:ltr">
            <title>\((scene.title ?? "Diagram").markupEscaped)</title>
            <desc>\(scene.summary.markupEscaped)</desc>

            """
    }

    private mutating func paintBackground() {
        let dark = scene.darkVariant?.background ?? scene.background
        guard scene.background.opacity > 0 || dark.opacity > 0 else { return }
        var classes = ["fp-background"]
        body += "<rect x=\"\(Self.number(view.x))\" y=\"\(Self.number(view.y))\""
        body += " width=\"\(Self.number(view.width))\" height=\"\(Self.number(view.height))\""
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
            case .edgeLabel: "fp-edge-label"
            }
        body += "<g class=\"\(kind)\"" + (figure.role == .pattern ? ">" : " data-id=\"\(figure.id.markupEscaped)\">")
        if let tooltip = figure.tooltip ?? (figure.label?.isShortened == true ? figure.label?.text : nil) {
            body += "<title>\(tooltip.markupEscaped)</title>"
        }
        if let link = figure.link { body += "<a href=\"\(link.address.markupEscaped)\" target=\"_top\">" }
        for (mark, darkMark) in zip(figure.marks, dark.marks) { paint(mark, dark: darkMark) }
        if let label = figure.label {
            for part in label.parts { paint(part, color: label.color, dark: dark.label?.color ?? label.color) }
        }
        body += figure.link == nil ? "</g>\n" : "</a></g>\n"
    }

    private mutating func paint(_ mark: Mark, dark: Mark) {
        var classes: [String] = []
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

    private mutating func paint(_ text: PlacedText, color: FlowColor, dark: FlowColor) {
        let style = text.block.style
        for (index, line) in text.block.lines.enumerated() where !line.scalars.isEmpty {
            let (origin, width) = (text.block.origin(ofLine: index, in: text.frame), line.width * style.size)
            // Held by its middle, a line stays in its place in either direction of writing.
            let isAnchoredLeft = style.alignment == .left && !line.isRightToLeft
            var classes: [String] = []
            body += "<text x=\"\(Self.number(origin.x + (isAnchoredLeft ? 0 : width / 2)))\""
            body += " y=\"\(Self.number(origin.y))\" font-size=\"\(Self.number(style.size))\""
            if !isAnchoredLeft { body += " text-anchor=\"middle\"" }
            if style.isBold { body += " font-weight=\"bold\"" }
            if line.isRightToLeft { body += " direction=\"rtl\"" }
            if zip([" "] + line.scalars, line.scalars).contains(where: { $0 == " " && $1 == " " }) {
                body += " xml:space=\"preserve\""
            }
            // The reader may lack any font but Arial's kin, and another must not burst the box.
            if !FontFamily.metricCompatibleNames.contains(scene.fontName) {
                body += " textLength=\"\(Self.number(width))\" lengthAdjust=\"spacingAndGlyphs\""
            }
            addColor("fill", color, dark: dark, classes: &classes)
            add(classes)
            body += ">\(line.text.markupEscaped)</text>"
        }
    }

    private mutating func addColor(_ property: String, _ color: FlowColor, dark: FlowColor, classes: inout [String]) {
        body += " \(property)=\"\(color.opacity > 0 ? color.solidHexText : "none")\""
        if color.opacity > 0, color.opacity < 1 { body += " \(property)-opacity=\"\(color.opacityText)\"" }
        if dark != color { classes.append(styles.darkClass(property, dark)) }
    }

    private mutating func add(_ classes: [String]) {
        if !classes.isEmpty { body += " class=\"\(classes.joined(separator: " "))\"" }
    }

    private static func number(_ value: Double) -> String { value.roundedToHundredths.shortText }
}
