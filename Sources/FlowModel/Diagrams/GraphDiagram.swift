/// Nodes and edges. What a reader has worked out for them is in their looks, and their payloads hold only the user's data.
package struct GraphDiagram: Diagram {
    package var document: FlowDocument
    /// Where in the source each node and each edge starts. Empty if there is no source.
    package var nodeOffsets: [Int]
    package var edgeOffsets: [Int]
    /// The nesting of the nodes, once it is checked.
    package var hierarchy: Hierarchy?

    package init(
        _ document: FlowDocument = FlowDocument(nodes: [], edges: []), nodeOffsets: [Int] = [], edgeOffsets: [Int] = []
    ) {
        self.document = document
        self.nodeOffsets = nodeOffsets
        self.edgeOffsets = edgeOffsets
    }

    package var picture: PictureInfo {
        get { document.picture }
        set { document.picture = newValue }
    }

    package var flowDocument: FlowDocument { document.storingLooks() }

    package var offsets: [(subject: Diagnostic.Subject, offset: Int)] {
        zip(document.nodes, nodeOffsets).map { (.node($0.id), $1) }
            + zip(document.edges, edgeOffsets).map { (.edge($0.id), $1) }
    }
}

extension FlowDocument {
    /// The document with every look written into its element's payload.
    package func storingLooks() -> FlowDocument {
        var stored = self
        for index in nodes.indices { stored.nodes[index].storeLook() }
        for index in edges.indices { stored.edges[index].storeLook() }
        return stored
    }
}
