import FlowBridgeLayout
import FlowLayout
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension FlowPress {
    /// Lays out an app's nodes and edges, by default to the right, with room for what each shows in a picture.
    ///
    /// - Parameters:
    ///   - nodes: The nodes. One that others name as their `parentId` is a group.
    ///   - edges: The edges.
    ///   - options: The algorithm, the direction and the spacing.
    ///   - appearance: What a node shows. Nil reads that from its `data`.
    ///   - size: The size of a node's view. Nil takes the node's own, or else measures what it shows.
    ///   - ports: A node's handles, in their order along each side.
    /// - Returns: The nodes and edges, as the app's own types.
    /// - Throws: `FlowError` for nodes or edges that are no graph, and whatever their coding throws.
    public static func laidOut<AppNode: Codable, AppEdge: Codable>(
        nodes: [AppNode], edges: [AppEdge], options: LayoutOptions = LayoutOptions(),
        appearance: (AppNode) -> NodeAppearance? = { _ in nil }, size: (AppNode) -> FlowSize? = { _ in nil },
        ports: (AppNode) -> [Port] = { _ in [] }
    ) throws -> Layout<AppNode, AppEdge> {
        let flow = try BridgedFlow(nodes: nodes, edges: edges, size: size, ports: ports)
        return try flow.laidOut(options, metrics: flow.document.metrics(appearance: flow.looks(appearance)))
    }

    /// Draws an app's nodes and edges with SwiftFlow's curves, after laying them out if they all share one position.
    ///
    ///     let png = try FlowPress.picture(nodes: nodes, edges: edges, as: .png) { NodeAppearance(label: $0.data.name) }
    ///
    /// - Parameters:
    ///   - nodes: The nodes. One that others name as their `parentId` is a group.
    ///   - edges: The edges.
    ///   - format: The kind of file.
    ///   - options: The viewport, the theme and the layout.
    ///   - appearance: What a node shows. Nil reads that from its `data`.
    ///   - edgeAppearance: What an edge shows. Nil reads that from the edge.
    ///   - size: The size of a node's view. Nil takes the node's own, or else measures what it shows.
    ///   - ports: A node's handles, in their order along each side.
    /// - Returns: The file's bytes.
    /// - Throws: `FlowError` for nodes or edges that are no graph, and whatever their encoding throws.
    public static func picture<AppNode: Encodable, AppEdge: Encodable>(
        nodes: [AppNode], edges: [AppEdge], as format: PictureFormat, options: RenderOptions = RenderOptions(),
        appearance: (AppNode) -> NodeAppearance? = { _ in nil },
        edgeAppearance: (AppEdge) -> EdgeAppearance? = { _ in nil },
        size: (AppNode) -> FlowSize? = { _ in nil }, ports: (AppNode) -> [Port] = { _ in [] }
    ) throws -> Data {
        try BridgedFlow(nodes: nodes, edges: edges, size: size, ports: ports)
            .scene(options, for: [format], appearance: appearance, edgeAppearance: edgeAppearance).data(as: format)
    }
}

extension BridgedFlow {
    package func scene(
        _ options: RenderOptions, for formats: [PictureFormat], appearance: (AppNode) -> NodeAppearance?,
        edgeAppearance: (AppEdge) -> EdgeAppearance?
    ) throws -> Scene {
        var options = options
        options.layout.curves = .swiftflow
        let edgeLooks = Dictionary(zip(document.edges.map(\.id), edges.map(edgeAppearance))) { first, _ in first }
        return try Scene(
            document, options: options, for: formats, appearance: looks(appearance),
            edgeAppearance: { edgeLooks[$0.id, default: nil] ?? EdgeAppearance(of: $0) })
    }

    /// The app's closure, as one that takes the document's nodes.
    fileprivate func looks(_ appearance: (AppNode) -> NodeAppearance?) -> (Node<JSONValue>) -> NodeAppearance {
        let looks = Dictionary(zip(document.nodes.map(\.id), nodes.map(appearance))) { first, _ in first }
        return { looks[$0.id, default: nil] ?? NodeAppearance(of: $0) }
    }
}
