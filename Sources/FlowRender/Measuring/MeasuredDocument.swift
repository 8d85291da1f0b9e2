import FlowLayout
import FlowModel

/// A document with the size of everything in it, which is what a layout and a scene start from.
package struct MeasuredDocument<NodeData: Equatable & Sendable, EdgeData: Hashable & Sendable> {
    /// The width of React Flow's built-in nodes.
    private static var editorWidth: Double { 150 }

    package private(set) var document: SwiftFlowDocument<NodeData, EdgeData>
    package private(set) var warnings: [Diagnostic]
    /// Those of the warnings that are about content which could not be drawn.
    private(set) var contentWarnings: [Diagnostic] = []
    let options: RenderOptions
    let graph: VisibleGraph
    /// In the order of the graph's nodes, with each node's own style merged in and all that it shows in `content`.
    let looks: [NodeAppearance]
    /// The tables and images of nodes, from each node's top left corner, by the node's place in the graph.
    private(set) var placedContents: [Int: PlacedContent] = [:]
    /// In the order of the graph's edges.
    private(set) var edges: [MeasuredEdge?] = []
    private(set) var metrics: DocumentMetrics
    let labels: LabelSetter
    /// Whether sizes that the positions were made for have been given up.
    private var hasDroppedSizes: Bool = false
    private var getsLaidOut: Bool = false
    /// Whether a plain node without a width has React Flow's, which its saved position was made for.
    private var usesEditorWidths: Bool = false
    /// The places of the nodes that keep the size of their last layout, or have their editor's.
    private var keptSizes: Set<Int> = []
    /// Each fault is told once, at the first element that has it.
    private var toldFaults: Set<String> = []

    @_specialize(where NodeData == JSONValue, EdgeData == JSONValue)
    package init(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, hierarchy: Hierarchy? = nil, options: RenderOptions,
        appearance: (Node<NodeData>) -> NodeAppearance = { NodeAppearance(of: $0) },
        edgeAppearance: (Edge<EdgeData>) -> EdgeAppearance = { EdgeAppearance(of: $0) }
    ) throws {
        let options = options.following(document.picture.preferences)
        try options.validate()
        let family = try FontFamily(named: options.font)
        self.document = document
        self.options = options
        graph = try VisibleGraph(document, hierarchy: hierarchy)
        warnings = graph.warnings + [family.warning].compactMap { $0 }
        if options.nodeSizes == .fit { hasDroppedSizes = Self.dropStatedSizes(in: &self.document, of: graph) }
        // Beside one card, every node with a named handle is one, so that the picture is of one piece.
        let drawsCards = options.drawsHandlesAsCards && document.nodes.contains { FlowCard.isCalledFor(by: $0.handles) }
        let looks = graph.nodes.map { item in
            appearance(document.nodes[item.index]).completed(
                for: document.nodes[item.index], isGroup: item.isGroup, drawsCards: drawsCards)
        }
        self.looks = looks
        var hints = HanLanguage.Hints()
        // By place, for those that show more than a line.
        var edgeLooks: [Int: EdgeAppearance] = [:]
        for (place, link) in graph.edges.enumerated() {
            let look = edgeAppearance(document.edges[link.index])
            guard !look.isEmpty else { continue }
            edgeLooks[place] = look
            for content in [look.label, look.startLabel, look.endLabel] { hints.read(content) }
        }
        for look in looks {
            hints.read(look.label)
            hints.read(look.content)
            hints.read(look.outsideLabel)
        }
        hints.read(options.heading ?? document.picture.heading?.content.plainText ?? "")
        let measurer = ContentMeasurer(
            typesetter: Typesetter(family: family, hanLanguage: options.hanLanguage ?? hints.language),
            images: ImageStore(loader: options.imageLoader))
        labels = LabelSetter(measurer: measurer, theme: options.theme)
        metrics = DocumentMetrics(
            nodes: Array(repeating: NodeMetrics(size: .zero), count: document.nodes.count),
            edgeLabels: Array(repeating: nil, count: document.edges.count))
        getsLaidOut =
            options.layoutMode == .always
            || (options.layoutMode == .auto && (hasDroppedSizes || document.needsLayout(as: graph)))
        // A route without a basis may be older than this rule, and ends on a node that fits its label.
        usesEditorWidths =
            document.followsReactFlow && !getsLaidOut && options.nodeSizes == .saved
            && options.layout.curves == .reactflow
            && !document.edges.contains { $0.route != nil && $0.route?.basis == nil }
        for place in looks.indices { try measureNode(at: place) }
        edges.reserveCapacity(graph.edges.count)
        for (place, link) in graph.edges.enumerated() { try measure(link, look: edgeLooks[place]) }
        if let heading {
            try refuseExcess(in: heading.content, of: nil)
            _ = labels.heading(heading, graphWidth: 0)
            tell([], about: nil)
        }
        warnings += contentWarnings
    }

    var heading: FlowHeading? { options.heading.map { FlowHeading(FlowContent($0)) } ?? document.picture.heading }

    /// Lays the document out, routes it or leaves it, as the options say.
    package mutating func arrange(monitor: LayoutMonitor?, timer: StepTimer? = nil) throws {
        defer { if options.routes == .ignore { document.dropRoutes() } }
        if getsLaidOut {
            let fitted = try fittedLayout(monitor: monitor, timer: timer)
            for (place, item) in graph.nodes.enumerated() where fitted.measure != nil {
                if fitted.metrics.nodes[item.index] != metrics.nodes[item.index] { keptSizes.insert(place) }
            }
            adopt(fitted.layout, with: fitted.warnings)
            let width = fitted.measure.map(labelWidth)
            for link in graph.edges where fitted.metrics.edgeLabels[link.index] != metrics.edgeLabels[link.index] {
                document.edges[link.index].route?.labelWidth = width
            }
            metrics = fitted.metrics
            wrapLabelsAsRoutesSay()
        } else {
            keepSizesOfLastLayout()
            let asksForRoutes =
                document.picture.preferences?.routesAroundNodes == true && document.edges.allSatisfy { $0.route == nil }
            guard options.layout.routesAroundNodes || asksForRoutes else { return wrapLabelsAsRoutesSay() }
            adopt(try document.routed(options.layout, graph: graph, metrics: metrics, monitor: monitor))
        }
    }

    private mutating func adopt(_ layout: DocumentLayout<NodeData, EdgeData>, with more: [Diagnostic] = []) {
        document = layout.document
        let known = Set(warnings)
        warnings += layout.warnings.filter { !known.contains($0) } + more
    }

    private mutating func wrapLabelsAsRoutesSay() {
        for (place, link) in graph.edges.enumerated() {
            guard edges[place] != nil, let width = document.edges[link.index].route?.labelWidth else { continue }
            edges[place] = edge(at: place, wrappedWithin: width.usableLength)
            metrics.edgeLabels[link.index] = edges[place]?.label.map(LabelSetter.plateSize)
        }
    }

    /// The document as an editor needs it, and a warning if that editor's own edges will run through nodes.
    package func forEditor(drawing curves: CurveStyle, named editor: String) -> (
        document: SwiftFlowDocument<NodeData, EdgeData>, warning: Diagnostic?
    ) {
        var fitted = document
        if !document.followsReactFlow { fitted.fitGroups(in: graph, metrics: metrics) }
        let ids = document.edgesNeedingRoutes(in: graph, metrics: metrics, curves: curves)
        let message =
            "\(editor) does not read routes, so \(counted(ids.count, "edge")) will run through nodes there, starting with this one; "
            + "a custom edge can draw the routes, and `--routes ignore` shows the picture without them"
        return (fitted, ids.first.map { Diagnostic(.warning, message, subject: .edge($0)) })
    }

    /// Each image that could be read as a `data:` address, by its source.
    package var imageAddresses: [String: String] { labels.measurer.images.dataAddresses }

    /// Returns whether there were any.
    private static func dropStatedSizes(
        in document: inout SwiftFlowDocument<NodeData, EdgeData>, of graph: VisibleGraph
    ) -> Bool {
        let sized = graph.nodes.filter {
            !$0.isGroup && (document.nodes[$0.index].statedWidth != nil || document.nodes[$0.index].statedHeight != nil)
        }
        for item in sized { (document.nodes[item.index].width, document.nodes[item.index].height) = (nil, nil) }
        return !sized.isEmpty
    }

    private mutating func measureNode(at place: Int) throws {
        let (item, look) = (graph.nodes[place], looks[place])
        let node = document.nodes[item.index]
        if look.label.utf8.count > Limits.labelSize, look.content == nil {
            try refuseExcess(in: FlowContent(look.label), of: .node(node.id))
        }
        try refuseExcess(in: look.content, of: .node(node.id))
        try refuseExcess(in: look.outsideLabel, of: .node(node.id))

        let hasEditorWidth =
            usesEditorWidths && node.width == nil && node.hasBuiltInType && !item.isGroup && look.content == nil
            && look.exactShape == .rounded
        if hasEditorWidth { keptSizes.insert(place) }
        let size = labels.size(
            of: look, statedWidth: hasEditorWidth ? Self.editorWidth : node.statedWidth, statedHeight: node.statedHeight
        )
        let isPill = look.exactShape == .rounded && (look.style?.borderRadius ?? 0) * 2 >= min(size.width, size.height)
        var measured = NodeMetrics(
            size: size, label: look.label, titleSize: item.isGroup ? labels.titleSize(of: look) : nil,
            direction: look.direction)
        measured.exactShape = isPill && !item.isGroup ? .stadium : look.exactShape
        if item.isGroup { measured.trim = look.extra.map(GroupTrim.init) }
        if look.outsideLabel != nil { measured.outsideLabel = labels.outsideLabel(of: look)?.size }
        if !item.isGroup, look.hasTableOrImage {
            let isStated = node.statedWidth != nil || node.statedHeight != nil
            let placed = labels.place(look, in: FlowRect(origin: .zero, size: size), isSizeStated: isStated)
            placedContents[place] = placed
            measured.ports = placed.ports
        }
        metrics.nodes[item.index] = measured
        tell(look.faults, about: .node(node.id))
    }

    private mutating func measure(_ link: VisibleGraph.Link, look: EdgeAppearance?) throws {
        guard let look else { return edges.append(nil) }
        let subject = Diagnostic.Subject.edge(document.edges[link.index].id)
        for content in [look.label, look.startLabel, look.endLabel] { try refuseExcess(in: content, of: subject) }
        let edge = MeasuredEdge(look, style: document.edges[link.index].style, setter: labels)
        metrics.edgeLabels[link.index] = edge.label.map(LabelSetter.plateSize)
        if edge.startLabel != nil || edge.endLabel != nil {
            metrics.endLabels[link.index] = EndLabelSizes(start: edge.startLabel?.size, end: edge.endLabel?.size)
        }
        edges.append(edge)
        tell(look.faults, about: subject)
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

    private func refuseExcess(in content: FlowContent?, of subject: Diagnostic.Subject?) throws {
        guard let excess = content?.excess else { return }
        throw FlowError(.badInput, "\(subject?.name ?? "the heading"): \(excess)", subject: subject)
    }

    private mutating func tell(_ faults: [String], about subject: Diagnostic.Subject?) {
        guard !faults.isEmpty || labels.measurer.images.hasFaults else { return }
        for fault in faults + labels.measurer.images.takeFaults() where toldFaults.insert(fault).inserted {
            contentWarnings.append(
                Diagnostic(.warning, "\(subject?.name ?? "the heading"): \(fault)", subject: subject))
        }
    }
}
