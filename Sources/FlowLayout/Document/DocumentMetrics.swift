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
    public var exactShape: FlowShape
    /// The parts at which edges can aim.
    public var ports: [NodePort] = []
    /// The size of a label that stands beside the node.
    public var outsideLabel: FlowSize?
    /// A group's own direction.
    public var direction: FlowDirection?
    package var trim: GroupTrim?
    /// The size of a label that runs over the node's outline.
    package var spill: FlowSize = .zero
    /// Whether it hangs from the same height as others of its row that do.
    package var sharesTop: Bool = false

    /// The basic shape that is nearest to ``exactShape``. Setting it sets that too.
    public var shape: NodeShape {
        get { exactShape.nearest }
        set { exactShape = FlowShape(newValue) }
    }

    /// Creates a node's metrics.
    public init(
        size: FlowSize, label: String = "", titleSize: FlowSize? = nil, shape: NodeShape = .rounded,
        direction: FlowDirection? = nil
    ) {
        self.size = size
        self.label = label
        self.titleSize = titleSize
        exactShape = FlowShape(shape)
        self.direction = direction
    }
}

/// The sizes of the labels at the two ends of an edge.
public struct EndLabelSizes: Hashable, Sendable {
    /// The one at the source.
    public var start: FlowSize?
    /// The one at the target.
    public var end: FlowSize?

    /// Creates the sizes.
    public init(start: FlowSize? = nil, end: FlowSize? = nil) {
        self.start = start
        self.end = end
    }

    subscript(which: EdgeEnd) -> FlowSize? { which == .source ? start : end }

    /// The room for both, whether they follow each other down or across.
    var together: FlowSize {
        FlowSize(width: (start?.width ?? 0) + (end?.width ?? 0), height: (start?.height ?? 0) + (end?.height ?? 0))
    }
}

/// The sizes of a document's nodes and edge labels, in the document's order. Layout never sees a font.
public struct DocumentMetrics: Hashable, Sendable {
    /// One entry for each node.
    public var nodes: [NodeMetrics]
    /// One entry for each edge; nil where it has no label.
    public var edgeLabels: [FlowSize?]
    /// The labels at the ends of those edges that have any, by the edge's index.
    public var endLabels: [Int: EndLabelSizes] = [:]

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
            var metrics = NodeMetrics(size: size, label: look.label, titleSize: text, direction: look.direction)
            metrics.exactShape = look.exactShape
            return metrics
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
        if let index = nodes.firstIndex(where: { node in
            !isUsable(node.size) || !isUsable(node.titleSize) || !isUsable(node.outsideLabel)
                || node.ports.contains {
                    !isUsable($0.frame.size) || !Limits.allows($0.frame.x) || !Limits.allows($0.frame.y)
                }
        }) {
            let id = document.nodes[index].id
            throw FlowError(.badInput, "node \(id.quoted): \(Limits.coordinateMessage)", subject: .node(id))
        }
        if let index = edgeLabels.indices.first(where: {
            !isUsable(edgeLabels[$0]) || !isUsable(endLabels[$0]?.together)
        }) {
            let id = document.edges[index].id
            throw FlowError(.badInput, "edge \(id.quoted): \(Limits.coordinateMessage)", subject: .edge(id))
        }
    }
}
