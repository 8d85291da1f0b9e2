import FlowModel

/// Routes the edges that have no handle or stated side: straight where they can be, and else in one calm sweep.
///
/// Each is pulled taut through its ``Corridors`` between the middles of its nodes, which gives its ``Tips``, then again
/// between those, and its bends are rounded (after Dobkin, Gansner, Koutsofios and North, 1997).
struct FreeRoutes {
    private let stacked: StackedGraph
    private let isFree: [Bool]
    private let courses: [Course?]
    /// The vertex of each free edge's label.
    private var labels: [Int?]

    /// For each edge, whether it is routed here.
    ///
    /// A corridor has openings in every row that its edge passes, so the very largest graphs keep plain curves.
    static func freeEdges(of graph: LayeredGraph) -> [Bool] {
        let rowsPassed = graph.vertices.reduce(0) { $0 + $1.bottom - $1.top }
        let isAffordable = rowsPassed <= 2_000_000 + 20 * graph.segments.count
        return graph.chains.indices.map { edge in
            isAffordable && graph.problem.edges[edge].isFree && graph.chains[edge].isVertical
                && SegmentEnd.allCases.allSatisfy {
                    graph.segments[graph.chains[edge].segment(at: $0)][$0].lead.isEmpty
                }
        }
    }

    init(_ stacked: StackedGraph, isFree: [Bool], courses: [Course?]) {
        self.stacked = stacked
        self.isFree = isFree
        self.courses = courses
        labels = isFree.map { _ in nil }
        for (index, vertex) in stacked.vertices.enumerated() where vertex.kind == .label && isFree[vertex.owner] {
            labels[vertex.owner] = index
        }
    }

    /// The route of each free edge, and nil for the others.
    func routes() -> [EdgeRoute?] {
        var xs = stacked.xs
        var leeways = labelLeeways()
        var corridors = Corridors(stacked, isFree: isFree, courses: courses, xs: xs)
        var ends = isFree.indices.map { BothEnds(upper: anchor(of: $0, at: .upper), lower: anchor(of: $0, at: .lower)) }
        func line(of edge: Int, labelWithin range: ClosedRange<Double>?) -> [XYPosition] {
            guard isFree[edge] else { return [] }
            var opening: Opening?
            if let range, let label = labels[edge] {
                let y = stacked.bands[stacked.vertices[label].top].y
                opening = Opening(y: y, low: range.lowerBound, high: range.upperBound)
            }
            return taut(between: ends[edge], through: corridors.openings[edge], labelled: opening)
        }
        func pinned(_ edge: Int) -> ClosedRange<Double>? { labels[edge].map { xs[$0]...xs[$0] } }

        // A label slides along its row if that makes its edge straight. A decision's branch is yet to take a corner.
        let aimed = isFree.indices.map { edge in
            let sliding = line(of: edge, labelWithin: labels[edge].map { leeways[$0] })
            let isBranch = stacked.graph.isBranchOfDecision(edge, at: stacked.problem.edges[edge].source.node)
            if sliding.count == 2, !isBranch { return sliding }
            guard let label = labels[edge] else { return sliding }
            leeways[label] = xs[label]...xs[label]
            return line(of: edge, labelWithin: leeways[label])
        }
        ends = Tips(stacked, lines: aimed).tips
        for case (let edge, let label?) in labels.enumerated() {
            let x = line(of: edge, labelWithin: leeways[label]).x(at: stacked.bands[stacked.vertices[label].top].y)
            xs[label] = x.clamped(leeways[label].lowerBound, leeways[label].upperBound)
        }
        if xs != stacked.xs { corridors = Corridors(stacked, isFree: isFree, courses: courses, xs: xs) }

        let leeway = LayeredMeasures.bendLeeway * stacked.setting.clearance
        return isFree.indices.map { edge in
            guard isFree[edge] else { return nil }
            let points = line(of: edge, labelWithin: pinned(edge))
            let label = stacked.problem.edges[edge].label == nil ? nil : labels[edge]
            var path = FlowPath(sweepingThrough: points.facing(ends[edge]), leeway: leeway)
            if let label, bends(points, behind: label) {
                path = self.path(between: ends[edge], through: corridors.openings[edge], passing: label, at: xs[label])
            }
            return EdgeRoute(
                path: stacked.chains[edge].shape == .upward ? path.reversed() : path,
                label: label.map { XYPosition(x: xs[$0], y: stacked.bands[stacked.vertices[$0].top].y) })
        }
    }

    /// Whether a line would turn behind a label, or lie so flat that the label hides where it goes.
    private func bends(_ line: [XYPosition], behind label: Int) -> Bool {
        let vertex = stacked.vertices[label]
        let y = stacked.bands[vertex.top].y
        let reach = vertex.halfHeight + LayeredMeasures.pastLabel + LayeredMeasures.cutMargin
        return line.dropFirst().dropLast().contains { abs($0.y - y) < reach }
            || abs(line.x(at: y + 1) - line.x(at: y)) > LayeredMeasures.flattestThroughLabel
    }

    /// A path that runs with the flow through its label.
    private func path(between tips: BothEnds<Tip>, through corridor: [Opening], passing label: Int, at x: Double)
        -> FlowPath
    {
        let y = stacked.bands[stacked.vertices[label].top].y
        let half = stacked.vertices[label].halfHeight
        let leeway = LayeredMeasures.bendLeeway * stacked.setting.clearance
        /// How far from the label's middle the path runs straight toward a tip. It must turn before what is in its way.
        func run(toward tip: Tip) -> Double {
            let way: Double = tip.point.y < y ? -1 : 1
            let obstacles = corridor.lazy.filter { x < $0.low || x > $0.high }.map { ($0.y - y) * way }
            let free =
                obstacles.filter { $0 > half }.min().map { half + ($0 - half) * LayeredMeasures.runBeforeObstacle }
                ?? .infinity
            return min(half + LayeredMeasures.pastLabel + LayeredMeasures.stub, (abs(tip.point.y - y) + half) / 2, free)
        }
        let above = run(toward: tips.upper)
        let below = run(toward: tips.lower)
        func line(from upper: Tip, to lower: Tip) -> [XYPosition] {
            let tips = BothEnds(upper: upper, lower: lower)
            return taut(between: tips, through: corridor, labelled: nil).facing(tips)
        }
        let first = line(from: tips.upper, to: Tip(point: XYPosition(x: x, y: y - above)))
        let second = line(from: Tip(point: XYPosition(x: x, y: y + below)), to: tips.lower)
        var path = FlowPath(sweepingThrough: first + [XYPosition(x: x, y: y - half)], leeway: leeway, goesOnAt: .lower)
        path.append(
            FlowPath(sweepingThrough: [XYPosition(x: x, y: y + half)] + second, leeway: leeway, goesOnAt: .upper))
        return path
    }

    /// What an edge aims at: its node's middle, or its port if that is fixed or lets the edge run straight down.
    private func anchor(of edge: Int, at end: SegmentEnd) -> Tip {
        guard isFree[edge] else { return Tip(point: .zero) }
        let segment = stacked.chains[edge].segment(at: end)
        let port = stacked.segments[segment][end]
        guard stacked.graph.slides(port) else {
            let isOnGroup = stacked.vertices[port.vertex].kind == .outerAnchor
            return Tip(point: stacked.lead(of: segment, end)[0], normal: isOnGroup ? end.side.normal : nil)
        }
        let center = stacked.frames[port.vertex].center
        let far = stacked.segments[segment][end.opposite]
        let isInLine = far.isFree && stacked.xs[far.vertex] == center.x
        let isPlumb =
            stacked.problem.nodes[port.vertex].shape.isBox
            ? abs(stacked.placed.run(of: segment)) < 0.01
            : !isInLine && stacked.chains[edge].segments.allSatisfy { abs(stacked.placed.run(of: $0)) < 0.01 }
        return Tip(point: isPlumb ? XYPosition(x: stacked.placed.x(of: segment, end), y: center.y) : center)
    }

    /// For each vertex, where its middle may be without crowding its neighbours, even if they slide too.
    private func labelLeeways() -> [ClosedRange<Double>] {
        guard labels.contains(where: { $0 != nil }) else { return [] }
        let graph = stacked.graph
        let xs = stacked.xs
        var lows = xs.map { _ in -Double.infinity }
        var highs = xs.map { _ in Double.infinity }
        // A curve that has cut its corner may lie anywhere between its lane and the label.
        func mayCurve(_ vertex: Int) -> Bool {
            graph.vertices[vertex].kind == .lane && courses[graph.vertices[vertex].owner] != nil
        }
        graph.forEachRow(order: stacked.placed.order) { _, all in
            let row = all.filter { graph.vertices[$0].kind != .outerAnchor }
            for (left, right) in zip(row, row.dropFirst()) {
                let sharers = [left, right].count { graph.vertices[$0].kind == .label }
                guard sharers > 0 else { continue }
                let room = mayCurve(left) || mayCurve(right) ? 0 : xs[right] - xs[left] - graph.separation(left, right)
                let spare = max(0, room) / Double(sharers)
                highs[left] = xs[left] + spare
                lows[right] = xs[right] - spare
            }
        }
        return zip(lows, highs).map { $0...$1 }
    }

    private func taut(between tips: BothEnds<Tip>, through corridor: [Opening], labelled label: Opening?)
        -> [XYPosition]
    {
        var openings = corridor
        let between = openings.partitionPoint { $0.y > tips.upper.point.y }..<openings.count
        let passed = between.prefix { corridor[$0].y < tips.lower.point.y }
        narrow(&openings, at: passed, toFace: tips.upper)
        narrow(&openings, at: passed.reversed(), toFace: tips.lower)
        if let label { openings.insert(label, at: openings.partitionPoint { $0.y > label.y }) }
        return [XYPosition](tautFrom: tips.upper.point, to: tips.lower.point, through: openings)
    }

    /// Narrows the openings from a tip outwards, up to the first that is clear of its node.
    private func narrow(_ openings: inout [Opening], at indices: some Sequence<Int>, toFace tip: Tip) {
        guard let normal = tip.normal, !tip.isSideCorner else { return }
        for index in indices {
            narrow(&openings[index], toFace: tip, normal: normal)
            guard let frame = tip.frame, (frame.y...frame.maxY).contains(openings[index].y) else { return }
        }
    }

    /// Keeps an edge from leaving along its node's outline, or through the node.
    private func narrow(_ opening: inout Opening, toFace tip: Tip, normal: XYPosition) {
        let drop = opening.y - tip.point.y
        let outward = XYPosition(x: normal.x, y: drop < 0 ? -normal.y : normal.y)
        // In a crowd an opening may not reach round to a flank, but the room just beside a node is always its own.
        let beside = tip.frame?.expanded(by: stacked.setting.clearance / 2)
        for hand in [-1.0, 1] {
            let limit = outward * LayeredMeasures.leastDeparture - outward.perpendicular * hand
            guard limit.y > 1e-6 else { continue }
            let x = tip.point.x + limit.x / limit.y * abs(drop)
            if hand < 0 {
                opening.low = x.clamped(opening.low, max(opening.high, beside?.maxX ?? -.infinity))
                opening.high = max(opening.high, opening.low)
            } else {
                opening.high = x.clamped(min(opening.low, beside?.x ?? .infinity), opening.high)
                opening.low = min(opening.low, opening.high)
            }
        }
    }
}
