import FlowModel

/// Where a free edge ends, and the way that the outline faces there.
struct Tip {
    var point: XYPosition
    /// Nil if the edge may leave in any direction that its openings allow.
    var normal: XYPosition?
    /// The node's frame, if the tip is on its rim.
    var frame: FlowRect?
    /// Whether it is a diamond's side corner. The outline falls away there, so an edge may turn as soon as it has left.
    var isSideCorner: Bool = false

    /// The point to leave by, if the straight way to the next one lies too flat.
    func bend(toward next: XYPosition) -> XYPosition? {
        guard let normal, point.distance(to: next) > LayeredMeasures.hookLength else { return nil }
        let heading = (next - point).unit
        let along = heading.dot(normal.perpendicular)
        guard heading.dot(normal) < LayeredMeasures.leastHookedDeparture * abs(along) else { return nil }
        let way = normal * LayeredMeasures.leastDeparture + normal.perpendicular * (along < 0 ? -1 : 1)
        return point + way.unit * LayeredMeasures.hookLength
    }
}

/// Finds the points at which free edges meet the outlines of their nodes.
///
/// An edge ends where its line toward the node's middle meets the outline. The ends of one half keep the order of their
/// ports, and move apart until their heads do not touch. A decision's outer branches take its corners.
struct Tips {
    /// An end on a rim, and where it would like to be.
    private struct EndWish {
        let edge: Int
        var place: Double
        var weight: Double
    }

    private(set) var tips: [BothEnds<Tip>]

    private let stacked: StackedGraph
    private let lines: [[XYPosition]]
    /// For each node, whether something already ends at the middle of its left and of its right side.
    private var takenCorners: [(left: Bool, right: Bool)]

    /// - Parameters:
    ///   - stacked: The graph.
    ///   - lines: The taut line of each free edge between its anchors, and none for the others.
    init(_ stacked: StackedGraph, lines: [[XYPosition]]) {
        self.stacked = stacked
        self.lines = lines
        tips = lines.map { BothEnds(upper: Tip(point: $0.first ?? .zero), lower: Tip(point: $0.last ?? .zero)) }
        takenCorners = stacked.problem.nodes.map { _ in (false, false) }
        for (edge, chain) in zip(stacked.problem.edges, stacked.chains) where chain.isFlat {
            let source = edge.source.node
            let target = edge.target.node
            let (left, right) = stacked.xs[source] < stacked.xs[target] ? (source, target) : (target, source)
            takenCorners[left].right = true
            takenCorners[right].left = true
        }
        // Branches choose their corners before the edges that lead back do.
        let ends: [SegmentEnd] = stacked.setting.isFlipped ? [.lower, .upper] : [.upper, .lower]
        for node in stacked.problem.nodes.indices {
            for end in ends { placeTips(at: node, end: end) }
        }
    }

    private mutating func placeTips(at node: Int, end: SegmentEnd) {
        let stacked = stacked
        let lines = lines
        let segments = stacked.placed.sortedSegments(withEnd: end, at: node).filter {
            !stacked.chains[stacked.segments[$0].edge].isFlat
        }
        func slides(_ segment: Int) -> Bool {
            !lines[stacked.segments[segment].edge].isEmpty && stacked.graph.slides(stacked.segments[segment][end])
        }
        guard segments.contains(where: slides) else { return }
        let rim = Rim(of: stacked.problem.nodes[node], facing: end.side)
        let center = stacked.frames[node].center
        let outward = end.side.normal.y
        let range = usableRange(of: rim, at: node, end: end)
        let pitch = min(
            LayeredMeasures.tipPitch, (range.upperBound - range.lowerBound) / Double(max(1, segments.count - 1)))

        // An end that cannot slide parts the rim into stretches.
        var wishes: [EndWish] = []
        var low = range.lowerBound
        var placed: [(edge: Int, place: Double)] = []
        for segment in segments {
            guard slides(segment) else {
                let fixed = rim.place(atX: stacked.placed.offsets[segment][end])
                placed += Self.spread(wishes, within: min(low, fixed - pitch)...fixed - pitch, pitch: pitch)
                wishes = []
                low = fixed + pitch
                continue
            }
            let edge = stacked.segments[segment].edge
            let (anchor, next) = leg(of: edge, at: end)
            let heading = XYPosition(x: next.x - anchor.x, y: abs(next.y - anchor.y))
            wishes.append(
                EndWish(
                    edge: edge, place: rim.place(from: XYPosition(x: anchor.x - center.x, y: 0), heading: heading),
                    weight: abs(heading.x) < 0.01 ? Wish.firm : 1))
        }
        if stacked.problem.nodes[node].shape.kind == .diamond, wishes.count == segments.count {
            placed = takeCorners(of: node, rim: rim, end: end, for: &wishes, within: range)
        }
        var room = low...max(low, range.upperBound)
        if stacked.problem.nodes[node].shape.kind != .diamond {
            room = withoutFarFlanks(room, for: wishes, on: rim, at: node, end: end)
        }
        placed += Self.spread(wishes, within: room, pitch: pitch)
        if pitch < LayeredMeasures.headWidth { shareHeads(among: &placed, at: node) }
        joinSharedTips(among: &placed, at: node)
        for (edge, place) in placed {
            let (point, normal) = rim.point(at: place.clamped(0, rim.length))
            tips[edge][end] = Tip(
                point: center + XYPosition(x: point.x, y: point.y * outward),
                normal: XYPosition(x: normal.x, y: normal.y * outward), frame: stacked.frames[node])
            guard stacked.problem.nodes[node].shape.kind == .diamond, place == 0 || place == rim.length else {
                continue
            }
            tips[edge][end].normal = (place == 0 ? Position.left : .right).normal
            tips[edge][end].isSideCorner = true
        }
    }

    /// The part of a range in which no end is pushed round to the flank that its edge does not pass, where it would
    /// hook. The ends close up for that, as far as they can.
    private func withoutFarFlanks(
        _ range: ClosedRange<Double>, for wishes: [EndWish], on rim: Rim, at node: Int, end: SegmentEnd
    ) -> ClosedRange<Double> {
        guard wishes.count > 2, let first = wishes.first, let last = wishes.last else { return range }
        func limit(for wish: EndWish, on side: Position) -> Double? {
            let flank = stacked.frames[node].point(on: side)
            guard lines[wish.edge].allSatisfy({ ($0 - flank).dot(side.normal) < 0 }) else { return nil }
            return rim.place(atX: side.normal.x * stacked.graph.portReach(of: node, end: end))
        }
        let hasHeads = wishes.contains { stacked.problem.edges[$0.edge].target.node == node }
        let needed =
            Double(wishes.count - 1) * (hasHeads ? LayeredMeasures.leastTipPitch : LayeredMeasures.leastTailPitch)
        var low = range.lowerBound
        var high = range.upperBound
        if let limit = limit(for: first, on: .left) { low = max(low, min(limit, high - needed)) }
        if let limit = limit(for: last, on: .right) { high = min(high, max(limit, low + needed)) }
        return low...high
    }

    /// On a hub with no room for a head each, neighbouring edges meet in one head, which is clearer than a pile.
    private func shareHeads(among placed: inout [(edge: Int, place: Double)], at node: Int) {
        var head = -Double.infinity
        for index in placed.indices where stacked.problem.edges[placed[index].edge].target.node == node {
            if placed[index].place - head >= LayeredMeasures.headWidth { head = placed[index].place }
            placed[index].place = head
        }
    }

    /// Edges that ask to share an end meet at the mean of their places.
    private func joinSharedTips(among placed: inout [(edge: Int, place: Double)], at node: Int) {
        var bundles: [[Int32]: [Int]] = [:]
        for (index, tip) in placed.enumerated() {
            let edge = stacked.problem.edges[tip.edge]
            let isTarget = edge.target.node == node
            guard let number = isTarget ? edge.constraint.sharedEnd : edge.constraint.sharedStart else { continue }
            bundles[[isTarget ? 1 : 0, number], default: []].append(index)
        }
        for members in bundles.values {
            let mean = members.reduce(0) { $0 + placed[$1].place } / Double(members.count)
            for member in members { placed[member].place = mean }
        }
    }

    /// An edge's anchor at one end, and the next point of its line.
    private func leg(of edge: Int, at end: SegmentEnd) -> (anchor: XYPosition, next: XYPosition) {
        let line = lines[edge]
        return end == .upper ? (line[0], line[1]) : (line[line.count - 1], line[line.count - 2])
    }

    /// The places that are clear of the other half, of loops and of titles.
    private func usableRange(of rim: Rim, at node: Int, end: SegmentEnd) -> ClosedRange<Double> {
        let graph = stacked.graph
        let margin = min(LayeredMeasures.tipPitch * 0.6, rim.length / 4)
        let reach = graph.portReach(of: node, end: end)
        var low = graph.isBare(node, on: .left) ? margin : rim.place(atX: -reach)
        let high = graph.isBare(node, on: .right) ? rim.length - margin : rim.place(atX: reach)
        let titles = end == .lower ? stacked.placed.endOfTitles(above: node, row: graph.vertices[node].top) : -.infinity
        if titles > stacked.frames[node].x { low = max(low, rim.place(atX: titles - stacked.xs[node])) }
        return min(low, high)...high
    }

    /// Takes out of `wishes` the branches that leave a diamond's side corners, and draws the straightest of the rest to
    /// its tip.
    private mutating func takeCorners(
        of node: Int, rim: Rim, end: SegmentEnd, for wishes: inout [EndWish], within range: ClosedRange<Double>
    ) -> [(edge: Int, place: Double)] {
        let frame = stacked.frames[node]
        var taken: [(edge: Int, place: Double)] = []
        func leaves(_ wish: EndWish?, by side: Position) -> Bool {
            guard let wish, stacked.problem.edges[wish.edge].source.node == node else { return false }
            let sideways = (leg(of: wish.edge, at: end).next.x - frame.center.x) * side.normal.x
            return stacked.graph.isBare(node, on: side) && sideways > LayeredMeasures.cornerBranch * frame.width / 2
        }
        if !takenCorners[node].left, range.lowerBound < LayeredMeasures.tipPitch, leaves(wishes.first, by: .left) {
            taken.append((wishes.removeFirst().edge, 0))
            takenCorners[node].left = true
        }
        if !takenCorners[node].right, leaves(wishes.last, by: .right) {
            taken.append((wishes.removeLast().edge, rim.length))
            takenCorners[node].right = true
        }
        let tip = rim.length / 2
        if let nearest = wishes.indices.min(by: { abs(wishes[$0].place - tip) < abs(wishes[$1].place - tip) }),
            abs(wishes[nearest].place - tip) < (wishes.count == 1 ? tip / 2 : LayeredMeasures.tipPitch / 2)
        {
            wishes[nearest].place = tip
            wishes[nearest].weight = Wish.firm
        }
        return taken
    }

    private static func spread(_ wishes: [EndWish], within range: ClosedRange<Double>, pitch: Double)
        -> [(edge: Int, place: Double)]
    {
        let places = wishes.map { Wish(place: $0.place, weight: $0.weight) }.spread(within: range, pitch: pitch)
        return zip(wishes, places).map { ($0.edge, $1) }
    }
}
