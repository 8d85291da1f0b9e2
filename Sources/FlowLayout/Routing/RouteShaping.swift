import FlowModel

/// Turns an orthogonal way into a line of the edge's own style that still keeps clear of everything.
struct RouteShaping {
    let edge: Problem.Connector
    let corners: [XYPosition]
    let clutter: Clutter

    func path(cutsCorners: Bool) -> FlowPath {
        guard corners.count > 2 else { return FlowPath(through: corners) }
        return switch edge.style {
        case .square: FlowPath(through: corners)
        case .rounded: rounded(reach: edge.style.cornerRadius)
        case .curved: cutsCorners ? singleCurve ?? rounded(reach: 120) : rounded(reach: edge.style.cornerRadius)
        case .straight: FlowPath(through: cutsCorners ? taut : corners)
        }
    }

    private func isClear(_ points: [XYPosition], margin: Double = TrackGrid.clearance + 2) -> Bool {
        clutter.isClear(points, margin: margin, ends: (edge.source.node, edge.target.node))
    }

    /// The curve that an editor would draw between the same points, for a way with one bend or one step.
    private var singleCurve: FlowPath? {
        let start = corners[0]
        let end = corners[corners.count - 1]
        let out = (corners[1] - start).unit
        let back = (corners[corners.count - 2] - end).unit
        guard corners.count == 3 || (corners.count == 4 && out.dot(back) < 0), (end - start).dot(out) > 0 else {
            return nil
        }
        let share = corners.count == 3 ? 0.6 : 0.5
        let curve = Cubic(
            start: start, first: start + out * ((end - start).dot(out) * share),
            second: end + back * ((start - end).dot(back) * share), end: end)
        let path = FlowPath(start: start, segments: [curve.segment])
        return isClear(path.flattened()) ? path : nil
    }

    /// Each corner as round as the room allows.
    private func rounded(reach most: Double) -> FlowPath {
        var path = FlowPath(start: corners[0])
        for index in 1..<corners.count - 1 {
            let before = corners[index - 1]
            let corner = corners[index]
            let after = corners[index + 1]
            // A leg is shared with the next corner, or at an end with the arrowhead.
            func room(_ other: XYPosition, isEnd: Bool) -> Double {
                let length = corner.distance(to: other)
                return isEnd ? max(length - LayeredMeasures.stub, length / 2) : length / 2
            }
            var entry = corner + (before - corner).unit * min(most, room(before, isEnd: index == 1))
            var exit = corner + (after - corner).unit * min(most, room(after, isEnd: index == corners.count - 2))
            while entry.distance(to: exit) > 6,
                !isClear(
                    FlowPath(start: entry, segments: [.quadratic(control: corner, to: exit)]).flattened(steps: 6),
                    margin: min(6, entry.distance(to: exit) / 6))
            {
                entry = corner.moved(toward: entry, by: 0.6)
                exit = corner.moved(toward: exit, by: 0.6)
            }
            path.addLine(to: entry)
            path.segments.append(.quadratic(control: corner, to: exit))
        }
        path.addLine(to: corners[corners.count - 1])
        return path
    }

    /// The polyline without the corners that it does not need.
    private var taut: [XYPosition] {
        var kept = [corners[0]]
        var index = 0
        while index < corners.count - 1 {
            index =
                (index + 2..<min(corners.count, index + 8)).last { isClear([corners[index], corners[$0]]) } ?? index + 1
            kept.append(corners[index])
        }
        return kept
    }
}
