import FlowModel

/// What an editor that knows nothing of FlowPress makes of a document.
extension SwiftFlowDocument {
    package mutating func dropRoutes() {
        for index in edges.indices { edges[index].route = nil }
        hasDirectLines = false
    }

    /// The ids of the edges that have a route, and without it would run through a node that is not one of their ends.
    package func edgesNeedingRoutes(in graph: VisibleGraph, metrics: DocumentMetrics, curves: CurveStyle) -> [String] {
        /// A line that only grazes a node is no fault.
        let slack: Double = 2
        guard edges.contains(where: { $0.route != nil }) else { return [] }
        var plain = self
        plain.dropRoutes()
        let geometry = DocumentGeometry(plain, graph: graph, metrics: metrics, curves: curves)
        let frames = geometry.frames
        var index = SpatialIndex(fitting: frames)
        for place in frames.indices where !graph.nodes[place].isGroup { index.insert(place, in: frames[place]) }
        return zip(graph.edges, geometry.routes).filter { link, route in
            let points = route.path.flattened()
            return edges[link.index].route != nil
                && zip(points, points.dropFirst()).contains { from, to in
                    index.contains(along: from, to) { node in
                        node != link.source && node != link.target
                            && frames[node].expanded(by: -slack).clip(from: from, to: to) != nil
                    }
                }
        }.map { edges[$0.0.index].id }
    }

    /// Gives each group without a size the frame that it is drawn with, since no editor fits one round its members.
    package mutating func fitGroups(in graph: VisibleGraph, metrics: DocumentMetrics) {
        let isFitted = graph.nodes.map { $0.isGroup && (nodes[$0.index].width == nil || nodes[$0.index].height == nil) }
        guard isFitted.contains(true) else { return }
        let frames = graph.frames(in: self, metrics: metrics)
        for (place, item) in graph.nodes.enumerated() where isFitted[place] || item.parent.map({ isFitted[$0] }) == true
        {
            let corner = frames[place].origin - (item.parent.map { frames[$0].origin } ?? .zero) - item.hiddenOffset
            nodes[item.index].position =
                (corner + nodes[item.index].placedOrigin.offset(in: frames[place].size)).roundedToHundredths
            guard isFitted[place] else { continue }
            nodes[item.index].width = frames[place].width.roundedToHundredths
            nodes[item.index].height = frames[place].height.roundedToHundredths
        }
    }

    /// Renames each handle that is only the name of a side to the side that its edge now takes.
    mutating func turnHandles(of graph: VisibleGraph, toward routes: [EdgeRoute], frames: [FlowRect]) {
        func turned(_ handle: String?, on place: Int, at tip: XYPosition) -> String? {
            let declared = nodes[graph.nodes[place].index].handles
            let side = frames[place].side(nearest: tip).rawValue
            let exists = declared.isEmpty || declared.contains { $0.id == side }
            return handle.flatMap(Position.init(rawValue:)) != nil && exists ? side : handle
        }
        for (link, route) in zip(graph.edges, routes) {
            edges[link.index].sourceHandle = turned(
                edges[link.index].sourceHandle, on: link.source, at: route.path.start)
            edges[link.index].targetHandle = turned(edges[link.index].targetHandle, on: link.target, at: route.path.end)
        }
    }
}
