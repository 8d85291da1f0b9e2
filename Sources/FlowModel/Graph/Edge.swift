/// A connection between two nodes, with an optional payload.
public struct Edge<EdgeData: Hashable & Sendable>: Identifiable, Hashable, Sendable {
    /// Unique among the document's edges.
    public var id: String
    /// The id of the node where the edge starts.
    public var source: String
    /// The id of the node where the edge ends.
    public var target: String
    /// The handle of the source that the edge uses.
    public var sourceHandle: String?
    /// The handle of the target that the edge uses.
    public var targetHandle: String?
    /// The shape of the line.
    public var type: EdgeType
    /// Whether the edge is drawn as selected.
    public var selected: Bool
    /// Whether the edge is left out.
    public var hidden: Bool
    /// The text on the edge.
    public var label: String?
    /// Whether the edge is dashed, and moves in web SVG.
    public var animated: Bool
    /// The head at the source.
    public var markerStart: EdgeMarker?
    /// The head at the target.
    public var markerEnd: EdgeMarker?
    /// An edge with a higher value is painted later.
    public var zIndex: Int
    /// Whether an editor lets an end be moved to another node.
    public var reconnectable: Bool
    /// Whether an editor lets the edge be deleted.
    public var deletable: Bool
    /// Whether an editor gives the edge keyboard focus.
    public var focusable: Bool
    /// The width within which an editor takes a click as a hit.
    public var interactionWidth: Double
    /// The payload. ``EdgeAppearance/init(of:)`` names the keys that are drawn.
    public var data: EdgeData?
    /// How the edge differs from the theme.
    public var style: EdgeStyle?

    /// The path that a layout or the router chose. It is ignored once the nodes, the type or the ports change.
    public var route: EdgeRoute?
    /// How the edge bears on a layered layout.
    public var layout: EdgeConstraint?
    /// The side or corner where the edge starts: of the cell that ``sourceHandle`` names, or else of the node.
    public var sourcePoint: CompassPoint?
    /// The side or corner where the edge ends: of the cell that ``targetHandle`` names, or else of the node.
    public var targetPoint: CompassPoint?
    /// How React Flow's formulas shape the line between fixed nodes.
    public var pathOptions: EdgePathOptions?
    var boxedLook: Boxed<EdgeLook>?

    /// Creates an edge.
    public init(
        id: String, source: String, target: String, sourceHandle: String? = nil, targetHandle: String? = nil,
        type: EdgeType = .default, selected: Bool = false, hidden: Bool = false, label: String? = nil,
        animated: Bool = false, markerStart: EdgeMarker? = nil, markerEnd: EdgeMarker? = nil, zIndex: Int = 0,
        reconnectable: Bool = false, deletable: Bool = true, focusable: Bool = true, interactionWidth: Double = 20,
        data: EdgeData? = nil, style: EdgeStyle? = nil
    ) {
        self.id = id
        self.source = source
        self.target = target
        self.sourceHandle = sourceHandle
        self.targetHandle = targetHandle
        self.type = type
        self.selected = selected
        self.hidden = hidden
        self.label = label
        self.animated = animated
        self.markerStart = markerStart
        self.markerEnd = markerEnd
        self.zIndex = zIndex
        self.reconnectable = reconnectable
        self.deletable = deletable
        self.focusable = focusable
        self.interactionWidth = interactionWidth
        self.data = data
        self.style = style
    }
}

/// Another name for ``Edge``, for files that also import SwiftUI.
public typealias FlowEdge = Edge

/// The payload of edges that have none.
public struct EmptyEdgeData: Hashable, Sendable, Codable {
    /// Creates the empty payload.
    public init() {}
}

/// The shape of an edge's line. `default` is a bezier.
public enum EdgeType: String, Hashable, Sendable, Codable, CaseIterable {
    case `default`, bezier, straight, step, smoothstep, simplebezier
}

/// The path of an edge in absolute flow coordinates, from its source's outline to its target's.
public struct EdgeRoute: Hashable, Sendable, Codable {
    /// The line, saved as SVG path text that React Flow's `BaseEdge` can draw.
    public var path: FlowPath
    /// The middle of the label, if the edge has one.
    public var label: XYPosition?
    /// The width within which the label was wrapped to make the layout narrower.
    public var labelWidth: Double?
    /// The type and ports of the edge that it was made for. Nil in a route from elsewhere, which suits any.
    package var basis: String?

    /// Creates a route.
    public init(path: FlowPath, label: XYPosition? = nil) {
        self.path = path
        self.label = label
    }

    package func mapPoints(_ transform: (XYPosition) -> XYPosition) -> EdgeRoute {
        var route = EdgeRoute(path: path.mapPoints(transform), label: label.map(transform))
        route.labelWidth = labelWidth
        route.basis = basis
        return route
    }
}
