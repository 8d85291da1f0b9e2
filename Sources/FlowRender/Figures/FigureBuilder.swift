import FlowLayout
import FlowModel

/// Turns nodes and edges into the marks that painters paint.
struct FigureBuilder {
    /// The order of painting within one z-index.
    private enum Layer: Int {
        case groups, lines, nodes
        /// Lines that end at a cell inside a node.
        case raisedLines
        case outsideLabels, edgeLabels
    }

    private static let plateRadius: Double = 4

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
    func figures(of elements: SceneElements, patternColor: FlowColor) -> [Figure] {
        let (nodes, edges) = (elements.nodes, elements.edges)
        let order = Self.paintingOrder(nodes: nodes, edges: edges)
        var figures = pattern.figure(over: view, zoom: zoom, color: patternColor.clamped).map { [$0] } ?? []
        figures.reserveCapacity(order.count + 2)
        func add(_ figure: Figure?) {
            if let figure, figure.bounds.expanded(by: 1).intersects(view) { figures.append(figure) }
        }
        for (_, layer, index) in order {
            switch layer {
            case .groups, .nodes: add(figure(of: nodes[index]))
            case .lines, .raisedLines: add(line(of: edges[index]))
            case .outsideLabels:
                add(nodes[index].outsideLabel.map { figure(of: $0, role: .nodeLabel, id: nodes[index].id) })
            case .edgeLabels:
                add(middleLabel(of: edges[index]))
                add(edges[index].startLabel.map { figure(of: $0, role: .startLabel, on: edges[index]) })
                add(edges[index].endLabel.map { figure(of: $0, role: .endLabel, on: edges[index]) })
            }
        }
        add(elements.heading.map { figure(of: $0, role: .heading, id: "") })
        return figures
    }

    private static func paintingOrder(nodes: [SceneNode], edges: [SceneEdge]) -> [(
        zIndex: Int, layer: Layer, index: Int
    )] {
        var order: [(zIndex: Int, layer: Layer, index: Int)] = []
        for index in nodes.indices where nodes[index].isGroup { order.append((nodes[index].zIndex, .groups, index)) }
        for index in edges.indices where !edges[index].entersNode { order.append((edges[index].zIndex, .lines, index)) }
        for index in nodes.indices where !nodes[index].isGroup { order.append((nodes[index].zIndex, .nodes, index)) }
        for index in edges.indices where edges[index].entersNode {
            order.append((edges[index].zIndex, .raisedLines, index))
        }
        for index in nodes.indices where nodes[index].outsideLabel != nil {
            order.append((nodes[index].zIndex, .outsideLabels, index))
        }
        for index in edges.indices where edges[index].text != nil {
            order.append((edges[index].zIndex, .edgeLabels, index))
        }
        if order.contains(where: { $0.zIndex != 0 }) {
            order.sort { ($0.zIndex, $0.layer.rawValue, $0.index) < ($1.zIndex, $1.layer.rawValue, $1.index) }
        }
        return order
    }

    private func figure(of node: SceneNode) -> Figure {
        let (frame, shape, border) = (grid.snap(node.frame), node.exactShape, node.border)
        func drawing(grownBy margin: Double) -> ShapeDrawing {
            shape.drawing(
                in: frame.expanded(by: margin), cornerRadius: node.cornerRadius > 0 ? node.cornerRadius + margin : 0)
        }
        // Only the innermost outline is filled, so that the rings show on any fill.
        let step = min(FlowShape.outlineGap, min(frame.width, frame.height) / Double(2 * shape.outlines))
        let inner = drawing(grownBy: -border.width / 2 - step * Double(shape.outlines - 1))
        let lined = shape.isLined ? border : nil
        let radius = shape.kind == .rounded ? node.cornerRadius : 0
        let cells =
            (node.fills?.marks(filling: inner.outline) ?? [])
            + (node.label.map { LabelMarks(grid: grid).marks(of: $0, inside: frame, radius: radius) } ?? [])
        // The border lies over the fills of cells.
        var marks =
            cells.isEmpty
            ? [Mark(path: inner.outline, fill: node.fill, stroke: lined)]
            : [Mark(path: inner.outline, fill: node.fill)] + cells + [
                Mark(path: inner.outline, fill: .transparent, stroke: lined)
            ]
        for ring in 0..<shape.outlines - 1 {
            marks.append(
                Mark(
                    path: drawing(grownBy: -border.width / 2 - step * Double(ring)).outline, fill: .transparent,
                    stroke: lined))
        }
        if let color = node.selection {
            let ring = Stroke(color: color, width: SceneNode.selectionWidth)
            marks.append(Mark(path: drawing(grownBy: ring.width / 2).outline, fill: .transparent, stroke: ring))
        }
        for detail in inner.details { marks.append(Mark(path: detail, stroke: border)) }
        for solid in inner.solids { marks.append(Mark(path: solid, fill: node.dotColor)) }
        marks += dots(of: node)
        return Figure(
            role: node.isGroup ? .group : .node, id: node.id, marks: marks, label: node.label, bounds: node.inkBounds,
            link: node.link, tooltip: node.tooltip, extra: node.extra)
    }

    /// One dot for each place, however many names it has.
    private func dots(of node: SceneNode) -> [Mark] {
        guard !node.ports.isEmpty else { return [] }
        var seen: Set<XYPosition> = []
        return node.ports.filter { $0.side != nil && seen.insert($0.point).inserted }.map { port in
            let frame = FlowRect(origin: port.point, size: .zero).expanded(by: node.dotRadius)
            return Mark(path: FlowShape.circle.outline(in: frame), fill: node.dotColor)
        }
    }

    private func line(of edge: SceneEdge) -> Figure {
        let path = grid.snap(edge.path, width: edge.stroke.width).trimmed(
            start: edge.markerStart == nil ? 0 : edge.start.headGap, end: edge.markerEnd == nil ? 0 : edge.end.headGap)
        let headCount = (edge.markerStart == nil ? 0 : 1) + (edge.markerEnd == nil ? 0 : 1)
        let bounds = path.bounds
        let room = (bounds.width + bounds.height) / Double(max(1, headCount))
        let start = edge.markerStart.map { Arrowhead($0, on: path, stroke: edge.stroke, room: room) }
        let end = edge.markerEnd.map { Arrowhead($0, on: path.reversed(), stroke: edge.stroke, room: room) }
        let line = Mark(
            path: path.trimmed(start: start?.clearance ?? 0, end: end?.clearance ?? 0), stroke: edge.stroke,
            isAnimated: edge.isAnimated)
        let lines =
            edge.stretches?.marks(along: line) ?? (edge.strands.isEmpty ? [line] : strands(of: edge, along: line.path))
        return Figure(
            role: .edge, id: edge.id, marks: lines + (start?.marks ?? []) + (end?.marks ?? []),
            bounds: edge.lineBounds, link: edge.link, tooltip: edge.tooltip, extra: edge.extra,
            markCounts: (Int32(lines.count), Int32(start?.marks.count ?? 0)))
    }

    private func strands(of edge: SceneEdge, along path: FlowPath) -> [Mark] {
        edge.strands.enumerated().map { place, color in
            var stroke = edge.stroke
            stroke.color = color
            let shift = (Double(place) - Double(edge.strands.count - 1) / 2) * stroke.width
            return Mark(path: path.shifted(sideways: shift), stroke: stroke, isAnimated: edge.isAnimated)
        }
    }

    private func middleLabel(of edge: SceneEdge) -> Figure? {
        guard let text = edge.text, let label = text.middle else { return nil }
        var figure = figure(of: label, role: .edgeLabel, on: edge)
        let plate = FlowShape.rounded.outline(in: grid.snap(label.frame), cornerRadius: Self.plateRadius)
        figure.marks.insert(Mark(path: plate, fill: text.plate), at: 0)
        return figure
    }

    /// A label of an edge has the edge's link, unless it has one of its own.
    private func figure(of label: SceneLabel, role: Figure.Role, on edge: SceneEdge) -> Figure {
        var figure = figure(of: label, role: role, id: edge.id)
        let own = role == .startLabel ? edge.extra?.start : role == .endLabel ? edge.extra?.end : edge.extra?.label
        figure.link = Link(own?.href ?? edge.link?.written, target: own?.target ?? edge.extra?.target)
        figure.tooltip = own?.tooltip ?? edge.tooltip
        return figure
    }

    private func figure(of label: SceneLabel, role: Figure.Role, id: String) -> Figure {
        let marks = LabelMarks(grid: grid).marks(of: label, inside: grid.snap(label.frame))
        return Figure(role: role, id: id, marks: marks, label: label, bounds: label.frame)
    }
}
