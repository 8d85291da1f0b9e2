import FlowModel

/// A layout that sets each connected part on rings. It takes groups as boxes, and packs the parts.
protocol RingLayout {
    var options: LayoutOptions { get }

    /// The middle of each node of a flat, connected problem with at least two.
    func centers(of part: Problem, progress: Progress) throws -> [XYPosition]
}

extension RingLayout {
    func frames(of problem: Problem, progress: Progress) throws -> [FlowRect] {
        var loose = problem
        for node in loose.nodes.indices {
            loose.nodes[node].previous = nil
            loose.nodes[node].isPinned = false
        }
        return try Levels(problem: loose).frames(progress: progress) { level, _, progress in
            let frames = try level.drawApart(
                level.components(), spacing: max(options.nodeSpacing, 1), keepsPlaces: false, progress: progress
            ) { part, progress in
                let centers = part.nodes.count > 1 ? try centers(of: part, progress: progress) : [.zero]
                return Drawing(
                    frames: zip(centers, part.nodes).map { FlowRect(center: $0, size: $1.size) },
                    routes: part.edges.map { EdgeRoute(path: FlowPath(start: centers[$0.source.node])) })
            }.frames
            return (frames, FlowRect(enclosing: frames) ?? .zero)
        }
    }

    /// The least room between two nodes.
    var gap: Double { max(1, options.nodeSpacing / 2) }

    /// How far apart the middles of an edge's nodes must be for its line, its heads and its labels to show.
    func length(of edge: Problem.Connector, in part: Problem, along heading: XYPosition) -> Double {
        let labels = (edge.label?.reach(along: heading) ?? 0) + (edge.endLabels?.reach(along: heading) ?? 0)
        return part.nodes[edge.source.node].size.reach(along: heading)
            + part.nodes[edge.target.node].size.reach(along: heading) + 2 * labels + max(1, options.layerSpacing)
    }
}

extension [FlowRect] {
    /// Whether any two are closer than a gap.
    func areCrowded(gap: Double) -> Bool {
        var space = FreeSpace(fitting: self, spacing: gap)
        return contains { box in
            defer { space.occupy(box) }
            return !space.isFree(box)
        }
    }
}
