import FlowModel

extension Router {
    /// The places where an end may meet its node: a handle's own point, or else any line of the grid on any side
    /// that the document allows. The middle of the side that an editor would use is cheapest.
    func doors(of end: Int) -> [PathSearch.Door] {
        let stated = problem[entry: end]
        let other = problem.node(opposite: end)
        let frame = frames[stated.node]
        let usual = plain.ports.sides[end]
        let leadsInward = problem.isAncestor(stated.node, of: other)
        func door(on side: Position, offset: Double, cost: Double) -> PathSearch.Door? {
            self.door(
                at: frame.point(on: side, offset: offset), toward: leadsInward ? side.opposite : side, cost: cost,
                of: end)
        }
        if stated.handle != nil, let handle = door(on: usual, offset: plain.ports.offsets[end], cost: 0) {
            return [handle]
        }
        return (stated.side.map { [$0] } ?? Position.allCases).flatMap { side -> [PathSearch.Door] in
            let (lines, middle) = side.isLateral ? (grid.ys, frame.center.y) : (grid.xs, frame.center.x)
            let reach = problem.nodes[stated.node].shape.portReach(on: side, of: frame.size)
            let within = lines[lines.partitionPoint { $0 >= middle - reach }...].prefix { $0 <= middle + reach }.map {
                $0 - middle
            }
            let offsets = within.isEmpty ? [0] : within.map { abs($0) <= 2.5 ? 0 : $0 }
            let spread = problem.nodes[stated.node].isGroup ? 0.2 : 1.3
            return offsets.compactMap {
                door(on: side, offset: $0, cost: spread * abs($0) + (side == usual || leadsInward ? 0 : 12))
            }
        }
    }

    /// The door at a point, if the way from it to the grid is free. It is long enough for an arrowhead where it can be.
    private func door(at point: XYPosition, toward side: Position, cost: Double, of end: Int) -> PathSearch.Door? {
        let (along, across) = side.isLateral ? (grid.xs, grid.ys) : (grid.ys, grid.xs)
        let (depth, offset) = side.isLateral ? (point.x, point.y) : (point.y, point.x)
        let line = TrackGrid.nearest(to: offset, in: across)
        for length in [TrackGrid.comfort - 2, TrackGrid.clearance + 0.01] {
            let step =
                side == .right || side == .bottom
                ? along.partitionPoint { $0 >= depth + length } : along.partitionPoint { $0 > depth - length } - 1
            guard along.indices.contains(step) else { continue }
            let tip = point + side.normal * abs(along[step] - depth)
            guard
                clutter.isClear(
                    [point + side.normal * 0.1, tip], margin: TrackGrid.clearance - 1,
                    ends: (problem[entry: end].node, -1))
            else { continue }
            let cell = side.isLateral ? line * grid.xs.count + step : step * grid.xs.count + line
            let isBusy =
                problem[entry: end].handle == nil && grid.isTaken(from: cell, toward: side.opposite, upTo: point)
            return PathSearch.Door(
                point: point, side: side, cell: cell, cost: Float(cost + point.distance(to: tip) + (isBusy ? 1000 : 0)))
        }
        return nil
    }
}
