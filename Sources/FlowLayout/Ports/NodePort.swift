import FlowModel

/// A named part of a node at which edges can aim: a cell of a table, or a row of a card.
public struct NodePort: Hashable, Sendable {
    /// The name that an edge gives as its handle.
    public var name: String
    /// Where the part lies, from the node's top left corner.
    public var frame: FlowRect
    /// The side of the node on which edges end, in line with the part. Nil lets each edge take the side that suits it.
    public var side: Position?
    /// The end of an edge that it takes, or nil for either.
    public var role: NodeHandle.Role?

    /// Creates a port.
    public init(name: String, frame: FlowRect, side: Position? = nil, role: NodeHandle.Role? = nil) {
        self.name = name
        self.frame = frame
        self.side = side
        self.role = role
    }

    /// Creates a port at a point of one side, `distance` from that side's top or left end.
    public init(name: String, side: Position, at distance: Double, role: NodeHandle.Role? = nil) {
        let point = side.isLateral ? XYPosition(x: 0, y: distance) : XYPosition(x: distance, y: 0)
        self.init(name: name, frame: FlowRect(origin: point, size: .zero), side: side, role: role)
    }

    /// Where edges meet a node with this frame; the middle of the part if it has no side of its own.
    package func point(in node: FlowRect) -> XYPosition {
        let middle = node.origin + frame.center
        guard let side else { return middle }
        return node.point(on: side, offset: side.isLateral ? middle.y - node.center.y : middle.x - node.center.x)
    }
}
