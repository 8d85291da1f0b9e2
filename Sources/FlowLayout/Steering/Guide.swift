import FlowModel

/// An earlier drawing of some of a problem's nodes and edges, which the final one follows where it can.
struct Guide {
    var frames: [FlowRect?]
    var routes: [EdgeRoute?]
    /// The edges that were drawn with no way round the nodes.
    var blocked: [Int] = []

    /// The picture as the document has it.
    init(savedIn problem: Problem) {
        frames = problem.nodes.map(\.previous)
        routes = problem.edges.map(\.previous)
    }

    init(blank problem: Problem) {
        frames = problem.nodes.map { _ in nil }
        routes = problem.edges.map { _ in nil }
    }

    /// Lays out a part of a problem afresh, and takes that drawing for its nodes and edges.
    mutating func draw(_ part: Problem.Part, of whole: Problem, options: LayoutOptions, progress: Progress) throws {
        let aimed = whole.aiming(part)
        let pendants = Pendants(in: aimed, direction: options.method == .layered ? options.direction ?? .down : nil)
        let drawn = try pendants.guide(options: options, progress: progress)
        for (place, node) in part.nodes.enumerated() { frames[node] = drawn.frames[place] }
        for (place, edge) in part.edges.enumerated() { routes[edge] = drawn.routes[place] }
        blocked += drawn.blocked.map { part.edges[$0] }
    }

    /// The routes that pass an area, moved as far as their sources have been.
    func lines(near area: FlowRect, of problem: Problem, on board: Board) -> [[XYPosition]] {
        routes.indices.compactMap { edge in
            let source = problem.edges[edge].source.node
            guard let path = routes[edge]?.path, let frame = frames[source] else { return nil }
            let shift = board.frames[source].origin - frame.origin
            guard path.bounds.offset(by: shift).expanded(by: board.spacing).intersects(area) else { return nil }
            return path.flattened(steps: 6).map { $0 + shift }
        }
    }
}

extension Problem {
    /// A part as a problem that can be solved alone, with the aims and handles of its edges.
    func aiming(_ part: Part) -> Problem {
        var problem = part.problem
        guard !aims.isEmpty else { return problem }
        let places = Dictionary(uniqueKeysWithValues: zip(part.edges, part.edges.indices))
        problem.aims = aims.compactMap { aim in
            places[aim.edge].map { Aim(edge: $0, end: aim.end, cell: aim.cell, point: aim.point) }
        }
        problem.handleNames = handleNames.compactMap { entry, name in
            places[entry / 2].map { (EdgeEnd(ofEntry: entry).entry(ofEdge: $0), name) }
        }
        return problem
    }
}
