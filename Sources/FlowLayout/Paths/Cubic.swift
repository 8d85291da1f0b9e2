import FlowModel

/// A cubic Bézier curve.
struct Cubic {
    var start: XYPosition
    var first: XYPosition
    var second: XYPosition
    var end: XYPosition

    var segment: FlowPath.Segment { .cubic(control1: first, control2: second, to: end) }

    func point(at t: Double) -> XYPosition {
        let s = 1 - t
        let near = start * (s * s * s) + first * (3 * s * s * t)
        let far = second * (3 * s * t * t) + end * (t * t * t)
        return near + far
    }

    /// The part from `t` to the end, by de Casteljau's construction.
    func rest(after t: Double) -> FlowPath.Segment {
        let last = second.moved(toward: end, by: t)
        return .cubic(control1: first.moved(toward: second, by: t).moved(toward: last, by: t), control2: last, to: end)
    }

    /// The same curve in pieces of equal steps of `t`.
    func split(into count: Int) -> [FlowPath.Segment] {
        guard count > 1 else { return [segment] }
        func handle(at t: Double) -> XYPosition {
            let near = (first - start).moved(toward: second - first, by: t)
            let far = (second - first).moved(toward: end - second, by: t)
            return near.moved(toward: far, by: t) * (1 / Double(count))
        }
        return (0..<count).map { piece in
            let from = Double(piece) / Double(count)
            let to = Double(piece + 1) / Double(count)
            return .cubic(
                control1: point(at: from) + handle(at: from), control2: point(at: to) - handle(at: to),
                to: point(at: to))
        }
    }

    var staysBetweenItsEnds: Bool {
        let box = FlowRect(spanning: start, end)
        return box.contains(first) && box.contains(second)
    }

    /// The parameters at which x or y turns round.
    var turningPoints: [Double] {
        func roots(_ p0: Double, _ p1: Double, _ p2: Double, _ p3: Double) -> [Double] {
            let a = p3 - p0 + 3 * (p1 - p2)
            let b = 2 * (p0 + p2 - 2 * p1)
            let c = p1 - p0
            if abs(a) < 1e-9 { return [-c / b] }
            let root = (b * b - 4 * a * c).squareRoot()
            return [(root - b) / (2 * a), (-root - b) / (2 * a)]
        }
        return (roots(start.x, first.x, second.x, end.x) + roots(start.y, first.y, second.y, end.y)).filter {
            $0 > 0 && $0 < 1
        }
    }
}

extension Cubic {
    /// The curve of a segment, or nil for a line.
    init?(from start: XYPosition, _ segment: FlowPath.Segment) {
        switch segment {
        case .line: return nil
        case .quadratic(let control, let end):
            self.init(
                start: start, first: start.moved(toward: control, by: 2 / 3),
                second: end.moved(toward: control, by: 2 / 3), end: end)
        case .cubic(let first, let second, let end):
            self.init(start: start, first: first, second: second, end: end)
        }
    }
}
