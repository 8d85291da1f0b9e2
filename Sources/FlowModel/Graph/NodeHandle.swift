/// A point where edges attach to a node, as React Flow saves it.
public struct NodeHandle: Hashable, Sendable, Codable {
    /// The end of an edge that a handle takes.
    public enum Role: String, Hashable, Sendable, Codable {
        case source, target
    }

    /// The name by which edges refer to the handle.
    public var id: String?
    /// The end of an edge that it takes.
    public var type: Role
    /// The side that it sits on.
    public var position: Position
    /// Its left side, relative to the node; nil if only the side is known.
    public var x: Double?
    /// Its top side, relative to the node; nil if only the side is known.
    public var y: Double?
    /// Its width.
    public var width: Double?
    /// Its height.
    public var height: Double?

    /// Creates a handle.
    public init(
        id: String? = nil, type: Role, position: Position, x: Double? = nil, y: Double? = nil, width: Double? = nil,
        height: Double? = nil
    ) {
        self.id = id
        self.type = type
        self.position = position
        self.x = x
        self.y = y
        self.width = width
        self.height = height
    }
}

extension NodeHandle {
    /// A handle where edges end, `distance` from its side's top or left end, or else spread evenly with the others there.
    public static func input(_ id: String, side: Position = .left, at distance: Double? = nil) -> NodeHandle {
        NodeHandle(id: id, type: .target, side: side, distance: distance)
    }

    /// A handle where edges start, `distance` from its side's top or left end, or else spread evenly with the others there.
    public static func output(_ id: String, side: Position = .right, at distance: Double? = nil) -> NodeHandle {
        NodeHandle(id: id, type: .source, side: side, distance: distance)
    }

    private init(id: String, type: Role, side: Position, distance: Double?) {
        self.init(
            id: id, type: type, position: side, x: side.isLateral ? nil : distance, y: side.isLateral ? distance : nil)
    }
}
