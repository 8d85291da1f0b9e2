import FlowModel

/// The room beside each node, and the edges that have taken some of it.
struct FlankRoom {
    /// One flank of a node.
    private struct Beside {
        /// The next vertex in the row.
        var neighbor: Int?
        /// How far from its middle the vertex reaches, with the edges on this flank.
        var extent: Double
        /// Each end's from the outermost inwards.
        var segments: BothEnds<[Int]> = BothEnds(upper: [], lower: [])
    }

    /// Coordinates are solved in half pixels, and a node may be centred between two that are.
    private static let rounding: Double = 1

    /// The left and the right flank of each vertex in turn. Empty if no flank may be used.
    private var flanks: [Beside] = []

    init(_ placed: PlacedGraph) {
        let graph = placed.graph
        guard graph.usesFlanks else { return }
        var flanks: [Beside] = []
        flanks.reserveCapacity(2 * graph.vertices.count)
        for vertex in graph.vertices {
            flanks.append(Beside(extent: vertex.left))
            flanks.append(Beside(extent: vertex.right))
        }
        graph.forEachRow(order: placed.order) { _, row in
            var previous: Int?
            for vertex in row where graph.vertices[vertex].kind != .outerAnchor {
                flanks[Self.index(vertex, .left)].neighbor = previous
                if let previous { flanks[Self.index(previous, .right)].neighbor = vertex }
                previous = vertex
            }
        }
        self.flanks = flanks
    }

    private static func index(_ vertex: Int, _ side: Position) -> Int { 2 * vertex + (side == .left ? 0 : 1) }

    /// The x at which one more segment may turn that leaves its node by a flank.
    func room(for segment: Int, at end: SegmentEnd, on side: Position, in placed: PlacedGraph) -> ClosedRange<Double>? {
        let graph = placed.graph
        let node = graph.segments[segment][end].vertex
        guard !flanks.isEmpty, graph.isBare(node, on: side), hasPlace(for: segment, at: end, on: side, in: graph),
            !graph.flatNeighbors(of: node).contains(where: { (placed.xs[$0] < placed.xs[node]) == (side == .left) })
        else { return nil }
        let flank = flanks[Self.index(node, side)]
        var farthest = Double.infinity
        if let neighbor = flank.neighbor {
            let (left, right) = side == .left ? (neighbor, node) : (node, neighbor)
            let lane = graph.segments[segment][end.opposite].vertex
            // The leaves of two columns may hang from one lane between them.
            let taken =
                graph.shareLane(lane, lane)
                ? (side == .left ? graph.vertices[neighbor].right : graph.vertices[neighbor].left)
                : flanks[Self.index(neighbor, side.opposite)].extent
            let room =
                graph.shareLane(lane, neighbor)
                ? 0 : graph.room(between: left, and: right, ifSolid: graph.setting.laneSpacing)
            farthest = placed.xs[right] - placed.xs[left] - taken - room
        }
        if let outer = flank.segments[end].last {
            farthest = min(farthest, abs(placed.offsets[outer][end]) - LayeredMeasures.leastPortPitch)
        }
        if side == .left, end == .lower {
            farthest = min(farthest, placed.xs[node] - placed.endOfTitles(above: node, row: graph.vertices[node].top))
        }
        let nearest = graph.flankDistance(of: node) - Self.rounding
        guard nearest <= farthest else { return nil }
        let middle = placed.xs[node]
        return side == .left ? middle - farthest...middle - nearest : middle + nearest...middle + farthest
    }

    /// A decision's tip has room for a branch that goes up and one that goes down, which leave it as one line.
    private func hasPlace(for segment: Int, at end: SegmentEnd, on side: Position, in graph: LayeredGraph) -> Bool {
        let node = graph.segments[segment][end].vertex
        let taken = flanks[Self.index(node, side)].segments
        if taken.upper.count + taken.lower.count < graph.flankCapacity(of: node) { return true }
        let branches = (taken[end.opposite] + [segment]).map { graph.segments[$0].edge }
        let meetings = branches.map { graph.problem.edges[$0].source.meeting }
        return taken[end].isEmpty && branches.count == 2 && meetings[0] == meetings[1] && meetings[0]?.isWelcome == true
            && branches.allSatisfy { graph.isBranchOfDecision($0, at: node) }
    }

    mutating func take(_ side: Position, of node: Int, for segment: Int, at end: SegmentEnd, distance: Double) {
        flanks[Self.index(node, side)].segments[end].append(segment)
        flanks[Self.index(node, side)].extent = max(flanks[Self.index(node, side)].extent, distance)
    }

    /// Spreads the edges of each flank along it, so that none crosses another.
    func setLevels(in placed: inout PlacedGraph) {
        for (index, flank) in flanks.enumerated()
        where flank.segments.upper.count + flank.segments.lower.count > 1 && !placed.graph.isPointed(index / 2) {
            let downward = flank.segments.lower.reversed() + flank.segments.upper
            for (place, segment) in downward.enumerated() {
                placed.flanks[segment]?.level =
                    LayeredMeasures.flankPitch * (Double(place) - Double(downward.count - 1) / 2)
            }
        }
    }
}

extension SquarePorts {
    /// The kinds of edge that look better on a flank, in the order in which they choose.
    enum FlankUsers {
        case branches, detours, crowds, joins
    }

    /// Moves the outermost ends of a kind to their nodes' flanks, wherever their edges run beside those.
    mutating func takeFlanks(in room: inout FlankRoom, for users: FlankUsers) {
        for index in sides.indices {
            while true {
                let turns = [Position.left, .right].compactMap {
                    turn(at: sides[index], on: $0, room: room, for: users)
                }
                guard let first = turns.first else { break }
                if turns.count == 1, users != .crowds, needsPair(at: sides[index], beside: first.segment) { break }
                for turn in turns { take(turn, atSide: index, in: &room) }
                if users != .detours { break }
            }
        }
    }

    /// An edge that can leave by a flank, and where it then turns.
    private struct Turn {
        let segment: Int
        let flank: Flank
        let x: Double
    }

    private func turn(at side: Side, on flank: Position, room: FlankRoom, for users: FlankUsers) -> Turn? {
        guard let segment = flank == .left ? side.segments.first : side.segments.last,
            placed.graph.mayUseFlank(segment, at: side.end), isUser(users, segment, at: side),
            placed.flanks[segment] == nil, placed.trunks[segment] == nil,
            ranges[segment].upper.intersection(ranges[segment].lower) == nil,
            plumbLine(of: placed.segments[segment].edge) == nil,
            let beside = room.room(for: segment, at: side.end, on: flank, in: placed),
            let common = beside.intersection(ranges[segment][side.end.opposite])
        else { return nil }
        let wanted = placed.x(of: segment, side.end.opposite)
        let x = wanted.clamped(common.lowerBound, common.upperBound)
        guard abs(x - wanted) < LayeredMeasures.leastStep, isClearOfAnchors(x, at: side.node) else { return nil }
        // It may move a little with its other end, but not into the way of the next edge on this flank.
        let play = LayeredMeasures.leastFlatPitch / 2
        return Turn(
            segment: segment, flank: Flank(end: side.end, side: flank, room: (x - play...x + play).clamped(to: beside)),
            x: x)
    }

    private func isUser(_ users: FlankUsers, _ segment: Int, at side: Side) -> Bool {
        let edge = placed.segments[segment].edge
        return switch users {
        case .branches: placed.graph.isBranchOfDecision(edge, at: side.node)
        case .detours:
            placed.graph.isDetour(edge) && (!placed.problem.edges[edge].isStacked || side.segments.count == 1)
        case .crowds: placed.graph.isMixedCrowd(side.segments)
        case .joins:
            placed.problem.edges[edge].target.node == side.node
                && (2..<LayeredMeasures.crowdOfHeads).contains(side.segments.count)
        }
    }

    /// Whether a step has a twin at the other end of its side, which turns too and should look the same.
    private func needsPair(at side: Side, beside segment: Int) -> Bool {
        guard let twin = segment == side.segments.first ? side.segments.last : side.segments.first, twin != segment,
            side.segments.count == 2 || !placed.graph.isPointed(side.node)
        else { return false }
        return [segment, twin].allSatisfy { !placed.graph.isDetour(placed.segments[$0].edge) }
            && ranges[twin].upper.intersection(ranges[twin].lower) == nil
            && (placed.x(of: twin, side.end.opposite) < placed.xs[side.node])
                != (placed.x(of: segment, side.end.opposite) < placed.xs[side.node])
    }

    private mutating func take(_ turn: Turn, atSide index: Int, in room: inout FlankRoom) {
        let node = sides[index].node
        let end = turn.flank.end
        sides[index].segments.removeAll { $0 == turn.segment }
        placed.flanks[turn.segment] = turn.flank
        ranges[turn.segment][end] = turn.x...turn.x
        move(turn.segment, end, to: turn.x)
        room.take(turn.flank.side, of: node, for: turn.segment, at: end, distance: abs(turn.x - placed.xs[node]))
    }
}
