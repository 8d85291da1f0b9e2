/// A width and a height.
public struct FlowSize: Hashable, Sendable, Codable {
    /// The horizontal extent.
    public var width: Double
    /// The vertical extent.
    public var height: Double

    /// The size of a point.
    public static var zero: FlowSize { FlowSize(width: 0, height: 0) }

    /// Creates a size.
    @inlinable public init(width: Double, height: Double) {
        self.width = width
        self.height = height
    }

    package var transposed: FlowSize { FlowSize(width: height, height: width) }
}
