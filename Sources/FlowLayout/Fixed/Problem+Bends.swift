import FlowModel

extension Problem {
    /// A line that another tool saved from inside one node to inside another, cut off at their outlines.
    ///
    /// Nil for any other route, and for one that never leaves its nodes.
    func trimmed(_ route: EdgeRoute, of edge: Connector, frames: [FlowRect]) -> EdgeRoute? {
        guard route.basis == nil, route.path.segments.allSatisfy({ Cubic(from: .zero, $0) == nil }) else { return nil }
        let points = [route.path.start] + route.path.segments.map(\.end)
        guard let fromSource = leaving(edge.source.node, along: points, frames: frames),
            let fromTarget = leaving(edge.target.node, along: fromSource.reversed(), frames: frames)
        else { return nil }
        let line = Array(fromTarget.reversed())
        return EdgeRoute(
            path: FlowPath(start: line[0], segments: line.dropFirst().map { .line(to: $0) }), label: route.label)
    }

    /// The points from where they cross a node's outline.
    private func leaving(_ node: Int, along points: [XYPosition], frames: [FlowRect]) -> [XYPosition]? {
        let frame = frames[node]
        guard frame.expanded(by: 1).contains(points[0]) else { return nil }
        guard let outside = points.indices.dropFirst().first(where: { !frame.contains(points[$0]) }) else {
            // A line between a group and its member stays inside the group.
            return nodes[node].shape.touches(points[0], in: frame) ? points : nil
        }
        let inner = points[outside - 1]
        let outer = points[outside]
        let onFrame = inner.moved(toward: outer, by: frame.clip(from: inner, to: outer)?.upperBound ?? 0)
        return [nodes[node].shape.hit(from: onFrame, heading: (inner - outer).unit, in: frame)] + points[outside...]
    }
}
