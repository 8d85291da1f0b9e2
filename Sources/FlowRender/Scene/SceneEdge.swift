import FlowLayout
import FlowModel

/// An edge as it is drawn, in absolute flow coordinates.
public struct SceneEdge: Sendable {
    /// The edge's id in the document.
    public let id: String
    /// The id of the node where it starts.
    public let source: String
    /// The id of the node where it ends.
    public let target: String
    /// From the source's outline to the target's, heads included.
    public let path: FlowPath
    /// The order of painting: its own z-index, or that of a group round one of its ends if that is higher.
    public let zIndex: Int
    /// The line.
    public let stroke: Stroke
    /// Whether the dashes move in web SVG.
    public let isAnimated: Bool
    /// The head at the source.
    public let markerStart: EdgeMarker?
    /// The head at the target.
    public let markerEnd: EdgeMarker?
    /// The label.
    public let label: SceneLabel?
    /// Where a click leads, if the document gave a safe address.
    public var href: String? { link?.address }
    /// What hovering shows.
    public let tooltip: String?

    let link: Link?
    /// The colour of the plate behind the label.
    let plate: FlowColor

    /// Holds the line and its heads, but not the label.
    var lineBounds: FlowRect {
        var bounds = path.bounds.expanded(by: stroke.width / 2)
        func include(_ marker: EdgeMarker?, at tip: XYPosition) {
            guard let marker else { return }
            let reach = XYPosition(x: marker.width, y: marker.height / 2).length + stroke.width / 2
            bounds = bounds.union(FlowRect(origin: tip, size: .zero).expanded(by: reach))
        }
        include(markerStart, at: path.start)
        include(markerEnd, at: path.end)
        return bounds
    }
}
