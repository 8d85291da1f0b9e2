import FlowImport
import FlowLayout
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension FlowPress {
    /// An app's nodes and edges, read once for any number of layouts, pictures and checks.
    ///
    ///     let flow = try FlowPress.Flow(nodes: nodes, edges: edges, size: { measured[$0.id] })
    ///     let layout = try await flow.laidOutInBackground()
    ///
    /// A value that is not `Codable` is read through its properties.
    public struct Flow<AppNode, AppEdge> {
        /// What is wrong with the nodes and edges as they came, such as an edge to a handle that its node lacks.
        public private(set) var warnings: [Diagnostic]

        /// With the sizes and ports that the app gave.
        package private(set) var document: FlowDocument
        /// Nil if sizes that the app does not give are estimated.
        package var metrics: DocumentMetrics?
        package let nodes: [AppNode]
        package let edges: [AppEdge]
        let imported: ImportedFlow
        /// The JSON that the nodes were read from.
        let outlines: [JSONValue]
        /// Gives a node a position, and a group its size. Nil if nodes are decoded anew for that.
        var place: (@Sendable (inout AppNode, XYPosition, FlowSize?) throws -> Void)?

        /// Reads nodes and edges.
        ///
        /// - Parameters:
        ///   - nodes: The nodes. One that others name as their `parentId` is a group.
        ///   - edges: The edges. A route is read from an edge's `route` or `data.route`.
        ///   - size: The size of a node's view. Nil takes the node's own, or else one that suits its label.
        ///   - ports: A node's handles, in their order along each side.
        /// - Throws: `FlowError` for nodes or edges that are no graph, and whatever their encoding throws.
        public init(
            nodes: [AppNode], edges: [AppEdge], size: (AppNode) -> FlowSize? = { _ in nil },
            ports: (AppNode) -> [Port] = { _ in [] }
        ) throws {
            self.nodes = nodes
            self.edges = edges
            outlines = try nodes.map(AppCoding.outline)
            imported = try Self.read(nodes: outlines, edges: try edges.map(AppCoding.outline))
            document = imported.document
            for (index, node) in nodes.enumerated() {
                if let size = size(node) {
                    document.nodes[index].width = size.width
                    document.nodes[index].height = size.height
                }
                if case let ports = ports(node), !ports.isEmpty { document.nodes[index].handles = ports }
            }
            warnings = Self.unknownHandles(in: document)
        }

        /// Reads nodes that a layout moves through their properties, so that their data need not be `Codable`.
        ///
        ///     try FlowPress.Flow(nodes: nodes, edges: edges, position: \.position, width: \.width, height: \.height)
        ///
        /// - Parameters:
        ///   - nodes: The nodes. One that others name as their `parentId` is a group.
        ///   - edges: The edges.
        ///   - position: A node's position, of a type that decodes from `x` and `y`.
        ///   - width: A node's width, which only a group is given.
        ///   - height: A node's height, which only a group is given.
        ///   - size: The size of a node's view. Nil takes the node's own, or else one that suits its label.
        ///   - ports: A node's handles, in their order along each side.
        /// - Throws: `FlowError` for nodes or edges that are no graph, and whatever their encoding throws.
        public init<Point: Decodable & Sendable>(
            nodes: [AppNode], edges: [AppEdge], position: any WritableKeyPath<AppNode, Point> & Sendable,
            width: any WritableKeyPath<AppNode, Double?> & Sendable,
            height: any WritableKeyPath<AppNode, Double?> & Sendable,
            size: (AppNode) -> FlowSize? = { _ in nil }, ports: (AppNode) -> [Port] = { _ in [] }
        ) throws {
            try self.init(nodes: nodes, edges: edges, size: size, ports: ports)
            place = { node, point, size in
                node[keyPath: position] = try JSONValue(encoding: point).decode(Point.self)
                guard let size else { return }
                node[keyPath: width] = size.width
                node[keyPath: height] = size.height
            }
        }

        private static func read(nodes: [JSONValue], edges: [JSONValue]) throws -> ImportedFlow {
            let routed = edges.map { edge -> JSONValue in
                guard var object = edge.object, let route = edge["data"]?["route"], edge["route"] == nil else {
                    return edge
                }
                object["route"] = route
                return .object(object)
            }
            let json: JSONValue = [
                "dialect": .string(FlowDialect.swiftflow.rawValue), "direction": .string(FlowDirection.right.rawValue),
                "nodes": .array(nodes), "edges": .array(routed),
            ]
            do {
                return try ImportedFlow(
                    Data(json.serialized().utf8), options: ImportOptions(format: .flow, graphPath: "."))
            } catch let error as FlowError {
                // The app never sees this text, so a line in it would say nothing.
                throw FlowError(.badInput, error.diagnostic.message, subject: error.diagnostic.subject)
            }
        }

        /// A node that declares no handles may have any, since only its view knows.
        private static func unknownHandles(in document: FlowDocument) -> [Diagnostic] {
            let declared = Dictionary(
                document.nodes.filter { !$0.handles.isEmpty }.map { ($0.id, Set($0.handles.compactMap(\.id))) }
            ) { first, _ in first }
            return document.edges.flatMap { edge in
                [(edge.source, edge.sourceHandle), (edge.target, edge.targetHandle)].compactMap { node, handle in
                    guard let handle, declared[node]?.contains(handle) == false else { return nil }
                    let message = "edge \(edge.id.quoted): node \(node.quoted) has no handle \(handle.quoted)"
                    return Diagnostic(.warning, message, subject: .edge(edge.id))
                }
            }
        }
    }
}

extension FlowPress.Flow: Sendable where AppNode: Sendable, AppEdge: Sendable {}
