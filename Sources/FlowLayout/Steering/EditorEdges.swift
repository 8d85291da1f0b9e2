import FlowModel

/// Moves nodes across the flow until the edges that an editor draws, which go round nothing, miss them.
struct EditorEdges {
    /// An edge's line, and the nodes that it runs through.
    private struct Line {
        var points: [XYPosition]
        var bounds: FlowRect
        var hits: [Int] = []
    }

    /// A line that comes this near to a node counts as running through it.
    private static let margin: Double = 4
    /// The room that is left between a line and a node that has made way.
    private static let clearance: Double = 16
    /// The pixels that a node may move to be rid of one hit.
    private static let worthOfHit: Double = 100_000
    private static let mostRounds: Int = 12
    /// The lines that may be drawn on trial: so many for a graph, and so many more for each edge.
    private static let budgetOfGraph: Int = 60_000
    private static let budgetOfEdge: Int = 40

    private let problem: Problem
    private let sides: [Position]
    private let edgesOfNode: Buckets
    private var board: Board
    private var plain: PlainRoutes
    private var lines: [Line] = []
    private var budget: Int

    static func clear(on board: inout Board, options: LayoutOptions, progress: Progress) throws {
        var edges = EditorEdges(board, options: options)
        for round in 0..<mostRounds {
            try progress.reach(Double(round) / Double(mostRounds))
            guard edges.improve() else { break }
        }
        board = edges.board
    }

    private init(_ board: Board, options: LayoutOptions) {
        var problem = board.problem
        problem.takeAim(among: board.frames)
        if options.curves == .reactflow, options.method == .layered {
            problem.takeSides(of: options.direction ?? .down)
        }
        self.problem = problem
        self.board = board
        let isSideways = options.curves == .swiftflow || options.direction?.sourceSide.isLateral == true
        sides = isSideways ? [.top, .bottom] : [.left, .right]
        edgesOfNode = Buckets(
            count: problem.nodes.count, keys: (0..<2 * problem.edges.count).map { problem[entry: $0].node }
        ).mapItems { $0 / 2 }
        plain = PlainRoutes(problem, frames: board.frames, curves: options.curves)
        budget = Self.budgetOfGraph + Self.budgetOfEdge * problem.edges.count
        lines = problem.edges.indices.map { line(of: $0) }
        for edge in lines.indices { lines[edge].hits = hits(of: edge, lines[edge], after: [:]) }
    }

    /// Makes the best move for each edge that runs through a node, and returns whether there was any.
    private mutating func improve() -> Bool {
        var hasImproved = false
        for edge in lines.indices where !lines[edge].hits.isEmpty && budget > 0 {
            var best: (move: Board.Move, lines: [Int: Line], cost: Double)?
            for move in moves(for: edge) {
                let trial = outcome(of: move)
                if trial.cost < best?.cost ?? 0 { best = (move, trial.lines, trial.cost) }
            }
            guard let best else { continue }
            board.apply(best.move)
            plain.frames = board.frames
            for (edge, line) in best.lines { lines[edge] = line }
            hasImproved = true
        }
        return hasImproved
    }

    /// The nodes that an edge runs through make way, together or alone, or its own ends do.
    private func moves(for edge: Int) -> [Board.Move] {
        let hits = lines[edge].hits
        let ends = [problem.edges[edge].source.node, problem.edges[edge].target.node]
        // An edge that is tied to a flank runs across the flow, so nodes may also make way along it.
        let isOnFlank = EdgeEnd.allCases.contains { problem.edges[edge][$0].side.map(sides.contains) == true }
        return (isOnFlank ? Position.allCases : sides).flatMap { side -> [Board.Move] in
            let depths = hits.map { depth(of: $0, in: lines[edge], toward: side) }
            let deepest = depths.max() ?? 0
            var trials = [(hits, side, deepest), (hits, side, 2 * deepest), (ends, side.opposite, deepest)]
            if hits.count > 1 { trials += zip(hits, depths).prefix(4).map { ([$0], side, $1) } }
            for factor in [1.0, 2, 4] { trials += ends.map { ([$0], side.opposite, factor * deepest) } }
            if let group = problem.nodes[hits[0]].parent { trials.append(([group], side, deepest)) }
            return trials.compactMap { board.shove($0, toward: $1, by: $2.rounded(.up)) }
        }
    }

    /// How far a node must go one way to be clear of a line.
    private func depth(of node: Int, in line: Line, toward side: Position) -> Double {
        let frame = board.frames[node].expanded(by: Self.clearance)
        let reach = line.bounds.union(frame)
        let strip =
            side.isLateral
            ? FlowRect(x: reach.x, y: frame.y, width: reach.width, height: frame.height)
            : FlowRect(x: frame.x, y: reach.y, width: frame.width, height: reach.height)
        let passing = zip(line.points, line.points.dropFirst()).flatMap { from, to in
            strip.clip(from: from, to: to).map {
                [$0.lowerBound, $0.upperBound].map { from.moved(toward: to, by: $0) }
            } ?? []
        }
        return passing.map { ($0 - frame.point(on: side.opposite)).dot(side.normal) }.max() ?? 0
    }

    /// The lines that a move changes, and its cost, which is negative if it helps.
    private mutating func outcome(of move: Board.Move) -> (lines: [Int: Line], cost: Double) {
        let moved = Dictionary(uniqueKeysWithValues: move.map { ($0.node, $0.frame) })
        for (node, frame) in move { plain.frames[node] = frame }
        defer { for (node, _) in move { plain.frames[node] = board.frames[node] } }
        var changed: [Int: Line] = [:]
        for edge in move.lazy.flatMap({ [edgesOfNode] in edgesOfNode[$0.node] }) where changed[edge] == nil {
            changed[edge] = line(of: edge)
        }
        let area = FlowRect(enclosing: move.map { $0.frame.union(board.frames[$0.node]) }) ?? .zero
        for edge in lines.indices where changed[edge] == nil && lines[edge].bounds.intersects(area) {
            changed[edge] = lines[edge]
        }
        budget -= changed.count + lines.count / 100
        var harm = 0.0
        for (edge, line) in changed {
            let hits = hits(of: edge, line, after: moved)
            changed[edge]?.hits = hits
            harm += Self.harm(of: hits) - Self.harm(of: lines[edge].hits)
        }
        let travel = move.reduce(0) { $0 + $1.frame.center.distance(to: board.frames[$1.node].center) }
        return (changed, Self.worthOfHit * harm + travel)
    }

    /// An edge is spoilt by its first hit, and further ones add less. Halves add up exactly, in any order.
    private static func harm(of hits: [Int]) -> Double { hits.isEmpty ? 0 : 0.5 + 0.5 * Double(hits.count) }

    private func line(of edge: Int) -> Line {
        let points = problem.edges[edge].isLoop ? [] : plain.route(edge).path.flattened(steps: 8)
        let bounds = FlowRect(enclosing: points.lazy.map { FlowRect(origin: $0, size: .zero) }) ?? .zero
        return Line(points: points, bounds: bounds.expanded(by: Self.margin))
    }

    /// The nodes that a line runs through, once some have moved.
    private func hits(of edge: Int, _ line: Line, after moved: [Int: FlowRect]) -> [Int] {
        let ends = problem.edges[edge]
        func isHit(_ node: Int, _ frame: FlowRect) -> Bool {
            !problem.nodes[node].isGroup && node != ends.source.node && node != ends.target.node
                && frame.intersects(line.bounds) && line.points.polylineMeets(frame.expanded(by: Self.margin))
        }
        var hits = Set(moved.lazy.filter { isHit($0.key, $0.value) }.map(\.key))
        for (from, to) in zip(line.points, line.points.dropFirst()) {
            board.forEachNode(in: FlowRect(spanning: from, to).expanded(by: Self.margin)) { node in
                if moved[node] == nil, !hits.contains(node), isHit(node, board.frames[node]) { hits.insert(node) }
            }
        }
        return hits.sorted()
    }
}

extension Problem {
    /// Gives each end that states no side that of the flow, as the nodes will once they are laid out.
    mutating func takeSides(of direction: FlowDirection) {
        let directions = directions(within: direction)
        for index in edges.indices {
            let edge = edges[index]
            edges[index].source.side = edge.source.side ?? directions[edge.source.node].sourceSide
            edges[index].target.side = edge.target.side ?? directions[edge.target.node].targetSide
        }
    }

    /// Fixes each end that has no point yet on the one that an editor's edge uses, in a flow that runs one way.
    mutating func takeEditorHandles(frames: [FlowRect], flow: FlowDirection) {
        let ports = Ports(self, frames: frames, flow: flow)
        let isAimed = Set(aims.map { $0.end.entry(ofEdge: $0.edge) })
        for entry in ports.sides.indices where !isAimed.contains(entry) && !nodes[self[entry: entry].node].isGroup {
            if self[entry: entry].handle == nil, self[entry: entry].offset == nil { handleNames.append((entry, "")) }
            self[entry: entry].side = ports.sides[entry]
            self[entry: entry].offset = self[entry: entry].offset ?? ports.offsets[entry]
        }
        rankHandles()
    }
}
