import FlowModel

/// What a layout needs to know about how one node is drawn.
public struct NodeMetrics: Hashable, Sendable {
    /// The node's size. A group that is laid out gets its size from its children instead.
    public var size: FlowSize
    /// The text by which a grid can sort.
    public var label: String
    /// The size of a group's title.
    public var titleSize: FlowSize?
    /// The outline on which edges end.
    public var shape: NodeShape
    /// A group's own direction.
    public var direction: FlowDirection?

    /// Creates a node's metrics.
    public init(
        size: FlowSize, label: String = "", titleSize: FlowSize? = nil, shape: NodeShape = .rounded,
        direction: FlowDirection? = nil
    ) {
        self.size = size
        self.label = label
        self.titleSize = titleSize
        self.shape = shape
        self.direction = direction
    }
}

/// The sizes of a document's nodes and edge labels, in the document's order. Layout never sees a font.
public struct DocumentMetrics: Hashable, Sendable {
    /// One entry for each node.
    public var nodes: [NodeMetrics]
    /// One entry for each edge; nil where it has no label.
    public var edgeLabels: [FlowSize?]

    /// Creates metrics from measured sizes.
    public init(nodes: [NodeMetrics], edgeLabels: [FlowSize?]) {
        self.nodes = nodes
        self.edgeLabels = edgeLabels
    }

    /// Takes each stated size, and estimates the rest from the number of characters. `FlowRender` measures exactly.
    public init<NodeData, EdgeData>(estimating document: SwiftFlowDocument<NodeData, EdgeData>) {
        func estimate(_ text: String) -> FlowSize? {
            let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
            return text.isEmpty
                ? nil : FlowSize(width: 7 * Double(lines.map(\.count).max() ?? 0), height: 16 * Double(lines.count))
        }
        nodes = document.nodes.map { node in
            let look = NodeAppearance(of: node)
            let text = estimate(look.label)
            let size = FlowSize(
                width: node.statedWidth ?? (text?.width ?? 12) + 28,
                height: node.statedHeight ?? (text?.height ?? 16) + 20)
            return NodeMetrics(
                size: size, label: look.label, titleSize: text, shape: look.shape, direction: look.direction)
        }
        edgeLabels = document.edges.map {
            $0.label.flatMap(estimate).map { FlowSize(width: $0.width + 8, height: $0.height + 2) }
        }
    }

    func validate<NodeData, EdgeData>(for document: SwiftFlowDocument<NodeData, EdgeData>) throws {
        guard nodes.count == document.nodes.count, edgeLabels.count == document.edges.count else {
            throw FlowError(.usage, "the metrics need one entry for each node and each edge of the document")
        }
        func isUsable(_ size: FlowSize?) -> Bool {
            size.map { Limits.allows($0.width) && Limits.allows($0.height) } ?? true
        }
        if let index = nodes.firstIndex(where: { !isUsable($0.size) || !isUsable($0.titleSize) }) {
            let id = document.nodes[index].id
            throw FlowError(.badInput, "node \(id.quoted): \(Limits.coordinateMessage)", subject: .node(id))
        }
        if let index = edgeLabels.firstIndex(where: { !isUsable($0) }) {
            let id = document.edges[index].id
            throw FlowError(.badInput, "edge \(id.quoted): \(Limits.coordinateMessage)", subject: .edge(id))
        }
    }
}
