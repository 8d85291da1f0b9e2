import FlowLayout
import FlowModel

/// FlowPress for an app's own nodes and edges, which it reads through their `Codable` form.
///
/// A node needs an `id` and a `position`, and an edge a `source` and a `target`, as SwiftFlow's have. No name in this
/// module is also one of SwiftFlow's, so a file can import both.
///
///     let layout = try FlowPress.laidOut(nodes: nodes, edges: edges)
///     nodes = layout.nodes
///
/// A ``Flow`` also routes alone, works in the background, and takes nodes that are not `Codable`.
public enum FlowPress {
    /// A point where edges meet a node, such as `.input("model")` or `.output("image", at: 48)`.
    public typealias Port = NodeHandle

    /// An app's nodes and edges after a layout.
    public struct Layout<AppNode, AppEdge> {
        /// The nodes in their order, with new positions, and for groups new sizes.
        ///
        /// One that changed was decoded anew. If the app's `Codable` form leaves something out, give a ``Flow``
        /// the key paths to move it by.
        public let nodes: [AppNode]
        /// The edges in their order. One whose type or whose data has a `route: EdgeRoute?` has its route there.
        public let edges: [AppEdge]
        /// Each node's frame by its id, relative to its group as its position is.
        public let frames: [String: FlowRect]
        /// Each edge's way round the nodes by its id, in absolute coordinates, for a custom edge to draw.
        public let routes: [String: EdgeRoute]
        /// What was wrong, but did not stop the layout.
        public let warnings: [Diagnostic]
    }

    /// Lays out an app's nodes and edges, by default to the right. It needs no fonts, and runs on iOS.
    ///
    /// - Parameters:
    ///   - nodes: The nodes. One that others name as their `parentId` is a group.
    ///   - edges: The edges.
    ///   - options: The algorithm, the direction and the spacing.
    ///   - size: The size of a node's view. Nil takes the node's own, or else one that is estimated from its label.
    ///   - ports: A node's handles, in their order along each side.
    /// - Returns: The nodes and edges, as the app's own types.
    /// - Throws: `FlowError` for nodes or edges that are no graph, and whatever their coding throws.
    @_disfavoredOverload  // Where `FlowBridge` is imported, its twin measures with fonts.
    public static func laidOut<AppNode: Codable, AppEdge: Codable>(
        nodes: [AppNode], edges: [AppEdge], options: LayoutOptions = LayoutOptions(),
        size: (AppNode) -> FlowSize? = { _ in nil }, ports: (AppNode) -> [Port] = { _ in [] }
    ) throws -> Layout<AppNode, AppEdge> {
        try Flow(nodes: nodes, edges: edges, size: size, ports: ports).laidOut(options)
    }
}

extension FlowPress.Layout: Sendable where AppNode: Sendable, AppEdge: Sendable {}
