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
        let usual = flow ?? problem.prevailingDirection(among: frames)
        for edge in problem.edges {
            let from = frames[edge.source.node]
            let to = frames[edge.target.node]
            var way = usual
            if flow == nil, usual.gap(from: from, to: to) < 0 {
                way =
                    FlowDirection.allCases.max { $0.gap(from: from, to: to) < $1.gap(from: from, to: to) }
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
