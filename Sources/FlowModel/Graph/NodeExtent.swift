/// Where an editor lets a node be dragged.
public enum NodeExtent: Hashable, Sendable, Codable {
    case parent
    case coordinateExtent(CoordinateExtent)
}

/// A region of the flow.
public struct CoordinateExtent: Hashable, Sendable, Codable {
    /// The left limit.
    public var minX: Double
    /// The top limit.
    public var minY: Double
    /// The right limit.
    public var maxX: Double
    /// The bottom limit.
    public var maxY: Double

    /// Creates a region.
    public init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
        self.minX = minX
        self.minY = minY
        self.maxX = maxX
        self.maxY = maxY
    }
}
