import FlowModel

/// Straight lines from outline to outline, with parallel edges side by side.
struct DirectRoutes {
    let problem: Problem
    let frames: [FlowRect]
    private var offsets: [Int: Double] = [:]

    init(_ problem: Problem, frames: [FlowRect]) {
        self.problem = problem
        self.frames = frames
        for bundle in problem.parallelEdges {
            let edge = problem.edges[bundle[0]]
            let room = [edge.source.node, edge.target.node].map { min(frames[$0].width, frames[$0].height) }.min() ?? 0
            let pitch = min(12, 0.6 * room / Double(bundle.count - 1))
            for (rank, index) in bundle.enumerated() {
                let sign: Double = problem.edges[index].source.node == edge.source.node ? 1 : -1
                offsets[index] = sign * pitch * (Double(rank) - Double(bundle.count - 1) / 2)
            }
        }
    }

    /// Nil for a loop, for an edge between a group and its own member, and for one that must meet a stated point.
    func line(_ index: Int) -> FlowPath? {
        let source = problem.edges[index].source.node
        let target = problem.edges[index].target.node
        guard source != target, !problem.isAncestor(source, of: target), !problem.isAncestor(target, of: source),
            !problem.edges[index].hasStatedPoint
        else { return nil }
        let heading = (frames[target].center - frames[source].center).unit
        let aside = heading.perpendicular * (offsets[index] ?? 0)
        func end(at node: Int, outward: XYPosition) -> XYPosition {
            let frame = frames[node]
            let inside = frame.center + aside
            let far = inside + outward * (frame.width + frame.height)
            let onFrame =
                frame.clip(from: inside, to: far).map { inside.moved(toward: far, by: $0.upperBound) } ?? frame.center
            return problem.nodes[node].shape.hit(from: onFrame, heading: outward * -1, in: frame)
        }
        return FlowPath(
            start: end(at: source, outward: heading), segments: [.line(to: end(at: target, outward: heading * -1))])
    }

    /// Every edge's route, with its label in a free place.
    func drawing(curves: CurveStyle, isStraight: Bool) -> Drawing {
        let lines = problem.edges.indices.map { isStraight ? line($0) : nil }
        var drawing = Drawing(frames: frames, routes: lines.map { EdgeRoute(path: $0 ?? FlowPath(start: .zero)) })
        if lines.contains(nil) {
            drawing.routes = PlainRoutes(problem, frames: frames, curves: curves, placement: .layout).routes
            drawing.extendRoutesToOutlines(of: problem)
            for (edge, line) in lines.enumerated() { drawing.routes[edge].path = line ?? drawing.routes[edge].path }
        }
        drawing.placeLabels(of: problem)
        return drawing
    }
}
