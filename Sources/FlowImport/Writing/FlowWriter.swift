import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Writes a document as flow JSON, with one node or edge a line and without the fields that have their default.
struct FlowWriter {
    private let dialect: FlowDialect

    init(_ dialect: FlowDialect) { self.dialect = dialect }

    func data(for document: FlowDocument) -> Data {
        var settings = Fields()
        // The two dialects measure markers differently, and a short file may have nothing else to tell them by.
        settings.add("dialect", dialect.rawValue)
        settings.add("direction", document.direction?.rawValue)
        settings.add("directed", document.isDirected, unless: true)
        settings.add("directLines", document.hasDirectLines, unless: false)
        settings.add(PictureInfo.key, json: document.picture.json)
        settings.add("viewport", encoding: document.savedViewport)

        var text = "{\n"
        for (key, value) in settings.members { text += "  \(key.jsonLiteral): \(value.serialized()),\n" }
        func appendList<Element>(_ key: String, _ elements: [Element], _ fields: (Element) -> Fields) {
            text += "  \(key.jsonLiteral): ["
            for (index, element) in elements.enumerated() {
                text += index == 0 ? "\n    " : ",\n    "
                text += fields(element).value.serialized()
            }
            text += elements.isEmpty ? "]" : "\n  ]"
        }
        appendList("nodes", document.nodes, fields(of:))
        text += ",\n"
        appendList("edges", document.edges, fields(of:))
        text += "\n}\n"
        return Data(text.utf8)
    }

    private func fields(of node: Node<JSONValue>) -> Fields {
        var fields = Fields()
        fields.add("id", node.id)
        fields.add("type", node.type == "default" ? nil : node.type)
        fields.add("parentId", node.parentId)
        fields.add("position", json: node.isPlaced ? JSONValue(node.position) : nil)
        fields.add("width", node.width)
        fields.add("height", node.height)
        fields.members.append(("data", node.data))
        fields.add("selected", node.selected, unless: false)
        fields.add("hidden", node.hidden, unless: false)
        fields.add("draggable", node.draggable, unless: true)
        fields.add("selectable", node.selectable, unless: true)
        fields.add("connectable", node.connectable, unless: true)
        fields.add("deletable", node.deletable, unless: true)
        fields.add("expandable", node.expandable, unless: false)
        fields.add("expanded", node.expanded, unless: true)
        fields.add("focusable", node.focusable, unless: true)
        fields.add("expandParent", node.expandParent, unless: false)
        fields.add("zIndex", node.zIndex == 0 ? nil : Double(node.zIndex))
        fields.add("sourcePosition", node.sourcePosition?.rawValue)
        fields.add("targetPosition", node.targetPosition?.rawValue)
        let origin = node.placedOrigin == .topLeft ? nil : node.origin
        switch dialect {
        case .swiftflow:
            fields.add("origin", encoding: origin)
            fields.add("extent", encoding: node.extent)
            fields.add("style", encoding: node.style)
        case .reactflow:
            fields.add("origin", json: origin.map { [JSONValue($0.x), JSONValue($0.y)] })
            fields.add("extent", json: node.extent?.reactFlowValue)
            var css = node.style?.css?.object ?? JSONObject()
            if node.data["label"]?.string?.contains(where: \.isNewline) == true { css["whiteSpace"] = "pre-line" }
            if node.data["shape"] == "circle" { css["borderRadius"] = css["borderRadius"] ?? "50%" }
            fields.add("style", json: css.isEmpty ? nil : .object(css))
        }
        fields.add("pinned", node.pinned, unless: false)
        fields.add("handles", encoding: node.handles.isEmpty ? nil : node.handles)
        fields.add("layer", encoding: node.layer)
        fields.add("computed", json: node.computed.map { JSONValue($0).withoutNulls })
        return fields
    }

    private func fields(of edge: Edge<JSONValue>) -> Fields {
        var fields = Fields()
        fields.add("id", edge.id)
        fields.add("source", edge.source)
        fields.add("target", edge.target)
        fields.add("sourceHandle", edge.sourceHandle)
        fields.add("targetHandle", edge.targetHandle)
        fields.add("sourcePoint", edge.sourcePoint?.rawValue)
        fields.add("targetPoint", edge.targetPoint?.rawValue)
        // React Flow has no type "bezier": that is its default.
        let isDefault = edge.type == .default || (edge.type == .bezier && dialect == .reactflow)
        fields.add("type", isDefault ? nil : edge.type.rawValue)
        fields.add("label", edge.label)
        fields.add("selected", edge.selected, unless: false)
        fields.add("hidden", edge.hidden, unless: false)
        fields.add("animated", edge.animated, unless: false)
        fields.add("reconnectable", edge.reconnectable, unless: false)
        fields.add("deletable", edge.deletable, unless: true)
        fields.add("focusable", edge.focusable, unless: true)
        fields.add("zIndex", edge.zIndex == 0 ? nil : Double(edge.zIndex))
        fields.add("interactionWidth", edge.interactionWidth == 20 ? nil : edge.interactionWidth)
        fields.add("markerStart", json: edge.markerStart.map { value(of: $0, on: edge) })
        fields.add("markerEnd", json: edge.markerEnd.map { value(of: $0, on: edge) })
        fields.add("data", json: edge.data)
        switch dialect {
        case .swiftflow:
            fields.add("style", encoding: edge.style)
        case .reactflow:
            fields.add("style", json: edge.style?.lineCSS)
            fields.add("labelStyle", json: edge.style?.labelCSS)
            fields.add("labelBgStyle", json: edge.style?.labelBackgroundColor.map { ["fill": .string($0.hexText)] })
        }
        fields.add("pathOptions", encoding: edge.pathOptions)
        fields.add("layout", encoding: edge.layout)
        fields.add("route", json: edge.route.map { JSONValue($0).withoutNulls })
        return fields
    }

    private func value(of marker: EdgeMarker, on edge: Edge<JSONValue>) -> JSONValue {
        var fields = Fields()
        fields.add("type", marker.type.rawValue)
        switch dialect {
        case .swiftflow:
            fields.add("width", marker.width)
            fields.add("height", marker.height)
            fields.add("color", encoding: marker.color)
        case .reactflow:
            let unit = ReactFlowMarker.unit(strokeWidth: edge.style?.strokeWidth)
            fields.add("width", min(marker.width / unit.width, Limits.coordinate).roundedToHundredths)
            fields.add("height", min(marker.height / unit.height, Limits.coordinate).roundedToHundredths)
            fields.add("color", (marker.color ?? edge.style?.strokeColor)?.hexText)
        }
        fields.add("shape", marker.shape?.rawValue)
        fields.add("head", marker.head?.name)
        return fields.value
    }
}

extension JSONValue {
    fileprivate var withoutNulls: JSONValue {
        object.map { .object(JSONObject($0.filter { $0.value != .null })) } ?? self
    }
}
