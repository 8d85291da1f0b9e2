import FlowModel

/// SVG that is being written, with the paint of marks and with real text.
package struct SVGMarkup {
    package var body: String = ""
    var styles: WebStyleSheet
    let fontName: String

    /// What text must inherit from an element round it, whatever the page says.
    package static let textStyle: String =
        "font-style:normal;font-weight:400;letter-spacing:0;word-spacing:0;font-feature-settings:normal;"
        + "text-rendering:geometricPrecision;direction:ltr"

    package init(for scene: Scene) {
        styles = WebStyleSheet(sitePages: scene.sitePages)
        fontName = scene.fontName
    }

    /// The families of sans-serif text, as CSS lists them.
    package var sansFamilies: String {
        guard !FontKind.sans.equalFamilies.contains(fontName) else { return FontKind.sans.cssFamilies }
        return "'\(fontName.filter { $0 != "'" && $0 != "\\" }.markupEscaped)', " + FontKind.sans.cssFamilies
    }

    /// Adds the attributes for a mark's fill and line to the open tag.
    package mutating func addPaint(of mark: Mark, dark: Mark, classes: [String] = []) {
        var classes = classes
        if let fill = mark.fill {
            addColor("fill", fill, dark: dark.fill ?? fill, classes: &classes)
        } else {
            body += " fill=\"none\""
        }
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
    }

    /// Adds the images and the text of a label.
    package mutating func add(_ label: SceneLabel, dark: SceneLabel) {
        for image in label.placed.images {
            body += "<image \(Self.attributes(of: image.frame)) preserveAspectRatio=\"none\""
            if image.opacity < 1 { body += " opacity=\"\(Self.number(image.opacity))\"" }
            body += " href=\"\(image.image.dataAddress)\"/>"
        }
        for (part, darkPart) in zip(label.parts, dark.parts) { paint(part, dark: darkPart) }
    }

    /// Adds an area that is not seen, but can be clicked.
    package mutating func addClickableArea(_ frame: FlowRect) {
        body += "<rect \(Self.attributes(of: frame)) fill=\"none\" pointer-events=\"all\"/>"
    }

    mutating func addFill(_ color: FlowColor, dark: FlowColor, classes: [String] = []) {
        var classes = classes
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

    package static func attributes(of frame: FlowRect) -> String {
        "x=\"\(number(frame.x))\" y=\"\(number(frame.y))\" width=\"\(number(frame.width))\" height=\"\(number(frame.height))\""
    }

    /// An attribute with a space before it, or nothing if it has no value.
    package static func attribute(_ name: String, _ value: String?) -> String {
        value.map { " \(name)=\"\($0.markupEscaped)\"" } ?? ""
    }

    /// The `class` attribute of an element that has a kind, and perhaps classes of the user's.
    package static func classAttribute(_ kind: String, adding more: String?) -> String {
        " class=\"\(kind)\(more.map { " " + $0.markupEscaped } ?? "")\""
    }

    package static func number(_ value: Double) -> String { value.roundedToHundredths.shortText }
}
