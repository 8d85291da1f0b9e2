import FlowModel

/// Straight lines from outline to outline, with parallel edges side by side.
struct DirectRoutes {
    let problem: Problem
    let frames: [FlowRect]
    private var offsets: [Int: Double] = [:]

    /// How far a bow's control point may stand aside, as shares of the line's length, in the order of trying.
    private static let bows: [Double] = [0.08, 0.16, 0.25, 0.36, 0.5, 0.7]
    /// A denser picture has no room between its lines that a bow could use.
    private static let mostEdgesWithBows: Int = 600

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
    ///
    /// - Parameter bow: How far it curves to its right, as a share of its length.
    func line(_ index: Int, bow: Double = 0) -> FlowPath? {
        let source = problem.edges[index].source.node
        let target = problem.edges[index].target.node
        guard source != target, !problem.isAncestor(source, of: target), !problem.isAncestor(target, of: source),
            !problem.edges[index].hasStatedPoint
        else { return nil }
        let way = frames[target].center - frames[source].center
        let aside = way.unit.perpendicular * (offsets[index] ?? 0)
        func end(at node: Int, outward: XYPosition) -> XYPosition {
            let frame = frames[node]
            let inside = frame.center + aside
            let far = inside + outward * (frame.width + frame.height)
            let onFrame =
                frame.clip(from: inside, to: far).map { inside.moved(toward: far, by: $0.upperBound) } ?? frame.center
            return problem.nodes[node].shape.hit(from: onFrame, heading: outward * -1, in: frame)
        }
        guard bow != 0 else {
            return FlowPath(
                start: end(at: source, outward: way.unit),
                segments: [.line(to: end(at: target, outward: way.unit * -1))]
            )
        }
        let bulge = way.perpendicular * bow
        let control = frames[source].center + way * 0.5 + bulge + aside
        return FlowPath(
            start: end(at: source, outward: (bulge + way * 0.5).unit),
            segments: [.quadratic(control: control, to: end(at: target, outward: (bulge - way * 0.5).unit))])
    }

    /// Every edge's route, with its label in a free place. With `mayBow`, a line curves round a node in its way.
    func drawing(curves: CurveStyle, isStraight: Bool, mayBow: Bool = false) -> Drawing {
        var lines = problem.edges.indices.map { isStraight ? line($0) : nil }
        if mayBow, lines.count <= Self.mostEdgesWithBows { bow(&lines) }
        var drawing = Drawing(frames: frames, routes: lines.map { EdgeRoute(path: $0 ?? FlowPath(start: .zero)) })
        if lines.contains(nil) {
            drawing.routes = PlainRoutes(problem, frames: frames, curves: curves, placement: .layout).routes
            drawing.extendRoutesToOutlines(of: problem)
            for (edge, line) in lines.enumerated() { drawing.routes[edge].path = line ?? drawing.routes[edge].path }
        }
        drawing.placeLabels(of: problem)
        return drawing
    }

    private func bow(_ lines: inout [FlowPath?]) {
        let clutter = Clutter(problem, frames: frames)
        for case (let index, let straight?) in lines.enumerated() {
            let ends = (problem.edges[index].source.node, problem.edges[index].target.node)
            func isClear(_ path: FlowPath) -> Bool {
                clutter.isClear(path.flattened(steps: 8), margin: TrackGrid.clearance, ends: ends, mayEnterEnds: true)
            }
            guard !isClear(straight) else { continue }
            let bowed = Self.bows.lazy.flatMap { [$0, -$0] }.compactMap { line(index, bow: $0) }
            lines[index] = bowed.first(where: isClear) ?? straight
        }
    }
}
