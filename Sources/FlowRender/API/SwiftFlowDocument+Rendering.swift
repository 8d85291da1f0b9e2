import FlowLayout
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension SwiftFlowDocument {
    /// Draws the document, after laying it out if it needs that. Many threads may render at once.
    ///
    ///     let png = try document.rendered(as: .png) { node in NodeAppearance(label: node.data.name) }
    ///
    /// Make a ``Scene`` instead to see the warnings, or to write several formats from one layout.
    ///
    /// - Parameters:
    ///   - format: The kind of file.
    ///   - options: The viewport, the theme and the layout.
    ///   - appearance: What a node shows. By default that is read from its payload.
    /// - Returns: The file's bytes.
    /// - Throws: `FlowError` for a faulty document or options, or a font that cannot be read.
    public func rendered(
        as format: PictureFormat, options: RenderOptions = RenderOptions(),
        appearance: (Node<NodeData>) -> NodeAppearance = NodeAppearance.init(of:)
    ) throws -> Data {
        try Scene(self, options: options, for: [format], appearance: appearance).data(as: format)
    }

    /// Draws the document with closures that say what each node and each edge shows.
    ///
    /// - Throws: `FlowError` for a faulty document or options, or a font that cannot be read.
    public func rendered(
        as format: PictureFormat, options: RenderOptions = RenderOptions(),
        appearance: (Node<NodeData>) -> NodeAppearance,
        edgeAppearance: (Edge<EdgeData>) -> EdgeAppearance
    ) throws -> Data {
        try Scene(self, options: options, for: [format], appearance: appearance, edgeAppearance: edgeAppearance).data(
            as: format)
    }

    /// Measures every label as it would be drawn, for a layout whose nodes fit their text exactly.
    ///
    /// - Throws: `FlowError` for a faulty document or options, or a font that cannot be read.
    public func metrics(
        options: RenderOptions = RenderOptions(),
        appearance: (Node<NodeData>) -> NodeAppearance = NodeAppearance.init(of:)
    ) throws -> DocumentMetrics {
        try metrics(options: options, appearance: appearance, edgeAppearance: EdgeAppearance.init(of:))
    }

    /// Measures every label with closures that say what each node and each edge shows.
    ///
    /// - Throws: `FlowError` for a faulty document or options, or a font that cannot be read.
    public func metrics(
        options: RenderOptions = RenderOptions(), appearance: (Node<NodeData>) -> NodeAppearance,
        edgeAppearance: (Edge<EdgeData>) -> EdgeAppearance
    ) throws -> DocumentMetrics {
        try composer(options: options, appearance: appearance, edgeAppearance: edgeAppearance).metrics
    }
}
