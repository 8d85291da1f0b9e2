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

extension FlowPress.Flow {
    /// The flow with its labels measured as a picture sets them, for a layout in which each has its exact room.
    ///
    /// - Parameters:
    ///   - options: The theme and the font.
    ///   - appearance: What a node shows. Nil reads that from its `data`.
    ///   - edgeAppearance: What an edge shows. Nil reads that from the edge.
    /// - Returns: The same nodes and edges.
    /// - Throws: `FlowError` for faulty options, or a font that cannot be read.
    public func measured(
        options: RenderOptions = RenderOptions(), appearance: (AppNode) -> NodeAppearance? = { _ in nil },
        edgeAppearance: (AppEdge) -> EdgeAppearance? = { _ in nil }
    ) throws -> Self {
        var flow = self
        flow.metrics = try document.metrics(
            options: options, appearance: looks(appearance), edgeAppearance: looks(edgeAppearance))
        return flow
    }

    /// Draws the flow, after laying it out if its nodes all share one position.
    ///
    /// - Parameters:
    ///   - format: The kind of file.
    ///   - options: The viewport, the theme and the layout.
    ///   - appearance: What a node shows. Nil reads that from its `data`.
    ///   - edgeAppearance: What an edge shows. Nil reads that from the edge.
    /// - Returns: The file's bytes.
    /// - Throws: `FlowError` for faulty options, or a font that cannot be read.
    public func picture(
        as format: PictureFormat, options: RenderOptions = RenderOptions(),
        appearance: (AppNode) -> NodeAppearance? = { _ in nil },
        edgeAppearance: (AppEdge) -> EdgeAppearance? = { _ in nil }
    ) throws -> Data {
        try scene(options, for: [format], appearance: appearance, edgeAppearance: edgeAppearance).data(as: format)
    }

    /// Finds what is wrong with the flow's picture, such as nodes that overlap or an edge through a node.
    ///
    /// - Parameters:
    ///   - options: The theme and the layout. With `routes` set to `.ignore`, edges run as SwiftFlow draws them.
    ///   - appearance: What a node shows. Nil reads that from its `data`.
    ///   - edgeAppearance: What an edge shows. Nil reads that from the edge.
    /// - Returns: The faults, and the number of crossings.
    /// - Throws: `FlowError` for faulty options, or a font that cannot be read.
    public func check(
        options: RenderOptions = RenderOptions(), appearance: (AppNode) -> NodeAppearance? = { _ in nil },
        edgeAppearance: (AppEdge) -> EdgeAppearance? = { _ in nil }
    ) throws -> FlowPress.Report {
        CheckReport(
            try scene(options, for: [.geometry], appearance: appearance, edgeAppearance: edgeAppearance), of: document)
    }

    package func scene(
        _ options: RenderOptions, for formats: [PictureFormat], appearance: (AppNode) -> NodeAppearance?,
        edgeAppearance: (AppEdge) -> EdgeAppearance?
    ) throws -> Scene {
        var options = options
        options.layout = options.layout.forSwiftFlow
        return try Scene(
            document, options: options, for: formats, appearance: looks(appearance),
            edgeAppearance: looks(edgeAppearance))
    }

    /// The app's closure, as one that takes the document's nodes.
    private func looks(_ appearance: (AppNode) -> NodeAppearance?) -> (Node<JSONValue>) -> NodeAppearance {
        let looks = Dictionary(zip(document.nodes.map(\.id), nodes.map(appearance))) { first, _ in first }
        return { looks[$0.id, default: nil] ?? NodeAppearance(of: $0) }
    }

    private func looks(_ appearance: (AppEdge) -> EdgeAppearance?) -> (Edge<JSONValue>) -> EdgeAppearance {
        let looks = Dictionary(zip(document.edges.map(\.id), edges.map(appearance))) { first, _ in first }
        return { looks[$0.id, default: nil] ?? EdgeAppearance(of: $0) }
    }
}

extension RenderOptions.ViewportMode {
    /// A pan and zoom that is given as SwiftFlow's `Viewport`, or as any value that encodes `x`, `y` and `zoom`.
    ///
    /// Drawing refuses any other value.
    @_disfavoredOverload
    public static func fixed(_ viewport: some Encodable) -> Self {
        let decoded: Viewport =
            (try? JSONValue(encoding: viewport).decode(Viewport.self)) ?? Viewport(x: 0, y: 0, zoom: .nan)
        return .fixed(decoded)
    }
}
