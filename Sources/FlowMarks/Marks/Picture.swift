import FlowModel

/// All that a painter sees: a page, and the marks on it in the order of painting.
package struct Picture: Sendable {
    /// The marks in one set of colours.
    package struct Layer: Sendable {
        package let background: FlowColor
        package let groups: [MarkGroup]

        package init(background: FlowColor, groups: [MarkGroup]) {
            self.background = background
            self.groups = groups
        }
    }

    /// In pixels.
    package let size: FlowSize
    /// Device pixels for each pixel.
    package let scale: Double
    /// From the marks' coordinates to pixels.
    package let viewport: Viewport
    /// The part of the marks' coordinates that is shown.
    package let view: FlowRect
    /// The family that text is set in.
    package let fontName: String
    package let light: Layer
    /// The same marks for a dark page, if the theme has colours for one.
    package var dark: Layer?
    /// The theme's light and dark page, if the picture goes into a site whose own page and switch it follows.
    package var sitePages: (light: FlowColor, dark: FlowColor?)?
    /// What a screen reader calls it.
    package var title: String?
    /// Where a click on the page leads.
    package var link: Hyperlink?
    package var names: ElementNames = ElementNames()

    package init(size: FlowSize, scale: Double, viewport: Viewport, view: FlowRect, fontName: String, light: Layer) {
        self.size = size
        self.scale = scale
        self.viewport = viewport
        self.view = view
        self.fontName = fontName
        self.light = light
    }

    package var background: FlowColor { light.background }
    package var groups: [MarkGroup] { light.groups }
}

/// The `id` and the further classes that a file gives an element of SVG.
package struct ElementNames: Sendable {
    package let id: String?
    package let classes: String?

    package init(id: String? = nil, classes: String? = nil) {
        self.id = id
        self.classes = classes
    }
}
