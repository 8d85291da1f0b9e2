import FlowLayout
import FlowModel

/// How to turn a document into a picture.
public struct RenderOptions: Hashable, Sendable {
    /// Which part of the flow the picture shows.
    public enum ViewportMode: Hashable, Sendable {
        /// The whole graph.
        case fit
        /// What the editor showed when the document was saved.
        case document
        /// A given pan and zoom.
        case fixed(Viewport)
    }

    /// When nodes get new positions.
    public enum LayoutMode: Hashable, Sendable {
        /// When a node has no position, or several nodes all share one.
        case auto
        case always
        case never
    }

    /// What covers the background.
    public enum Pattern: String, Hashable, Sendable, CaseIterable {
        case none, dots, lines, cross
    }

    /// Which edges have arrowheads.
    public enum Arrows: String, Hashable, Sendable, CaseIterable {
        /// Those that declare one; or all, if a directed graph declares none and FlowPress laid it out or routed it.
        case auto
        case all
        case none
    }

    /// Where the sizes of nodes come from.
    public enum NodeSizes: String, Hashable, Sendable, CaseIterable {
        /// The document, and the content where it states none.
        case saved
        /// The content alone. Under ``LayoutMode/auto``, nodes that lose a saved size are laid out anew.
        case fit
    }

    /// Whether something that a document holds is drawn.
    public enum Use: String, Hashable, Sendable, CaseIterable {
        case saved, ignore
    }

    /// Which part of the flow the picture shows.
    public var viewport: ViewportMode
    /// The picture's size in pixels, or nil for as much as the graph needs.
    public var size: FlowSize?
    /// Device pixels for each pixel.
    public var scale: Double
    /// The margin round a fitted graph, in pixels.
    public var padding: Double
    /// The look of whatever the document leaves unstyled.
    public var theme: Theme
    /// The manner of drawing. Nil takes the document's own.
    public var look: FlowLook?
    /// The background in place of the theme's. It may be transparent.
    public var background: FlowColor?
    /// What covers the background.
    public var pattern: Pattern
    /// When nodes get new positions.
    public var layoutMode: LayoutMode
    /// How nodes are placed and edges routed. Its `routesAroundNodes` also applies where nodes stay.
    public var layout: LayoutOptions
    /// Which edges have arrowheads.
    public var arrows: Arrows
    /// A font's family or the path of its file, or nil for Liberation Sans.
    public var font: String?
    /// What a screen reader calls the picture, in web SVG.
    public var title: String?
    /// A title to draw above the graph, in place of the document's.
    public var heading: String?
    /// Where the sizes of nodes come from.
    public var nodeSizes: NodeSizes = .saved
    /// Whether edges follow their routes. Without them they run as in an editor that knows nothing of routes.
    public var routes: Use = .saved
    /// Whether nodes and edges that were saved while selected are drawn so.
    public var selection: Use = .saved
    /// Whether a node with a plain label and several named handles on a side is drawn as a card.
    public var drawsHandlesAsCards: Bool = true
    /// The most pixels that a layered layout should be wide, with the padding. A warning says if it cannot be.
    public var maxWidth: Double?
    /// A width to aim for without ``maxWidth``. Nobody asked for it, so missing it is no cause for a warning.
    package var usualMaxWidth: Double?
    /// Whether the page shrinks a picture that is somewhat wider than ``usualMaxWidth``, which is better than a fold.
    package var mayBeShrunk: Bool = false
    /// The `id` of a web SVG, in place of the file's own.
    package var elementID: String?
    /// Whether a length was asked for, and so wins over a file's own even if it is the default.
    package var isNodeSpacingStated: Bool = false
    package var isLayerSpacingStated: Bool = false
    package var isPaddingStated: Bool = false
    /// Whether the document may choose the algorithm even under ``LayoutMode/always``, since nobody named one.
    package var isAlgorithmOpen: Bool = false
    /// Whether the user chose the theme, even the default one, so that a file's own gives way.
    package var isThemeStated: Bool = false
    /// Whether a web SVG goes into a page, whose switch between light and dark it follows.
    package var isForSite: Bool = false
    /// How many units of the flow make an inch: a pixel's 96, or for Graphviz's command line a point's 72.
    package var unitsPerInch: Double = RenderOptions.pixelsPerInch
    /// Takes the place of ``padding``, where a file asks for another margin at the sides than above and below.
    var filePadding: FlowSize?
    /// Whose forms the characters have that Chinese, Japanese and Korean share. Nil tells it from the labels.
    public var hanLanguage: HanLanguage?
    /// Reads the files that images name.
    public var imageLoader: ImageLoader?
    package var vectors: VectorSource?

    package static let pixelsPerInch: Double = 96

    /// Whether the look is ``FlowLook/page``, or one that builds on it.
    var isForPage: Bool { look == .page || look == .sketch }

    var margins: FlowSize { filePadding ?? FlowSize(width: padding, height: padding) }

    /// Creates options.
    public init(
        viewport: ViewportMode = .fit, size: FlowSize? = nil, scale: Double = 1, padding: Double = 24,
        theme: Theme = .light, background: FlowColor? = nil, pattern: Pattern = .none, layoutMode: LayoutMode = .auto,
        layout: LayoutOptions = LayoutOptions(), arrows: Arrows = .auto, font: String? = nil, title: String? = nil
    ) {
        self.viewport = viewport
        self.size = size
        self.scale = scale
        self.padding = padding
        self.theme = theme
        self.background = background
        self.pattern = pattern
        self.layoutMode = layoutMode
        self.layout = layout
        self.arrows = arrows
        self.font = font
        self.title = title
    }

    package func validate() throws {
        func require(_ name: String, _ value: Double, in range: ClosedRange<Double>) throws {
            guard !range.contains(value) else { return }
            let bounds = "from \(range.lowerBound.shortText) to \(range.upperBound.shortText)"
            throw FlowError(.usage, "the \(name) must be \(bounds), not \(value.shortText)")
        }
        try require("scale", scale, in: 0.001...1_000_000)
        try require("padding", padding, in: 0...1_000_000)
        try require("font size", theme.fontSize, in: 1...1000)
        for length in [theme.cornerRadius, theme.borderWidth, theme.edgeWidth] {
            try require("theme's radius and widths", length, in: 0...1000)
        }
        if let maxWidth, maxWidth != .infinity { try require("largest width", maxWidth, in: 1...Limits.coordinate) }
        if let size {
            try require("width", size.width, in: 1...Limits.coordinate)
            try require("height", size.height, in: 1...Limits.coordinate)
        }
        if case .fixed(let viewport) = viewport, !viewport.isUsable {
            throw FlowError(.usage, "the viewport \(Viewport.requirement)")
        }
    }
}
