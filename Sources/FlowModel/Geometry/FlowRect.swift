/// An upright rectangle, given by its top left corner and its size.
public struct FlowRect: Hashable, Sendable, Codable {
    /// The left side.
    public var x: Double
    /// The top side.
    public var y: Double
    /// The horizontal extent.
    public var width: Double
    /// The vertical extent.
    public var height: Double

    /// The empty rectangle at the origin.
    public static var zero: FlowRect { FlowRect(x: 0, y: 0, width: 0, height: 0) }

    /// Creates a rectangle.
    @inlinable public init(x: Double, y: Double, width: Double, height: Double) {
        self.x = x
        self.y = y
        self.width = width
        self.height = height
    }

    /// Creates a rectangle from its top left corner.
    @inlinable public init(origin: XYPosition, size: FlowSize) {
        self.init(x: origin.x, y: origin.y, width: size.width, height: size.height)
    }

    /// Creates a rectangle round a point.
    @inlinable public init(center: XYPosition, size: FlowSize) {
        self.init(x: center.x - size.width / 2, y: center.y - size.height / 2, width: size.width, height: size.height)
    }

    /// Creates the smallest rectangle that holds two points.
    @inlinable public init(spanning a: XYPosition, _ b: XYPosition) {
        self.init(x: min(a.x, b.x), y: min(a.y, b.y), width: abs(a.x - b.x), height: abs(a.y - b.y))
    }

    /// Creates the smallest rectangle that holds the given ones, or nil if there are none.
    @inlinable public init?(enclosing rectangles: some Sequence<FlowRect>) {
        var bounds: FlowRect?
        for rectangle in rectangles { bounds = bounds?.union(rectangle) ?? rectangle }
        guard let bounds else { return nil }
        self = bounds
    }

    /// The right side.
    @inlinable public var maxX: Double { x + width }
    /// The bottom side.
    @inlinable public var maxY: Double { y + height }
    /// The top left corner.
    @inlinable public var origin: XYPosition { XYPosition(x: x, y: y) }
    /// The middle.
    @inlinable public var center: XYPosition { XYPosition(x: x + width / 2, y: y + height / 2) }
    /// The width and the height.
    @inlinable public var size: FlowSize { FlowSize(width: width, height: height) }

    /// The smallest rectangle that holds both.
    @inlinable public func union(_ other: FlowRect) -> FlowRect {
        let left = min(x, other.x)
        let top = min(y, other.y)
        return FlowRect(x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
    }

    /// The rectangle grown by `margin` on every side; a negative margin shrinks it.
    @inlinable public func expanded(by margin: Double) -> FlowRect {
        FlowRect(x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin)
    }

    /// The rectangle moved by a vector.
    @inlinable public func offset(by shift: XYPosition) -> FlowRect { FlowRect(origin: origin + shift, size: size) }

    /// Whether the two overlap; rectangles that only touch do not.
    @inlinable public func intersects(_ other: FlowRect) -> Bool {
        x < other.maxX && other.x < maxX && y < other.maxY && other.y < maxY
    }

    /// Whether the point lies inside or on the border.
    @inlinable public func contains(_ point: XYPosition) -> Bool {
        point.x >= x && point.x <= maxX && point.y >= y && point.y <= maxY
    }

    /// Whether no part of `other` lies outside.
    @inlinable public func contains(_ other: FlowRect) -> Bool {
        other.x >= x && other.maxX <= maxX && other.y >= y && other.maxY <= maxY
    }
}

extension FlowRect {
    package func nearestPoint(to point: XYPosition) -> XYPosition {
        XYPosition(x: min(max(point.x, x), maxX), y: min(max(point.y, y), maxY))
    }

    /// The side that a point lies least far inside of.
    package func side(nearest point: XYPosition) -> Position {
        func depth(_ side: Position) -> Double { (self.point(on: side) - point).dot(side.normal) }
        return Position.allCases.min { depth($0) < depth($1) } ?? .top
    }

    package var transposed: FlowRect { FlowRect(x: y, y: x, width: height, height: width) }

    /// The point on a side that lies `offset` right of or below the side's middle.
    package func point(on side: Position, offset: Double = 0) -> XYPosition {
        switch side {
        case .top: XYPosition(x: center.x + offset, y: y)
        case .bottom: XYPosition(x: center.x + offset, y: maxY)
        case .left: XYPosition(x: x, y: center.y + offset)
        case .right: XYPosition(x: maxX, y: center.y + offset)
        }
    }

    /// The shares of the way from `a` to `b` that lie inside, or nil if the line misses (Liang and Barsky).
    package func clip(from a: XYPosition, to b: XYPosition) -> ClosedRange<Double>? {
        var enter = 0.0
        var leave = 1.0
        func narrow(start: Double, step: Double, low: Double, high: Double) -> Bool {
            if step == 0 { return start >= low && start <= high }
            let first = (low - start) / step
            let second = (high - start) / step
            enter = max(enter, min(first, second))
            leave = min(leave, max(first, second))
            return enter <= leave
        }
        guard width >= 0, height >= 0, narrow(start: a.x, step: b.x - a.x, low: x, high: maxX),
            narrow(start: a.y, step: b.y - a.y, low: y, high: maxY)
        else { return nil }
        return enter...leave
    }
}
