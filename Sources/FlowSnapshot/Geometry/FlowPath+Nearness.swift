import FlowLayout
import FlowModel
import FlowRender

extension FlowPath {
    /// Whether no point of either path is further than `tolerance` from the other, along each axis or in all.
    func isNear(_ other: FlowPath, within tolerance: Double) -> Bool {
        guard start.isNear(other.start, within: tolerance), end.isNear(other.end, within: tolerance) else {
            return false
        }
        let own = definingPoints
        let others = other.definingPoints
        if own.map(\.count) == others.map(\.count),
            zip(own.joined(), others.joined()).allSatisfy({ $0.isNear($1, within: tolerance) })
        {
            return true
        }
        // Differently built paths can still run together, as when a tiny bend appears.
        guard tolerance > 0 else { return false }
        let first = flattened()
        let second = other.flattened()
        return Self.stays(first, near: second, within: tolerance) && Self.stays(second, near: first, within: tolerance)
    }

    /// Each segment's control points and end. Their number tells a line from a curve.
    private var definingPoints: [[XYPosition]] {
        segments.map { segment in
            switch segment {
            case .line(let end): [end]
            case .quadratic(let control, let end): [control, end]
            case .cubic(let first, let second, let end): [first, second, end]
            }
        }
    }

    private static func stays(_ points: [XYPosition], near line: [XYPosition], within tolerance: Double) -> Bool {
        line.count > 1 && points.allSatisfy { line.polylineDistance(to: $0) <= tolerance }
    }
}

extension XYPosition {
    func isNear(_ other: XYPosition, within tolerance: Double) -> Bool {
        x.isNear(other.x, within: tolerance) && y.isNear(other.y, within: tolerance)
    }
}

extension Double {
    /// Geometry is rounded to hundredths, so half of one covers the error of subtracting two values.
    func isNear(_ other: Double, within tolerance: Double) -> Bool { abs(self - other) <= tolerance + 0.005 }
}
