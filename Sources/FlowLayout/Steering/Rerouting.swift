import FlowModel

/// The routes of nodes that have moved since a guide was drawn. A route that can follow its nodes stays.
struct Rerouting {
    /// How near to a node an old route may come.
    private static let margin: Double = 2

    private var problem: Problem
    private let frames: [FlowRect]
    private let guide: Guide
    private let options: LayoutOptions

    init(_ problem: Problem, to frames: [FlowRect], from guide: Guide, options: LayoutOptions) {
        self.problem = problem
        self.frames = frames
        self.guide = guide
        self.options = options
        self.problem.takeAim(among: frames)
    }

    func outcome(progress: Progress) throws -> Outcome {
        let shifts = frames.indices.map { node in guide.frames[node].map { frames[node].origin - $0.origin } }
        if frames.indices.allSatisfy({ guide.frames[$0]?.size == frames[$0].size && shifts[$0] == shifts[0] }),
            !guide.routes.contains(nil)
        {
            let shift = shifts.first.flatMap { $0 } ?? .zero
            let routes = guide.routes.compactMap { $0?.mapPoints { $0 + shift } }
            return Outcome(drawing: Drawing(frames: frames, routes: routes), blocked: guide.blocked)
        }
        var outcome: Outcome
        var kept = guide.routes.map { _ in EdgeRoute?.none }
        if options.method.hasDirectEdges {
            outcome = try problem.joiningDirectly(frames, options, progress: progress)
        } else {
            kept = routesThatHold(shifts: shifts)
            guard kept.contains(nil) else {
                return Outcome(drawing: Drawing(frames: frames, routes: kept.compactMap { $0 }))
            }
            outcome = try Router.route(
                problem, frames: frames, curves: options.curves, manner: options.method == .grid ? .gutters : .free,
                placement: .layout, keeping: kept, progress: progress)
        }
        outcome.drawing.extendRoutesToCells(of: problem)
        for case (let edge, let route?) in kept.enumerated() { outcome.drawing.routes[edge] = route }
        return outcome
    }

    /// For each edge its old route or its plain one, if either is clear.
    private func routesThatHold(shifts: [XYPosition?]) -> [EdgeRoute?] {
        let hasStayed = frames.indices.map { guide.frames[$0] == frames[$0] }
        let moved = frames.indices.filter { !hasStayed[$0] && !problem.nodes[$0].isGroup }.map { frames[$0] }
        let movedIndex = SpatialIndex(of: moved)
        let clutter = Clutter(Problem(nodes: problem.nodes), frames: frames)
        var plain: [EdgeRoute] = []
        func plainRoute(of edge: Int) -> EdgeRoute {
            if plain.isEmpty { plain = plainRoutes() }
            return plain[edge]
        }
        return problem.edges.enumerated().map { index, edge in
            let ends = (edge.source.node, edge.target.node)
            func labelBox(_ route: EdgeRoute) -> FlowRect? {
                route.label.flatMap { center in edge.label.map { FlowRect(center: center, size: $0) } }
            }
            if hasStayed[ends.0], hasStayed[ends.1], guide.routes[index] != nil || options.keepsPlaces {
                // An edge that nothing has come near is drawn as it was, whatever it runs through.
                let route = guide.routes[index] ?? plainRoute(of: index)
                let label = labelBox(route)
                let bounds = route.path.bounds
                let isDisturbed = movedIndex.contains(near: label?.union(bounds) ?? bounds) { node in
                    let frame = moved[node].expanded(by: Self.margin)
                    return label?.intersects(frame) == true
                        || (bounds.expanded(by: 1).intersects(frame) && route.path.flattened().polylineMeets(frame))
                }
                if !isDisturbed { return route }
            }
            func isClear(_ route: EdgeRoute) -> Bool {
                clutter.isClear(route.path.flattened(), margin: Self.margin, ends: ends, mayEnterEnds: true)
                    && labelBox(route).map { clutter.isFree($0, for: index, margin: 0, avoidsLines: false) } != false
            }
            let followed = following(edge: index, shifts: shifts)
            if let followed, !edge.hasStatedEnd || shifts[ends.0] == shifts[ends.1], isClear(followed) {
                return followed
            }
            if case let plain = plainRoute(of: index), isClear(plain), !entersItsEnds(plain, of: edge) { return plain }
            return followed.flatMap { isClear($0) ? $0 : nil }
        }
    }

    private func plainRoutes() -> [EdgeRoute] {
        var drawing = Drawing(
            frames: frames,
            routes: PlainRoutes(problem, frames: frames, curves: options.curves, placement: .layout).routes)
        drawing.extendRoutesToOutlines(of: problem)
        drawing.extendRoutesToCells(of: problem)
        return drawing.routes
    }

    /// Whether an editor's edge runs back through its own nodes.
    private func entersItsEnds(_ route: EdgeRoute, of edge: Problem.Connector) -> Bool {
        guard !edge.isLoop, let source = edge.source.side, let target = edge.target.side, source == target.opposite
        else {
            return false
        }
        return (route.path.end - route.path.start).dot(source.normal) < 0 && !edge.style.isOrthogonal
    }

    /// The guide's route with its ends moved as far as their nodes, if it still looks like itself then.
    private func following(edge index: Int, shifts: [XYPosition?]) -> EdgeRoute? {
        let edge = problem.edges[index]
        guard let route = guide.routes[index], let first = shifts[edge.source.node],
            let last = shifts[edge.target.node],
            let moved = edge.style.isOrthogonal ? route.withRunsStretched(first, last) : route.sheared(first, last)
        else { return nil }
        let meetsGroups = EdgeEnd.allCases.allSatisfy { end in
            let node = edge[end].node
            return !problem.nodes[node].isGroup
                || problem.nodes[node].shape.touches(moved.path.leading(to: end).end, in: frames[node])
        }
        return meetsGroups ? moved : nil
    }
}
