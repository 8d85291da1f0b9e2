import FlowModel

/// A parsed flowchart, still in Mermaid's terms.
struct MermaidChart {
    /// A node or a subgraph. They share their ids, and a link may name a subgraph before it is declared.
    struct Vertex {
        let id: String
        var offset: Int
        var label: FlowContent?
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
        let source: Int
        let target: Int
        let offset: Int
        var link: MermaidLink
        var style: EdgeStyle?
        var isAnimated: Bool = false
    }

    var direction: FlowDirection = .down
    var picture: PictureInfo = PictureInfo()
    var vertices: [Vertex] = []
    var edges: [Edge] = []
    var classes: [String: NodeStyle] = [:]
    var defaultLinkStyle: [CSSDeclaration] = []
    var edgeType: EdgeType = .default
}

func readMermaid(_ source: SourceText) throws -> Reading {
    let parser = try MermaidParser(parsing: source)
    let chart = parser.chart
    var reading = Reading(format: .mermaid, warnings: parser.warnings)
    var nodes = chart.vertices.map(chart.node)
    let order = try Hierarchy(nodes) { source.location(at: chart.vertices[$0].offset) }.parentsFirst
    for case (let index, let direction?) in chart.subgraphDirections.enumerated() {
        var data = nodes[index].data.object ?? JSONObject()
        data["direction"] = .string(direction.rawValue)
        nodes[index].data = .object(data)
    }
    reading.document.nodes = order.map { nodes[$0] }
    reading.nodeOffsets = order.map { chart.vertices[$0].offset }
    var defaultStyle = EdgeStyle()
    for css in chart.defaultLinkStyle { defaultStyle.applyMermaid(css) }
    reading.document.edges = chart.edges.map { chart.edge($0, defaultStyle: defaultStyle) }
    reading.edgeOffsets = chart.edges.map(\.offset)
    reading.document.direction = chart.direction
    reading.document.picture = chart.picture
    reading.document.isDirected = chart.edges.contains { $0.link.start != nil || $0.link.end != nil }
    return reading
}

extension MermaidChart {
    fileprivate func node(_ vertex: Vertex) -> Node<JSONValue> {
        // Mermaid draws no text for a symbol.
        var content = vertex.shape.isSymbol ? "" : vertex.label ?? (vertex.image == nil ? FlowContent(vertex.id) : "")
        if let (image, isBelowLabel) = vertex.image {
            content = FlowContent(
                stacking: isBelowLabel ? [content, .image(image)] : [.image(image), content],
                padding: FlowSize(width: 6, height: 4))
        }
        var style = vertex.isBareText ? NodeStyle(backgroundColor: .transparent, borderWidth: 0) : NodeStyle()
        for name in (vertex.isSubgraph ? [] : ["default"]) + vertex.classes {
            if let named = classes[name] { style = style.overridden(by: named) }
        }
        if let own = vertex.style { style = style.overridden(by: own) }
        var data = JSONObject()
        data.show(content)
        data.set(vertex.isSubgraph ? .rounded : vertex.shape)
        data.setLink(href: vertex.href, tooltip: vertex.tooltip)
        var node = Node(
            id: vertex.id, position: .zero, data: JSONValue.object(data), type: vertex.isSubgraph ? "group" : "default",
            parentId: vertex.parent.map { vertices[$0].id }, style: style.nilIfEmpty)
        node.isPlaced = false
        // A fork stands across the flow.
        if vertex.shape == .bar, direction == .left || direction == .right { (node.width, node.height) = (8, 72) }
        return node
    }

    fileprivate func edge(_ parsed: Edge, defaultStyle: EdgeStyle) -> FlowEdge<JSONValue> {
        let (link, own) = (parsed.link, parsed.style)
        // The label of an invisible link shows.
        let isInvisible = link.stroke == .invisible
        let style = EdgeStyle(
            strokeColor: isInvisible && link.label != nil ? .transparent : own?.strokeColor ?? defaultStyle.strokeColor,
            strokeWidth: own?.strokeWidth ?? (link.stroke == .thick ? 3 : defaultStyle.strokeWidth),
            opacity: isInvisible && link.label == nil ? 0 : own?.opacity ?? defaultStyle.opacity,
            dash: own?.dash ?? (link.stroke == .dotted ? [3, 3] : defaultStyle.dash),
            labelColor: own?.labelColor ?? defaultStyle.labelColor,
            labelFontSize: own?.labelFontSize ?? defaultStyle.labelFontSize,
            labelBold: own?.labelBold ?? defaultStyle.labelBold)
        var edge = FlowEdge<JSONValue>(
            id: link.id ?? "", source: vertices[parsed.source].id, target: vertices[parsed.target].id, type: edgeType,
            animated: parsed.isAnimated, markerStart: link.start?.marker,
            markerEnd: link.end?.marker, style: style.nilIfEmpty)
        edge.show(link.label)
        if link.length > 1 { edge.layout = EdgeConstraint(minLength: link.length) }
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
