import FlowModel

/// Writes a scene in the geometry format: JSON with one node or edge a line, so that it reads well in a diff.
struct GeometryWriter {
    private var text: String = ""

    static func text(of scene: Scene) -> String {
        var writer = GeometryWriter()
        writer.write(scene)
        return writer.text
    }

    private mutating func write(_ scene: Scene) {
        text += "{\"version\": 1"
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
        if node.shape == .rounded { add("radius", node.cornerRadius) }
        add("fill", node.fill.hexText)
        add(node.border)
        add("selection", node.selection?.hexText)
        if let rows = node.label?.parts, rows.count > 1 { add("rowLines", json: "\(rows.map(\.block.lines.count))") }
        finish(zIndex: node.zIndex, href: node.href, tooltip: node.tooltip, label: node.label)
    }

    private mutating func write(_ edge: SceneEdge) {
        text += "{\"id\": " + edge.id.jsonLiteral
        add("source", edge.source)
        add("target", edge.target)
        add("path", edge.path.mapPoints(\.roundedToHundredths).svgText)
        add(edge.stroke)
        if edge.isAnimated { add("animated", json: "true") }
        for (key, marker) in [("markerStart", edge.markerStart), ("markerEnd", edge.markerEnd)] {
            guard let marker else { continue }
            add(key, json: "{\"type\": " + (marker.shape?.rawValue ?? marker.type.rawValue).jsonLiteral)
            add("width", marker.width)
            add("height", marker.height)
            if marker.color != edge.stroke.color { add("color", marker.color?.hexText) }
            text += "}"
        }
        finish(zIndex: edge.zIndex, href: edge.href, tooltip: edge.tooltip, label: edge.label)
    }

    /// The keys that nodes and edges share.
    private mutating func finish(zIndex: Int, href: String?, tooltip: String?, label: SceneLabel?) {
        if zIndex != 0 { add("zIndex", json: String(zIndex)) }
        add("href", href)
        add("tooltip", tooltip)
        if let label {
            add("label", json: "{\"text\": " + label.text.jsonLiteral)
            add(label.frame)
            add("size", label.fontSize)
            if label.isBold { add("bold", json: "true") }
            if label.alignment != .center { add("align", label.alignment.rawValue) }
            add("color", label.color.hexText)
            add("backdrop", label.backdrop.hexText)
            if label.isShortened { add("shown", label.lines.joined(separator: "\n")) }
            text += "}"
        }
        text += "}"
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
