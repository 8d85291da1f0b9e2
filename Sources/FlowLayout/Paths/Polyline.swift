import FlowModel

extension [XYPosition] {
    package var polylineLength: Double { indices.dropFirst().reduce(0) { $0 + self[$1 - 1].distance(to: self[$1]) } }

    /// The point that lies `distance` along the polyline, and the direction there.
    package func station(at distance: Double) -> (point: XYPosition, direction: XYPosition) {
        var left = distance
        for index in indices.dropFirst() {
            let step = self[index] - self[index - 1]
            if step.length >= left, step.length > 0 { return (self[index - 1] + step.unit * left, step.unit) }
            left -= step.length
        }
        return (last ?? .zero, XYPosition(x: 1, y: 0))
    }

    package func polylineDistance(to point: XYPosition) -> Double {
        indices.dropFirst().reduce(first?.distance(to: point) ?? .infinity) { nearest, index in
            let step = self[index] - self[index - 1]
            let share = step == .zero ? 0 : ((point - self[index - 1]).dot(step) / step.dot(step)).clamped(0, 1)
            return Swift.min(nearest, point.distance(to: self[index - 1] + step * share))
        }
    }

    /// Whether a point lies inside the polygon that this polyline closes, by the even-odd rule.
    package func polygonContains(_ point: XYPosition) -> Bool {
        zip(self, dropFirst()).count { from, to in
            (from.y > point.y) != (to.y > point.y)
                && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)
        } % 2 == 1
    }

    package func polylineMeets(_ box: FlowRect) -> Bool {
        indices.dropFirst().contains { box.clip(from: self[$0 - 1], to: self[$0]) != nil }
    }

    /// The polyline without repeated points and points on a straight run.
    var corners: [XYPosition] {
        var path = FlowPath(start: first ?? .zero)
        for point in self { path.addLine(to: point) }
        return path.flattened()
    }
}
