import FlowModel

/// Steers edges round nodes that stay where they are. Labelled edges go first, then short ones, and each edge and
/// label becomes something for the rest to avoid.
struct Router {
    enum Manner {
        /// Curves and straight lines take the shortest way that is free.
        case free
        /// Every edge keeps to the orthogonal way, as in a grid's gutters.
        case gutters
    }

    let problem: Problem
    let frames: [FlowRect]
    let plain: PlainRoutes
    private let manner: Manner
    private(set) var clutter: Clutter
    private(set) var grid: TrackGrid
    private var search: PathSearch = PathSearch()
    /// For each kind of attempt, how many edges have gone by since it last found a way.
    private var failures: [Int] = [0, 0, 0, 0]
    /// The steps that last attempts may still spend in vain. Without a limit, each edge of a hub that is walled in
    /// would search all that it can reach.
    private var patience: Int = 2_000_000
    /// The edges that found a way only along another's track.
    private var crowded: [Int] = []
    /// The steps that were spent on each node's edges. Past the allowance, a hub's other edges get one brief search.
    private var stepsAtNodes: [Int: Int] = [:]
    private static let stepsForEachNode: Int = 5_000_000
    private static let briefAttempt: PathSearch.Attempt = .init(greed: 30, mostSteps: 1000, mayShareTracks: true)
    private static let mostEdgesForSecondPass: Int = 100
    private static let patienceForEachEdge: Int = 500
    private static let mostStepsOfLastAttempt: Int = 200_000

    /// `keeping` has the routes that are there already, which the others avoid.
    static func route(
        _ problem: Problem, frames: [FlowRect], curves: CurveStyle, manner: Manner = .free,
        placement: PlainRoutes.Placement = .editor, keeping kept: [EdgeRoute?] = [],
        progress: Progress
    ) throws -> Outcome {
        guard !problem.edges.isEmpty else { return Outcome(drawing: Drawing(frames: frames, routes: [])) }
        let plain = PlainRoutes(problem, frames: frames, curves: curves, placement: placement)
        let edges = problem.edges.indices.filter { kept.isEmpty || kept[$0] == nil }
        func pass(favoring favored: Set<Int>, progress: Progress) throws -> (outcome: Outcome, crowded: [Int]) {
            var router = Router(problem, plain: plain, manner: manner)
            for case (let edge, let route?) in kept.enumerated() { router.keep(route, of: edge) }
            return (try router.run(edges, favoring: favored, progress: progress), router.crowded)
        }
        let first = try pass(favoring: [], progress: progress)
        let hindered = first.outcome.blocked + first.crowded
        guard !hindered.isEmpty, edges.count <= mostEdgesForSecondPass else { return first.outcome }
        // What hindered these may be other edges and their labels, so now they go first.
        let second = try pass(favoring: Set(hindered), progress: progress.part(1, 1))
        let isBetter =
            (second.outcome.blocked.count, second.crowded.count) < (first.outcome.blocked.count, first.crowded.count)
        return isBetter ? second.outcome : first.outcome
    }

    private mutating func keep(_ route: EdgeRoute, of edge: Int) {
        grid.take(route.path.flattened(steps: 1))
        clutter.add(route.path, edge: edge)
        guard let center = route.label, let size = problem.edges[edge].label else { return }
        clutter.add(FlowRect(center: center, size: size))
        grid.block(FlowRect(center: center, size: size))
    }

    private init(_ problem: Problem, plain: PlainRoutes, manner: Manner) {
        self.problem = problem
        frames = plain.frames
        self.plain = plain
        self.manner = manner
        clutter = Clutter(problem, frames: frames)
        let ends = plain.ports.sides.indices.filter { problem[entry: $0].handle != nil }
        let fixed = ends.map {
            (point: plain.ports.point(of: $0, in: problem, frames: plain.frames), side: plain.ports.sides[$0])
        }
        let loops =
            plain.loopFans.map { $0.fan.bounds(beside: plain.frames[$0.node]) }
            + PortLoops.all(in: problem).map { $0.bounds.offset(by: plain.frames[$0.node].center) }
        grid = TrackGrid(frames: frames, boxes: loops, fixed: fixed, lanes: (problem.edges.count / 2).clamped(6, 16))
        for box in clutter.boxes { grid.block(box.frame) }
        for node in problem.nodes.indices where problem.nodes[node].isGroup { grid.addBorder(of: frames[node]) }
        for (end, (point, side)) in zip(ends, fixed) {
            grid.take([point, point + side.normal * (TrackGrid.comfort - 1)])
            // A label just before a handle would wall in the edges that have yet to reach it.
            let approach = point + side.normal * (TrackGrid.comfort + TrackGrid.clearance)
            clutter.add(FlowPath(through: [point, approach], cornerRadius: 0), edge: end / 2)
        }
    }

    private mutating func run(_ edges: [Int], favoring favored: Set<Int>, progress: Progress) throws -> Outcome {
        var outcome = Outcome(drawing: Drawing(frames: frames, routes: plain.routes))
        let direct = DirectRoutes(problem, frames: frames)
        let keys = problem.edges.enumerated().map { index, edge in
            (
                edge.isLoop ? 0 : favored.contains(index) ? 1 : edge.label != nil ? 2 : 3,
                frames[edge.source.node].center.distance(to: frames[edge.target.node].center)
            )
        }
        for (turn, index) in edges.sorted(by: { keys[$0] < keys[$1] }).enumerated() {
            if turn % 16 == 0 { try progress.reach(Double(turn) / Double(edges.count)) }
            let edge = problem.edges[index]
            var route = outcome.drawing.routes[index]
            if edge.isLoop {
                grid.take(route.path.flattened(steps: 1))
            } else if let line = freeLine(direct, for: index) {
                route.path = line
                grid.take([line.start, line.end])
            } else if let corners = orthogonalWay(for: index) {
                route.path = RouteShaping(edge: edge, corners: corners, clutter: clutter).path(
                    cutsCorners: manner == .free)
                grid.take(corners)
            } else {
                outcome.blocked.append(index)
            }
            outcome.drawing.routes[index] = route
            clutter.add(route.path, edge: index)
            guard let size = edge.label else { continue }
            let kept =
                edge.isLoop
                ? route.label.flatMap {
                    clutter.isFree(FlowRect(center: $0, size: size), for: index, margin: 0) ? $0 : nil
                } : nil
            let center = kept ?? clutter.place(label: size, on: route.path, edge: index)
            outcome.drawing.routes[index].label = center
            clutter.add(FlowRect(center: center, size: size))
            grid.block(FlowRect(center: center, size: size))
        }
        outcome.drawing.extendRoutesToOutlines(of: problem)
        outcome.blocked.sort()
        return outcome
    }

    /// The direct line of a straight edge, if it may take it and nothing is in the way.
    private func freeLine(_ direct: DirectRoutes, for index: Int) -> FlowPath? {
        let edge = problem.edges[index]
        guard manner == .free, edge.style == .straight,
            [edge.source, edge.target].allSatisfy({ $0.side == nil && $0.handle == nil }),
            let line = direct.line(index),
            clutter.isClear(
                [line.start, line.end], margin: TrackGrid.clearance, ends: (edge.source.node, edge.target.node),
                mayEnterEnds: true)
        else { return nil }
        return line
    }

    private mutating func orthogonalWay(for index: Int) -> [XYPosition]? {
        let starts = doors(of: 2 * index)
        let goals = doors(of: 2 * index + 1)
        let careful = PathSearch.Attempt(greed: 1.1, mostSteps: max(1500, 1_500_000 / problem.edges.count))
        patience += Self.patienceForEachEdge
        let edge = problem.edges[index]
        let nodes = [edge.source.node, edge.target.node]
        let isExhausted = nodes.contains { stepsAtNodes[$0, default: 0] > Self.stepsForEachNode }
        let attempts =
            isExhausted
            ? [Self.briefAttempt]
            : [
                careful, .init(greed: 2.5, mostSteps: 8000), .init(greed: 10, mostSteps: 16_000),
                .init(greed: 30, mostSteps: min(Self.mostStepsOfLastAttempt, patience), mayShareTracks: true),
            ]
        for (level, attempt) in attempts.enumerated() {
            // Edges come shortest first, so a careful search that keeps failing is tried only now and then.
            failures[level] += 1
            guard attempt.mayShareTracks || failures[level] < 4 || failures[level] % (level < 2 ? 16 : 4) == 0
            else { continue }
            let found = search.find(in: grid, from: starts, to: goals, attempt: attempt)
            for node in nodes { stepsAtNodes[node, default: 0] += search.steps }
            guard let found else {
                if attempt.mayShareTracks { patience -= search.steps }
                continue
            }
            failures[level] = 0
            if attempt.mayShareTracks { crowded.append(index) }
            return join(found.start, through: found.points, to: found.goal)
        }
        // Nodes that face each other closely leave no room for a line of the grid between them.
        let ends = [2 * index, 2 * index + 1].map { plain.ports.point(of: $0, in: problem, frames: frames) }
        let way = EdgePath(
            .step, from: ends[0], side: plain.ports.sides[2 * index], to: ends[1],
            side: plain.ports.sides[2 * index + 1]
        ).path.flattened()
        return [ends, way].first {
            $0.isOrthogonal && clutter.isClear($0, margin: 1, ends: (edge.source.node, edge.target.node))
        }?.corners
    }

    /// A door may lie a little off its line. The first and last run move over to meet it.
    private func join(_ start: PathSearch.Door, through points: [XYPosition], to goal: PathSearch.Door) -> [XYPosition]
    {
        func onLine(_ door: PathSearch.Door) -> XYPosition {
            door.side.isLateral
                ? XYPosition(x: door.point.x, y: grid.point(at: door.cell).y)
                : XYPosition(x: grid.point(at: door.cell).x, y: door.point.y)
        }
        var corners = ([onLine(start)] + points + [onLine(goal)]).corners
        guard corners.count > 1 else { return [start.point, goal.point] }
        if corners.count == 2 {
            let middle = (corners[0] + corners[1]) * 0.5
            corners = [corners[0], middle, middle, corners[1]]
        }
        for (door, tip, next) in [(start, 0, 1), (goal, corners.count - 1, corners.count - 2)] {
            corners[next] = corners[next] + (door.point - corners[tip])
            corners[tip] = door.point
        }
        return corners.corners
    }
}

extension [XYPosition] {
    fileprivate var isOrthogonal: Bool {
        zip(self, dropFirst()).allSatisfy { abs($0.x - $1.x) < 0.01 || abs($0.y - $1.y) < 0.01 }
    }
}
