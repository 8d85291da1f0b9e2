import FlowImport
import FlowLayout
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// An app's nodes and edges, beside the document that their JSON reads as.
package struct BridgedFlow<AppNode: Encodable, AppEdge: Encodable> {
    /// With the sizes and ports that the app gave.
    package private(set) var document: FlowDocument
    package let nodes: [AppNode]
    package let edges: [AppEdge]
    private let flow: ImportedFlow

    package init(nodes: [AppNode], edges: [AppEdge], size: (AppNode) -> FlowSize?, ports: (AppNode) -> [NodeHandle])
        throws
    {
        self.nodes = nodes
        self.edges = edges
        let json: JSONValue = [
            "dialect": .string(FlowDialect.swiftflow.rawValue), "direction": .string(FlowDirection.right.rawValue),
            "nodes": try JSONValue(encoding: nodes), "edges": try JSONValue(encoding: edges),
        ]
        do {
            flow = try ImportedFlow(Data(json.serialized().utf8), options: ImportOptions(format: .flow, graphPath: "."))
        } catch let error as FlowError {
            // The app never sees this text, so a line in it would say nothing.
            throw FlowError(.badInput, error.diagnostic.message, subject: error.diagnostic.subject)
        }
        document = flow.document
        for (index, node) in nodes.enumerated() {
            if let size = size(node) {
                document.nodes[index].width = size.width
                document.nodes[index].height = size.height
            }
            if case let ports = ports(node), !ports.isEmpty { document.nodes[index].handles = ports }
        }
    }
}

extension BridgedFlow where AppNode: Decodable, AppEdge: Decodable {
    package func laidOut(_ options: LayoutOptions, metrics: DocumentMetrics?) throws
        -> FlowPress.Layout<AppNode, AppEdge>
    {
        var options = options
        options.curves = .swiftflow
        let layout = try document.laidOut(options, metrics: metrics)
        let old = flow.document
        let new = changes(in: layout.document)
        let json = try JSONValue(parsing: String(decoding: try flow.writingBack(new), as: UTF8.self))
        let frames = layout.document.nodes.map {
            ($0.id, FlowRect(origin: $0.position, size: FlowSize(width: $0.width ?? 0, height: $0.height ?? 0)))
        }
        let routes = layout.document.edges.compactMap { edge in edge.route.map { (edge.id, $0) } }
        return FlowPress.Layout(
            nodes: try (json["nodes"]?.array ?? []).enumerated().map { index, node in
                old.nodes[index] == new.nodes[index] ? nodes[index] : try node.decode(AppNode.self)
            },
            edges: try zip(edges, json["edges"]?.array ?? []).map { try Self.withRoute($0, json: $1) },
            frames: Dictionary(frames) { first, _ in first }, routes: Dictionary(routes) { first, _ in first },
            warnings: layout.warnings)
    }

    /// The app's document with no more than it needs: a view that sizes itself must go on doing so.
    private func changes(in laidOut: FlowDocument) -> FlowDocument {
        var changed = flow.document
        let groups = Set(changed.nodes.compactMap(\.parentId))
        for (index, node) in laidOut.nodes.enumerated() where node.isPlaced {
            changed.nodes[index].position = node.position
            if groups.contains(node.id) {
                changed.nodes[index].width = node.width
                changed.nodes[index].height = node.height
            }
        }
        for (index, edge) in laidOut.edges.enumerated() { changed.edges[index].route = edge.route }
        return changed
    }

    /// An edge whose type has no place for a route stays the very value that it was.
    private static func withRoute(_ edge: AppEdge, json: JSONValue) throws -> AppEdge {
        guard let decoded = try? json.decode(AppEdge.self), try JSONValue(encoding: decoded)["route"] != nil else {
            return edge
        }
        return decoded
    }
}
