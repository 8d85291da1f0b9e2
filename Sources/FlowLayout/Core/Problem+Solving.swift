import FlowModel

/// A drawing, and the edges for which no clear way was found.
struct Outcome {
    var drawing: Drawing
    var blocked: [Int] = []
}

extension Problem {
    func solve(_ options: LayoutOptions, progress: Progress) throws -> Outcome {
        guard !aims.isEmpty else { return try draw(options, progress: progress) }
        // The side of a cell that suits an edge shows only once its other node has a place.
        let directions = options.algorithm == .layered ? directions(within: options.direction ?? .down) : nil
        var aimed = self
        aimed.takeAim(frames: nil, directions: directions)
        var outcome = try aimed.draw(options, progress: progress.part(0, 0.5))
        if aimed.takeAim(frames: outcome.drawing.frames, directions: directions) {
            outcome = try aimed.draw(options, progress: progress.part(0.5, 1))
        }
        outcome.drawing.extendRoutesToCells(of: aimed)
        return outcome
    }

    private func draw(_ options: LayoutOptions, progress: Progress) throws -> Outcome {
        try progress.reach(0)
        switch options.algorithm {
        case .layered:
            var islands = Islands(stackingLeaves(in: options.pageFit?.leafLayers ?? 1), options: options)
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
            // In a force layout no side means more than another, unless an end has a point on it.
            func freed(_ end: End) -> End { end.offset == nil ? End(node: end.node) : end }
            let straight = Problem(
                nodes: nodes,
                edges: edges.map {
                    Connector(
                        source: freed($0.source), target: freed($0.target), type: options.edgeType ?? .straight,
                        label: $0.label)
                })
            return try Router.route(
                straight, frames: frames, curves: options.curves, placement: .layout, progress: progress.part(share, 1))
        }
    }

    /// The direction that the stated sides imply, if most edges have one that agrees.
    var statedDirection: FlowDirection? {
        let votes = FlowDirection.allCases.map { way in
            edges.count { $0.source.side == way.sourceSide } + edges.count { $0.target.side == way.targetSide }
        }
        guard let best = votes.indices.max(by: { votes[$0] < votes[$1] }), votes[best] > 0 else { return nil }
        let way = FlowDirection.allCases[best]
        let agreeing = edges.count { $0.source.side == way.sourceSide || $0.target.side == way.targetSide }
        return 2 * agreeing > edges.count ? way : nil
    }

    /// The direction that holds where each node lies.
    func directions(within outer: FlowDirection) -> [FlowDirection] {
        var directions: [FlowDirection] = []
        for node in nodes { directions.append(node.parent.map { nodes[$0].direction ?? directions[$0] } ?? outer) }
        return directions
    }
}
