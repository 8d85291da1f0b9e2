import FlowModel

/// Short ways from the members of an island to its border.
///
/// An edge that follows an island's own direction to the border has to turn outside, and the picture becomes a
/// staircase. So it takes the side that faces the outer flow: straight, or else through the gap beside its node.
struct Shortcuts {
    /// A way's corners from its node on. After the last it runs straight to the border.
    typealias Way = [XYPosition]

    /// The test is quadratic, and an island with more edges than this would have few that are clear.
    static let most: Int = 64
    private static let pitch: ClosedRange<Double> = 6...14
    private static let clearance: Double = 6
    /// How far from its node a way may turn.
    private static let turningDistances: [Double] = [18, 28]
    /// Where on a side it may start, as shares of the reach toward the border.
    private static let turningStarts: [Double] = [0, 0.5, 0.9]
    /// A line that stays in a way for longer than this runs along it, and not across.
    private static let longestCrossing: Double = 20

    private let contents: Problem
    private let drawing: Drawing
    /// Further than from any node to the border.
    private let extent: Double
    /// The island's own edges, and the ways so far.
    private var lines: [[XYPosition]]

    init(contents: Problem, drawing: Drawing) {
        self.contents = contents
        self.drawing = drawing
        let bounds = drawing.bounds(of: contents)
        extent = bounds.width + bounds.height + 2 * Self.clearance
        lines = drawing.routes.map { $0.path.flattened() }
    }

    /// For ends that state their side, a way that is clear of nodes and labels, or nil. Straight ways choose first.
    mutating func ways(of ends: [Problem.End]) -> [Way?] {
        var ways = [Way?](repeating: nil, count: ends.count)
        for mayTurn in [false, true] {
            for (index, end) in ends.enumerated() where ways[index] == nil {
                // A group's way could lie on that of one of its members.
                guard let side = end.side,
                    !ends.contains(where: { $0.side == side && contents.isAncestor(end.node, of: $0.node) })
                else { continue }
                let offset = end.offset ?? offset(of: index, among: ends, on: side)
                let straight = offset.map { [[drawing.frames[end.node].point(on: side, offset: $0)]] } ?? []
                let candidates = straight + (mayTurn && end.offset == nil ? turningWays(from: end.node, to: side) : [])
                let clear = candidates.compactMap { way in
                    crossings(of: way, from: end.node, to: side).map { (way, $0) }
                }
                guard let (way, crossings) = clear.min(by: { $0.1 < $1.1 }), mayTurn || crossings == 0 else { continue }
                ways[index] = way
                lines.append(way + [way[way.count - 1] + side.normal * extent])
            }
        }
        return ways
    }

    /// Spreads the ends that share a side, or gives nil if it is too short for them.
    private func offset(of index: Int, among ends: [Problem.End], on side: Position) -> Double? {
        let node = ends[index].node
        let sharing = ends.indices.filter { ends[$0].node == node && ends[$0].side == side }
        guard sharing.count > 1 else { return 0 }
        let pitch = min(2 * contents.nodes[node].portReach(on: side) / Double(sharing.count - 1), Self.pitch.upperBound)
        guard pitch >= Self.pitch.lowerBound, sharing.allSatisfy({ ends[$0].offset == nil }) else { return nil }
        return pitch.rounded(.down) * (Double(sharing.count { $0 < index }) - Double(sharing.count - 1) / 2)
    }

    /// The ways that leave a node at a right angle to the side that they are bound for.
    private func turningWays(from node: Int, to side: Position) -> [Way] {
        var ways: [Way] = []
        for distance in Self.turningDistances {
            for exit in side.isLateral ? [Position.bottom, .top] : [.right, .left] {
                for share in Self.turningStarts {
                    let offset = (share * contents.nodes[node].portReach(on: exit)).rounded()
                    let start = drawing.frames[node].point(on: exit) + side.normal * offset
                    let corner = start + exit.normal * distance
                    ways.append([start, corner, corner + side.normal * Self.turningDistances[0]])
                }
            }
        }
        return ways
    }

    /// How many lines a way crosses. Nil if it meets a node or a label, or runs along a line.
    private func crossings(of way: Way, from node: Int, to side: Position) -> Int? {
        func leg(from start: XYPosition, to end: XYPosition, leavesNode: Bool) -> FlowRect {
            FlowRect(spanning: start + (end - start).unit * (leavesNode ? Self.clearance + 1 : 0), end)
                .expanded(by: Self.clearance)
        }
        let corner = way[min(1, way.count - 1)]
        let run = leg(from: corner, to: corner + side.normal * extent, leavesNode: way.count == 1)
        if way.count > 1 {
            let stub = leg(from: way[0], to: corner, leavesNode: true)
            guard isClear(stub, from: node), !lines.contains(where: { $0.polylineMeets(stub) }) else { return nil }
        }
        let lengths = lines.map { line in
            zip(line, line.dropFirst()).reduce(0.0) { length, piece in
                let inside = run.clip(from: piece.0, to: piece.1) ?? 0...0
                return length + (inside.upperBound - inside.lowerBound) * piece.0.distance(to: piece.1)
            }
        }
        guard isClear(run, from: node), lengths.allSatisfy({ $0 <= Self.longestCrossing }) else { return nil }
        return lengths.count { $0 > 0 }
    }

    private func isClear(_ box: FlowRect, from node: Int) -> Bool {
        for (other, frame) in drawing.frames.enumerated() {
            let obstacle = contents.isAncestor(other, of: node) ? contents.nodes[other].titleBox(in: frame) : frame
            if obstacle?.intersects(box) == true { return false }
        }
        return contents.edges.indices.allSatisfy { drawing.labelBox(ofEdge: $0, in: contents)?.intersects(box) != true }
    }
}
