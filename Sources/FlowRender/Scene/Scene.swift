import FlowLayout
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

    /// Those of the warnings that are about content which could not be drawn.
    package let contentWarnings: [Diagnostic]
    /// The checksum of each image that was drawn, by its source.
    let imageFingerprints: [String: String]
    let isSizeStated: Bool
    /// Whether the ids of its nodes and edges say which part of a sequence each is.
    package let isSequence: Bool
    /// The theme's light and dark page, if a web SVG goes into a site.
    let sitePages: (light: FlowColor, dark: FlowColor?)?
    /// What painters paint, in order.
    package let figures: [Figure]
    /// Holds all that is drawn.
    package let bounds: FlowRect
    /// The `id` and the further classes that the document gives its SVG.
    package let elementID: String?
    package let className: String?
    /// Where a click on the page leads.
    package let link: Link?
    /// The figures in the theme's colours for a dark page, if it has any.
    let darkVariant: (background: FlowColor, figures: [Figure])?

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
    @_specialize(where NodeData == JSONValue, EdgeData == JSONValue)
    package init<NodeData, EdgeData>(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, hierarchy: Hierarchy? = nil, options: RenderOptions,
        for formats: [PictureFormat],
        monitor: LayoutMonitor? = nil, timer: StepTimer? = nil,
        appearance: (Node<NodeData>) -> NodeAppearance = { NodeAppearance(of: $0) },
        edgeAppearance: (Edge<EdgeData>) -> EdgeAppearance = { EdgeAppearance(of: $0) }
    ) throws {
        var measured = try timer.time("measure") {
            try MeasuredDocument(
                document, hierarchy: hierarchy, options: options, appearance: appearance, edgeAppearance: edgeAppearance
            )
        }
        try timer.time("lay out") { try measured.arrange(monitor: monitor, timer: timer) }
        self = timer.time("resolve") { Scene(measured, for: formats) }
    }

    private init<NodeData, EdgeData>(_ measured: MeasuredDocument<NodeData, EdgeData>, for formats: [PictureFormat]) {
        let options = measured.options
        let camera = Camera(options, saved: measured.document.savedViewport)
        let resolver = SceneResolver(measured, view: formats.contains(.geometry) ? nil : camera.fixedView)
        let picture = measured.document.picture
        let statedBackground = options.background ?? picture.background
        let colors = ColorScheme(options.theme.colors, background: statedBackground)
        let elements = resolver.elements(in: colors)
        (nodes, edges, heading) = (elements.nodes, elements.edges, elements.heading)
        let content = elements.bounds
        (size, viewport) = camera.frame(content)
        scale = options.scale(ofPicture: size, following: picture.preferences)
        (elementID, className) = (picture.preferences?.elementID, picture.preferences?.className)
        link = Link(picture.preferences?.href, target: picture.preferences?.target)
        bounds = content ?? .zero
        background = colors.background
        pattern = options.pattern
        fontName = measured.labels.measurer.typesetter.family.name
        title = options.title ?? picture.accessibleTitle ?? elements.heading?.text.onOneLine.nilIfEmpty
        statedDescription = picture.accessibleDescription
        contentWarnings = measured.contentWarnings
        imageFingerprints = measured.labels.measurer.images.fingerprints
        isSequence = picture.sequence != nil
        sitePages = options.isForSite ? (colors.page, options.theme.darkColors?.background) : nil
        isSizeStated = options.size != nil || options.scale != 1

        let builder = FigureBuilder(viewport: viewport, size: size, scale: scale, pattern: pattern)
        let needsFigures = formats.contains { $0 != .geometry }
        figures = needsFigures ? builder.figures(of: elements, patternColor: colors.palette.pattern) : []
        darkVariant = (formats.contains(.webSVG) ? options.theme.darkColors : nil).map { palette in
            let colors = ColorScheme(palette, background: statedBackground)
            return (
                colors.background, builder.figures(of: resolver.elements(in: colors), patternColor: palette.pattern)
            )
        }
        let isBlank = !measured.graph.nodes.isEmpty && content?.intersects(viewport.flowArea(of: size)) != true
        warnings =
            measured.warnings + camera.warnings + Self.textWarnings(in: elements)
            + (isBlank && options.viewport != .fit
                ? [Diagnostic(.warning, "the viewport shows no part of the graph")] : [])
    }

    /// The whole picture, in the colour of its background.
    package var page: Mark {
        Mark(path: FlowShape.rectangle.outline(in: viewport.flowArea(of: size)), fill: background)
    }

    /// One warning for each missing character, and one for Thai without its dictionary, at the first label that has it.
    private static func textWarnings(in elements: SceneElements) -> [Diagnostic] {
        var seen: Set<Unicode.Scalar> = []
        var warnings: [Diagnostic] = []
        var hasMetThai = false
        func check(_ label: SceneLabel?, of subject: Diagnostic.Subject?) {
            if !hasMetThai, label?.hasThaiOnSeveralLines == true {
                hasMetThai = true
                let message = "\(subject?.name ?? "the heading"): without libthai, Thai may wrap inside its words"
                if !ThaiWords.areKnown { warnings.append(Diagnostic(.warning, message, subject: subject)) }
            }
            for scalar in label?.missingCharacters ?? [] where seen.insert(scalar).inserted {
                let digits = String(scalar.value, radix: 16, uppercase: true)
                let code = "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
                let message =
                    "\(subject?.name ?? "the heading"): no installed font has \(String(scalar).quoted) (\(code)), so a box is drawn"
                warnings.append(Diagnostic(.warning, message, subject: subject))
            }
        }
        for node in elements.nodes {
            check(node.label, of: .node(node.id))
            check(node.outsideLabel, of: .node(node.id))
        }
        for edge in elements.edges {
            for label in edge.labels { check(label, of: .edge(edge.id)) }
        }
        check(elements.heading, of: nil)
        return warnings
    }
}
