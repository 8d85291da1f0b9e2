import FlowModel

extension SwiftFlowDocument {
    /// Nil unless the document stores a sequence, which has one layout whatever the options ask for.
    func storedSequenceLaidOut(graph: VisibleGraph, metrics: DocumentMetrics) throws -> DocumentLayout<
        NodeData, EdgeData
    >? {
        guard picture.sequence != nil,
            let sequence = try StyledSequence(
                withoutPayloads, appearance: { _ in NodeAppearance(label: "") },
                edgeAppearance: { _ in EdgeAppearance() })
        else { return nil }
        try metrics.validate(for: self)
        return try adopting(sequence.placement(with: metrics), graph: graph)
    }

    /// The document with the places of its parts, which go by their indices in it.
    package func adopting(_ placement: PartPlacement, graph: VisibleGraph) throws -> DocumentLayout<NodeData, EdgeData>
    {
        var document = self
        let frames = graph.nodes.map { placement.frames[$0.index] }
        let changes = try document.place(graph, at: frames, directions: nil, usesOrigins: true)
        var routes = graph.edges.map { placement.routes[$0.index] }
        document.store(&routes, for: graph)
        return DocumentLayout(document: document, changes: changes, warnings: graph.warnings, size: placement.size)
    }
}
