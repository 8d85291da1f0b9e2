import FlowModel

extension Problem {
    /// SwiftFlow requires a position, so a node that was just added sits at the origin. It counts as unplaced unless
    /// a fresh route shows that a layout put it there.
    mutating func forgetPlacesOfNewNodes(isAtOrigin: [Bool]) {
        var isRouted = [Bool](repeating: false, count: nodes.count)
        var hasEdges = isRouted
        for edge in edges {
            for node in [edge.source.node, edge.target.node] {
                hasEdges[node] = true
                isRouted[node] = isRouted[node] || edge.previous != nil
            }
        }
        guard isRouted.contains(true) || isAtOrigin.count(where: { $0 }) > 1 else { return }
        for node in nodes.indices where isAtOrigin[node] && hasEdges[node] && !isRouted[node] && !nodes[node].isPinned {
            nodes[node].previous = nil
        }
    }

    /// Whether the graph as it stands is a finished layout, which a stable layout has no reason to touch.
    func isSettled(_ frames: [FlowRect], for options: LayoutOptions) -> Bool {
        guard options.algorithm != .grid,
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
        if options.routesAroundNodes, options.algorithm == .force,
            edges.contains(where: { runsThroughNode($0, frames, boxes) })
        {
            return false
        }
        // A layered layout leaves room for each label, so one that covers a node is new or has grown.
        return options.algorithm != .layered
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
