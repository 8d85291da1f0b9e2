import FlowLayout
import FlowMarks
import FlowModel

/// Turns the boxes and lines of any diagram into the marks that painters paint.
struct MarkBuilder {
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
    /// Whether every shape wobbles as if drawn by hand.
    var isSketch: Bool = false
    var hops: LineHops?

    init(viewport: Viewport, size: FlowSize, scale: Double, pattern: RenderOptions.Pattern) {
        grid = PixelGrid(transform: viewport.scaled(by: scale))
        view = viewport.flowArea(of: size)
        zoom = viewport.zoom
        self.pattern = pattern
    }

    /// The groups that are in view, in the order of painting.
    func groups(of elements: SceneElements, patternColor: FlowColor) -> [MarkGroup] {
        let nodes = elements.nodes
        let edges = elements.edges
        let order = Self.paintingOrder(nodes: nodes, edges: edges)
        var groups = pattern.marks(over: view, zoom: zoom, color: patternColor.clamped).map { [$0] } ?? []
        groups.reserveCapacity(order.count + 2)
        func add(_ group: consuming MarkGroup?) {
            guard let group, group.bounds.expanded(by: 1).intersects(view) else { return }
            groups.append(isSketch ? group.sketched() : group)
        }
        for (index, mark) in elements.marks.enumerated() { add(group(of: mark, index: index)) }
        for (_, layer, index) in order {
            switch layer {
            case .groups, .nodes: add(group(of: nodes[index]))
            case .lines, .raisedLines: add(line(of: edges[index]))
            case .outsideLabels:
                add(nodes[index].outsideLabel.map { group(of: $0, role: .nodeLabel, owner: nodes[index].owner) })
            case .edgeLabels:
                add(middleLabel(of: edges[index]))
                add(edges[index].startLabel.map { group(of: $0, role: .startLabel, on: edges[index]) })
                add(edges[index].endLabel.map { group(of: $0, role: .endLabel, on: edges[index]) })
            }
        }
        add(elements.heading.map { group(of: $0, role: .heading, owner: nil) })
        return groups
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

    private func group(of mark: SceneMark, index: Int) -> MarkGroup {
        let owner = (mark.identity.id, index)
        var group =
            mark.label.map { self.group(of: $0, role: .mark, owner: owner) }
            ?? MarkGroup(.mark, of: owner, shapes: [], bounds: mark.inkBounds)
        if var shape = mark.shape {
            // Without a line, a shape's edges go between the pixels, as those of a line two pixels wide do.
            shape.path = grid.snap(shape.path, width: shape.stroke?.width ?? 2)
            group.shapes = [shape]
        }
        group.link = Hyperlink(mark.identity.href)
        group.names = ElementNames(classes: "fp-" + mark.identity.role)
        return group
    }

    private func group(of node: SceneNode) -> MarkGroup {
        var group = MarkGroup(
            node.isGroup ? .group : .node, of: node.owner, shapes: shapes(of: node), bounds: node.inkBounds)
        if let label = node.label { group.show(label) }
        if !node.isGroup, !node.exactShape.isBox { group.target = .inside(node.exactShape.outline(in: node.frame)) }
        group.link = node.link
        group.tooltip = node.tooltip
        group.names = ElementNames(node.extra)
        return group
    }

    private func shapes(of node: SceneNode) -> [ShapeMark] {
        let frame = grid.snap(node.frame)
        let shape = node.exactShape
        let border = Pen(node.border)
        func outline(grownBy margin: Double) -> (drawing: ShapeDrawing, form: ShapeMark.Form) {
            let grown = frame.expanded(by: margin)
            let drawing = shape.drawing(in: grown, cornerRadius: node.cornerRadius > 0 ? node.cornerRadius + margin : 0)
            return (drawing, drawing.isEllipse ? .ellipse(grown) : .path)
        }
        func ring(grownBy margin: Double, _ pen: Pen?) -> ShapeMark {
            let (drawing, form) = outline(grownBy: margin)
            return ShapeMark(path: drawing.outline, form: form, fill: .transparent, stroke: pen)
        }
        // Only the innermost outline is filled, so that the rings show on any fill.
        let step = min(FlowShape.outlineGap, min(frame.width, frame.height) / Double(2 * shape.outlines))
        let (inner, form) = outline(grownBy: -border.width / 2 - step * Double(shape.outlines - 1))
        let lined = shape.isLined ? border : nil
        var cells = node.fills?.marks(filling: inner.outline) ?? []
        if let label = node.label {
            let radius = shape.kind == .rounded ? node.cornerRadius : 0
            cells += LabelMarks(grid: grid).marks(of: label, inside: frame, radius: radius)
        }
        var shapes = [ShapeMark(path: inner.outline, form: form, fill: node.fill, stroke: cells.isEmpty ? lined : nil)]
        if !cells.isEmpty {
            // The border lies over the fills of cells.
            shapes += cells
            shapes.append(ShapeMark(path: inner.outline, form: form, fill: .transparent, stroke: lined))
        }
        for index in 0..<shape.outlines - 1 {
            shapes.append(ring(grownBy: -border.width / 2 - step * Double(index), lined))
        }
        if let color = node.selection {
            shapes.append(
                ring(grownBy: SceneNode.selectionWidth / 2, Pen(color: color, width: SceneNode.selectionWidth)))
        }
        for detail in inner.details { shapes.append(ShapeMark(path: detail, stroke: border)) }
        for solid in inner.solids {
            shapes.append(ShapeMark(path: solid, form: .ellipse(solid.bounds), fill: node.dotColor))
        }
        if !node.ports.isEmpty { shapes += dots(of: node) }
        return shapes
    }

    /// One dot for each place, however many names it has.
    private func dots(of node: SceneNode) -> [ShapeMark] {
        var seen: Set<XYPosition> = []
        return node.ports.filter { $0.side != nil && seen.insert($0.point).inserted }.map { port in
            ShapeMark(
                circle: FlowRect(origin: port.point, size: .zero).expanded(by: node.dotRadius), fill: node.dotColor)
        }
    }

    private func line(of edge: SceneEdge) -> MarkGroup {
        var group = MarkGroup(.edge, of: edge.owner, shapes: shapes(of: edge), bounds: edge.lineBounds)
        group.target = .along(edge.path, spread: edge.stroke.width * Double(max(0, edge.strands.count - 1)))
        group.link = edge.link
        group.tooltip = edge.tooltip
        guard let extra = edge.extra?.unboxed else { return group }
        group.names = ElementNames(edge.extra)
        for (anchor, frame) in [(extra.start, group.areaAtStart), (extra.end, group.areaAtEnd)] {
            let link = Hyperlink(anchor?.href, target: anchor?.target ?? extra.target)
            if let hotspot = Hotspot(frame: frame, link: link, tooltip: anchor?.tooltip) {
                group.hotspots.append(hotspot)
            }
        }
        return group
    }

    private func shapes(of edge: SceneEdge) -> [ShapeMark] {
        let pen = Pen(edge.stroke)
        let path = grid.snap(edge.path, width: pen.width).trimmed(
            start: edge.markerStart == nil ? 0 : edge.start.headGap, end: edge.markerEnd == nil ? 0 : edge.end.headGap)
        let headCount = (edge.markerStart == nil ? 0 : 1) + (edge.markerEnd == nil ? 0 : 1)
        let bounds = path.bounds
        let room = (bounds.width + bounds.height) / Double(max(1, headCount))
        let start = edge.markerStart.map { Arrowhead($0, on: path, stroke: pen, room: room) }
        let end = edge.markerEnd.map { Arrowhead($0, on: path.reversed(), stroke: pen, room: room) }
        var line = ShapeMark(
            path: path.trimmed(start: start?.clearance ?? 0, end: end?.clearance ?? 0), stroke: pen, part: .line)
        if let hops { line.path = hops.hopping(line.path) }
        line.isAnimated = edge.isAnimated
        var shapes: [ShapeMark] = []
        shapes.reserveCapacity(1 + headCount)
        if let stretches = edge.stretches {
            shapes += stretches.marks(along: line)
        } else if edge.strands.isEmpty {
            shapes.append(line)
        } else {
            shapes += strands(edge.strands, of: line, width: pen.width)
        }
        func add(_ head: Arrowhead?, as part: ShapeMark.Part) {
            for var shape in head?.marks ?? [] {
                shape.part = part
                shapes.append(shape)
            }
        }
        add(start, as: .startHead)
        add(end, as: .endHead)
        return shapes
    }

    private func strands(_ colors: [FlowColor], of line: ShapeMark, width: Double) -> [ShapeMark] {
        colors.enumerated().map { place, color in
            var strand = line
            strand.stroke?.color = color
            strand.path = line.path.shifted(sideways: (Double(place) - Double(colors.count - 1) / 2) * width)
            return strand
        }
    }

    private func middleLabel(of edge: SceneEdge) -> MarkGroup? {
        guard let text = edge.text, let label = text.middle else { return nil }
        var group = group(of: label, role: .edgeLabel, on: edge)
        let plate = FlowShape.rounded.outline(in: grid.snap(label.frame), cornerRadius: Self.plateRadius)
        group.shapes.insert(ShapeMark(path: plate, fill: text.plate, part: .plate), at: 0)
        return group
    }

    /// A label of an edge has the edge's link, unless it has one of its own.
    private func group(of label: SceneLabel, role: MarkGroup.Role, on edge: SceneEdge) -> MarkGroup {
        var group = group(of: label, role: role, owner: edge.owner)
        let extra = edge.extra?.unboxed
        let own = role == .startLabel ? extra?.start : role == .endLabel ? extra?.end : extra?.label
        group.link = Hyperlink(own?.href ?? edge.link?.written, target: own?.target ?? extra?.target)
        group.tooltip = own?.tooltip ?? edge.tooltip
        return group
    }

    private func group(of label: SceneLabel, role: MarkGroup.Role, owner: (id: String, index: Int)?) -> MarkGroup {
        let shapes = LabelMarks(grid: grid).marks(of: label, inside: grid.snap(label.frame))
        var group = MarkGroup(role, of: owner, shapes: shapes, bounds: label.frame)
        group.show(label)
        return group
    }
}

extension MarkGroup {
    fileprivate mutating func show(_ label: SceneLabel) {
        let placed = label.placed
        images = placed.images
        texts = placed.texts
        hotspots = placed.hotspots
        words = label.text
        isShortened = label.isShortened
    }
}

extension ElementNames {
    fileprivate init(_ extra: Boxed<ExtraLook>?) {
        self.init(id: extra?.unboxed.elementID, classes: extra?.unboxed.className)
    }
}
