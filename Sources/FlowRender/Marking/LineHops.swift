import FlowLayout
import FlowModel

/// Lets each level line hop over the upright lines that it crosses.
struct LineHops {
    private static let radius: Double = 4
    /// Lines that are within this of an axis run along it.
    private static let tolerance: Double = 0.02

    /// From left to right.
    private let uprights: [(x: Double, span: ClosedRange<Double>)]

    init(over edges: [SceneEdge]) {
        var uprights: [(x: Double, span: ClosedRange<Double>)] = []
        for edge in edges where edge.stroke.color.opacity > 0 {
            var from = edge.path.start
            for segment in edge.path.segments {
                if case .line(let to) = segment, abs(to.x - from.x) < Self.tolerance {
                    uprights.append((to.x, min(from.y, to.y)...max(from.y, to.y)))
                }
                from = segment.end
            }
        }
        self.uprights = uprights.sorted { $0.x < $1.x }
    }

    func hopping(_ path: FlowPath) -> FlowPath {
        var result = FlowPath(start: path.start)
        for segment in path.segments {
            if case .line(let to) = segment, abs(to.y - result.end.y) < Self.tolerance {
                for (start, end) in bridges(from: result.end, toX: to.x) { addHop(from: start, to: end, on: &result) }
            }
            result.segments.append(segment)
        }
        return result
    }

    /// Where a level line rises and comes down again, in its own direction. Close crossings share a hop.
    private func bridges(from start: XYPosition, toX end: Double) -> [(start: Double, end: Double)] {
        let low = min(start.x, end) + Self.radius
        let high = max(start.x, end) - Self.radius
        let crossed = uprights[uprights.partitionPoint { $0.x >= low }...].prefix { $0.x <= high }.filter {
            $0.span.lowerBound < start.y - 1 && $0.span.upperBound > start.y + 1
        }
        var bridges: [(start: Double, end: Double)] = []
        for (x, _) in crossed {
            if let last = bridges.last, last.end >= x - Self.radius {
                bridges[bridges.count - 1].end = x + Self.radius
            } else {
                bridges.append((x - Self.radius, x + Self.radius))
            }
        }
        return start.x < end ? bridges : bridges.reversed().map { ($0.end, $0.start) }
    }

    private func addHop(from start: Double, to end: Double, on path: inout FlowPath) {
        let y = path.end.y
        let top = y - Self.radius
        let step = start < end ? Self.radius : -Self.radius
        path.segments.append(.line(to: XYPosition(x: start, y: y)))
        path.addArc(round: XYPosition(x: start, y: top), to: XYPosition(x: start + step, y: top))
        path.segments.append(.line(to: XYPosition(x: end - step, y: top)))
        path.addArc(round: XYPosition(x: end, y: top), to: XYPosition(x: end, y: y))
    }
}
