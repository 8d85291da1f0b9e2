import FlowModel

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
}

extension MermaidChart {
    /// - Parameter turnsSubgraphs: Whether a subgraph without a direction may run across its surroundings.
    func reading(from source: SourceText, turnsSubgraphs: Bool) throws -> Reading {
        var reading = Reading(format: .mermaid)
        var nodes = vertices.map(node)
        let order = try Hierarchy(nodes) { source.location(at: vertices[$0].offset) }.parentsFirst
        let directions = turnsSubgraphs ? subgraphDirections : vertices.map(\.direction)
        for index in order {
            if let direction = directions[index], var data = nodes[index].data.object {
                data["direction"] = .string(direction.rawValue)
                nodes[index].data = .object(data)
            }
            // A fork stands across the flow.
            guard vertices[index].shape == .bar else { continue }
            let flow =
                sequence(first: index) { vertices[$0].parent }.lazy.compactMap { directions[$0] }.first ?? direction
            if flow.sourceSide.isLateral { (nodes[index].width, nodes[index].height) = (8, 72) }
        }
        reading.document.nodes = order.map { nodes[$0] }
        reading.nodeOffsets = order.map { vertices[$0].offset }
        var defaultStyle = EdgeStyle()
        for css in defaultLinkStyle { defaultStyle.applyMermaid(css) }
        reading.document.edges = edges.map { edge($0, defaultStyle: defaultStyle) }
        reading.edgeOffsets = edges.map(\.offset)
        reading.document.direction = direction
        reading.document.picture = picture
        reading.document.isDirected = edges.contains { $0.link.start != nil || $0.link.end != nil }
        return reading
    }

    private func node(_ vertex: Vertex) -> Node<JSONValue> {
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
        var data = JSONObject()
        data.show(content, label: vertex.name)
        data["color"] = vertex.tint.map { .string($0.hexText) }
        data.set(vertex.isSubgraph ? .rounded : vertex.shape)
        data.setLink(href: vertex.href, tooltip: vertex.tooltip)
        var node = Node(
            id: vertex.id, position: .zero, data: JSONValue.object(data), type: vertex.isSubgraph ? "group" : "default",
            parentId: vertex.parent.map { vertices[$0].id }, style: style.nilIfEmpty)
        node.isPlaced = false
        (node.width, node.height) = (vertex.size?.width, vertex.size?.height)
        return node
    }

    private func edge(_ parsed: Edge, defaultStyle: EdgeStyle) -> FlowEdge<JSONValue> {
        let (link, own) = (parsed.link, parsed.style)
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
            type: parsed.type ?? edgeType ?? .default,
            animated: parsed.isAnimated, markerStart: link.start,
            markerEnd: link.end, style: style.nilIfEmpty)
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
