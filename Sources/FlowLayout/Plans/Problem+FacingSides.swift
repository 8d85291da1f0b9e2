import FlowModel

extension Problem {
    /// Two nodes that overlap by this much across the way between them are joined by a straight line.
    private static let leastOverlap: Double = 20

    /// Gives each edge the sides on which its nodes face each other, and a place of its own on each.
    ///
    /// A router would choose by the shortest way, which between wide blocks leads through their flanks.
    mutating func joinFacingSides(of frames: [FlowRect]) {
        var ends: [Int: [(entry: Int, toward: Double, offset: Double?)]] = [:]
        var straightened: Set<[Int]> = []
        let obstacles = Obstacles(self, frames: frames)
        for (index, edge) in edges.enumerated() {
            let (source, target) = (edge.source.node, edge.target.node)
            let ways: [FlowDirection] = [.down, .up, .right, .left]
            guard let side = ways.first(where: { $0.gap(from: frames[source], to: frames[target]) > 0 })?.sourceSide
            else { continue }
            let way = FlowRect(spanning: frames[source].point(on: side), frames[target].point(on: side.opposite))
            guard obstacles.leaveFree(way, for: edge) else { continue }
            let (from, to) =
                side.isLateral
                ? (frames[source].transposed, frames[target].transposed) : (frames[source], frames[target])
            let (low, high) = (max(from.x, to.x), min(from.maxX, to.maxX))
            let isStraight =
                high - low >= Self.leastOverlap
                && straightened.insert([min(source, target), max(source, target)]).inserted
            for (end, side, own, other) in [(EdgeEnd.source, side, from, to), (.target, side.opposite, to, from)] {
                edges[index][end].side = side
                let line = isStraight ? ((low + high) / 2).rounded() : nil
                let key = 4 * edge[end].node + (Position.allCases.firstIndex(of: side) ?? 0)
                ends[key, default: []].append(
                    (end.entry(ofEdge: index), line ?? other.center.x, line.map { $0 - own.center.x }))
            }
        }
        for (key, list) in ends {
            let side = Position.allCases[key % 4]
            let sorted = list.sorted { ($0.toward, $0.entry) < ($1.toward, $1.entry) }
            let reach = nodes[key / 4].shape.portReach(on: side, of: frames[key / 4].size)
            for (end, offset) in zip(sorted, Self.filling(sorted.map(\.offset), within: reach)) {
                self[entry: end.entry].offset = offset
            }
        }
    }

    /// Gives each edge that can reach its target straight or with one bend the sides for that, the least used ones first.
    mutating func joinByOneBend(among frames: [FlowRect], flow: FlowDirection) {
        let obstacles = Obstacles(self, frames: frames)
        let ways: [[(source: Position, target: Position)]] = edges.map { edge in
            let (from, to) = (frames[edge.source.node], frames[edge.target.node])
            let sides = FlowDirection.allCases.filter { $0.gap(from: from, to: to) > 0 }.map(\.sourceSide)
                .sorted { $0.isLateral != flow.sourceSide.isLateral && $1.isLateral == flow.sourceSide.isLateral }
            return zip(sides, sides.reversed().map(\.opposite)).filter { leaving, _ in
                let corner =
                    leaving.isLateral
                    ? XYPosition(x: to.center.x, y: from.center.y) : XYPosition(x: from.center.x, y: to.center.y)
                return [from, to].allSatisfy {
                    obstacles.leaveFree(
                        FlowRect(spanning: $0.center, corner).expanded(by: Self.leastOverlap / 2), for: edge)
                }
            }
        }
        var loads = nodes.map { _ in [Position: Int]() }
        for index in edges.indices.sorted(by: { (ways[$0].count, $0) < (ways[$1].count, $1) }) {
            let (source, target) = (edges[index].source.node, edges[index].target.node)
            func load(_ way: (source: Position, target: Position)) -> Int {
                loads[source][way.source, default: 0] + loads[target][way.target, default: 0]
            }
            guard let way = ways[index].min(by: { load($0) < load($1) }) else { continue }
            (edges[index].source.side, edges[index].target.side) = way
            loads[source][way.source, default: 0] += 1
            loads[target][way.target, default: 0] += 1
        }
    }

    /// The offsets that are given, with the others spread evenly between them.
    private static func filling(_ offsets: [Double?], within reach: Double) -> [Double] {
        var filled: [Double] = []
        for (index, next) in (offsets + [reach]).enumerated() {
            guard let next else { continue }
            let (last, steps) = (filled.last ?? -reach, index - filled.count + 1)
            filled += (1..<steps).map { (last + (next - last) * Double($0) / Double(steps)).rounded() } + [next]
        }
        return filled.dropLast()
    }
}

/// The nodes that an edge must not pass through.
private struct Obstacles {
    private let frames: [FlowRect]
    private var index: SpatialIndex

    init(_ problem: Problem, frames: [FlowRect]) {
        self.frames = frames
        index = SpatialIndex(fitting: frames)
        for node in frames.indices where !problem.nodes[node].isGroup { index.insert(node, in: frames[node]) }
    }

    func leaveFree(_ area: FlowRect, for edge: Problem.Connector) -> Bool {
        !index.contains(near: area) {
            $0 != edge.source.node && $0 != edge.target.node && frames[$0].expanded(by: -1).intersects(area)
        }
    }
}
