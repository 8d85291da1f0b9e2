import FlowModel

extension OrderedGraph {
    /// The graph in which an edge between two neighbours in a row runs straight across, in place of its arch.
    ///
    /// Edges without labels run side by side. Else only the first with a label is flattened, and the nodes make room for it.
    func flatteningArches() -> OrderedGraph {
        guard chains.contains(where: { $0.shape == .arch }) else { return self }
        // A line may cross the lanes between two nodes, but a label would cover them.
        let next = rightNeighbors { _ in true }
        let nextPastLanes = rightNeighbors { $0 != .lane }
        let byLeftNode = Buckets(
            count: problem.nodes.count,
            keys: zip(problem.edges, chains).map { edge, chain in
                guard chain.shape == .arch, edge.endLabels == nil, !edge.hasStatedEnd else { return -1 }
                let source = edge.source.node
                let target = edge.target.node
                let (left, right) = order.places[source] < order.places[target] ? (source, target) : (target, source)
                let areNeighbors = (edge.label == nil ? nextPastLanes : next)[left] == right
                return areNeighbors && graph.isBare(left, on: .right) && graph.isBare(right, on: .left) ? left : -1
            })
        var flattened = graph
        for left in problem.nodes.indices where byLeftNode.size(of: left) > 0 {
            flattened.flatten(byLeftNode[left], between: left, and: nextPastLanes[left])
        }
        return OrderedGraph(graph: flattened, order: order)
    }

    /// For each vertex of the kinds that count, the next such on its right, or -1.
    private func rightNeighbors(counting counts: (LayeredGraph.Vertex.Kind) -> Bool) -> [Int] {
        var neighbors = vertices.map { _ in -1 }
        graph.forEachRow(order: order) { _, row in
            let counted = row.filter { counts(vertices[$0].kind) }
            for (left, right) in zip(counted, counted.dropFirst()) { neighbors[left] = right }
        }
        return neighbors
    }
}

extension LayeredGraph {
    fileprivate mutating func flatten(_ edges: ArraySlice<Int>, between left: Int, and right: Int) {
        let reach = min(problem.nodes[left].portReach(on: .right), problem.nodes[right].portReach(on: .left))
        let pitch = min(LayeredMeasures.portPitch, 2 * reach / Double(max(1, edges.count - 1)))
        let areSideBySide =
            pitch >= LayeredMeasures.leastFlatPitch && edges.allSatisfy { problem.edges[$0].label == nil }
        let chosen = edges.firstIndex { problem.edges[$0].label != nil } ?? edges.startIndex
        let flat = areSideBySide ? edges : edges[chosen...chosen]
        for (place, edge) in flat.enumerated() {
            chains[edge].flatOffset = pitch * (Double(place) - Double(flat.count - 1) / 2)
        }
        if let label = problem.edges[edges[chosen]].label {
            let arch = vertex(at: .upper, of: edges[chosen])
            vertices[arch].left -= label.width / 2
            vertices[arch].right -= label.width / 2
            vertices[arch].halfHeight = 0
            makeRoom(for: label, between: left, and: right)
        } else if flat.count > 1 {
            makeRoom(for: .zero, between: left, and: right)
        }
    }

    /// Any room at all also keeps the nodes' other edges off those flanks.
    private mutating func makeRoom(for label: FlowSize, between left: Int, and right: Int) {
        let room = max(1, ((label.width - setting.options.nodeSpacing) / 2 + LayeredMeasures.besideLabel).rounded(.up))
        vertices[left].right += room
        vertices[right].left += room
        for node in [left, right] { vertices[node].halfHeight = max(vertices[node].halfHeight, label.height / 2) }
    }
}
