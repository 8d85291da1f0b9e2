/// The nesting of a document's nodes, checked to be a forest of limited depth.
package struct Hierarchy: Sendable {
    /// Each node's parent, where that exists.
    package let parents: [Int?]
    package let indexOfID: [String: Int]
    /// Every node, in the document's order except that a parent comes before its children.
    package private(set) var parentsFirst: [Int] = []

    /// - Parameters:
    ///   - nodes: The document's nodes.
    ///   - location: Where the node at an index is, for errors.
    @_specialize(where NodeData == JSONValue)
    package init<NodeData>(_ nodes: [Node<NodeData>], location: (Int) -> TextLocation? = { _ in nil }) throws {
        func failure(_ message: String, _ index: Int) -> FlowError {
            FlowError(.badInput, message, subject: .node(nodes[index].id), location: location(index))
        }
        var indexOfID = [String: Int](minimumCapacity: nodes.count)
        for index in nodes.indices where indexOfID.updateValue(index, forKey: nodes[index].id) != nil {
            throw failure("duplicate node id \(nodes[index].id.quoted): each node needs an id of its own", index)
        }
        self.indexOfID = indexOfID
        parents = nodes.indices.map { nodes[$0].parentId.flatMap { $0.isEmpty ? nil : indexOfID[$0] } }

        let unseen = -1
        let onChain = -2
        var depths = [Int](repeating: unseen, count: nodes.count)
        var chain: [Int] = []
        for start in nodes.indices {
            var next: Int? = start
            while let index = next, depths[index] == unseen {
                depths[index] = onChain
                chain.append(index)
                next = parents[index]
            }
            if let next, depths[next] == onChain {
                throw failure("node \(nodes[next].id.quoted) is inside itself: its parents form a cycle", next)
            }
            while let index = chain.popLast() {
                depths[index] = parents[index].map { depths[$0] + 1 } ?? 0
                guard depths[index] <= Limits.nesting else { throw failure(Limits.nestingMessage("groups"), index) }
                parentsFirst.append(index)
            }
        }
    }

    /// Each node's `position` as it would be without a parent.
    package func absolutePositions(of nodes: [Node<JSONValue>]) -> [XYPosition] {
        var positions = nodes.map(\.position)
        for index in parentsFirst {
            guard let parent = parents[index] else { continue }
            let size = FlowSize(width: nodes[parent].width ?? 0, height: nodes[parent].height ?? 0)
            positions[index] = positions[index] + positions[parent] - nodes[parent].placedOrigin.offset(in: size)
        }
        return positions
    }
}
