import FlowBridgeLayout
import FlowLayout
import FlowModel
import FlowRender
import FlowSnapshot

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension FlowPress {
    /// The colours, sizes and corners of a picture, for ``RenderOptions``.
    public typealias Theme = FlowRender.Theme
    /// What a check finds wrong with a picture.
    public typealias Report = CheckReport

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
        try Flow(nodes: nodes, edges: edges, size: size, ports: ports).measured(appearance: appearance).laidOut(options)
    }

    /// Draws an app's nodes and edges, after laying them out if they all share one position.
    ///
    /// An edge follows its route if it holds one, and else SwiftFlow's own curve.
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
        try Flow(nodes: nodes, edges: edges, size: size, ports: ports)
            .picture(as: format, options: options, appearance: appearance, edgeAppearance: edgeAppearance)
    }
}
