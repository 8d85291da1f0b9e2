import FlowModel

/// Writes a scene in the geometry format: JSON with one node or edge a line, so that it reads well in a diff.
struct GeometryWriter {
    /// Rises when the format gains keys, so that a comparison knows what an older file could not hold.
    static let revision: Int = 2

    private let imageFingerprints: [String: String]
    private var text: String = ""

    static func text(of scene: Scene) -> String {
        var writer = GeometryWriter(imageFingerprints: scene.imageFingerprints)
        writer.write(scene)
        return writer.text
    }

    private mutating func write(_ scene: Scene) {
        text += "{\"version\": 1"
        add("revision", json: String(Self.revision))
        add("width", scene.size.width)
        add("height", scene.size.height)
        // Hundredths would be too coarse for a zoom.
        let (viewport, zoom) = (scene.viewport, Double(Float(scene.viewport.zoom).description) ?? 1)
        add("viewport", json: "{\"x\": \(viewport.x.roundedToHundredths.shortText)")
        add("y", viewport.y)
        add("zoom", json: zoom.shortText + "}")
        add("background", scene.background.hexText)
        if scene.pattern != .none { add("pattern", scene.pattern.rawValue) }
        add("font", scene.fontName)
        if scene.isSequence { add("sequence", json: "true") }
        add("title", scene.title)
        add("description", scene.statedDescription)
        add("heading", scene.heading)
        text += ",\n \"nodes\": ["
        for (index, node) in scene.nodes.enumerated() {
            text += index == 0 ? "\n  " : ",\n  "
            write(node)
        }
        text += "],\n \"edges\": ["
        for (index, edge) in scene.edges.enumerated() {
            text += index == 0 ? "\n  " : ",\n  "
            write(edge)
        }
        text += "]}\n"
    }

    private mutating func write(_ node: SceneNode) {
        text += "{\"id\": " + node.id.jsonLiteral
        add("parentId", node.parentId)
        add(node.frame)
        add("shape", node.shape.rawValue)
        if node.exactShape.kind != FlowShape(node.shape).kind { add("exactShape", node.exactShape.name) }
        for (key, value) in node.exactShape.details { add(key, json: value.serialized()) }
        if node.shape == .rounded { add("radius", node.cornerRadius) }
        add("fill", node.fill.hexText)
        if let fills = node.fills { add("colors", json: fills.json.serialized()) }
        add(node.border)
        add("selection", node.selection?.hexText)
        if let rows = node.label?.parts, rows.count > 1 { add("rowLines", json: "\(rows.map(\.block.lines.count))") }
        if !node.ports.isEmpty { add("ports", json: "[" + node.ports.map(Self.json).joined(separator: ", ") + "]") }
        add("outsideLabel", node.outsideLabel)
        finish(zIndex: node.zIndex, href: node.href, tooltip: node.tooltip, label: node.label)
    }

    private mutating func write(_ edge: SceneEdge) {
        text += "{\"id\": " + edge.id.jsonLiteral
        add("source", edge.source)
        add("target", edge.target)
        add("sourceHandle", edge.sourceHandle)
        add("targetHandle", edge.targetHandle)
        add("path", edge.path.mapPoints(\.roundedToHundredths).svgText)
        add(edge.stroke)
        add("strands", edge.strands.map(\.hexText).joined(separator: " ").nilIfEmpty)
        if let stretches = edge.stretches { add("colors", json: stretches.json.serialized()) }
        if edge.isAnimated { add("animated", json: "true") }
        for (key, marker) in [("markerStart", edge.markerStart), ("markerEnd", edge.markerEnd)] {
            guard let marker else { continue }
            add(key, json: "{\"type\": " + (marker.shape?.rawValue ?? marker.type.rawValue).jsonLiteral)
            add("head", marker.head?.name)
            add("width", marker.width)
            add("height", marker.height)
            if marker.color != edge.stroke.color { add("color", marker.color?.hexText) }
            text += "}"
        }
        add("startLabel", edge.startLabel)
        add("endLabel", edge.endLabel)
        finish(zIndex: edge.zIndex, href: edge.href, tooltip: edge.tooltip, label: edge.label)
    }

    /// The keys that nodes and edges share.
    private mutating func finish(zIndex: Int, href: String?, tooltip: String?, label: SceneLabel?) {
        if zIndex != 0 { add("zIndex", json: String(zIndex)) }
        add("href", href)
        add("tooltip", tooltip)
        add("label", label)
        text += "}"
    }

    private mutating func add(_ key: String, _ label: SceneLabel?) {
        guard let label else { return }
        add(key, json: "{\"text\": " + label.text.jsonLiteral)
        add(label.frame)
        add("size", label.fontSize)
        if label.isBold { add("bold", json: "true") }
        if label.style.font.isItalic { add("italic", json: "true") }
        if label.style.font.kind != .sans { add("family", label.style.font.kind.rawValue) }
        if label.alignment != .center { add("align", label.alignment.rawValue) }
        add("color", label.color.hexText)
        add("backdrop", label.backdrop.hexText)
        if label.isShortened { add("shown", label.lines.joined(separator: "\n")) }
        if let content = label.content { add("content", json: withFingerprints(content).json.serialized()) }
        if let header = label.placed.panels.first(where: \.isHeader) { add("headerFill", header.box.fill?.hexText) }
        text += "}"
    }

    /// An image is recorded by what it holds, and not by where it was.
    private func withFingerprints(_ content: FlowContent) -> FlowContent {
        guard !imageFingerprints.isEmpty else { return content }
        return content.mapLeaves { leaf in
            guard case .image(var image) = leaf else { return leaf }
            image.source = imageFingerprints[image.source] ?? ""
            return .image(image)
        }
    }

    private static func json(of port: ScenePort) -> String {
        let point = port.point.roundedToHundredths
        let role = port.role.map { ", \"type\": " + $0.rawValue.jsonLiteral } ?? ""
        return "{\"id\": \(port.id.jsonLiteral), \"x\": \(point.x.shortText), \"y\": \(point.y.shortText)\(role)}"
    }

    private mutating func add(_ frame: FlowRect) {
        add("x", frame.x)
        add("y", frame.y)
        add("width", frame.width)
        add("height", frame.height)
    }

    private mutating func add(_ stroke: Stroke) {
        add("stroke", stroke.color.hexText)
        add("strokeWidth", stroke.width)
        guard !stroke.dash.isEmpty else { return }
        add("dash", json: "[" + stroke.dash.map(\.roundedToHundredths.shortText).joined(separator: ", ") + "]")
    }

    private mutating func add(_ key: String, _ number: Double) { add(key, json: number.roundedToHundredths.shortText) }

    private mutating func add(_ key: String, _ string: String?) {
        if let string { add(key, json: string.jsonLiteral) }
    }

    private mutating func add(_ key: String, json: String) {
        text += ", \""
        text += key
        text += "\": "
        text += json
    }
}
