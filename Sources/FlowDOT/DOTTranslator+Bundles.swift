import FlowModel

/// Edges that run together.
extension DOTTranslator {
    /// What makes two edges look alike.
    private struct Look: Hashable {
        let style: EdgeStyle?
        let start: EdgeMarker?
        let end: EdgeMarker?

        init(of edge: Edge<JSONValue>) { (style, start, end) = (edge.style, edge.markerStart, edge.markerEnd) }
    }

    private struct Twin: Hashable {
        let source: String
        let target: String
        let look: Look
    }

    /// The number that all ends with one `samehead` or `sametail` share.
    mutating func bundle(_ name: DOTAttributes.Name, in attributes: DOTAttributes) -> Int32? {
        guard let text = attributes.text(name) else { return nil }
        let number = bundles[text] ?? Int32(bundles.count)
        bundles[text] = number
        return number
    }

    /// Draws plain edges between the same two nodes as one, and lets those that look alike share their ends.
    mutating func concentrateEdges() {
        var kept = [Edge<JSONValue>]()
        var offsets: [Int] = []
        var twins: [Twin: Int] = [:]
        var looks: [Look: Int32] = [:]
        for (index, var edge) in diagram.document.edges.enumerated() {
            if !edge.showsMoreThanALine, edge.sourcePort == FlowPort(), edge.targetPort == FlowPort() {
                let look = Look(of: edge)
                let twin = Twin(source: edge.source, target: edge.target, look: look)
                let opposite = twins[Twin(source: edge.target, target: edge.source, look: look)]
                if twins[twin] == nil, let opposite {
                    kept[opposite].markerStart = look.start ?? look.end
                    kept[opposite].markerEnd = look.end ?? look.start
                    // Its new head must not hide among the plain ends of other edges.
                    kept[opposite].layout?.sharedStart = nil
                    kept[opposite].layout?.sharedEnd = nil
                }
                guard twins[twin] == nil, opposite == nil else {
                    mergedEdges.insert(index)
                    continue
                }
                twins[twin] = kept.count
                let number = looks[look] ?? Int32(bundles.count + looks.count)
                looks[look] = number
                var constraint = edge.layout ?? EdgeConstraint()
                (constraint.sharedStart, constraint.sharedEnd) = (
                    constraint.sharedStart ?? number, constraint.sharedEnd ?? number
                )
                edge.layout = constraint
            }
            kept.append(edge)
            offsets.append(diagram.edgeOffsets[index])
        }
        diagram.document.edges = kept
        diagram.edgeOffsets = offsets
    }
}
