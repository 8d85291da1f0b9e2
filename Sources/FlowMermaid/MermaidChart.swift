import FlowModel
import FlowReading

/// A parsed flowchart, or a state, class or ER diagram, still in Mermaid's terms.
struct MermaidChart {
    /// A node or a subgraph. They share their ids, and a link may name a subgraph before it is declared.
    struct Vertex {
        let id: String
        var offset: Int
        var label: FlowContent?
        /// What a table is called.
        var name: String?
        var tint: FlowColor?
        var size: FlowSize?
        var image: (image: FlowImage, isBelowLabel: Bool)?
        var shape: FlowShape = .rectangle
        /// Whether it has neither border nor fill.
        var isBareText: Bool = false
        var isSubgraph: Bool = false
        /// Whether it is one of the concurrent parts of a state.
        var isRegion: Bool = false
        /// Whether it is a subgraph that is drawn as one node.
        var isCollapsed: Bool = false
        /// The room on each side of its text, if that is not the usual.
        var margin: FlowSize?
        var parent: Int?
        var direction: FlowDirection?
        var classes: [String] = []
        var style: NodeStyle?
        var href: String?
        var tooltip: String?
    }

    struct Edge {
        var source: Int
        var target: Int
        let offset: Int
        var link: MermaidLink
        var style: EdgeStyle?
        var isAnimated: Bool = false
        var type: EdgeType?
        var sides: (source: Position, target: Position)?

        /// Swaps its ends, with all that they show.
        mutating func turn() {
            (source, target, link.start, link.end) = (target, source, link.end, link.start)
            (link.startLabel, link.endLabel) = (link.endLabel, link.startLabel)
        }
    }

    var direction: FlowDirection = .down
    var picture: PictureInfo = PictureInfo()
    var vertices: [Vertex] = []
    var edges: [Edge] = []
    var classes: [String: NodeStyle] = [:]
    var defaultLinkStyle: [CSSDeclaration] = []
    var edgeType: EdgeType?
    var plan: LayoutPlan?
    var leastNodeWidth: Double?
}

extension MermaidChart {
    /// The width and height of a fork's bar where the flow runs sideways.
    private static let uprightBar: FlowSize = FlowSize(width: 8, height: 72)

    func diagram(from source: SourceText, of kind: MermaidKind) throws -> GraphDiagram {
        let directions = subgraphDirections(usual: kind.groupDirection)
        var nodes = vertices.indices.map { node(vertices[$0], direction: directions[$0]) }
        var hierarchy = try Hierarchy(nodes) { source.location(at: vertices[$0].offset) }
        // A fork stands across the flow.
        for index in vertices.indices where vertices[index].shape == .bar {
            let flow =
                sequence(first: index) { vertices[$0].parent }.lazy.compactMap { directions[$0] }.first ?? direction
            guard flow.sourceSide.isLateral else { continue }
            nodes[index].width = Self.uprightBar.width
            nodes[index].height = Self.uprightBar.height
        }
        let order = hierarchy.parentsFirst
        if !order.elementsEqual(nodes.indices) {
            nodes = order.map { nodes[$0] }
            hierarchy = try Hierarchy(nodes)
        }
        var defaultStyle = EdgeStyle()
        for css in defaultLinkStyle { defaultStyle.applyMermaid(css) }
        var document = FlowDocument(nodes: nodes, edges: edges.map { edge($0, defaultStyle: defaultStyle) })
        assignMissingIDs(&document.edges)
        document.direction = direction
        document.picture = picture
        document.plan = plan
        document.isDirected = edges.contains { $0.link.start != nil || $0.link.end != nil }
        var diagram = GraphDiagram(
            document, nodeOffsets: order.map { vertices[$0].offset }, edgeOffsets: edges.map(\.offset))
        diagram.hierarchy = hierarchy
        return diagram
    }

    private func node(_ vertex: Vertex, direction: FlowDirection?) -> Node<JSONValue> {
        // Mermaid draws no text for a symbol.
        var content = vertex.shape.isSymbol ? "" : vertex.label ?? (vertex.image == nil ? FlowContent(vertex.id) : "")
        if let (image, isBelowLabel) = vertex.image {
            content = FlowContent(
                stacking: isBelowLabel ? [content, .image(image)] : [.image(image), content],
                padding: FlowSize(width: 6, height: 4))
        }
        var style = vertex.isBareText ? NodeStyle(backgroundColor: .transparent, borderWidth: 0) : NodeStyle()
        for name in (vertex.isSubgraph ? [] : ["default", "node"]) + vertex.classes {
            if let named = classes[name] { style = style.overridden(by: named) }
        }
        if let own = vertex.style { style = style.overridden(by: own) }
        if !vertex.isSubgraph, !vertex.shape.isSymbol { style.minWidth = style.minWidth ?? leastNodeWidth }
        var look = NodeLook(content, label: vertex.name)
        if let margin = vertex.margin {
            var extra = ExtraLook()
            extra.margin = margin
            look.extra = extra
        }
        look.color = vertex.tint
        look.shape = vertex.isSubgraph ? .rounded : vertex.shape
        look.direction = direction
        look.href = vertex.href
        look.tooltip = vertex.tooltip
        var node = Node<JSONValue>(
            id: vertex.id, position: .zero, data: .null, type: vertex.isSubgraph ? "group" : "default",
            parentId: vertex.parent.map { vertices[$0].id }, style: style.nilIfEmpty)
        node.look = look
        node.isPlaced = false
        if vertex.isCollapsed, vertex.isSubgraph { (node.expandable, node.expanded) = (true, false) }
        if vertex.isRegion, let state = vertex.parent { node.layer = .same("regions of " + vertices[state].id) }
        node.width = vertex.size?.width
        node.height = vertex.size?.height
        return node
    }

    private func edge(_ parsed: Edge, defaultStyle: EdgeStyle) -> FlowEdge<JSONValue> {
        let link = parsed.link
        let own = parsed.style
        // The label of an invisible link shows.
        let isInvisible = link.stroke == .invisible
        let style = EdgeStyle(
            strokeColor: isInvisible && link.label != nil ? .transparent : own?.strokeColor ?? defaultStyle.strokeColor,
            strokeWidth: own?.strokeWidth ?? (link.stroke == .thick ? 3 : defaultStyle.strokeWidth),
            opacity: isInvisible && link.label == nil ? 0 : own?.opacity ?? defaultStyle.opacity,
            dash: own?.dash
                ?? (link.stroke == .dotted ? [3, 3] : link.stroke == .dashed ? Dash.dashed : defaultStyle.dash),
            labelColor: own?.labelColor ?? defaultStyle.labelColor,
            labelFontSize: own?.labelFontSize ?? defaultStyle.labelFontSize,
            labelBold: own?.labelBold ?? defaultStyle.labelBold)
        var edge = FlowEdge<JSONValue>(
            id: link.id ?? "", source: vertices[parsed.source].id, target: vertices[parsed.target].id,
            type: parsed.type ?? edgeType ?? .smoothstep,
            animated: parsed.isAnimated, markerStart: link.start,
            markerEnd: link.end, style: style.nilIfEmpty)
        (edge.sourceHandle, edge.targetHandle) = (parsed.sides?.source.rawValue, parsed.sides?.target.rawValue)
        edge.show(link.label, start: link.startLabel, end: link.endLabel)
        if link.length != 1 { edge.layout = EdgeConstraint(minLength: link.length) }
        return edge
    }
}

extension EdgeStyle {
    /// Takes on a declaration of `linkStyle`, and returns whether the property is a known one.
    @discardableResult
    mutating func applyMermaid(_ css: CSSDeclaration) -> Bool {
        // A line has no fill; `fill:none` is habit.
        css.name == "fill" || apply(css) || applyToLabel(css)
    }
}
