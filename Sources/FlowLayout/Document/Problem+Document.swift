import FlowModel

extension Problem {
    /// Which of a node's `sourcePosition` and `targetPosition` count.
    enum SideSource {
        /// Whatever the fields hold.
        case saved
        /// Only values that the user gave, and no layout worked out.
        case stated
        case handlesOnly
        /// Not those either; only ports that are drawn.
        case portsOnly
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
            var box = Box(
                size: frame.size, parent: item.parent, isGroup: item.isGroup,
                shape: item.isGroup ? .rounded : measured.exactShape, direction: measured.direction,
                layer: document.nodes[item.index].layer,
                label: measured.label, previous: isPlaced ? frame : nil,
                isPinned: isPlaced && document.nodes[item.index].pinned)
            box.sharesTop = measured.sharesTop
            box.spill = measured.spill
            if item.isGroup { box.trim(as: measured) }
            return box
        }
        var sockets: [Sockets] = []
        sockets.reserveCapacity(nodes.count)
        for (item, frame) in zip(graph.nodes, frames) {
            let ports = metrics.nodes[item.index].ports
            sockets.append(Sockets(document.nodes[item.index], ports: ports, size: frame.size, sides: sides))
        }
        edges.reserveCapacity(graph.edges.count)
        var nodeSided: [(entry: Int, isBuiltIn: Bool)] = []
        var meetings = Meetings(isDirected: document.isDirected)
        for link in graph.edges {
            let edge = document.edges[link.index]
            let firstAim = aims.count
            func end(_ place: Int, _ port: FlowPort, _ role: NodeHandle.Role) -> End {
                let (end, cell) = sockets[place].end(at: place, handle: port.name, role: role)
                let isAimed = !nodes[place].isGroup && (cell != nil || (port.point != nil && end.offset == nil))
                let which: EdgeEnd = role == .source ? .source : .target
                if isAimed { aims.append(Aim(edge: edges.count, end: which, cell: cell, point: port.point)) }
                guard isAimed || sides != .portsOnly || end.offset != nil else { return End(node: place) }
                if isAimed || port.name != nil || end.offset != nil {
                    handleNames.append((which.entry(ofEdge: edges.count), port.name ?? ""))
                }
                let index = graph.nodes[place].index
                if !isAimed, end.side != nil,
                    end.side
                        == (role == .source
                            ? document.nodes[index].statedSourcePosition : document.nodes[index].statedTargetPosition),
                    sockets[place].takesNodeSide(handle: port.name, role: role)
                {
                    nodeSided.append((which.entry(ofEdge: edges.count), document.nodes[index].hasBuiltInType))
                }
                return isAimed ? End(node: place) : end
            }
            edges.append(
                Connector(
                    source: end(link.source, link.isSourceFolded ? FlowPort() : edge.sourcePort, .source),
                    target: end(link.target, link.isTargetFolded ? FlowPort() : edge.targetPort, .target),
                    type: edgeType ?? edge.type, label: metrics.edgeLabels[link.index],
                    constraint: edge.layout ?? EdgeConstraint(),
                    endLabels: metrics.endLabels.isEmpty ? nil : metrics.endLabels[link.index]?.together,
                    signLength: max(edge.markerStart?.signLength ?? 0, edge.markerEnd?.signLength ?? 0)))
            if edges[edges.count - 1].style.isOrthogonal, edges[edges.count - 1].signLength == 0,
                let look = meetings.look(of: edge)
            {
                for end in EdgeEnd.allCases where metrics.endLabels[link.index]?[end] == nil {
                    edges[edges.count - 1][end].meeting = meetings.meeting(at: end, of: edge, look: look)
                }
            }
            if let options = edge.pathOptions, options.isWithinLimits { pathOptions[edges.count - 1] = options }
            guard var route = edge.currentRoute else { continue }
            if document.hasDirectLines { route = trimmed(route, of: edges[edges.count - 1], frames: frames) ?? route }
            edges[edges.count - 1].previous = fresh(
                route, for: edges[edges.count - 1], aims: aims[firstAim...], frames: frames)
        }
        correctContradictedSides(of: nodeSided)
        rankHandles()
    }

    /// A stored route, if its ends still touch their nodes or cells. A label that was added since goes in the middle.
    private func fresh(_ route: EdgeRoute, for edge: Connector, aims: ArraySlice<Aim>, frames: [FlowRect]) -> EdgeRoute?
    {
        func holds(_ end: EdgeEnd, at tip: XYPosition) -> Bool {
            let node = edge[end].node
            return aims.first { $0.end == end }.map { isOnTarget(tip, of: $0, in: frames[node]) }
                ?? nodes[node].shape.touches(tip, in: frames[node])
        }
        guard holds(.source, at: route.path.start), holds(.target, at: route.path.end), route.path.isWithinLimits,
            Limits.allows(route.label?.x ?? 0), Limits.allows(route.label?.y ?? 0)
        else { return nil }
        guard edge.label != nil else { return EdgeRoute(path: route.path) }
        guard route.label == nil else { return route }
        let line = route.path.flattened()
        return EdgeRoute(path: route.path, label: line.station(at: line.polylineLength / 2).point)
    }

    /// Numbers each node's handles by their stated points, else by the natural order of their names.
    mutating func rankHandles() {
        func end(_ index: Int) -> End { self[entry: index] }
        let sorted = handleNames.sorted { a, b in
            let first = end(a.end)
            let second = end(b.end)
            if first.node != second.node { return first.node < second.node }
            if first.offset != second.offset { return first.offset ?? .infinity < second.offset ?? .infinity }
            return a.name == b.name ? a.end % 2 < b.end % 2 : a.name.precedesNaturally(b.name)
        }
        var rank = 0
        for (place, handle) in sorted.enumerated() {
            let previous = sorted[max(0, place - 1)]
            if previous.name != handle.name || previous.end % 2 != handle.end % 2
                || end(previous.end).offset != end(handle.end).offset
            {
                rank += 1
            }
            self[entry: handle.end].handle = rank
        }
    }
}

extension EdgeMarker {
    /// 0 unless its head is a sign.
    fileprivate var signLength: Double {
        guard let head, head.isSign, width > 0 else { return 0 }
        return min(width * head.length, LayeredMeasures.longestSign)
    }
}
