import FlowModel

/// A drawing, and the edges for which no clear way was found.
struct Outcome {
    var drawing: Drawing
    var blocked: [Int] = []
}

extension Problem {
    func solve(_ options: LayoutOptions, monitor: LayoutMonitor?) throws -> Outcome {
        var islands = Islands(self, options: options)
        return Outcome(drawing: try islands.draw(progress: Progress(monitor: monitor)))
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
