import FlowLayout
import FlowModel

/// A document with the size of everything in it, which is what a layout and a scene start from.
package struct MeasuredDocument<NodeData: Equatable & Sendable, EdgeData: Hashable & Sendable> {
    package private(set) var document: SwiftFlowDocument<NodeData, EdgeData>
    package private(set) var warnings: [Diagnostic]
    let options: RenderOptions
    let graph: VisibleGraph
    /// In the order of the graph's nodes, with each node's own style merged in.
    private(set) var looks: [NodeAppearance] = []
    private(set) var metrics: DocumentMetrics
    let labels: LabelSetter

    package init(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, options: RenderOptions,
        appearance: (Node<NodeData>) -> NodeAppearance = NodeAppearance.init(of:)
    ) throws {
        try options.validate()
        let family = try FontFamily(named: options.font)
        self.document = document
        self.options = options
        graph = try VisibleGraph(document)
        warnings = graph.warnings + [family.warning].compactMap { $0 }
        labels = LabelSetter(typesetter: Typesetter(family: family), theme: options.theme)
        metrics = DocumentMetrics(
            nodes: Array(repeating: NodeMetrics(size: .zero), count: document.nodes.count),
            edgeLabels: Array(repeating: nil, count: document.edges.count))
        looks.reserveCapacity(graph.nodes.count)
        for item in graph.nodes { try measure(document.nodes[item.index], item, appearance: appearance) }
        for link in graph.edges {
            guard let text = document.edges[link.index].label else { continue }
            let edge = document.edges[link.index]
            guard text.utf8.count <= Limits.labelSize else {
                throw FlowError(
                    .badInput, "edge \(edge.id.quoted): \(Limits.labelSizeMessage)", subject: .edge(edge.id))
            }
            metrics.edgeLabels[link.index] = labels.edgeLabel(text, style: edge.style).map(LabelSetter.plateSize)
        }
    }

    /// Lays the document out, routes it or leaves it, as the options say.
    package mutating func arrange(monitor: LayoutMonitor?) throws {
        let result: DocumentLayout<NodeData, EdgeData>
        if options.layoutMode == .always || (options.layoutMode == .auto && document.needsLayout(as: graph)) {
            result = try document.laidOut(options.layout, metrics: metrics, monitor: monitor)
        } else if options.layout.routesAroundNodes {
            result = try document.routed(options.layout, metrics: metrics, monitor: monitor)
        } else {
            return
        }
        document = result.document
        let known = Set(warnings)
        warnings += result.warnings.filter { !known.contains($0) }
    }

    private mutating func measure(
        _ node: Node<NodeData>, _ item: VisibleGraph.Item, appearance: (Node<NodeData>) -> NodeAppearance
    ) throws {
        var look = appearance(node)
        if let own = node.style { look.style = look.style.map(own.overridden) ?? own }
        guard look.label.utf8.count <= Limits.labelSize, look.rows.reduce(0, { $0 + $1.utf8.count }) <= Limits.labelSize
        else {
            throw FlowError(.badInput, "node \(node.id.quoted): \(Limits.labelSizeMessage)", subject: .node(node.id))
        }
        // A title in the corner and rules between rows need a box.
        if item.isGroup || !look.rows.isEmpty, look.shape != .rectangle { look.shape = .rounded }
        let size = labels.size(of: look, statedWidth: node.statedWidth, statedHeight: node.statedHeight)
        let isPill = look.shape == .rounded && (look.style?.borderRadius ?? 0) * 2 >= min(size.width, size.height)
        metrics.nodes[item.index] = NodeMetrics(
            size: size, label: look.label, titleSize: item.isGroup ? labels.titleSize(of: look) : nil,
            shape: isPill && !item.isGroup ? .stadium : look.shape, direction: look.direction)
        looks.append(look)
    }
}
