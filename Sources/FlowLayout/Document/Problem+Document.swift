import FlowModel

extension Problem {
    /// Which of a node's `sourcePosition` and `targetPosition` count.
    enum SideSource {
        /// Whatever the fields hold.
        case saved
        /// Only values that the user gave, and no layout worked out.
        case stated
        case handlesOnly
    }

    @_specialize(where NodeData == JSONValue, EdgeData == JSONValue)
    init<NodeData, EdgeData>(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, graph: VisibleGraph, metrics: DocumentMetrics,
        frames: [FlowRect],
        edgeType: EdgeType?, sides: SideSource
    ) {
        nodes = zip(graph.nodes, frames).map { item, frame in
            let measured = metrics.nodes[item.index]
            let isPlaced = document.nodes[item.index].isPlaced
            return Box(
                size: frame.size, parent: item.parent, isGroup: item.isGroup,
                title: item.isGroup ? measured.titleSize ?? .zero : .zero,
                shape: item.isGroup ? .rounded : measured.shape, direction: measured.direction,
                layer: document.nodes[item.index].layer,
                label: measured.label, previous: isPlaced ? frame : nil,
                isPinned: isPlaced && document.nodes[item.index].pinned)
        }
        var handleNames: [(end: Int, name: String)] = []
        let sockets = graph.nodes.map { Sockets(document.nodes[$0.index], sides: sides) }
        edges.reserveCapacity(graph.edges.count)
        for link in graph.edges {
            let edge = document.edges[link.index]
            func end(_ place: Int, _ name: String?, _ role: NodeHandle.Role) -> End {
                let end = sockets[place].end(at: place, size: frames[place].size, handle: name, role: role)
                if name != nil || end.offset != nil {
                    handleNames.append((2 * edges.count + (role == .source ? 0 : 1), name ?? ""))
                }
                return end
            }
            var built = Link(
                source: end(link.source, edge.sourceHandle, .source),
                target: end(link.target, edge.targetHandle, .target),
                type: edgeType ?? edge.type, label: metrics.edgeLabels[link.index],
                constraint: edge.layout ?? EdgeConstraint())
            built.previous = edge.route.flatMap { fresh($0, for: built, frames: frames) }
            edges.append(built)
        }
        rankHandles(handleNames)
    }

    /// A stored route, if its ends still touch its nodes. A label that was added since goes in the middle.
    private func fresh(_ route: EdgeRoute, for edge: Link, frames: [FlowRect]) -> EdgeRoute? {
        guard nodes[edge.source.node].shape.touches(route.path.start, in: frames[edge.source.node]),
            nodes[edge.target.node].shape.touches(route.path.end, in: frames[edge.target.node]),
            route.path.isWithinLimits,
            Limits.allows(route.label?.x ?? 0), Limits.allows(route.label?.y ?? 0)
        else { return nil }
        guard edge.label != nil else { return EdgeRoute(path: route.path) }
        guard route.label == nil else { return route }
        let line = route.path.flattened()
        return EdgeRoute(path: route.path, label: line.station(at: line.polylineLength / 2).point)
    }

    /// Numbers each node's handles by their stated points, else by the natural order of their names.
    private mutating func rankHandles(_ names: [(end: Int, name: String)]) {
        func end(_ index: Int) -> End { edges[index / 2][index % 2] }
        let sorted = names.sorted { a, b in
            let (first, second) = (end(a.end), end(b.end))
            if first.node != second.node { return first.node < second.node }
            if first.offset != second.offset { return first.offset ?? .infinity < second.offset ?? .infinity }
            return a.name == b.name ? a.end % 2 < b.end % 2 : a.name.precedesNaturally(b.name)
        }
        var rank = 0
        for (place, handle) in sorted.enumerated() {
            if place > 0, sorted[place - 1].name != handle.name || sorted[place - 1].end % 2 != handle.end % 2 {
                rank += 1
            }
            edges[handle.end / 2][handle.end % 2].handle = rank
        }
    }
}
