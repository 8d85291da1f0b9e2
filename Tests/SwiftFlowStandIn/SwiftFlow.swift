// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// A stand-in for the SwiftFlow package: the names that it shares with FlowPress, and the fields of its values.

/// Its view has the module's name, so `SwiftFlow.Node` cannot settle a clash.
public struct SwiftFlow {}

public struct XYPosition: Codable, Hashable, Sendable {
    public static let zero = XYPosition(x: 0, y: 0)

    public var x: Double
    public var y: Double

    public init(x: Double, y: Double) { (self.x, self.y) = (x, y) }
}

public struct Viewport: Codable, Equatable, Sendable {
    public var x: Double
    public var y: Double
    public var zoom: Double

    public init(x: Double, y: Double, zoom: Double) { (self.x, self.y, self.zoom) = (x, y, zoom) }
}

public enum Position: String, Codable, Sendable { case top, right, bottom, left }

public enum EdgeType: String, Codable, Sendable { case `default`, bezier, straight, step, smoothstep, simplebezier }

public enum MarkerType: String, Codable, Sendable { case arrow, arrowclosed }

public struct EdgeMarker: Codable, Hashable, Sendable {
    public static let arrowClosed = EdgeMarker(type: .arrowclosed)

    public var type: MarkerType
    public var width: Double = 12
    public var height: Double = 12
}

public struct NodeOrigin: Codable, Equatable, Sendable {
    public static let topLeft = NodeOrigin(x: 0, y: 0)
    public static let center = NodeOrigin(x: 0.5, y: 0.5)

    public var x: Double
    public var y: Double
}

public struct CoordinateExtent: Codable, Equatable, Sendable {
    public static let infinite = CoordinateExtent(minX: -.infinity, minY: -.infinity, maxX: .infinity, maxY: .infinity)

    public var minX: Double
    public var minY: Double
    public var maxX: Double
    public var maxY: Double
}

public enum NodeExtent: Codable, Equatable, Sendable {
    case parent
    case coordinateExtent(CoordinateExtent)
}

public struct NodeStyle: Codable, Equatable, Sendable {
    public var borderWidth: Double?
    public var borderRadius: Double?
    public var opacity: Double?
}

public struct EdgeStyle: Codable, Hashable, Sendable {
    public var strokeWidth: Double?
    public var opacity: Double?
}

public struct Node<NodeData: Equatable & Sendable>: Equatable, Sendable {
    public var id: String
    public var position: XYPosition
    public var data: NodeData
    public var type: String = "default"
    public var parentId: String?
    public var selected: Bool = false
    public var hidden: Bool = false
    public var width: Double?
    public var height: Double?
    public var draggable: Bool = true
    public var selectable: Bool = true
    public var connectable: Bool = true
    public var deletable: Bool = true
    public var expandable: Bool = false
    public var expanded: Bool = true
    public var expandParent: Bool = false
    public var focusable: Bool = true
    public var zIndex: Int = 0
    public var origin: NodeOrigin = .topLeft
    public var sourcePosition: Position?
    public var targetPosition: Position?
    public var extent: NodeExtent?
    public var style: NodeStyle?

    public init(id: String, position: XYPosition, data: NodeData, parentId: String? = nil) {
        (self.id, self.position, self.data, self.parentId) = (id, position, data, parentId)
    }
}

extension Node: Codable where NodeData: Codable {}

public struct Edge<EdgeData: Hashable & Sendable>: Hashable, Sendable {
    public var id: String
    public var source: String
    public var target: String
    public var sourceHandle: String?
    public var targetHandle: String?
    public var type: EdgeType = .default
    public var selected: Bool = false
    public var hidden: Bool = false
    public var label: String?
    public var animated: Bool = false
    public var markerStart: EdgeMarker?
    public var markerEnd: EdgeMarker?
    public var zIndex: Int = 0
    public var reconnectable: Bool = false
    public var deletable: Bool = true
    public var focusable: Bool = true
    public var interactionWidth: Double = 20
    public var data: EdgeData?
    public var style: EdgeStyle?

    public init(id: String, source: String, target: String, sourceHandle: String? = nil, targetHandle: String? = nil) {
        (self.id, self.source, self.target) = (id, source, target)
        (self.sourceHandle, self.targetHandle) = (sourceHandle, targetHandle)
    }
}

extension Edge: Codable where EdgeData: Codable {}

public typealias FlowEdge = Edge

public struct EmptyEdgeData: Codable, Hashable, Sendable {}

public enum NodeChange<NodeData> { case position(id: String, position: XYPosition) }

public enum EdgeChange<EdgeData> { case remove(id: String) }

public struct Connection {}
public struct NodeHandle {}
public struct SwiftFlowDocument {}
public struct Theme {}

public func toJSON<NodeData, EdgeData>(nodes: [Node<NodeData>], edges: [Edge<EdgeData>]) -> String {
    "\(nodes.count) nodes"
}
