/// A copy of the values that a layout wrote into a node.
///
/// While a field equals its copy here, the value is FlowPress's and is worked out afresh. Once the user changes the
/// field, it is theirs and is kept.
public struct ComputedValues: Hashable, Sendable, Codable {
    /// The width that was worked out.
    public var width: Double?
    /// The height that was worked out.
    public var height: Double?
    /// The source side that was worked out.
    public var sourcePosition: Position?
    /// The target side that was worked out.
    public var targetPosition: Position?
    /// Whether the position is the top left corner whatever the node's origin says, as SwiftFlow takes it.
    package var ignoresOrigin: Bool?

    /// Creates a record of computed values.
    public init(
        width: Double? = nil, height: Double? = nil, sourcePosition: Position? = nil, targetPosition: Position? = nil
    ) {
        self.width = width
        self.height = height
        self.sourcePosition = sourcePosition
        self.targetPosition = targetPosition
    }
}

extension Node {
    /// The point of the node that its position places.
    package var placedOrigin: NodeOrigin { computed?.ignoresOrigin == true ? .topLeft : origin }
    package var statedWidth: Double? { width == computed?.width ? nil : width }
    package var statedHeight: Double? { height == computed?.height ? nil : height }
    package var statedSourcePosition: Position? { sourcePosition == computed?.sourcePosition ? nil : sourcePosition }
    package var statedTargetPosition: Position? { targetPosition == computed?.targetPosition ? nil : targetPosition }
}
