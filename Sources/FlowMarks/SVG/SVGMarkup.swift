import FlowModel

/// SVG that is being written, with the paint of marks and with real text.
package struct SVGMarkup {
    package var body: TextBuffer = TextBuffer()
    /// The point of the marks that frames and text are written relative to.
    package var origin: XYPosition = .zero
    var styles: WebStyleSheet
    /// The families of sans-serif text, as CSS lists them.
    package let sansFamilies: String
    /// Whether the picture's font has Arial's widths, so that any reader has one that fits.
    let hasCommonWidths: Bool

    /// What text must inherit from an element round it, whatever the page says.
    static let textStyle: String =
        "font-style:normal;font-weight:400;letter-spacing:0;word-spacing:0;font-feature-settings:normal;"
        + "text-rendering:geometricPrecision;direction:ltr"
    private static let commonFamilies: String = FontKind.sans.cssFamilies

    package init(for picture: Picture) {
        styles = WebStyleSheet(sitePages: picture.sitePages)
        hasCommonWidths = FontKind.sans.equalFamilies.contains(picture.fontName)
        let own = hasCommonWidths ? "" : "'\(picture.fontName.filter { $0 != "'" && $0 != "\\" }.markupEscaped)', "
        sansFamilies = own + Self.commonFamilies
    }

    // MARK: Attributes of the open tag

    /// Adds nothing if there is no value.
    package mutating func add(_ name: String, _ text: String?) {
        guard let text else { return }
        add(name) { $0 += text.markupEscaped }
    }

    package mutating func add(_ name: String, _ number: Double) { add(name) { $0.append(number: number) } }

    package mutating func add(_ frame: FlowRect) {
        add("x", frame.x - origin.x)
        add("y", frame.y - origin.y)
        add("width", frame.width)
        add("height", frame.height)
    }

    /// Adds the class of an element's kind, and any of the user's.
    package mutating func addClass(_ kind: String, and more: String?) {
        add("class", more.map { kind + " " + $0 } ?? kind)
    }

    /// Adds a shape's fill and line.
    package mutating func addPaint(of shape: ShapeMark, dark: ShapeMark, classes: [String] = []) {
        var classes = classes
        if let fill = shape.fill {
            addColor("fill", fill, dark: dark.fill ?? fill, classes: &classes)
        } else {
            body += " fill=\"none\""
        }
        if let stroke = shape.stroke, stroke.width > 0 {
            addColor("stroke", stroke.color, dark: dark.stroke?.color ?? stroke.color, classes: &classes)
            if stroke.width != 1 { add("stroke-width", stroke.width) }
            if stroke.hasRoundCaps { body += " stroke-linecap=\"round\"" }
            if !stroke.dash.isEmpty {
                add("stroke-dasharray", numbers: stroke.dash)
                if shape.isAnimated { classes.append(styles.motionClass(dash: stroke.dash)) }
            }
        }
        add(classes: classes)
    }

    mutating func add(_ name: String, numbers: [Double]) {
        add(name) { text in
            for (index, number) in numbers.enumerated() {
                if index > 0 { text += " " }
                text.append(number: number)
            }
        }
    }

    mutating func addFill(_ color: FlowColor, dark: FlowColor, classes: [String] = []) {
        var classes = classes
        addColor("fill", color, dark: dark, classes: &classes)
        add(classes: classes)
    }

    /// - Parameter value: Writes what needs no escapes.
    mutating func add(_ name: String, value: (inout TextBuffer) -> Void) {
        body += " "
        body += name
        body += "=\""
        value(&body)
        body += "\""
    }

    private mutating func addColor(_ property: String, _ color: FlowColor, dark: FlowColor, classes: inout [String]) {
        add(property) { $0 += color.opacity > 0 ? color.solidHexText : "none" }
        if color.opacity > 0, color.opacity < 1 { add(property + "-opacity", color.opacity) }
        if dark != color { classes.append(styles.darkClass(property, dark)) }
    }

    private mutating func add(classes: [String]) {
        if !classes.isEmpty { add("class") { $0 += classes.joined(separator: " ") } }
    }

    // MARK: Elements

    /// Adds the images and the text of a group.
    package mutating func addLabel(of group: MarkGroup, dark: MarkGroup) {
        for image in group.images {
            body += "<image"
            add(image.frame)
            body += " preserveAspectRatio=\"none\""
            if image.opacity < 1 { add("opacity", image.opacity) }
            add("href") { $0 += image.image.dataAddress }
            body += "/>"
        }
        for index in group.texts.indices { paint(group.texts[index], dark: dark.texts[index]) }
    }

    /// Adds an area that is not seen, but can be clicked.
    package mutating func addClickableArea(_ frame: FlowRect) {
        body += "<rect"
        add(frame)
        body += " fill=\"none\" pointer-events=\"all\"/>"
    }

    mutating func addElement(_ name: String, text: String) {
        body += "<" + name + ">"
        body += text.markupEscaped
        body += "</" + name + ">"
    }
}
