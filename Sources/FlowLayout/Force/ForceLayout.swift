import FlowModel

/// Places nodes so that distances in the picture follow distances in the graph.
struct ForceLayout {
    let options: LayoutOptions

    func frames(of whole: Problem, progress: Progress) throws -> [FlowRect] {
        var problem = whole
        for node in problem.nodes.indices where !options.isStable && !problem.nodes[node].isPinned {
            problem.nodes[node].previous = nil
        }
        return try Levels(problem: problem).frames(progress: progress) { level, _, progress in
            let pinned = level.nodes.indices.filter { level.nodes[$0].isPinned }
            var parts = level.components { sets in
                for node in pinned { sets.merge(pinned[0], node) }
            }
            // The part that cannot move claims its place first.
            if let fixed = parts.firstIndex(where: { $0.problem.nodes.contains(where: \.isPinned) }) {
                parts.swapAt(0, fixed)
            }
            let keepsPlaces = level.nodes.contains { $0.previous != nil }
            let frames = try level.drawApart(
                parts, spacing: max(options.nodeSpacing, 1), keepsPlaces: keepsPlaces, progress: progress
            ) { part, progress in
                let frames = try place(part, progress: progress)
                return Drawing(
                    frames: frames,
                    routes: part.edges.map { EdgeRoute(path: FlowPath(start: frames[$0.source.node].center)) })
            }.frames
            return (frames, FlowRect(enclosing: frames) ?? .zero)
        }
    }

    /// Places one connected component.
    private func place(_ part: Problem, progress: Progress) throws -> [FlowRect] {
        guard part.nodes.count > 1 else {
            return part.nodes.map { FlowRect(center: $0.previous?.center ?? .zero, size: $0.size) }
        }
        let graph = DistanceGraph(
            part, edgeLength: max(1, options.edgeLength), spacing: options.nodeSpacing,
            opensFans: options.routesAroundNodes)
        let isAnchored = part.nodes.contains { $0.previous != nil }
        var centers: [XYPosition]
        if isAnchored {
            centers = try continued(part, graph: graph, progress: progress.part(0, 0.8))
        } else {
            centers = try StressModel(graph, effort: options.effort, seed: options.seed).solve(
                progress: progress.part(0, 0.8)
            ).map { $0 * graph.unit }
            turnToLongerAxis(&centers)
        }
        // Routes need room to pass between any two nodes.
        let spacing = options.routesAroundNodes && !isAnchored ? options.nodeSpacing : options.nodeSpacing / 3
        var removal = OverlapRemoval(centers: centers, nodes: part.nodes, spacing: spacing)
        if !isAnchored {
            removal.spread()
            removal.expose(part.edges, usualLength: graph.unit)
        }
        return try removal.finish(progress: progress.part(0.8, 1))
    }

    /// Starts from the previous places. Nodes that a layout put there stay; nodes placed by hand move a little.
    private func continued(_ part: Problem, graph: DistanceGraph, progress: Progress) throws -> [XYPosition] {
        let spans = part.edges.compactMap { edge in
            part.nodes[edge.source.node].previous.flatMap { from in
                part.nodes[edge.target.node].previous.map { from.center.distance(to: $0.center) }
            }
        }.sorted()
        let wasLaidOut = options.isStable && part.edges.contains { $0.previous != nil }
        let unit = wasLaidOut && !spans.isEmpty ? max(graph.unit, spans[spans.count / 2]) : graph.unit
        let origin = part.nodes.lazy.compactMap(\.previous).first?.center ?? .zero
        let anchors = part.nodes.map { node in
            node.previous.map {
                StressModel.Anchor(place: ($0.center - origin) * (1 / unit), isFixed: node.isPinned || wasLaidOut)
            }
        }
        let solved = try StressModel(graph, effort: options.effort, seed: options.seed).solve(
            from: anchors, progress: progress)
        return part.nodes.indices.map {
            anchors[$0]?.isFixed == true ? part.nodes[$0].previous?.center ?? origin : solved[$0] * unit + origin
        }
    }

    /// Rotates the points so that their principal axis is horizontal.
    private func turnToLongerAxis(_ points: inout [XYPosition]) {
        let mean = points.reduce(.zero, +) * (1 / Double(points.count))
        // Squaring each point as a complex number doubles its angle, so that opposite points agree.
        let doubled = points.reduce(XYPosition.zero) { sum, point in
            let offset = point - mean
            return sum + XYPosition(x: offset.x * offset.x - offset.y * offset.y, y: 2 * offset.x * offset.y)
        }.unit
        let halved = (doubled + XYPosition(x: 1, y: 0)).unit
        var axis = halved == .zero ? XYPosition(x: 0, y: 1) : halved
        if (points[0] - mean).dot(axis) > 0 { axis = axis * -1 }
        points = points.map { XYPosition(x: ($0 - mean).dot(axis), y: axis.cross($0 - mean)) }
        // A few far outliers can make a round picture taller than it is wide.
        if let bounds = FlowRect(enclosing: points.lazy.map { FlowRect(origin: $0, size: .zero) }),
            bounds.height > bounds.width
        {
            points = points.map(\.perpendicular)
        }
    }
}
