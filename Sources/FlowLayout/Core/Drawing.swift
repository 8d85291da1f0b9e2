import FlowModel

/// A solved ``Problem``: an absolute frame for each node and a route for each edge.
struct Drawing: Sendable {
    var frames: [FlowRect]
    var routes: [EdgeRoute]

    init(frames: [FlowRect], routes: [EdgeRoute]) {
        self.frames = frames
        self.routes = routes
    }

    /// A drawing with everything at the origin, to be filled in.
    init(blank problem: Problem) {
        frames = problem.nodes.map { FlowRect(origin: .zero, size: $0.size) }
        routes = Array(repeating: EdgeRoute(path: FlowPath(start: .zero)), count: problem.edges.count)
    }

    /// Everything that is drawn, labels included.
    func bounds(of problem: Problem) -> FlowRect {
        var whole = FlowRect(enclosing: frames) ?? .zero
        for (node, frame) in zip(problem.nodes, frames) where node.spill != .zero {
            whole = whole.union(FlowRect(center: frame.center, size: node.spill))
        }
        return problem.edges.indices.reduce(whole) { $0.union(bounds(ofEdge: $1, in: problem)) }
    }

    func bounds(ofEdge edge: Int, in problem: Problem) -> FlowRect {
        let line = routes[edge].path.bounds
        return labelBox(ofEdge: edge, in: problem)?.union(line) ?? line
    }

    func labelBox(ofEdge edge: Int, in problem: Problem) -> FlowRect? {
        guard let center = routes[edge].label, let size = problem.edges[edge].label else { return nil }
        return FlowRect(center: center, size: size)
    }

    mutating func translate(by shift: XYPosition) {
        guard shift != .zero else { return }
        for node in frames.indices { frames[node] = frames[node].offset(by: shift) }
        for edge in routes.indices { routes[edge] = routes[edge].mapPoints { $0 + shift } }
    }

    /// Carries each route on from its nodes' frames to their real outlines.
    mutating func extendRoutesToOutlines(of problem: Problem) {
        for edge in routes.indices { extendToOutlines(edge, of: problem) }
    }

    private mutating func extendToOutlines(_ edge: Int, of problem: Problem) {
        for end in EdgeEnd.allCases {
            let node = problem.edges[edge][end].node
            let frame = frames[node]
            let shape = problem.nodes[node].shape
            let tip = end == .source ? routes[edge].path.start : routes[edge].path.end
            guard !problem.nodes[node].isGroup, shape.kind != .rounded, shape.kind != .rectangle,
                let side = Position.allCases.first(where: { abs((tip - frame.point(on: $0)).dot($0.normal)) < 0.01 })
            else { continue }
            // From a tip that is on the outline already, or a hair inside, the next hit is the far side.
            guard !shape.outline(in: frame).flattened().polygonContains(tip) else { continue }
            var path = routes[edge].path.leading(to: end)
            // A slanted line carries straight on if that meets the outline soon enough.
            let (ahead, inward) = (
                shape.hit(from: tip, heading: path.endTangent, in: frame),
                shape.hit(from: tip, heading: side.opposite.normal, in: frame)
            )
            // A stated point holds, so its line goes straight in.
            let isFree = problem.edges[edge][end].offset == nil
            let carriesOn = isFree && ahead != tip && ahead.distance(to: tip) <= 3 * inward.distance(to: tip)
            path.addLine(to: carriesOn ? ahead : inward)
            routes[edge].path = path.leading(to: end)
        }
    }
}
