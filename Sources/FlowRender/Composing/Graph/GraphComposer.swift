import FlowLayout
import FlowMarks
import FlowModel

/// Composes a graph. It is the only composer that knows nodes and edges.
struct GraphComposer: Composer {
    /// The width of React Flow's built-in nodes.
    private static let editorWidth: Double = 150

    private(set) var context: ComposingContext
    private(set) var document: FlowDocument
    let graph: VisibleGraph
    /// In the order of the graph's nodes, with each node's own style merged in and all that it shows in `content`.
    private(set) var looks: [NodeAppearance]
    /// The tables and images of nodes, from each node's top left corner, by the node's place in the graph.
    var tables: [Int: PlacedContent] = [:]
    /// The ems at which some groups' titles wrap, by the group's place.
    var titleMeasures: [Int: Double] = [:]
    /// In the order of the graph's edges. Nil for a bare line.
    private(set) var edges: [MeasuredEdge?] = []
    var metrics: DocumentMetrics
    private(set) var getsLaidOut: Bool = false
    /// The places of the nodes that keep the size of their last layout, or have their editor's.
    private var keptSizes: Set<Int> = []

    var options: RenderOptions { context.options }
    var labels: LabelSetter { context.labels }

    /// The closures take an index in the diagram's document.
    init(
        _ diagram: GraphDiagram, options: RenderOptions, appearance: (Int) -> NodeAppearance,
        edgeAppearance: (Int) -> EdgeAppearance
    ) throws {
        document = diagram.document
        var graph = try VisibleGraph(diagram.document, hierarchy: diagram.hierarchy)
        if graph.hasUnfoldedEdges,
            options.layoutMode == .always || (options.layoutMode == .auto && document.needsLayout(as: graph))
        {
            graph = try VisibleGraph(diagram.document, hierarchy: diagram.hierarchy, foldsAllEdges: true)
        }
        self.graph = graph
        let nodes = diagram.document.nodes
        // Beside one card, every node with a named handle is one, so that the picture is of one piece.
        let drawsCards = options.drawsHandlesAsCards && nodes.contains { FlowCard.isCalledFor(by: $0.handles) }
        looks = graph.nodes.map {
            appearance($0.index).completed(for: nodes[$0.index], isGroup: $0.isGroup, drawsCards: drawsCards)
        }
        var hints = HanLanguage.Hints()
        for look in looks { hints.read(look) }
        var edgeLooks: [(place: Int, look: EdgeAppearance)] = []
        for (place, link) in graph.edges.enumerated() {
            let look = edgeAppearance(link.index)
            guard !look.isEmpty else { continue }
            hints.read(look)
            edgeLooks.append((place, look))
        }
        context = try ComposingContext(
            options, picture: document.picture, savedViewport: document.savedViewport, hints: hints,
            hasOwnColors: zip(looks, graph.nodes).contains { !$1.isGroup && $0.isColoredByAuthor },
            warnings: graph.warnings)
        context.danglingEdges = graph.danglingEdges
        metrics = DocumentMetrics(
            nodes: Array(repeating: NodeMetrics(size: .zero), count: nodes.count),
            edgeLabels: Array(repeating: nil, count: document.edges.count))
        let hasDroppedSizes = options.nodeSizes == .fit && dropStatedSizes()
        getsLaidOut =
            options.layoutMode == .always
            || (options.layoutMode == .auto
                && (hasDroppedSizes || options.layout.only != nil || options.layout.newNodes != nil
                    || document.needsLayout(as: graph)))
        if document.picture.preferences?.colorsRoles == true, context.options.theme.colors.colorsRoles {
            for (place, role) in NodeRole.all(in: graph, looks: looks) { looks[place].color = role.tint }
        }
        try measureNodes()
        if context.options.isForPage { suitToPage() }
        edges = Array(repeating: nil, count: graph.edges.count)
        for (place, look) in edgeLooks { try measure(look, ofEdgeAt: place) }
        try context.finishMeasuring()
    }

    mutating func arrange(monitor: LayoutMonitor?, timer: StepTimer?) throws {
        let dropsRoutes = options.routes == .ignore || (document.holdsNoRoutes && !options.layout.routesAroundNodes)
        defer { if dropsRoutes { document.dropRoutes() } }
        guard !getsLaidOut else { return adopt(try fittedLayout(monitor: monitor, timer: timer)) }
        keepSizesOfLastLayout()
        let asksForRoutes =
            document.picture.preferences?.routesAroundNodes == true && document.edges.allSatisfy { $0.route == nil }
        guard options.layout.routesAroundNodes || asksForRoutes else { return wrapLabelsAsRoutesSay() }
        adopt(try document.routed(options.layout, graph: graph, metrics: metrics, monitor: monitor))
    }

    func arrangement() -> any Arrangement { GraphArrangement(self) }

    func flowDocument(for editor: Editor?) -> (document: FlowDocument, warning: Diagnostic?) {
        var stored = document.storingLooks()
        guard let editor else { return (stored, nil) }
        if !document.followsReactFlow { stored.fitGroups(in: graph, metrics: metrics) }
        let ids = document.edgesNeedingRoutes(in: graph, metrics: metrics, curves: editor.curves)
        let message =
            "\(editor.name) does not read routes, so \(counted(ids.count, "edge")) will run through nodes there, starting with this one; "
            + "a custom edge can draw the routes, and `--routes ignore` shows the picture without them"
        return (stored, ids.first.map { Diagnostic(.warning, message, subject: .edge($0)) })
    }

    private mutating func adopt(_ fitted: PageFitting.Attempt) {
        adopt(fitted.layout)
        defer { if document.plan != nil { adoptSizesOfPlan() } }
        context.warnings += context.warnings(ofWidth: fitted.layout.size.width)
        guard let measure = fitted.measure else { return }
        for (place, item) in graph.nodes.enumerated()
        where fitted.metrics.nodes[item.index] != metrics.nodes[item.index] {
            keptSizes.insert(place)
        }
        for link in graph.edges where fitted.metrics.edgeLabels[link.index] != metrics.edgeLabels[link.index] {
            document.edges[link.index].route?.labelWidth = context.labelWidth(for: measure)
        }
        metrics = fitted.metrics
        wrapLabelsAsRoutesSay()
    }

    private mutating func adopt(_ layout: DocumentLayout<JSONValue, JSONValue>) {
        document = layout.document
        guard !layout.warnings.isEmpty else { return }
        let known = Set(context.warnings)
        context.warnings += layout.warnings.filter { !known.contains($0) }
    }

    private mutating func adoptSizesOfPlan() {
        for (place, item) in graph.nodes.enumerated() where !item.isGroup {
            let node = document.nodes[item.index]
            guard let width = node.statedWidth, let height = node.statedHeight else { continue }
            metrics.nodes[item.index].size = FlowSize(width: width, height: height)
            tables[place] = nil
        }
    }

    private mutating func wrapLabelsAsRoutesSay() {
        for (place, link) in graph.edges.enumerated() {
            guard let edge = edges[place], let width = document.edges[link.index].route?.labelWidth else { continue }
            edges[place] = edge.wrapped(within: width.usableLength, by: labels)
            metrics.edgeLabels[link.index] = edges[place]?.plateSize
        }
    }

    /// Returns whether there were any.
    private mutating func dropStatedSizes() -> Bool {
        let sized = graph.nodes.filter {
            !$0.isGroup && (document.nodes[$0.index].statedWidth != nil || document.nodes[$0.index].statedHeight != nil)
        }
        for item in sized {
            document.nodes[item.index].width = nil
            document.nodes[item.index].height = nil
        }
        return !sized.isEmpty
    }

    private mutating func measureNodes() throws {
        // A plain node without a width has React Flow's, which its saved position was made for. A route without a
        // basis may be older than this rule, and ends on a node that fits its label.
        let usesEditorWidths =
            document.followsReactFlow && !getsLaidOut && options.nodeSizes == .saved
            && options.layout.curves == .reactflow
            && !document.edges.contains { $0.route != nil && $0.route?.basis == nil }
        for (place, item) in graph.nodes.enumerated() {
            let node = document.nodes[item.index]
            let hasEditorWidth =
                usesEditorWidths && node.width == nil && node.hasBuiltInType && !item.isGroup
                && looks[place].content == nil
                && looks[place].exactShape == .rounded
            if hasEditorWidth { keptSizes.insert(place) }
            let measured = try context.measure(
                looks[place], id: node.id, isGroup: item.isGroup,
                width: hasEditorWidth ? Self.editorWidth : node.statedWidth,
                height: node.statedHeight, isSizeStated: node.statedWidth != nil || node.statedHeight != nil)
            metrics.nodes[item.index] = measured.metrics
            if let table = measured.table { tables[place] = table }
        }
    }

    private mutating func measure(_ look: EdgeAppearance, ofEdgeAt place: Int) throws {
        let index = graph.edges[place].index
        let edge = try context.measure(look, id: document.edges[index].id, style: document.edges[index].style)
        edges[place] = edge
        metrics.edgeLabels[index] = edge.plateSize
        if edge.startLabel != nil || edge.endLabel != nil {
            metrics.endLabels[index] = EndLabelSizes(start: edge.startLabel?.size, end: edge.endLabel?.size)
        }
    }

    /// Stored routes end on the sizes that their layout worked out, which another version or font may measure otherwise.
    /// So a node keeps such a size for as long as its text fits.
    private mutating func keepSizesOfLastLayout() {
        guard document.edges.contains(where: { $0.route != nil }) else { return }
        for (place, item) in graph.nodes.enumerated() where !item.isGroup && !looks[place].hasTableOrImage {
            let measured = metrics.nodes[item.index].size
            let stored = FlowSize(
                width: document.nodes[item.index].width ?? measured.width,
                height: document.nodes[item.index].height ?? measured.height)
            guard stored != measured else { continue }
            let blocks = [stored, measured].map {
                labels.place(looks[place], in: FlowRect(origin: .zero, size: $0), isSizeStated: true).texts.first?.block
            }
            if blocks[0]?.style == blocks[1]?.style, blocks[0]?.isShortened != true {
                metrics.nodes[item.index].size = stored
                keptSizes.insert(place)
            }
        }
    }

    /// Whether a node's size was given, and not measured for its content.
    func isSizeStated(at place: Int) -> Bool {
        let index = graph.nodes[place].index
        return document.nodes[index].statedWidth != nil || document.nodes[index].statedHeight != nil
            || (!keptSizes.isEmpty && keptSizes.contains(place))
    }
}
