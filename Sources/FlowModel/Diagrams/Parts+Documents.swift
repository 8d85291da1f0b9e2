/// A flow document stores each box as a node, and each line as an edge.
extension Parts {
    /// Every part has the role of a node or an edge, and its index in the document.
    package init(
        _ document: FlowDocument, hierarchy: Hierarchy, appearance: (Int) -> NodeAppearance,
        edgeAppearance: (Int) -> EdgeAppearance
    ) {
        let positions = hierarchy.absolutePositions(of: document.nodes)
        boxes = document.nodes.indices.map { Box(document.nodes[$0], look: appearance($0), at: positions[$0]) }
        lines = document.edges.indices.map { Line(document.edges[$0], look: edgeAppearance($0)) }
    }

    /// The parts before their layout.
    package var unplacedDocument: FlowDocument {
        FlowDocument(nodes: boxes.map(\.unplacedNode), edges: lines.map(\.unplacedEdge)).storingLooks()
    }
}

extension Parts.Box {
    fileprivate init(_ node: Node<JSONValue>, look: NodeAppearance, at position: XYPosition) {
        self.init(id: node.id, role: .node, look: look, zIndex: node.zIndex)
        if let own = node.style { self.look.style = look.style.map(own.overridden) ?? own }
        let offset = node.origin.offset(in: FlowSize(width: node.width ?? 0, height: node.height ?? 0))
        origin = node.isPlaced ? position - offset : nil
        width = node.width
        height = node.height
        statedWidth = node.statedWidth
        statedHeight = node.statedHeight
        isSelected = node.selected
        isHidden = node.hidden
    }

    fileprivate var unplacedNode: Node<JSONValue> {
        var shown = NodeLook(look.content ?? FlowContent(look.label))
        shown.shape = look.exactShape
        shown.color = look.color
        shown.href = look.href
        shown.tooltip = look.tooltip
        var node = Node<JSONValue>(id: id, position: .zero, data: .null, zIndex: zIndex, style: look.style)
        node.isPlaced = false
        node.look = shown
        return node
    }
}

extension Parts.Line {
    fileprivate init(_ edge: Edge<JSONValue>, look: EdgeAppearance) {
        self.init(id: edge.id, role: .edge, source: edge.source, target: edge.target, look: look, zIndex: edge.zIndex)
        self.look.style = look.style ?? edge.style
        self.look.markerStart = look.markerStart ?? edge.markerStart
        self.look.markerEnd = look.markerEnd ?? edge.markerEnd
        route = edge.route.flatMap { $0.path.isWithinLimits ? $0 : nil }
        sourceHandle = edge.sourceHandle
        targetHandle = edge.targetHandle
        isAnimated = edge.animated
        isSelected = edge.selected
        isHidden = edge.hidden
    }

    fileprivate var unplacedEdge: Edge<JSONValue> {
        var edge = Edge<JSONValue>(
            id: id, source: source, target: target, markerStart: look.markerStart, markerEnd: look.markerEnd,
            zIndex: zIndex, style: look.style)
        edge.show(look.label)
        return edge
    }
}
