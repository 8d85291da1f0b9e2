import FlowModel

/// The rectangle that holds the visible nodes, in absolute coordinates; zero if there are none.
///
/// A node without a size counts as `defaultSize`. A parent that is not among `nodes` counts as the origin.
public func getNodesBounds<NodeData>(nodes: [Node<NodeData>], defaultSize: FlowSize = FlowSize(width: 150, height: 40))
    -> FlowRect
{
    let indexOfID = Dictionary(zip(nodes.map(\.id), nodes.indices)) { first, _ in first }
    func relativeFrame(_ node: Node<NodeData>) -> FlowRect {
        let size = FlowSize(width: node.width ?? defaultSize.width, height: node.height ?? defaultSize.height)
        return FlowRect(origin: node.position - node.placedOrigin.offset(in: size), size: size)
    }
    let frames = nodes.filter { !$0.hidden }.compactMap { node -> FlowRect? in
        var frame = relativeFrame(node)
        var current = node
        for _ in 0..<Limits.nesting {
            guard let parent = current.parentId.flatMap({ indexOfID[$0] }) else { break }
            current = nodes[parent]
            if current.hidden || (current.expandable && !current.expanded) { return nil }
            frame = frame.offset(by: relativeFrame(current).origin)
        }
        return frame
    }
    return FlowRect(enclosing: frames) ?? .zero
}

/// The viewport that centres `bounds` in a picture, as large as fits with `padding` pixels to spare on each side.
public func getViewportForBounds(
    bounds: FlowRect, width: Double, height: Double, minZoom: Double = 0, maxZoom: Double = .infinity,
    padding: Double = 0
) -> Viewport {
    let fit = min(max(width - 2 * padding, 1) / bounds.width, max(height - 2 * padding, 1) / bounds.height)
    let zoom = (fit.isFinite ? fit : 1).clamped(minZoom, maxZoom)
    return Viewport(x: width / 2 - bounds.center.x * zoom, y: height / 2 - bounds.center.y * zoom, zoom: zoom)
}

extension Viewport {
    /// The pixel on which a point of the flow falls.
    public func picturePoint(of point: XYPosition) -> XYPosition { point * zoom + XYPosition(x: x, y: y) }

    /// The point of the flow that a pixel shows.
    public func flowPoint(of pixel: XYPosition) -> XYPosition {
        XYPosition(x: (pixel.x - x) / zoom, y: (pixel.y - y) / zoom)
    }
}
