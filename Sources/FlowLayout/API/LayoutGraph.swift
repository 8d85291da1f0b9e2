import FlowModel

/// A graph of plain ids, sizes and links, for an app with node types of its own.
///
///     let size = FlowSize(width: 80, height: 36)
///     let graph = LayoutGraph(
///         nodes: [.init(id: "a", size: size), .init(id: "b", size: size)],
///         links: [.init(source: "a", target: "b")])
///     let frames = try graph.laidOut().frames
public struct LayoutGraph: Hashable, Sendable {
    /// A box to place. One that others name as their parent is a group, and gets its size from them.
    public struct Node: Hashable, Sendable {
        /// Unique among the nodes.
        public var id: String
        /// The group that holds the node.
        public var parentId: String?
        /// The size, shape, title and direction.
        public var metrics: NodeMetrics
        /// Where a layered layout must put the node.
        public var layer: LayerConstraint?
        /// The present top left corner relative to the parent, for stable layouts and pinned nodes.
        public var position: XYPosition?
        /// Whether every layout leaves the node at ``position``.
        public var pinned: Bool

        /// The points where links attach, each named by the handle that a link gives.
        public var ports: [NodePort] {
            get { metrics.ports }
            set { metrics.ports = newValue }
        }

        /// Creates a node.
        public init(
            id: String, size: FlowSize, parentId: String? = nil, titleSize: FlowSize? = nil,
            shape: NodeShape = .rounded,
            direction: FlowDirection? = nil, layer: LayerConstraint? = nil, position: XYPosition? = nil,
            pinned: Bool = false
        ) {
            self.id = id
            self.parentId = parentId
            self.metrics = NodeMetrics(size: size, label: id, titleSize: titleSize, shape: shape, direction: direction)
            self.layer = layer
            self.position = position
            self.pinned = pinned
        }
    }

    /// An edge to route.
    public struct Link: Hashable, Sendable {
        /// The two nodes, and the handles on them. A handle's id may name a side.
        public var connection: Connection
        /// The shape of the line.
        public var type: EdgeType
        /// The room that its label needs.
        public var labelSize: FlowSize?
        /// Its least length and its weight.
        public var constraint: EdgeConstraint

        /// Creates a link.
        public init(
            source: String, target: String, sourceHandle: String? = nil, targetHandle: String? = nil,
            type: EdgeType = .default,
            labelSize: FlowSize? = nil, constraint: EdgeConstraint = EdgeConstraint()
        ) {
            self.connection = Connection(
                source: source, target: target, sourceHandle: sourceHandle, targetHandle: targetHandle)
            self.type = type
            self.labelSize = labelSize
            self.constraint = constraint
        }
    }

    /// Where everything goes, in absolute coordinates.
    public struct Layout: Hashable, Sendable {
        /// Each node's frame, by its id.
        public let frames: [String: FlowRect]
        /// Each link's route, in the order of the links.
        public let routes: [EdgeRoute]
        /// Where links meet each port, by the node's id and then the port's name.
        public let ports: [String: [String: XYPosition]]
        /// What could not be done.
        public let warnings: [Diagnostic]
    }

    /// The boxes.
    public var nodes: [Node]
    /// The edges.
    public var links: [Link]

    /// Creates a graph.
    public init(nodes: [Node], links: [Link]) {
        self.nodes = nodes
        self.links = links
    }

    /// Lays the graph out.
    ///
    /// - Throws: `FlowError` for a repeated or unknown id, and `CancellationError` if the monitor is cancelled.
    public func laidOut(_ options: LayoutOptions = LayoutOptions(), monitor: LayoutMonitor? = nil) throws -> Layout {
        let metrics = DocumentMetrics(nodes: nodes.map(\.metrics), edgeLabels: links.map(\.labelSize))
        let graph = try VisibleGraph(document)
        if let fault = graph.warnings.first { throw FlowError(.badInput, fault.message, subject: fault.subject) }
        let layout = try document.laidOut(options, metrics: metrics, monitor: monitor)
        let frames = graph.frames(in: layout.document, metrics: metrics)
        let ports = zip(graph.nodes.map { nodes[$0.index] }, frames).filter { !$0.0.ports.isEmpty }.map { node, frame in
            (node.id, Dictionary(node.ports.map { ($0.name, $0.point(in: frame)) }) { first, _ in first })
        }
        return Layout(
            frames: Dictionary(uniqueKeysWithValues: zip(graph.nodes.map { nodes[$0.index].id }, frames)),
            routes: layout.document.edges.compactMap(\.route), ports: Dictionary(uniqueKeysWithValues: ports),
            warnings: layout.warnings)
    }

    /// Lays the graph out off the caller's thread, and stops when the task is cancelled.
    public func laidOutInBackground(
        _ options: LayoutOptions = LayoutOptions(), progress: (@Sendable (Double) -> Void)? = nil
    ) async throws -> Layout {
        try await LayoutMonitor.inBackground(progress: progress) { try laidOut(options, monitor: $0) }
    }

    private var document: SwiftFlowDocument<Bool, EmptyEdgeData> {
        SwiftFlowDocument(
            nodes: nodes.map { box in
                var node = FlowModel.Node(
                    id: box.id, position: box.position ?? .zero, data: true, parentId: box.parentId)
                node.isPlaced = box.position != nil
                node.pinned = box.pinned
                node.layer = box.layer
                return node
            },
            edges: links.enumerated().map { index, link in
                let ends = link.connection
                var edge = Edge<EmptyEdgeData>(
                    id: String(index), source: ends.source, target: ends.target, sourceHandle: ends.sourceHandle,
                    targetHandle: ends.targetHandle, type: link.type)
                edge.layout = link.constraint
                return edge
            })
    }
}
