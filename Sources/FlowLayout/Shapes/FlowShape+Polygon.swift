import FlowModel

extension FlowShape.Polygon {
    /// The corners of a polygon round the origin, before it is stretched to a frame.
    var corners: [XYPosition] {
        let count = Double(sides)
        let skew = Double(skew)
        let distortion = Double(distortion)
        let widening = XYPosition(x: abs(distortion) + abs(skew), y: 1).length
        let taper = distortion * 2.0.squareRoot() / XYPosition(turns: 0.5 / count).x
        let turn = XYPosition(turns: Double(rotation) / 360)
        return (0..<Int(sides)).map { index in
            // The first two corners are the ends of the bottom side.
            let point = XYPosition(turns: 0.25 + (Double(index) - 0.5) / count) * 0.5
            let bent = XYPosition(x: point.x * (widening - point.y * taper) - point.y * skew / 2, y: point.y)
            return XYPosition(x: bent.x * turn.x + bent.y * turn.y, y: bent.y * turn.x - bent.x * turn.y)
        }
    }

    /// Its width over its height when it is not stretched.
    var proportion: Double {
        FlowRect(enclosing: corners.map { FlowRect(origin: $0, size: .zero) }).map { $0.width / $0.height } ?? 1
    }
}

extension XYPosition {
    /// The unit vector at a share of a full turn, clockwise from the right.
    ///
    /// It sums the series itself, since the last digits of libm's sine differ between machines.
    package init(turns: Double) {
        let angle = (turns - turns.rounded()) * 2 * Double.pi
        var sum = XYPosition.zero
        var term = XYPosition(x: 1, y: 0)
        for power in 1...30 {
            sum = sum + term
            term = term.perpendicular * (angle / Double(power))
        }
        self = sum
    }
}

extension [XYPosition] {
    /// Corners round the origin from the top, which lie at full distance and at `innerShare` of it in turn.
    init(starWithPoints count: Int, innerShare: Double) {
        self = (0..<2 * count).map {
            XYPosition(turns: Double($0) / Double(2 * count) - 0.25) * ($0.isMultiple(of: 2) ? 1 : innerShare)
        }
    }
}
