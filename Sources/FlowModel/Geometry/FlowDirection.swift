/// The way that edges run in a drawing.
public enum FlowDirection: String, Hashable, Sendable, Codable, CaseIterable {
    case down, right, up, left

    /// Reads a direction's name or its abbreviation (TB, TD, LR, BT, RL), in any letter case.
    public init?(name: String) {
        switch name.lowercased() {
        case "down", "tb", "td": self = .down
        case "right", "lr": self = .right
        case "up", "bt": self = .up
        case "left", "rl": self = .left
        default: return nil
        }
    }

    /// The direction of edges that leave through `side`.
    public init(leaving side: Position) {
        self = Self.allCases.first { $0.sourceSide == side } ?? .down
    }

    /// The side through which an edge leaves its source.
    public var sourceSide: Position {
        switch self {
        case .down: .bottom
        case .right: .right
        case .up: .top
        case .left: .left
        }
    }

    /// The side through which an edge enters its target.
    public var targetSide: Position { sourceSide.opposite }
}
