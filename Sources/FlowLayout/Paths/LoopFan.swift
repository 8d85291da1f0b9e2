import FlowModel

/// The loops on one side of a node, nested so that each encloses the one before it and that one's label.
struct LoopFan {
    private struct Loop {
        var edge: Int
        var style: LineStyle
        var label: FlowSize?
        /// Half the distance between the two ends.
        var mouth: Double
        /// Half the loop's extent along the side.
        var spread: Double
        /// The distance from the side to the loop's far end.
        var apex: Double
    }

    /// The room that a leg wants beside another edge, and the moves that are tried for it.
    private static let leastRoom: Double = 3
    private static let shifts: [Double] = [0, 2, -2, 4, -4]
    private static let shortestLeg: Double = 11
    /// The room between a loop and the one round it.
    private static let nestingGap: Double = 5
    /// How far a loop's far end lies beyond what it encloses, and its label beyond that.
    private static let apexGap: Double = 12
    private static let labelGap: Double = 3
    /// How much further out the first loop ends, so that it is longer than wide.
    private static let firstLoopExtra: Double = 1

    /// A loop from a diamond's sharp tip lands this share of the way along the face beside it, after so long a last leg.
    private static let landingShare: Double = 0.3
    private static let landingLeg: Double = 18

    let side: Position
    /// Where a lone loop lands that starts at a sharp tip: how far back from the tip, and how far to its side.
    private var landing: (back: Double, aside: Double)?
    /// How far the legs run straight before the outermost loop flares.
    private let legLength: Double
    private var loops: [Loop] = []
    /// How far the fan's middle lies along the side from the side's own.
    private var shift: Double = 0
    /// How far loops and labels reach out from the side.
    private(set) var reach: Double = 0
    /// How far they extend along the side, either way from its middle.
    private(set) var spread: Double = 0

    /// - Parameter clearance: The room beside the node that other edges take, and that the loops' labels stay beyond.
    init(_ edges: [Int], of problem: Problem, side: Position, clearance: Double = 0) {
        self.side = side
        legLength = clearance + edges.reduce(Self.shortestLeg) { max($0, problem.edges[$1].signLength) }
        guard let first = edges.first else { return }
        let node = problem.nodes[problem.edges[first].source.node]
        let room = node.isGroup ? 14 : node.portReach(on: side)
        let pitch = min(9, room / (Double(edges.count) - 0.2))
        reach = legLength + Self.firstLoopExtra + Self.nestingGap * Double(edges.count - 1)
        for (rank, index) in edges.enumerated() {
            let edge = problem.edges[index]
            let label = side.isLateral ? edge.label : edge.label?.transposed
            let mouth = pitch * (Double(rank) + 0.8)
            let loop = Loop(
                edge: index, style: edge.style, label: label, mouth: mouth,
                spread: max(mouth, rank == 0 ? 0 : spread + Self.nestingGap), apex: reach + Self.apexGap)
            loops.append(loop)
            reach = loop.apex + (label.map { $0.width + Self.labelGap } ?? 0)
            spread = max(loop.spread, (label?.height ?? 0) / 2)
        }
        // Two legs on either side of a sharp tip would scrape along its faces.
        let size = side.isLateral ? node.size : node.size.transposed
        guard edges.count == 1, node.shape.kind == .diamond, !node.isGroup, size.width > size.height,
            problem.edges[first].signLength == 0
        else { return }
        let aside = size.height / 2 * Self.landingShare
        landing = (size.width / 2 * Self.landingShare, aside)
        spread = max(
            spread, (aside + Self.landingLeg) / 2 + max(aside + Self.landingLeg, loops[0].label?.height ?? 0) / 2)
    }

    /// Moves the fan a little along its side, if its legs would lie on other edges that leave at these offsets.
    mutating func avoid(_ offsets: [Double]) {
        // The tip is taken.
        if offsets.contains(where: { abs($0) < Self.leastRoom }) { landing = nil }
        guard landing == nil else { return }
        func room(_ shift: Double) -> Double {
            let distances = offsets.flatMap { offset in loops.map { abs(abs(offset - shift) - $0.mouth) } }
            return distances.reduce(Self.leastRoom, min)
        }
        shift = Self.shifts.max { room($0) < room($1) } ?? 0
        spread += abs(shift)
    }

    /// The room that the fan takes beside a node.
    func bounds(beside frame: FlowRect) -> FlowRect {
        let middle = frame.point(on: side)
        let along = side.normal.perpendicular * spread
        return FlowRect(spanning: middle - along, middle + along + side.normal * reach)
    }

    /// The routes of the loops, whose ends lie either side of `middle`.
    func routes(at middle: XYPosition) -> [(edge: Int, route: EdgeRoute)] {
        let along = side.isLateral ? XYPosition(x: 0, y: 1) : XYPosition(x: 1, y: 0)
        func point(_ out: Double, _ across: Double) -> XYPosition {
            middle + side.normal * out + along * (across + shift)
        }
        if let (back, aside) = landing, let loop = loops.first {
            let top = -aside - Self.landingLeg
            let points = [
                point(0, 0), point(loop.apex, 0), point(loop.apex, top), point(-back, top), point(-back, -aside),
            ]
            let label = loop.label.map { point(loop.apex + Self.labelGap + $0.width / 2, top / 2) }
            return [
                (
                    loop.edge,
                    EdgeRoute(path: FlowPath(through: points, cornerRadius: loop.style.cornerRadius), label: label)
                )
            ]
        }
        return loops.enumerated().map { rank, loop in
            // Outer loops flare first, so that no two cross.
            let flare = legLength + Self.nestingGap * Double(loops.count - 1 - rank)
            let half = [(0, loop.mouth), (flare, loop.mouth), (flare, loop.spread), (loop.apex, loop.spread)]
            let points = half.map { point($0.0, -$0.1) } + half.reversed().map { point($0.0, $0.1) }
            let path = FlowPath(through: points.corners, cornerRadius: loop.style.cornerRadius)
            return (
                loop.edge,
                EdgeRoute(path: path, label: loop.label.map { point(loop.apex + Self.labelGap + $0.width / 2, 0) })
            )
        }
    }

    /// One fan beside each node that has loops without a stated point, in node order.
    static func all(in problem: Problem, side: (Int) -> Position = { _ in .right }) -> [(node: Int, fan: LoopFan)] {
        problem.loopsByNode { !$0.hasStatedPoint }.map {
            ($0.node, LoopFan($0.edges, of: problem, side: side($0.node)))
        }
    }
}

extension Problem {
    /// The loops of one kind at each node that has any, in node order.
    func loopsByNode(where isIncluded: (Connector) -> Bool) -> [(node: Int, edges: [Int])] {
        let chosen = edges.indices.filter { edges[$0].isLoop && isIncluded(edges[$0]) }
        let loops = Dictionary(grouping: chosen) { edges[$0].source.node }
        return loops.sorted { $0.key < $1.key }.map { (node: $0.key, edges: $0.value) }
    }
}
