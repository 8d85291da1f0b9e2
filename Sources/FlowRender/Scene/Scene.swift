import FlowLayout
import FlowMarks
import FlowModel

/// A finished drawing, with every position, colour and glyph resolved. It can be written in any format.
///
///     let scene = try Scene(document, options: RenderOptions(theme: .dark))
///     let (png, pdf) = (try scene.data(as: .png), try scene.data(as: .pdf))
public struct Scene: Sendable {
    /// The picture's size in pixels.
    public let size: FlowSize
    /// Device pixels for each pixel.
    public let scale: Double
    /// The mapping from flow coordinates to pixels.
    public let viewport: Viewport
    /// The colour of the page.
    public let background: FlowColor
    /// What covers the page.
    public let pattern: RenderOptions.Pattern
    /// The family that labels are set in.
    public let fontName: String
    /// Every node that is not hidden, in the document's order but with parents first.
    public let nodes: [SceneNode]
    /// Every edge between those nodes, in the document's order.
    public let edges: [SceneEdge]
    /// The title above the graph, or the caption below it.
    public let heading: SceneLabel?
    /// What a screen reader calls the picture: the options' title, else the document's, else its heading.
    public let title: String?
    /// What the document says that its picture shows, for a reader who cannot see it.
    public let statedDescription: String?
    /// What was wrong, but did not stop the drawing.
    public let warnings: [Diagnostic]

    /// What a chart has in place of nodes and edges.
    package let marks: [SceneMark]
    /// Those of the warnings that are about content which could not be drawn.
    package let contentWarnings: [Diagnostic]
    /// The edges that are not drawn since they name a node which does not exist.
    let danglingEdges: [Connection]
    /// The checksum of each image that was drawn, by its source.
    let imageFingerprints: [String: String]
    /// Of the images that PNG and PDF cannot show.
    let warningsWithoutSVG: [Diagnostic]
    /// Whether it shows an icon from a file.
    package let hasReadIcons: Bool
    let isSizeStated: Bool
    package let kind: DiagramKind
    /// What painters paint.
    package let picture: Picture
    /// Holds all that is drawn.
    package let bounds: FlowRect

    /// Measures a document, lays it out if it needs that, and resolves its look.
    ///
    /// - Parameters:
    ///   - document: The flow.
    ///   - options: The viewport, the theme and the layout.
    ///   - monitor: Follows the layout, and can cancel it.
    ///   - appearance: What a node shows. By default that is read from its payload.
    /// - Throws: `FlowError` for a faulty document or options, or a font that cannot be read.
    public init<NodeData, EdgeData>(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, options: RenderOptions = RenderOptions(),
        monitor: LayoutMonitor? = nil, appearance: (Node<NodeData>) -> NodeAppearance = NodeAppearance.init(of:)
    ) throws {
        try self.init(document, options: options, for: PictureFormat.allCases, monitor: monitor, appearance: appearance)
    }

    /// Makes a scene with closures that say what each node and each edge shows.
    ///
    /// - Throws: `FlowError` for a faulty document or options, or a font that cannot be read.
    public init<NodeData, EdgeData>(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, options: RenderOptions = RenderOptions(),
        monitor: LayoutMonitor? = nil, appearance: (Node<NodeData>) -> NodeAppearance,
        edgeAppearance: (Edge<EdgeData>) -> EdgeAppearance
    ) throws {
        try self.init(
            document, options: options, for: PictureFormat.allCases, monitor: monitor, appearance: appearance,
            edgeAppearance: edgeAppearance)
    }

    /// Makes a scene that serves only some formats, and may leave out what they would not show.
    package init<NodeData, EdgeData>(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, options: RenderOptions, for formats: [PictureFormat],
        monitor: LayoutMonitor? = nil, appearance: (Node<NodeData>) -> NodeAppearance = { NodeAppearance(of: $0) },
        edgeAppearance: (Edge<EdgeData>) -> EdgeAppearance = { EdgeAppearance(of: $0) }
    ) throws {
        let composition = try Composition(monitor: monitor) {
            try document.composer(options: options, appearance: appearance, edgeAppearance: edgeAppearance)
        }
        self.init(composition, for: formats)
    }

    package init(_ composition: Composition, for formats: [PictureFormat]) {
        self.init(composition.composer.arrangement(), context: composition.composer.context, for: formats)
    }

    /// Draws parts that each have their place, over the recorded marks of a chart.
    package init(_ parts: Parts, marks: [Geometry.Mark], options: RenderOptions, for formats: [PictureFormat]) throws {
        var context = try ComposingContext(options, picture: PictureInfo(), hints: parts.languageHints)
        var arrangement = PartsArrangement(
            try MeasuredParts(parts, in: &context), showing: Array(parts.boxes.indices), kind: .graph, addsArrows: false
        )
        arrangement.marks = marks.map { ChartMark($0, measurer: context.labels.measurer) }
        self.init(arrangement, context: context, for: formats)
    }

    private init(_ arrangement: any Arrangement, context: ComposingContext, for formats: [PictureFormat]) {
        let options = context.options
        let info = context.picture
        let camera = Camera(options, saved: context.savedViewport)
        let resolver = SceneResolver(
            arrangement, context: context, view: formats.contains(.geometry) ? nil : camera.fixedView)
        let statedBackground = options.background ?? info.background
        let colors = ColorScheme(options.theme.colors, background: statedBackground, isForPage: options.isForPage)
        let elements = resolver.elements(in: colors)
        let content = elements.bounds
        nodes = elements.nodes
        edges = elements.edges
        marks = elements.marks
        heading = elements.heading
        kind = arrangement.kind
        bounds = content ?? .zero
        (size, viewport) = camera.frame(content)
        scale = options.scale(ofPicture: size, following: info.preferences)
        isSizeStated = options.size != nil || options.scale != 1
        background = colors.background
        pattern = options.pattern
        fontName = context.fontName
        title = options.title ?? info.accessibleTitle ?? elements.heading?.text.onOneLine.nilIfEmpty
        statedDescription = info.accessibleDescription
        contentWarnings = context.contentWarnings
        danglingEdges = context.danglingEdges
        imageFingerprints = context.labels.measurer.images.fingerprints
        warningsWithoutSVG = context.labels.measurer.images.warningsWithoutSVG
        hasReadIcons = context.labels.measurer.images.hasReadIcons

        var builder = MarkBuilder(viewport: viewport, size: size, scale: scale, pattern: pattern)
        builder.isSketch = options.look == .sketch
        if info.preferences?.hopsLines == true { builder.hops = LineHops(over: elements.edges) }
        let isPainted = formats.contains { $0 != .geometry }
        let groups = isPainted ? builder.groups(of: elements, patternColor: colors.palette.pattern) : []
        var picture = Picture(
            size: size, scale: scale, viewport: viewport, view: viewport.flowArea(of: size), fontName: fontName,
            light: Picture.Layer(background: background, groups: groups))
        if formats.contains(.webSVG), let palette = options.theme.darkColors {
            let dark = ColorScheme(palette, background: statedBackground, isForPage: options.isForPage)
            let groups = builder.groups(of: resolver.elements(in: dark), patternColor: palette.pattern)
            picture.dark = Picture.Layer(background: dark.background, groups: groups)
        }
        picture.sitePages = options.isForSite ? (colors.page, options.theme.darkColors?.background) : nil
        picture.title = title
        picture.link = Hyperlink(info.preferences?.href, target: info.preferences?.target)
        picture.names = ElementNames(
            id: options.elementID ?? info.preferences?.elementID, classes: info.preferences?.className)
        self.picture = picture

        let isBlank = !resolver.frames.isEmpty && content?.intersects(picture.view) != true && options.viewport != .fit
        warnings =
            context.warnings + camera.warnings + elements.textWarnings
            + (isBlank ? [Diagnostic(.warning, "the viewport shows no part of the graph")] : [])
    }
}
