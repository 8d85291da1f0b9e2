import FlowModel

extension SquarePorts {
    /// Why ends run together.
    enum TrunkReason {
        /// They have no heads, or heads that are meant to be shared.
        case welcome
        /// Their side has no room for a head each.
        case needed
    }

    /// Lets neighbouring ends that look alike share one line.
    ///
    /// A segment joins one trunk at most. With two, a reader could follow it from a stranger to a stranger.
    mutating func formTrunks(where reason: TrunkReason) {
        // A fork's bar is itself the line that its edges share.
        let fans = sides.filter { side in
            side.segments.count > 1
                && (reason == .welcome ? placed.problem.nodes[side.node].shape.kind != .bar : isCrowded(side))
        }
        for side in fans.sorted(by: { $0.segments.count > $1.segments.count }) {
            var rest = side.segments[...]
            while let first = rest.first {
                let meeting = meeting(of: first, at: side)
                let fan = meeting == nil ? rest.prefix(1) : rest.prefix { self.meeting(of: $0, at: side) == meeting }
                rest = rest.dropFirst(fan.count)
                guard fan.count > 1, reason == .needed || (meeting?.isWelcome == true && turns(fan, at: side)) else {
                    continue
                }
                join(fan, at: side)
            }
        }
    }

    private func meeting(of segment: Int, at side: Side) -> Problem.Meeting? {
        let edge = placed.segments[segment].edge
        guard placed.chains[edge].isVertical, placed.trunks[segment] == nil, placed.flanks[segment] == nil else {
            return nil
        }
        let source = placed.problem.edges[edge].source
        return source.node == side.node ? source.meeting : placed.problem.edges[edge].target.meeting
    }

    private func isCrowded(_ side: Side) -> Bool {
        let room = 2 * placed.graph.portReach(of: side.node, end: side.end)
        return placed.graph.isPointed(side.node) || side.segments.count >= LayeredMeasures.crowdOfHeads
            || Double(side.segments.count - 1) * LayeredMeasures.leastTipPitch > room
    }

    /// Whether some of a fan's edges must turn. If none need, they are clearer side by side.
    private func turns(_ fan: ArraySlice<Int>, at side: Side) -> Bool {
        fan.contains { farRange(of: $0, from: side.end).intersection(ranges[$0][side.end]) == nil }
    }

    private mutating func join(_ fan: ArraySlice<Int>, at side: Side) {
        let middle = placed.xs[side.node]
        let nearMiddle = middle - LayeredMeasures.leastStep...middle + LayeredMeasures.leastStep
        for segment in fan {
            placed.trunks[segment] = Trunk(end: side.end, first: fan[fan.startIndex])
            ranges[segment][side.end] = nearMiddle.clamped(to: ranges[segment][side.end])
            // An end that is alone on its side stays in the middle of it, like its siblings.
            ranges[segment][side.end.opposite] = farRange(of: segment, from: side.end)
        }
    }
}
