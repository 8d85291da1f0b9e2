import FlowModel

/// A drawing, and what could not be done in it.
struct Outcome {
    var drawing: Drawing
    /// The edges for which no clear way was found.
    var blocked: [Int] = []
    /// The pairs of nodes that overlap since neither may move.
    var overlaps: [(node: Int, other: Int)] = []
    /// The nodes that stayed where they were for want of room.
    var stranded: [Int] = []
}

extension Problem {
    func solve(_ options: LayoutOptions, progress: Progress) throws -> Outcome {
        guard !aims.isEmpty else { return try draw(options, progress: progress) }
        // The side of a cell that suits an edge shows only once its other node has a place.
        let directions = options.method == .layered ? directions(within: options.direction ?? .down) : nil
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
        let share = options.routesAroundNodes ? 0.5 : 1
        let frames: [FlowRect]
        switch options.method.kind {
        case .layered:
            var islands = Islands(stackingLeaves(in: options.pageFit?.leafLayers ?? 1), options: options)
            return Outcome(drawing: try islands.draw(progress: progress))
        case .grid: return try GridLayout(options: options).solve(self, progress: progress)
        case .force: frames = try ForceLayout(options: options).frames(of: self, progress: progress.part(0, share))
        case .radial: frames = try RadialLayout(options: options).frames(of: self, progress: progress.part(0, share))
        case .circular:
            frames = try CircularLayout(options: options).frames(of: self, progress: progress.part(0, share))
        }
        return try joiningDirectly(frames, options, progress: progress.part(share, 1))
    }

    /// The edges of a layout that has no direction.
    func joiningDirectly(_ frames: [FlowRect], _ options: LayoutOptions, progress: Progress) throws -> Outcome {
        guard options.routesAroundNodes else {
            let drawing = DirectRoutes(self, frames: frames).drawing(
                curves: options.curves, isStraight: options.edgeType ?? .straight == .straight,
                mayBow: options.method != .force && options.edgeType == nil)
            return Outcome(drawing: drawing)
        }
        // No side means more than another here, unless an end has a point on it.
        func freed(_ end: End) -> End { end.offset == nil ? End(node: end.node) : end }
        let straight = Problem(
            nodes: nodes,
            edges: edges.map {
                Connector(
                    source: freed($0.source), target: freed($0.target), type: options.edgeType ?? .straight,
                    label: $0.label)
            })
        return try Router.route(
            straight, frames: frames, curves: options.curves, placement: .layout, progress: progress)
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
