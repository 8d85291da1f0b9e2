/// How a file asks to be drawn. Options that the user gives win over it.
package struct PicturePreferences: Hashable, Sendable, Codable {
    /// Colours in place of the theme's.
    package struct Colors: Hashable, Sendable, Codable {
        package var background: FlowColor?
        package var nodeFill: FlowColor?
        package var nodeBorder: FlowColor?
        package var text: FlowColor?
        package var groupFill: FlowColor?
        package var groupBorder: FlowColor?
        package var edge: FlowColor?

        package init() {}
    }

    package enum Algorithm: String, Hashable, Sendable, Codable {
        case layered, force, grid, radial, circular
    }

    /// How the layout meets ``PicturePreferences/largestSize``, before the picture is scaled to it.
    package enum Fitting: String, Hashable, Sendable, Codable {
        /// It spreads until it is as wide or as tall.
        case expand
        /// It is made narrower.
        case compress
    }

    package var look: FlowLook?
    /// Whether decisions, stores, starts and ends get colours of their own, where the look has them.
    package var colorsRoles: Bool?
    /// Whether a level line hops over each upright one that it crosses.
    package var hopsLines: Bool?
    /// The size of text that states none.
    package var fontSize: Double?
    package var isDark: Bool?
    package var colors: Colors?
    package var algorithm: Algorithm?
    /// The id of the node in the middle of a radial layout.
    package var root: String?
    /// Whether edges go round nodes that keep their places, unless routes are stored.
    package var routesAroundNodes: Bool?
    package var nodeSpacing: Double?
    package var layerSpacing: Double?
    /// The width in ems at which labels wrap.
    package var measure: Double?
    /// The room at each side of the graph, and above and below it.
    package var padding: FlowSize?
    /// The height for each unit of width, to which the layout spreads.
    package var aspectRatio: Double?
    package var fitting: Fitting?
    /// The inches that a larger picture is scaled down to.
    package var largestSize: FlowSize?
    /// Whether a smaller picture is scaled up to that size.
    package var growsToSize: Bool?
    /// Pixels for each inch.
    package var resolution: Double?
    /// The `id` and the further classes of the picture's element in SVG.
    package var elementID: String?
    package var className: String?
    /// Where a click on the page leads, and the window that it opens in.
    package var href: String?
    package var target: String?

    package init() {}
}
