import FlowLayout
import FlowModel

/// Turns nodes and edges into the marks that painters paint.
struct FigureBuilder {
    private let grid: PixelGrid
    private let view: FlowRect
    private let zoom: Double
    private let pattern: RenderOptions.Pattern

    init(viewport: Viewport, size: FlowSize, scale: Double, pattern: RenderOptions.Pattern) {
        grid = PixelGrid(transform: viewport.scaled(by: scale))
        view = viewport.flowArea(of: size)
        zoom = viewport.zoom
        self.pattern = pattern
    }

    /// The figures that are in view, in the order of painting.
    func figures(nodes: [SceneNode], edges: [SceneEdge], patternColor: FlowColor) -> [Figure] {
        var order: [(zIndex: Int, role: Figure.Role, index: Int)] = []
        for (index, node) in nodes.enumerated() where node.isGroup { order.append((node.zIndex, .group, index)) }
        for (index, edge) in edges.enumerated() { order.append((edge.zIndex, .edge, index)) }
        for (index, node) in nodes.enumerated() where !node.isGroup { order.append((node.zIndex, .node, index)) }
        for (index, edge) in edges.enumerated() where edge.label != nil {
            order.append((edge.zIndex, .edgeLabel, index))
        }
        if order.contains(where: { $0.zIndex != 0 }) {
            order.sort { ($0.zIndex, $0.role.rawValue, $0.index) < ($1.zIndex, $1.role.rawValue, $1.index) }
        }

        var figures = pattern.figure(over: view, zoom: zoom, color: patternColor.clamped).map { [$0] } ?? []
        figures.reserveCapacity(order.count + 1)
        for (_, role, index) in order {
            let figure =
                switch role {
                case .edge: line(of: edges[index])
                case .edgeLabel: label(of: edges[index])
                default: figure(of: nodes[index])
                }
            if let figure, figure.bounds.expanded(by: 1).intersects(view) { figures.append(figure) }
        }
        return figures
    }

    private func figure(of node: SceneNode) -> Figure {
        let frame = grid.snap(node.frame)
        func outline(grownBy margin: Double) -> FlowPath {
            node.shape.outline(
                in: frame.expanded(by: margin), cornerRadius: node.cornerRadius > 0 ? node.cornerRadius + margin : 0)
        }
        var marks = [Mark(path: outline(grownBy: -node.border.width / 2), fill: node.fill, stroke: node.border)]
        if let color = node.selection {
            let ring = Stroke(color: color, width: SceneNode.selectionWidth)
            marks.append(Mark(path: outline(grownBy: ring.width / 2), fill: .transparent, stroke: ring))
        }
        let inside = frame.expanded(by: -node.border.width / 2)
        if node.shape == .cylinder { marks.append(Mark(path: Self.rim(ofCylinder: inside), stroke: node.border)) }
        for height in node.rules {
            let y = grid.snap(XYPosition(x: inside.x, y: height)).y + 0.5
            let rule = FlowPath(
                start: XYPosition(x: inside.x, y: y), segments: [.line(to: XYPosition(x: inside.maxX, y: y))])
            marks.append(Mark(path: rule, stroke: Stroke(color: node.border.color.faded(by: 0.6), width: 1)))
        }
        return Figure(
            role: node.isGroup ? .group : .node, id: node.id, marks: marks, label: node.label, bounds: node.inkBounds,
            link: node.link, tooltip: node.tooltip)
    }

    private func line(of edge: SceneEdge) -> Figure {
        let path = grid.snap(edge.path, width: edge.stroke.width)
        let headCount = (edge.markerStart == nil ? 0 : 1) + (edge.markerEnd == nil ? 0 : 1)
        let bounds = path.bounds
        let room = (bounds.width + bounds.height) / Double(max(1, headCount))
        let start = edge.markerStart.map { Arrowhead($0, on: path, stroke: edge.stroke, room: room) }
        let end = edge.markerEnd.map { Arrowhead($0, on: path.reversed(), stroke: edge.stroke, room: room) }
        let line = Mark(
            path: path.trimmed(start: start?.clearance ?? 0, end: end?.clearance ?? 0), stroke: edge.stroke,
            isAnimated: edge.isAnimated)
        return Figure(
            role: .edge, id: edge.id, marks: [line] + (start?.marks ?? []) + (end?.marks ?? []),
            bounds: edge.lineBounds,
            link: edge.link, tooltip: edge.tooltip)
    }

    private func label(of edge: SceneEdge) -> Figure? {
        guard let label = edge.label else { return nil }
        let plate = Mark(path: NodeShape.rounded.outline(in: grid.snap(label.frame), cornerRadius: 4), fill: edge.plate)
        return Figure(
            role: .edgeLabel, id: edge.id, marks: [plate], label: label, bounds: label.frame, link: edge.link,
            tooltip: edge.tooltip)
    }

    /// The near half of the lid: the second and third quarters of an ellipse that starts at its top.
    private static func rim(ofCylinder frame: FlowRect) -> FlowPath {
        let lid = FlowRect(x: frame.x, y: frame.y, width: frame.width, height: 2 * NodeShape.lidDepth(in: frame.size))
        let quarters = NodeShape.ellipse.outline(in: lid).segments.filter {
            if case .cubic = $0 { true } else { false }
        }
        return FlowPath(start: lid.point(on: .right), segments: Array(quarters.dropFirst().prefix(2)))
    }
}
