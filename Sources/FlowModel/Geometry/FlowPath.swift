/// One unbroken run of lines and curves.
public struct FlowPath: Hashable, Sendable {
    /// A piece that starts where the one before it ends.
    public enum Segment: Hashable, Sendable {
        case line(to: XYPosition)
        case quadratic(control: XYPosition, to: XYPosition)
        case cubic(control1: XYPosition, control2: XYPosition, to: XYPosition)

        /// Where the piece ends.
        public var end: XYPosition {
            switch self {
            case .line(let end), .quadratic(_, let end), .cubic(_, _, let end): end
            }
        }
    }

    /// The first point.
    public var start: XYPosition
    /// The pieces, in order.
    public var segments: [Segment]

    /// Creates a path.
    public init(start: XYPosition, segments: [Segment] = []) {
        self.start = start
        self.segments = segments
    }

    /// The last point.
    public var end: XYPosition { segments.last?.end ?? start }

    /// The path with every point and control point mapped.
    public func mapPoints(_ transform: (XYPosition) -> XYPosition) -> FlowPath {
        FlowPath(
            start: transform(start),
            segments: segments.map { segment in
                switch segment {
                case .line(let end): .line(to: transform(end))
                case .quadratic(let control, let end): .quadratic(control: transform(control), to: transform(end))
                case .cubic(let first, let second, let end):
                    .cubic(control1: transform(first), control2: transform(second), to: transform(end))
                }
            })
    }

    /// The same shape, from its end to its start.
    public func reversed() -> FlowPath {
        FlowPath(
            start: end,
            segments: segments.indices.reversed().map { index in
                let from = index == 0 ? start : segments[index - 1].end
                return switch segments[index] {
                case .line: .line(to: from)
                case .quadratic(let control, _): .quadratic(control: control, to: from)
                case .cubic(let first, let second, _): .cubic(control1: second, control2: first, to: from)
                }
            })
    }

    /// Whether every point and control point is within ``Limits/coordinate``.
    package var isWithinLimits: Bool {
        var isWithin = true
        _ = mapPoints { point in
            isWithin = isWithin && Limits.allows(point.x) && Limits.allows(point.y)
            return point
        }
        return isWithin
    }
}
