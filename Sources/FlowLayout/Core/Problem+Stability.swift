import FlowModel

extension Problem {
    /// The nodes that were just added. SwiftFlow requires a position, so such a node is left at the origin.
    ///
    /// A node there is not new if a route shows that a layout put it there, or if it is where the picture starts.
    func nodesLeftAtOrigin(_ isAtOrigin: [Bool]) -> [Bool] {
        var isRouted = [Bool](repeating: false, count: nodes.count)
        var hasEdges = isRouted
        var startsPicture = isRouted
        for edge in edges {
            for end in EdgeEnd.allCases {
                let (node, other) = (edge[end].node, edge[end.opposite].node)
                hasEdges[node] = true
                isRouted[node] = isRouted[node] || edge.previous != nil
                startsPicture[node] = startsPicture[node] || (other > node && !isAtOrigin[other])
            }
        }
        let hasRoutes = isRouted.contains(true)
        let siblings = children
        var hasFirst = Set<Int?>()
        return nodes.enumerated().map { node, box in
            guard isAtOrigin[node], !box.isGroup else { return false }
            let isFirst = hasFirst.insert(box.parent).inserted
            guard !isRouted[node], !box.isPinned, let frame = box.previous else { return false }
            guard isFirst else { return true }
            let isCovering = siblings[box.parent ?? nodes.count].contains {
                !isAtOrigin[$0] && nodes[$0].previous?.intersects(frame) == true
            }
            return isCovering || (hasEdges[node] && (hasRoutes || !startsPicture[node]))
        }
    }

    /// Takes the places of some nodes away, and those of the groups that hold only such nodes.
    mutating func forgetPlaces(of isNew: [Bool]) {
        var holdsKnown = isNew.map { _ in false }
        for node in nodes.indices.reversed() {
            let isForgotten = nodes[node].isGroup ? !holdsKnown[node] && !nodes[node].isPinned : isNew[node]
            if isForgotten, !nodes[node].isPinned { nodes[node].previous = nil }
            if let parent = nodes[node].parent, nodes[node].previous != nil { holdsKnown[parent] = true }
        }
        for index in edges.indices where isNew[edges[index].source.node] || isNew[edges[index].target.node] {
            edges[index].previous = nil
        }
    }

    /// Whether the graph as it stands is a finished layout, which a stable layout has no reason to touch.
    func isSettled(_ frames: [FlowRect], for options: LayoutOptions) -> Bool {
        guard options.method != .grid,
            nodes.allSatisfy({ $0.previous != nil }), edges.allSatisfy({ $0.previous != nil })
        else { return false }
        var boxes = SpatialIndex(fitting: frames)
        for (node, frame) in frames.enumerated() {
            let inner = frame.expanded(by: -0.1)
            if let parent = nodes[node].parent, !frames[parent].contains(inner) { return false }
            if let title = nodes[node].titleBox(in: frame), !frame.contains(title) { return false }
            if boxes.contains(near: inner, where: { frames[$0].intersects(inner) && !isAncestor($0, of: node) }) {
                return false
            }
            boxes.insert(node, in: frame)
        }
        if options.routesAroundNodes, options.method.hasDirectEdges,
            edges.contains(where: { runsThroughNode($0, frames, boxes) })
        {
            return false
        }
        // A layered layout leaves room for each label, so one that covers a node is new or has grown.
        return options.method != .layered
            || !edges.contains { edge in
                guard let size = edge.label, let center = edge.previous?.label else { return false }
                let box = FlowRect(center: center, size: size).expanded(by: -0.5)
                return boxes.contains(near: box) { !nodes[$0].isGroup && frames[$0].intersects(box) }
            }
    }

    private func runsThroughNode(_ edge: Connector, _ frames: [FlowRect], _ index: SpatialIndex) -> Bool {
        let line = edge.previous?.path.flattened() ?? []
        return zip(line, line.dropFirst()).contains { from, to in
            index.contains(along: from, to) { node in
                !nodes[node].isGroup && node != edge.source.node && node != edge.target.node
                    && frames[node].expanded(by: -1).clip(from: from, to: to) != nil
            }
        }
    }
}
