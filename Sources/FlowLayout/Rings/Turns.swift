import FlowModel

/// Angles are in turns, clockwise on the page.
extension XYPosition {
    /// The direction of this vector, from -0.5 to 0.5. It is exact to about a millionth of a turn.
    var turns: Double {
        guard x > 0 || y != 0 else { return x < 0 ? 0.5 : 0 }
        // Halving the angle three times leaves one so small that five terms of its series are enough.
        var tangent = x > 0 ? y / (length + x) : (length - x) / y
        for _ in 0..<2 { tangent /= 1 + (1 + tangent * tangent).squareRoot() }
        let square = tangent * tangent
        return tangent * (1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7 - square / 9)))) * 4 / .pi
    }

    /// This vector turned as far as `heading`, of length one, is turned from the x axis.
    func turned(by heading: XYPosition) -> XYPosition { heading * x + heading.perpendicular * y }
}

extension Double {
    /// The same angle, from -0.5 to 0.5 turns.
    var withinHalfTurn: Double { self - rounded() }
}

extension FlowSize {
    /// How far the border of a box of this size is from its middle, along a vector of length one.
    func reach(along heading: XYPosition) -> Double {
        guard heading.x != 0 else { return height / 2 }
        guard heading.y != 0 else { return width / 2 }
        return min(width / abs(heading.x), height / abs(heading.y)) / 2
    }

    /// The radius of the circle through the box's corners.
    var radius: Double { XYPosition(x: width, y: height).length / 2 }
}
