/// Where on a node an edge ends: at a named handle or cell, at a compass point of the node, or at one of a cell.
public struct FlowPort: Hashable, Sendable {
    /// The id of a handle, or the port of a table's cell.
    public var name: String?
    /// The side or corner. Nil lets the drawing choose.
    public var point: CompassPoint?

    /// Creates a port.
    public init(name: String? = nil, point: CompassPoint? = nil) {
        self.name = name
        self.point = point
    }
}

/// The middle of a side, or a corner. North is up, whichever way the graph runs.
public enum CompassPoint: String, Hashable, Sendable, Codable, CaseIterable {
    case north = "n"
    case northEast = "ne"
    case east = "e"
    case southEast = "se"
    case south = "s"
    case southWest = "sw"
    case west = "w"
    case northWest = "nw"

    /// The one side that it lies on, or the two that meet in it.
    public var sides: [Position] {
        switch self {
        case .north: [.top]
        case .northEast: [.top, .right]
        case .east: [.right]
        case .southEast: [.bottom, .right]
        case .south: [.bottom]
        case .southWest: [.bottom, .left]
        case .west: [.left]
        case .northWest: [.top, .left]
        }
    }
}

extension Edge {
    /// Where the edge starts: ``sourceHandle`` and ``sourcePoint`` as one value.
    public var sourcePort: FlowPort {
        get { FlowPort(name: sourceHandle, point: sourcePoint) }
        set { (sourceHandle, sourcePoint) = (newValue.name, newValue.point) }
    }

    /// Where the edge ends: ``targetHandle`` and ``targetPoint`` as one value.
    public var targetPort: FlowPort {
        get { FlowPort(name: targetHandle, point: targetPoint) }
        set { (targetHandle, targetPoint) = (newValue.name, newValue.point) }
    }
}

extension Edge {
    /// What a route depends on, beside the places of the nodes.
    package var routeBasis: String {
        let shape = type == .default ? EdgeType.bezier.rawValue : type.rawValue
        guard sourceHandle != nil || targetHandle != nil || sourcePoint != nil || targetPoint != nil else {
            return shape
        }
        let ends = [sourcePort, targetPort].map {
            [$0.name, $0.point?.rawValue].compactMap { $0 }.joined(separator: ":")
        }
        return "\(shape) \(ends[0])>\(ends[1])"
    }

    /// The route, unless it was made for another type or other ports.
    package var currentRoute: EdgeRoute? { route.flatMap { $0.basis == nil || $0.basis == routeBasis ? $0 : nil } }
}
