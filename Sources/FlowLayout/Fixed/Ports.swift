import FlowModel

/// The side and point at which each end of each edge meets a node that stays where it is.
///
/// Ends are numbered `2 × edge` for the source and `2 × edge + 1` for the target.
struct Ports {
    private(set) var sides: [Position] = []
    /// Distances from the sides' middles.
    private(set) var offsets: [Double] = []

    /// Gives an end without a stated side the side of the flow, or the facing side if the edge runs against the flow.
    init(_ problem: Problem, frames: [FlowRect], flow: FlowDirection?) {
        let usual = flow ?? Self.prevailingDirection(of: problem, frames: frames)
        for edge in problem.edges {
            let (from, to) = (frames[edge.source.node], frames[edge.target.node])
            var way = usual
            if flow == nil, Self.gap(from, to, along: usual) < 0 {
                way =
                    FlowDirection.allCases.max { Self.gap(from, to, along: $0) < Self.gap(from, to, along: $1) }
                    ?? usual
            }
            sides += [edge.source.side ?? way.sourceSide, edge.target.side ?? way.targetSide]
        }
        offsets = Array(repeating: 0, count: sides.count)
        spreadHandles(problem, frames: frames)
    }

    func point(of end: Int, in problem: Problem, frames: [FlowRect]) -> XYPosition {
        frames[problem[entry: end].node].point(on: sides[end], offset: offsets[end])
    }

    mutating func shift(_ end: Int, by distance: Double) { offsets[end] += distance }

    /// The way that most edges run.
    static func prevailingDirection(of problem: Problem, frames: [FlowRect]) -> FlowDirection {
        let scores = FlowDirection.allCases.map { direction in
            problem.edges.reduce((edges: 0, distance: 0.0)) { score, edge in
                let gap = gap(frames[edge.source.node], frames[edge.target.node], along: direction)
                return gap >= 0 ? (score.edges + 1, score.distance + gap) : score
            }
        }
        return FlowDirection.allCases[scores.indices.max { scores[$0] < scores[$1] } ?? 0]
    }

    /// How far `to` lies clear ahead of `from`.
    private static func gap(_ from: FlowRect, _ to: FlowRect, along direction: FlowDirection) -> Double {
        (to.point(on: direction.targetSide) - from.point(on: direction.sourceSide)).dot(direction.sourceSide.normal)
    }

    /// Gives the distinct handles on a side evenly spaced points. Ends without a handle share one more.
    private mutating func spreadHandles(_ problem: Problem, frames: [FlowRect]) {
        guard problem.edges.contains(where: { $0.source.handle != nil || $0.target.handle != nil }) else { return }
        func end(_ index: Int) -> Problem.End { problem[entry: index] }
        let byNode = Buckets(
            count: problem.nodes.count, keys: sides.indices.map { problem.edges[$0 / 2].isLoop ? -1 : end($0).node })
        for node in problem.nodes.indices where byNode.size(of: node) > 0 {
            for side in Position.allCases {
                let ends = byNode[node].filter { sides[$0] == side }
                let handles = Set(ends.map { end($0).handle ?? .max }).sorted()
                let length = side.isLateral ? frames[node].height : frames[node].width
                for index in ends {
                    let place = handles.partitionPoint { $0 >= end(index).handle ?? .max }
                    offsets[index] = end(index).offset ?? length * (Double(place + 1) / Double(handles.count + 1) - 0.5)
                }
            }
        }
    }
}
