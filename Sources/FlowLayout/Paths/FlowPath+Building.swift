import FlowModel

extension FlowPath {
    /// A line through points, whose corners are rounded by `radius` or by half the shorter leg.
    package init(through points: [XYPosition], cornerRadius radius: Double = 0) {
        self.init(start: points.first ?? .zero)
        for index in points.indices.dropFirst() {
            let before = points[index - 1]
            let corner = points[index]
            let after = points[min(index + 1, points.count - 1)]
            let reach = min(radius, before.distance(to: corner) / 2, corner.distance(to: after) / 2)
            if reach > 0, abs((corner - before).cross(after - corner)) > 1e-9 {
                addCorner(at: corner, from: before, toward: after, reach: reach)
            } else {
                addLine(to: corner)
            }
        }
    }

    /// Adds a line to `reach` before a corner, and a curve to `reach` after it.
    mutating func addCorner(at corner: XYPosition, from before: XYPosition, toward after: XYPosition, reach: Double) {
        addLine(to: corner + (before - corner).unit * reach)
        segments.append(.quadratic(control: corner, to: corner + (after - corner).unit * reach))
    }

    /// Adds a quarter of an ellipse that cuts off a corner.
    package mutating func addArc(round corner: XYPosition, to point: XYPosition) {
        // Control points this far toward the corner make a cubic very nearly that.
        let pull = 0.5522847498
        segments.append(
            .cubic(
                control1: end.moved(toward: corner, by: pull), control2: point.moved(toward: corner, by: pull),
                to: point))
    }

    /// Adds a line, or lengthens the last one if the new line carries straight on.
    mutating func addLine(to point: XYPosition) {
        let step = point - end
        guard step.length > 1e-9 else { return }
        if case .line = segments.last {
            let previous = end - (segments.count > 1 ? segments[segments.count - 2].end : start)
            if abs(previous.unit.cross(step.unit)) < 1e-9, previous.dot(step) > 0 { segments.removeLast() }
        }
        segments.append(.line(to: point))
    }

    /// Adds another path, with a line to its start.
    mutating func append(_ other: FlowPath) {
        addLine(to: other.start)
        for segment in other.segments {
            if case .line(let point) = segment { addLine(to: point) } else { segments.append(segment) }
        }
    }
}
