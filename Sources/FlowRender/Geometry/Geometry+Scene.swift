import FlowMarks
import FlowModel

extension Geometry {
    /// Records a scene, with lengths rounded to hundredths.
    package init(_ scene: Scene) {
        self.init()
        revision = Self.currentRevision
        size = FlowSize(width: scene.size.width.roundedToHundredths, height: scene.size.height.roundedToHundredths)
        // Hundredths would be too coarse for a zoom.
        viewport = Viewport(
            x: scene.viewport.x.roundedToHundredths, y: scene.viewport.y.roundedToHundredths,
            zoom: Double(Float(scene.viewport.zoom).description) ?? 1)
        background = scene.background
        pattern = scene.pattern
        font = scene.fontName
        kind = scene.kind
        title = scene.title
        description = scene.statedDescription
        let record = { (label: SceneLabel?) in label.map { Label($0, imageFingerprints: scene.imageFingerprints) } }
        heading = record(scene.heading)
        nodes = scene.nodes.map { Box($0, recording: record) }
        edges = scene.edges.map { Line($0, recording: record) }
        marks = scene.marks.map { mark in
            Mark(
                identity: mark.identity, frame: mark.frame.roundedToHundredths,
                path: mark.shape?.path.mapPoints(\.roundedToHundredths), fill: mark.shape?.fill,
                stroke: mark.shape?.stroke?.color, strokeWidth: mark.shape?.stroke?.width,
                dash: mark.shape?.stroke?.dash ?? [], label: record(mark.label))
        }
        danglingEdges = scene.danglingEdges.map { DanglingEdge(source: $0.source, target: $0.target) }
    }
}

extension Geometry.Box {
    fileprivate init(_ node: SceneNode, recording record: (SceneLabel?) -> Geometry.Label?) {
        self.init()
        common = Geometry.Common(
            id: node.id, role: node.role, colors: node.fills, zIndex: node.zIndex, href: node.href,
            tooltip: node.tooltip,
            label: record(node.label))
        common.record(node.border)
        parentId = node.parentId
        frame = node.frame.roundedToHundredths
        shape = node.shape
        exactShape = node.exactShape.kind == FlowShape(node.shape).kind ? nil : node.exactShape.name
        outlines = node.exactShape.outlines
        polygon = node.exactShape.details.first { $0.key == "polygon" }?.value
        radius = node.shape == .rounded ? node.cornerRadius.roundedToHundredths : nil
        fill = node.fill
        selection = node.selection
        if let cells = node.label?.parts, cells.count > 1 { rowLines = cells.map(\.block.lines.count) }
        ports = node.ports.map { Geometry.Port(id: $0.id, point: $0.point.roundedToHundredths, role: $0.role) }
        outsideLabel = record(node.outsideLabel)
    }
}

extension Geometry.Line {
    fileprivate init(_ edge: SceneEdge, recording record: (SceneLabel?) -> Geometry.Label?) {
        self.init()
        common = Geometry.Common(
            id: edge.id, role: edge.role, colors: edge.stretches, zIndex: edge.zIndex, href: edge.href,
            tooltip: edge.tooltip, label: record(edge.label))
        common.record(edge.stroke)
        source = edge.source
        target = edge.target
        sourceHandle = edge.sourceHandle
        targetHandle = edge.targetHandle
        path = edge.path.mapPoints(\.roundedToHundredths)
        strands = edge.strands.map(\.hexText).joined(separator: " ").nilIfEmpty
        isAnimated = edge.isAnimated
        markerStart = edge.markerStart.map { Geometry.Head($0, on: edge.stroke) }
        markerEnd = edge.markerEnd.map { Geometry.Head($0, on: edge.stroke) }
        startLabel = record(edge.startLabel)
        endLabel = record(edge.endLabel)
    }
}

extension Geometry.Common {
    fileprivate mutating func record(_ line: Stroke) {
        stroke = line.color
        strokeWidth = line.width.roundedToHundredths
        dash = line.dash.map(\.roundedToHundredths)
    }
}

extension Geometry.Head {
    fileprivate init(_ marker: EdgeMarker, on line: Stroke) {
        self.init(
            type: marker.shape?.rawValue ?? marker.type.rawValue, head: marker.head?.name,
            width: marker.width.roundedToHundredths, height: marker.height.roundedToHundredths,
            color: marker.color == line.color ? nil : marker.color)
    }
}

extension Geometry.Label {
    fileprivate init(_ label: SceneLabel, imageFingerprints: [String: String]) {
        self.init()
        text = label.text
        frame = label.frame.roundedToHundredths
        fontSize = label.fontSize.roundedToHundredths
        isBold = label.isBold
        isItalic = label.style.font.isItalic
        family = label.style.font.kind
        alignment = label.alignment
        color = label.color
        backdrop = label.backdrop
        shown = label.isShortened ? label.lines.joined(separator: "\n") : nil
        headerFill = label.placed.panels.first(where: \.isHeader)?.box.fill
        content = label.content
        guard !imageFingerprints.isEmpty else { return }
        content = content?.mapLeaves { leaf in
            guard case .image(var image) = leaf else { return leaf }
            image.source = imageFingerprints[image.source] ?? ""
            return .image(image)
        }
    }
}

extension FlowRect {
    fileprivate var roundedToHundredths: FlowRect {
        FlowRect(
            x: x.roundedToHundredths, y: y.roundedToHundredths, width: width.roundedToHundredths,
            height: height.roundedToHundredths)
    }
}
