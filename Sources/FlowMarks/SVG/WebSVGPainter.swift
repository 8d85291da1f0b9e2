import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Paints a picture as SVG with real text, links and tooltips. It makes up no ids, which could clash in a page.
package struct WebSVGPainter {
    package static let leastWidthProperty: String = "min-width:"
    /// The pixels below which text cannot be read.
    private static let leastTextSize: Double = 9
    /// No page has a narrower column, even on a phone and inside a note.
    private static let narrowestColumn: Double = 240

    private let picture: Picture
    private var svg: SVGMarkup

    /// - Parameter description: What the picture shows, for a reader who cannot see it.
    package static func file(of picture: Picture, description: String) -> Data {
        var painter = WebSVGPainter(picture: picture, svg: SVGMarkup(for: picture))
        painter.open(description: description)
        let styleSheetPlace = painter.svg.body.length
        painter.paintBackground()
        if let page = Hotspot(frame: picture.view, link: picture.link) { painter.paint(page) }
        let light = picture.groups
        let dark = picture.dark?.groups ?? light
        for index in light.indices { painter.paint(light[index], dark: dark[index]) }
        painter.svg.body += "</svg>\n"
        // Only now is it known which rules the marks need.
        painter.svg.body.insert(painter.svg.styles.element, at: styleSheetPlace)
        return painter.svg.body.data
    }

    private mutating func open(description: String) {
        let view = picture.view
        // A viewer takes the height from this box's proportions and rounds it up, so the box must not come out taller.
        let boxHeight = (view.width.roundedToHundredths * view.height / view.width * 100 + 1e-6).rounded(.down) / 100
        // An image's content is hidden from screen readers, and links must not be.
        let hasLinks =
            picture.link != nil
            || picture.groups.contains { $0.link?.address != nil || $0.hotspots.contains { $0.link != nil } }
        svg.body += "<svg xmlns=\"http://www.w3.org/2000/svg\""
        svg.addClass("flowpress", and: picture.names.classes)
        svg.add("id", picture.names.id)
        svg.add("role", hasLinks ? "graphics-document" : "img")
        svg.add("width", picture.size.width * picture.scale)
        svg.add("height", picture.size.height * picture.scale)
        svg.add("viewBox", numbers: [view.x, view.y, view.width, boxHeight])
        svg.add("font-family") { [families = svg.sansFamilies] in $0 += families }
        svg.body += " stroke-linejoin=\"round\" style=\"max-width:100%;height:auto;"
        if let leastWidth { svg.body += Self.leastWidthProperty + leastWidth.shortText + "px;" }
        svg.body += SVGMarkup.textStyle
        svg.body += "\">\n"
        svg.addElement("title", text: picture.title ?? "Diagram")
        svg.body += "\n"
        svg.addElement("desc", text: description)
        svg.body += "\n"
    }

    /// The width at which a picture in a page stops shrinking, since its text would get too small.
    private var leastWidth: Double? {
        guard picture.sitePages != nil else { return nil }
        let zoom = picture.viewport.zoom * picture.scale
        let sizes = picture.groups.lazy.flatMap(\.texts).map { $0.block.style.size * zoom }
        guard !sizes.isEmpty else { return nil }
        // Text that is smaller to begin with was not meant to be read at this size.
        let smallest = sizes.filter { $0 >= Self.leastTextSize }.min() ?? Self.leastTextSize
        let width = (picture.size.width * picture.scale * Self.leastTextSize / smallest).rounded(.up)
        return width > Self.narrowestColumn ? width : nil
    }

    private mutating func paintBackground() {
        let dark = picture.dark?.background ?? picture.background
        guard picture.background.opacity > 0 || dark.opacity > 0 else { return }
        svg.body += "<rect"
        svg.add(picture.view)
        svg.addFill(picture.background, dark: dark, classes: ["fp-background"])
        svg.body += "/>\n"
    }

    private mutating func paint(_ group: MarkGroup, dark: MarkGroup) {
        svg.body += "<g"
        svg.addClass(group.role.className, and: group.names.classes)
        svg.add("data-id", group.owner?.id)
        svg.add("id", group.names.id)
        svg.body += ">"
        if let tooltip = group.tooltip ?? (group.isShortened ? group.words : nil) {
            svg.addElement("title", text: tooltip)
        }
        let isLinked = group.link.map { openAnchor(for: $0) } ?? false
        for index in group.shapes.indices { paint(group.shapes[index], dark: dark.shapes[index]) }
        svg.addLabel(of: group, dark: dark)
        if isLinked { svg.body += "</a>" }
        // Links cannot nest, so those of cells and words lie over the group.
        for hotspot in group.hotspots { paint(hotspot) }
        svg.body += "</g>\n"
    }

    private mutating func paint(_ shape: ShapeMark, dark: ShapeMark) {
        svg.body += "<path d=\""
        svg.body.append(path: shape.path)
        if case .compound(let others, let isEvenOdd) = shape.form {
            for other in others {
                svg.body += " Z "
                svg.body.append(path: other)
            }
            svg.body += isEvenOdd ? " Z\" fill-rule=\"evenodd\"" : " Z\""
        } else {
            svg.body += shape.fill == nil ? "\"" : " Z\""
        }
        if shape.part == .plate, picture.background.opacity == 0, let fill = shape.fill,
            let plate = svg.styles.plateClass(for: fill)
        {
            svg.addPaint(of: shape, dark: shape, classes: [plate])
        } else {
            svg.addPaint(of: shape, dark: dark)
        }
        svg.body += "/>"
    }

    private mutating func paint(_ hotspot: Hotspot) {
        let isLinked = hotspot.link.map { openAnchor(for: $0) } ?? false
        guard isLinked || hotspot.tooltip != nil else { return }
        if !isLinked { svg.body += "<g>" }
        if let tooltip = hotspot.tooltip { svg.addElement("title", text: tooltip) }
        svg.addClickableArea(hotspot.frame)
        svg.body += isLinked ? "</a>" : "</g>"
    }

    /// False if the link has no address that is safe in a page.
    private mutating func openAnchor(for link: Hyperlink) -> Bool {
        guard let address = link.address else { return false }
        svg.body += "<a"
        svg.add("href", address)
        svg.add("target", link.target ?? "_top")
        svg.body += ">"
        return true
    }
}

extension MarkGroup.Role {
    fileprivate var className: String {
        switch self {
        case .pattern: "fp-pattern"
        case .group: "fp-node fp-group"
        case .edge: "fp-edge"
        case .node: "fp-node"
        case .nodeLabel: "fp-node-label"
        case .mark: "fp-mark"
        case .heading: "fp-heading"
        case .edgeLabel, .startLabel, .endLabel: "fp-edge-label"
        }
    }
}
