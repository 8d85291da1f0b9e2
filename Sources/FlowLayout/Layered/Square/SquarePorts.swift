import FlowModel

/// Chooses where square edges meet their nodes, so that they bend as seldom as they can.
///
/// No vertex moves, and the ends at each node keep their order, so no edge crosses more often than before.
struct SquarePorts {
    /// The top or the bottom of a node.
    struct Side {
        let node: Int
        let end: SegmentEnd
        /// Those that end on it, from left to right.
        var segments: [Int]
    }

    var placed: PlacedGraph
    var sides: [Side] = []
    /// For each segment's ends, the x at which they may lie.
    var ranges: [BothEnds<ClosedRange<Double>>]
    /// The sorted x of the places in each row at which edges end on a group's border.
    private let anchors: [Int: [Double]]

    var graph: LayeredGraph { placed.graph }

    init(_ placed: PlacedGraph) {
        self.placed = placed
        anchors = placed.outerAnchorsByRow()
        ranges = placed.segments.indices.map { segment in
            let upper = placed.x(of: segment, .upper)
            let lower = placed.x(of: segment, .lower)
            return BothEnds(upper: upper...upper, lower: lower...lower)
        }
        for node in placed.problem.nodes.indices {
            for end in SegmentEnd.allCases where placed.graph.isSquare(end, of: node) {
                let segments = placed.sortedSegments(withEnd: end, at: node).filter {
                    !placed.chains[placed.segments[$0].edge].isFlat
                }
                sides.append(Side(node: node, end: end, segments: segments))
            }
        }
        for side in sides {
            let range = span(of: side, reach: placed.graph.straightReach(of: side.node, end: side.end))
            for segment in side.segments { ranges[segment][side.end] = range }
        }
    }

    /// The graph with the chosen ports, flanks and trunks.
    mutating func choose() -> PlacedGraph {
        var flanks = FlankRoom(placed)
        takeFlanks(in: &flanks, for: .branches)
        takeFlanks(in: &flanks, for: .detours)
        takeFlanks(in: &flanks, for: .crowds)
        formTrunks(where: .welcome)
        takeFlanks(in: &flanks, for: .joins)
        formTrunks(where: .needed)
        flanks.setLevels(in: &placed)
        let plumbs = graph.chains.indices.map(plumbLine(of:))
        for edge in graph.chains.indices where plumbs[edge] == nil { slideLabelTowardAnEnd(of: edge) }
        for side in sides { spreadEnds(of: side, plumbs: plumbs) }
        for edge in graph.chains.indices { passLabel(of: edge, on: plumbs[edge]) }
        for end in [SegmentEnd.lower, .upper] {
            for side in sides where side.end == end { removeKinks(at: side) }
        }
        for (segment, flank) in placed.flanks {
            let x = placed.x(of: segment, flank.end.opposite)
            move(segment, flank.end, to: x.clamped(flank.room.lowerBound, flank.room.upperBound))
        }
        return placed
    }

    mutating func move(_ segment: Int, _ end: SegmentEnd, to x: Double) {
        placed.offsets[segment][end] = x - placed.xs[placed.segments[segment][end].vertex]
    }

    /// Whether a line may pass the border of a node's row at some x, and not lie on an edge that ends on a group there.
    func isClearOfAnchors(_ x: Double, at node: Int) -> Bool {
        anchors[placed.vertices[node].top]?.hasNone(within: LayeredMeasures.leastPortPitch, of: x) ?? true
    }

    /// Where the far end of a segment would like to be: in the middle of its vertex, unless it shares that with others.
    func farRange(of segment: Int, from end: SegmentEnd) -> ClosedRange<Double> {
        let far = placed.segments[segment][end.opposite].vertex
        let range = ranges[segment][end.opposite]
        guard placed.graph.segments(withEnd: end.opposite, at: far).count == 1 else { return range }
        let middle = placed.xs[far].clamped(range.lowerBound, range.upperBound)
        return middle...middle
    }

    /// The stretch of a side within some reach of its middle that is clear of titles.
    private func span(of side: Side, reach: Double) -> ClosedRange<Double> {
        let middle = placed.xs[side.node]
        let titles =
            side.end == .lower ? placed.endOfTitles(above: side.node, row: placed.vertices[side.node].top) : -.infinity
        let low = max(middle - reach, titles)
        return low...max(low, middle + reach)
    }

    // MARK: Straight edges

    /// The label of an edge that has nothing else between its ends, if its line may pass it off centre.
    private func slidingLabel(of edge: Int) -> (vertex: Int, range: ClosedRange<Double>)? {
        let chain = placed.chains[edge]
        guard chain.isVertical, chain.segments.count == 2, placed.problem.edges[edge].isSquare else { return nil }
        let label = placed.segments[chain.segments.lowerBound].lower.vertex
        guard placed.vertices[label].kind == .label else { return nil }
        let mirrored = placed.graph.mirror(of: edge).flatMap { placed.problem.edges[$0].label?.width } ?? .infinity
        let slack = max(0, min(placed.vertices[label].left, mirrored / 2) - LayeredMeasures.labelOverhang)
        return (label, placed.xs[label] - slack...placed.xs[label] + slack)
    }

    /// The x at which a short edge can run straight from one node to the other.
    func plumbLine(of edge: Int) -> Double? {
        let chain = placed.chains[edge]
        let label = slidingLabel(of: edge)
        guard chain.isVertical, chain.segments.count == 1 || label != nil else { return nil }
        let upper = chain.segment(at: .upper)
        let lower = chain.segment(at: .lower)
        guard var common = ranges[upper].upper.intersection(ranges[lower].lower) else { return nil }
        var wanted = (placed.x(of: upper, .upper) + placed.x(of: lower, .lower)) / 2
        if let label {
            guard let throughLabel = common.intersection(label.range) else { return nil }
            common = throughLabel
            wanted = placed.xs[label.vertex]
        } else if let lone = SegmentEnd.allCases.last(where: { isLone(upper, at: $0) }) {
            wanted = placed.xs[placed.segments[upper][lone].vertex]
        }
        return wanted.roundedToHalves.clamped(common.lowerBound, common.upperBound)
    }

    private func isLone(_ segment: Int, at end: SegmentEnd) -> Bool {
        placed.graph.segments(withEnd: end, at: placed.segments[segment][end].vertex).count == 1
    }

    /// Spares an edge that would step sideways both before its label and after it one of those steps.
    private mutating func slideLabelTowardAnEnd(of edge: Int) {
        guard let label = slidingLabel(of: edge) else { return }
        let chain = placed.chains[edge]
        let middle = placed.xs[label.vertex]
        let ends = SegmentEnd.allCases.map { ranges[chain.segment(at: $0)][$0] }
        guard !ends.contains(where: { $0.contains(middle) }),
            let x = ends.compactMap({ $0.intersection(label.range) }).map({
                middle.clamped($0.lowerBound, $0.upperBound)
            })
            .min(by: { abs($0 - middle) < abs($1 - middle) })
        else { return }
        for end in SegmentEnd.allCases {
            ranges[chain.segment(at: end)][end.opposite] = x...x
            move(chain.segment(at: end), end.opposite, to: x)
        }
    }

    /// Lets a straight edge pass its label where its ends have come to lie.
    private mutating func passLabel(of edge: Int, on plumb: Double?) {
        guard let plumb, let label = slidingLabel(of: edge) else { return }
        let segments = placed.chains[edge].segments
        let upper = segments.lowerBound
        let x = placed.flanks[upper] == nil ? placed.x(of: upper, .upper) : plumb
        guard label.range.contains(x) else { return }
        move(upper, .lower, to: x)
        move(upper + 1, .upper, to: x)
    }

    // MARK: Places along a side

    /// A side's segments, with those of each trunk together.
    private func slots(of side: Side) -> [ArraySlice<Int>] {
        var slots: [ArraySlice<Int>] = []
        var rest = side.segments[...]
        while let first = rest.first {
            let trunk = placed.trunks[first].flatMap { $0.end == side.end ? $0 : nil }
            slots.append(trunk == nil ? rest.prefix(1) : rest.prefix { placed.trunks[$0] == trunk })
            rest = rest.dropFirst(slots[slots.count - 1].count)
        }
        return slots
    }

    private mutating func spreadEnds(of side: Side, plumbs: [Double?]) {
        let slots = slots(of: side)
        let vertex = placed.vertices[side.node]
        let middle = placed.xs[side.node]
        let reach = placed.graph.portReach(of: side.node, end: side.end)
        let labelRoom = side.segments.reduce(0) { max($0, placed.problem.edges[placed.segments[$1].edge].endLabelRoom) }
        let pitch = max(vertex.portPitch, labelRoom)
        let even = 2 * reach / Double(slots.count + 1)
        let roomy = max(pitch, vertex.bearsSigns ? even : min(even, LayeredMeasures.widestPortPitch)).rounded(.down)
        var wishes = slots.enumerated().map { place, slot in
            straightPlace(of: slot, on: side, plumbs: plumbs).map { Wish(place: $0, weight: Wish.firm) }
                ?? Wish(place: middle + roomy * (Double(place) - Double(slots.count - 1) / 2))
        }
        if placed.graph.isPointed(side.node), wishes.allSatisfy({ $0.weight < Wish.firm }) {
            // The point goes to the way on, unless there are several.
            let onward = slots.indices.filter {
                slots[$0].contains { placed.graph.isForward(placed.segments[$0].edge) }
            }
            if onward.count == 1 { wishes[onward[0]] = Wish(place: middle, weight: Wish.firm) }
        }
        for (slot, x) in zip(slots, wishes.spread(within: span(of: side, reach: reach), pitch: pitch)) {
            for segment in slot { move(segment, side.end, to: x.roundedToHalves) }
        }
    }

    /// The place at which a slot has a straight segment.
    private func straightPlace(of slot: ArraySlice<Int>, on side: Side, plumbs: [Double?]) -> Double? {
        for segment in slot {
            let far = ranges[segment][side.end.opposite]
            let isFarFixed = far.lowerBound == far.upperBound
            guard let x = plumbs[placed.segments[segment].edge] ?? (isFarFixed ? far.lowerBound : nil),
                ranges[segment][side.end].contains(x), isClearOfAnchors(x, at: side.node)
            else { continue }
            return x
        }
        return nil
    }

    /// Slides the ends that have their slot to themselves into line, where a small step is left.
    private mutating func removeKinks(at side: Side) {
        let slots = slots(of: side)
        let whole = span(of: side, reach: placed.graph.portReach(of: side.node, end: side.end))
        let pitch = placed.vertices[side.node].leastPortPitch
        func x(ofSlot place: Int) -> Double { placed.x(of: slots[place][slots[place].startIndex], side.end) }
        for place in Array(slots.indices) + slots.indices.reversed() {
            let wanted = slots[place].map { placed.x(of: $0, side.end.opposite) }.min {
                abs($0 - x(ofSlot: place)) < abs($1 - x(ofSlot: place))
            }
            let low = place == 0 ? whole.lowerBound : x(ofSlot: place - 1) + pitch
            let high = place == slots.count - 1 ? whole.upperBound : x(ofSlot: place + 1) - pitch
            guard let wanted, abs(wanted - x(ofSlot: place)) < LayeredMeasures.leastStep, wanted >= low, wanted <= high,
                isClearOfAnchors(wanted, at: side.node), !isAtPoint(x(ofSlot: place), of: side.node)
            else { continue }
            for segment in slots[place] { move(segment, side.end, to: wanted) }
        }
    }

    private func isAtPoint(_ x: Double, of node: Int) -> Bool { placed.graph.isPointed(node) && x == placed.xs[node] }
}

extension PlacedGraph {
    /// The graph with the ends of its square edges where they suit those best.
    func squaringPorts() -> PlacedGraph {
        guard problem.edges.contains(where: \.isSquare) else { return self }
        var ports = SquarePorts(self)
        return ports.choose()
    }
}

extension Problem.Connector {
    /// The room that a label beside one of its ends needs between two lines.
    fileprivate var endLabelRoom: Double {
        endLabels.map { min($0.width, LayeredMeasures.widestEndLabel) + LayeredMeasures.besideEndLabel } ?? 0
    }
}

extension ClosedRange {
    func intersection(_ other: Self) -> Self? { overlaps(other) ? clamped(to: other) : nil }
}
