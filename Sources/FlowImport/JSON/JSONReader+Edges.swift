import FlowModel

extension JSONReader {
    func edge(_ json: JSONNode) throws -> Edge<JSONValue> {
        guard json.kind == .object else { throw json.mismatch("an edge, which is an object {source, target}") }
        var edge = Edge<JSONValue>(id: "", source: "", target: "")
        var (source, target, data, markerStart, markerEnd): (JSONNode?, JSONNode?, JSONNode?, JSONNode?, JSONNode?)
        var showsPlate = true
        for (key, value) in json.members where value.kind != .null {
            switch key.string ?? "" {
            case "id": edge.id = try value.identifier()
            case "source": source = value
            case "target": target = value
            case "label": edge.label = value.labelText
            case "type": edge.type = value.word.flatMap(EdgeType.init(rawValue:)) ?? .default
            case "data": data = value
            case "markerEnd": markerEnd = value
            case "markerStart": markerStart = value
            case "fromNode", "from": source = source ?? value
            case "toNode", "to": target = target ?? value
            case "labelShowBg": showsPlate = value.bool != false
            case let name where format == .nodelink: try? read(name, value, into: &edge)
            case let name: try read(name, value, into: &edge)
            }
        }
        guard let source = source ?? json["source"], let target = target ?? json["target"] else {
            let keys = json.members.prefix(8).map { ($0.key.string ?? "").quoted }.joined(separator: ", ")
            throw json.error("an edge needs a \"source\" and a \"target\"; this one has the keys [\(keys)]")
        }
        (edge.source, edge.target) = (try end(source), try end(target))
        edge.data = data?.value
        if !showsPlate {
            var style = edge.style ?? EdgeStyle()
            style.labelBackgroundColor = .transparent
            edge.style = style
        }
        edge.label = edge.label?.nilIfEmpty ?? (data?["label"] ?? data?["edgeLabel"])?.labelText?.nilIfEmpty
        guard edge.label?.utf8.count ?? 0 <= Limits.labelSize else { throw json.error(Limits.labelSizeMessage) }
        edge.markerStart = try markerStart.flatMap { try marker($0, strokeWidth: edge.style?.strokeWidth) }
        edge.markerEnd = try markerEnd.flatMap { try marker($0, strokeWidth: edge.style?.strokeWidth) }
        if format == .canvas {
            edge.markerStart = json["fromEnd"]?.word == "arrow" ? .standard : nil
            edge.markerEnd = json["toEnd"]?.word == "none" ? nil : .standard
        }
        return edge
    }

    private func read(_ key: String, _ value: JSONNode, into edge: inout Edge<JSONValue>) throws {
        switch key {
        case "sourceHandle": edge.sourceHandle = value.text?.nilIfEmpty
        case "targetHandle": edge.targetHandle = value.text?.nilIfEmpty
        case "sourcePoint": edge.sourcePoint = value.word.flatMap(CompassPoint.init(rawValue:))
        case "targetPoint": edge.targetPoint = value.word.flatMap(CompassPoint.init(rawValue:))
        case "route": edge.route = try value.route()
        case "pathOptions": edge.pathOptions = value.decodeIfFitting(EdgePathOptions.self)
        case "selected": edge.selected = try value.flag()
        case "hidden": edge.hidden = try value.flag()
        case "animated": edge.animated = try value.flag()
        case "deletable": edge.deletable = try value.flag()
        case "focusable": edge.focusable = try value.flag()
        case "reconnectable": edge.reconnectable = (try? value.flag()) ?? true
        case "zIndex": edge.zIndex = try value.wholeNumber()
        case "interactionWidth": edge.interactionWidth = try value.coordinate()
        case "style", "labelStyle", "labelBgStyle": readStyle(value, key: key, into: &edge)
        case "fromSide": edge.sourceHandle = try side(value)?.rawValue
        case "toSide": edge.targetHandle = try side(value)?.rawValue
        case "color" where format != .flow:
            var style = edge.style ?? EdgeStyle()
            style.strokeColor = tint(value)
            edge.style = style.nilIfEmpty
        case "layout" where value.kind == .object:
            var constraint = EdgeConstraint(
                minLength: max(0, try value.present("minLength")?.wholeNumber() ?? 1),
                weight: max(0, try value.present("weight")?.coordinate() ?? 1),
                constrains: try value.present("constrains")?.flag() ?? true)
            constraint.leavesInOrder = try value.present("leavesInOrder")?.flag()
            constraint.arrivesInOrder = try value.present("arrivesInOrder")?.flag()
            constraint.ordersEnds = try value.present("ordersEnds")?.flag()
            constraint.length = try value.present("length").map { Float(try $0.coordinate()) }
            constraint.sharedStart = try value.present("sharedStart").map { Int32(clamping: try $0.wholeNumber()) }
            constraint.sharedEnd = try value.present("sharedEnd").map { Int32(clamping: try $0.wholeNumber()) }
            edge.layout = constraint == EdgeConstraint() ? nil : constraint
        default: break
        }
    }

    /// A simulation in D3 replaces each end's id with the node itself. A null end dangles, as an unknown one does.
    private func end(_ json: JSONNode) throws -> String {
        json.kind == .null
            ? "" : try (json.present("id") ?? json.present("name") ?? json.present("index") ?? json).identifier()
    }

    private func marker(_ json: JSONNode, strokeWidth: Double?) throws -> EdgeMarker? {
        guard json.kind == .object || json.string?.isEmpty == false, json.word != "none" else { return nil }
        // Any other name is a marker that only the application can draw; an arrow is the best guess.
        guard let type = (json["type"] ?? json).word.flatMap(MarkerType.init(rawValue:)) else { return .standard }
        let width = try json.present("width")?.extent()
        let height = try json.present("height")?.extent()
        var marker = EdgeMarker(type: type, width: width ?? 12, height: height ?? 12)
        if !hasPixelMarkers {
            let unit = ReactFlowMarker.unit(
                strokeWidth: json["markerUnits"]?.word == "userspaceonuse" ? 1 : strokeWidth)
            marker.width = min(((width ?? ReactFlowMarker.size) * unit.width).roundedToHundredths, Limits.coordinate)
            marker.height = min(((height ?? ReactFlowMarker.size) * unit.height).roundedToHundredths, Limits.coordinate)
        }
        marker.color = json["color"].flatMap(color)
        marker.shape = json["shape"]?.word.flatMap { word in
            MarkerShape.allCases.first { $0.rawValue.lowercased() == word }
        }
        marker.head = json["head"]?.word.flatMap(FlowHead.init(name:))
        return marker
    }
}

/// React Flow sizes a marker's box in stroke widths, and its arrow fills only part of that box.
enum ReactFlowMarker {
    static let size: Double = 12.5

    /// The arrow's pixels for each unit of the marker's size.
    static func unit(strokeWidth: Double?) -> FlowSize {
        let stroke = strokeWidth.flatMap { $0 > 0 ? $0 : nil } ?? 1.5
        return FlowSize(width: 0.25 * stroke, height: 0.4 * stroke)
    }
}
