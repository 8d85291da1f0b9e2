/// A side of a node.
public enum Position: String, Hashable, Sendable, Codable, CaseIterable {
    case top, right, bottom, left

    /// The side across the node.
    public var opposite: Position {
        switch self {
        case .top: .bottom
        case .right: .left
        case .bottom: .top
        case .left: .right
        }
    }

    /// The unit vector that points out of the node.
    public var normal: XYPosition {
        switch self {
        case .top: XYPosition(x: 0, y: -1)
        case .right: XYPosition(x: 1, y: 0)
        case .bottom: XYPosition(x: 0, y: 1)
        case .left: XYPosition(x: -1, y: 0)
        }
    }

    /// Whether an edge leaves this side horizontally.
    package var isLateral: Bool { self == .left || self == .right }

    /// The side after swapping x and y.
    package var transposed: Position {
        switch self {
        case .top: .left
        case .right: .bottom
        case .bottom: .right
        case .left: .top
        }
    }
}
