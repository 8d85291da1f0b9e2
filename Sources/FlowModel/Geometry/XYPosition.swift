/// A point or a vector in flow coordinates, where y grows downwards.
public struct XYPosition: Hashable, Sendable, Codable {
    /// The distance to the right of the origin.
    public var x: Double
    /// The distance below the origin.
    public var y: Double

    /// The origin.
    public static var zero: XYPosition { XYPosition(x: 0, y: 0) }

    /// Creates a point.
    @inlinable public init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }

    /// The sum of two vectors.
    @inlinable public static func + (a: Self, b: Self) -> Self { Self(x: a.x + b.x, y: a.y + b.y) }
    /// The vector from `b` to `a`.
    @inlinable public static func - (a: Self, b: Self) -> Self { Self(x: a.x - b.x, y: a.y - b.y) }
    /// A vector scaled by a factor.
    @inlinable public static func * (a: Self, factor: Double) -> Self { Self(x: a.x * factor, y: a.y * factor) }

    /// The distance from the origin.
    @inlinable public var length: Double { (x * x + y * y).squareRoot() }
}

extension XYPosition {
    /// The vector of length one that points the same way, or zero.
    package var unit: XYPosition { length > 0 ? XYPosition(x: x / length, y: y / length) : .zero }
    package var perpendicular: XYPosition { XYPosition(x: -y, y: x) }
    package var transposed: XYPosition { XYPosition(x: y, y: x) }
    package var roundedToHundredths: XYPosition { XYPosition(x: x.roundedToHundredths, y: y.roundedToHundredths) }

    package func distance(to other: XYPosition) -> Double { (other - self).length }
    package func dot(_ other: XYPosition) -> Double { x * other.x + y * other.y }
    package func cross(_ other: XYPosition) -> Double { x * other.y - y * other.x }
    package func moved(toward other: XYPosition, by share: Double) -> XYPosition { self + (other - self) * share }
}
