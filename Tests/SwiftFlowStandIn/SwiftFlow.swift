// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

// A stand-in for the SwiftFlow package: the names that it shares with FlowPress, and the shape of its nodes and edges.

/// Its view has the module's name, so `SwiftFlow.Node` cannot settle a clash.
public struct SwiftFlow {}

public struct XYPosition: Codable, Hashable, Sendable {
    public var x: Double
    public var y: Double

    public init(x: Double, y: Double) { (self.x, self.y) = (x, y) }
}

public enum Position: String, Codable, Sendable { case top, right, bottom, left }

public enum EdgeType: String, Codable, Sendable { case `default`, straight, smoothstep }

public struct Node<NodeData: Codable & Equatable>: Codable, Equatable {
    public var id: String
    public var position: XYPosition
    public var data: NodeData
    public var type: String = "default"
    public var parentId: String?
    public var width: Double?
    public var height: Double?
    public var selected: Bool = false
    public var expandable: Bool = false
    public var expandParent: Bool = false

    public init(id: String, position: XYPosition, data: NodeData, parentId: String? = nil) {
        (self.id, self.position, self.data, self.parentId) = (id, position, data, parentId)
    }
}

public struct Edge<EdgeData: Codable & Equatable>: Codable, Equatable {
    public var id: String
    public var source: String
    public var target: String
    public var sourceHandle: String?
    public var targetHandle: String?
    public var type: EdgeType = .default
    public var label: String?
    public var data: EdgeData?

    public init(id: String, source: String, target: String, sourceHandle: String? = nil, targetHandle: String? = nil) {
        (self.id, self.source, self.target) = (id, source, target)
        (self.sourceHandle, self.targetHandle) = (sourceHandle, targetHandle)
    }
}

public typealias FlowEdge = Edge

public struct EmptyEdgeData: Codable, Equatable {}

public enum NodeChange<NodeData> { case position(id: String, position: XYPosition) }

public enum EdgeChange<EdgeData> { case remove(id: String) }

public struct Viewport {}
public struct Connection {}
public struct NodeStyle {}
public struct EdgeStyle {}
public struct EdgeMarker {}
public struct NodeHandle {}
public struct NodeOrigin {}
public struct CoordinateExtent {}
public struct SwiftFlowDocument {}
public enum NodeExtent {}
public enum MarkerType {}

public func toJSON<NodeData, EdgeData>(nodes: [Node<NodeData>], edges: [Edge<EdgeData>]) -> String {
    "\(nodes.count) nodes"
}
