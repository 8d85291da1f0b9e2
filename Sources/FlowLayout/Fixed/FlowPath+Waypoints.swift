import FlowModel

extension FlowPath {
    /// How far a control point lies from its end, as a share of the way to the next point.
    private static let slack: Double = 0.3

    /// A smooth line that starts and ends as this one does, and passes through some points.
    func diverted(through waypoints: [XYPosition]) -> FlowPath {
        let points = [start] + waypoints + [end]
        let inner = waypoints.indices.map { (points[$0 + 2] - points[$0]).unit }
        let headings = [.zero - reversed().endTangent] + inner + [endTangent]
        let pieces = points.indices.dropFirst().map { index -> Segment in
            let reach = points[index - 1].distance(to: points[index]) * Self.slack
            return .cubic(
                control1: points[index - 1] + headings[index - 1] * reach,
                control2: points[index] - headings[index] * reach,
                to: points[index])
        }
        return FlowPath(start: start, segments: pieces)
    }
}
