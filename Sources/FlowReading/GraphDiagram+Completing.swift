import FlowModel

extension GraphDiagram {
    /// The last step of reading any graph: each edge gets an id of its own, and the nesting is checked.
    ///
    /// - Throws: `FlowError` if two nodes have one id, or groups form a cycle.
    package mutating func complete(in source: SourceText) throws {
        assignMissingIDs(&document.edges)
        hierarchy = try Hierarchy(document.nodes) { [nodeOffsets] in source.location(at: nodeOffsets[$0]) }
    }
}
