import FlowModel

/// The look of whatever a document leaves unstyled.
public struct Theme: Hashable, Sendable {
    /// The colours.
    public var colors: Palette
    /// The colours that a web SVG takes when its reader prefers a dark page. Other formats ignore them.
    public var darkColors: Palette?
    /// The size of nodes' labels. Groups' titles and edges' labels are a little smaller.
    public var fontSize: Double = 13
    /// The radius of a rounded node's corners.
    public var cornerRadius: Double = 8
    /// The width of a node's outline.
    public var borderWidth: Double = 1
    /// The width of an edge's line.
    public var edgeWidth: Double = 1.5

    /// Dark text on white.
    public static let light: Theme = Theme(colors: .light)
    /// Light text on a blue-black.
    public static let dark: Theme = Theme(colors: .dark)
    /// Light or dark as the reader prefers in web SVG, and light in other formats.
    public static let auto: Theme = Theme(colors: .light, darkColors: .dark)

    /// Creates a theme with the default sizes.
    public init(colors: Palette, darkColors: Palette? = nil) {
        self.colors = colors
        self.darkColors = darkColors
    }
}
