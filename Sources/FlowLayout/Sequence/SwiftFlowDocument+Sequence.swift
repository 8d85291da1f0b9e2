import FlowModel

extension SwiftFlowDocument {
    /// A sequence has one layout, whatever the options ask for.
    func laidOut(as script: SequenceScript, graph: VisibleGraph, metrics: DocumentMetrics) throws -> DocumentLayout<
        NodeData, EdgeData
    > {
        let problem = try SequenceProblem(script, of: self, graph: graph, metrics: metrics)
        let drawing = SequenceLayout.draw(problem)
        var document = self
        let changes = try document.place(graph, at: drawing.frames, directions: nil, usesOrigins: true)
        document.store(drawing.routes, for: graph)
        let labels = zip(drawing.routes, problem.labels).compactMap { route, size in
            route.label.map { FlowRect(center: $0, size: size ?? .zero) }
        }
        return DocumentLayout(
            document: document, changes: changes, warnings: graph.warnings,
            size: FlowRect(enclosing: drawing.frames + labels)?.size ?? .zero)
    }
}
