import FlowModel

/// A drawing, and the edges for which no clear way was found.
struct Outcome {
    var drawing: Drawing
    var blocked: [Int] = []
}

extension Problem {
    func solve(_ options: LayoutOptions, monitor: LayoutMonitor?) throws -> Outcome {
        let progress = Progress(monitor: monitor)
        try progress.reach(0)
        switch options.algorithm {
        case .layered:
            var islands = Islands(self, options: options)
            return Outcome(drawing: try islands.draw(progress: progress))
        case .grid:
            return try GridLayout(options: options).solve(self, progress: progress)
        case .force:
            let share = options.routesAroundNodes ? 0.5 : 1
            let frames = try ForceLayout(options: options).frames(of: self, progress: progress.part(0, share))
            guard options.routesAroundNodes else {
                return Outcome(
                    drawing: DirectRoutes(self, frames: frames).drawing(
                        curves: options.curves, isStraight: options.edgeType ?? .straight == .straight))
            }
            // In a force layout no side means more than another.
            let straight = Problem(
                nodes: nodes,
                edges: edges.map {
                    Link(
                        source: End(node: $0.source.node), target: End(node: $0.target.node),
                        type: options.edgeType ?? .straight, label: $0.label)
                })
            return try Router.route(
                straight, frames: frames, curves: options.curves, loopSide: .right, progress: progress.part(share, 1))
        }
    }

    /// The direction that most of the stated sides imply.
    var statedDirection: FlowDirection? {
        let votes = FlowDirection.allCases.map { way in
            edges.count { $0.source.side == way.sourceSide } + edges.count { $0.target.side == way.targetSide }
        }
        guard let best = votes.indices.max(by: { votes[$0] < votes[$1] }), votes[best] > 0 else { return nil }
        return FlowDirection.allCases[best]
    }

    /// The direction that holds where each node lies.
    func directions(within outer: FlowDirection) -> [FlowDirection] {
        var directions: [FlowDirection] = []
        for node in nodes { directions.append(node.parent.map { nodes[$0].direction ?? directions[$0] } ?? outer) }
        return directions
    }
}
