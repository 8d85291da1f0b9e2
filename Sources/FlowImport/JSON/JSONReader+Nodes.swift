import FlowModel

extension JSONReader {
    func node(_ json: JSONNode, at index: Int) throws -> Node<JSONValue> {
        guard json.kind == .object else { throw json.mismatch("a node, which is an object with an \"id\"") }
        var node = Node<JSONValue>(id: "", position: .zero, data: .null)
        node.isPlaced = false
        var (id, data, measured, style, initial): (String?, JSONNode?, JSONNode?, JSONNode?, JSONNode?)
        for (key, value) in json.members where value.kind != .null {
            switch key.string ?? "" {
            case "id": id = try value.identifier()
            case "data": data = value
            case "measured", "dimensions": measured = value
            case "style": style = value
            case "initialWidth", "initialHeight": initial = json
            case "width" where isFromNetworkX, "height" where isFromNetworkX, "type" where isFromNetworkX: break
            // In node-link JSON, a value that is not what a flow has there is an attribute of the user's.
            case let name where format == .nodelink: try? read(name, value, into: &node)
            case let name: try read(name, value, into: &node)
            }
        }
        guard let id = id ?? (format == .nodelink ? json["name"]?.text ?? String(index) : nil) else {
            throw json.error("the key \"id\" is missing")
        }
        node.id = id
        node.width = try node.width ?? measured?.present("width")?.extent()
        node.height = try node.height ?? measured?.present("height")?.extent()
        if let style { try readStyle(style, into: &node) }
        if let initial {
            node.width = try node.width ?? initial.present("initialWidth")?.extent()
            node.height = try node.height ?? initial.present("initialHeight")?.extent()
        }
        if format == .nodelink {
            // A height without a width is more likely a person's than a box's.
            if node.width == nil || node.height == nil { (node.width, node.height) = (nil, nil) }
            (node.width, node.height) = (node.width ?? node.computed?.width, node.height ?? node.computed?.height)
        }
        if format != .flow, json.present("x") != nil || json.present("y") != nil { node.position = try json.point() }
        // D3 places a node by its middle.
        if format == .nodelink { node.origin = .center }

        let label = labels.label(of: json, data: data, node: node)
        guard label.utf8.count <= Limits.labelSize else { throw json.error(Limits.labelSizeMessage) }
        node.data = payload(data, label: label, of: json)
        if format == .canvas { showCanvasCard(json, in: &node) }
        return node
    }

    /// A key that we do not know is the application's own.
    private func read(_ key: String, _ value: JSONNode, into node: inout Node<JSONValue>) throws {
        switch key {
        case "position" where value.kind == .object && value.present("x") == nil && value.present("y") == nil: break
        case "position": node.position = try value.point()
        case "width": node.width = try value.extent()
        case "height": node.height = try value.extent()
        case "type":
            node.type =
                value.word.flatMap { LabelFinder.builtInTypes.contains($0) ? $0 : nil } ?? value.text ?? node.type
        case "parentId", "parentNode": node.parentId = try value.identifier().nilIfEmpty ?? node.parentId
        case "selected": node.selected = try value.flag()
        case "hidden": node.hidden = try value.flag()
        case "draggable": node.draggable = try value.flag()
        case "selectable": node.selectable = try value.flag()
        case "connectable": node.connectable = (try? value.flag()) ?? true
        case "deletable": node.deletable = try value.flag()
        case "expandable": node.expandable = try value.flag()
        case "expanded": node.expanded = try value.flag()
        case "expandParent": node.expandParent = try value.flag()
        case "focusable": node.focusable = try value.flag()
        case "pinned": node.pinned = (try? value.flag()) ?? false
        case "zIndex": node.zIndex = try value.wholeNumber()
        case "sourcePosition": node.sourcePosition = try side(value)
        case "targetPosition": node.targetPosition = try side(value)
        case "origin": if let point = try? value.point() { node.origin = NodeOrigin(x: point.x, y: point.y) }
        case "extent": node.extent = extent(value)
        case "handles": node.handles = try value.elements.compactMap(handle)
        case "layer": node.layer = value.decodeIfFitting(LayerConstraint.self)
        case "computed": node.computed = value.computedValues
        default: break
        }
    }

    func side(_ json: JSONNode) throws -> Position? {
        guard json.side != nil || json.equals("") else { throw json.mismatch("top, right, bottom or left") }
        return json.side
    }

    private func extent(_ json: JSONNode) -> NodeExtent? {
        if json.word == "parent" { return .parent }
        let corners = json.elements.compactMap { try? $0.point() }
        guard corners.count == 2 else { return json.kind == .object ? json.decodeIfFitting(NodeExtent.self) : nil }
        return .coordinateExtent(
            CoordinateExtent(minX: corners[0].x, minY: corners[0].y, maxX: corners[1].x, maxY: corners[1].y))
    }

    private func handle(_ json: JSONNode) throws -> NodeHandle? {
        guard let side = json["position"]?.side, let role = json["type"]?.word.flatMap(NodeHandle.Role.init(rawValue:))
        else { return nil }
        return NodeHandle(
            id: json["id"]?.text, type: role, position: side, x: try json.present("x")?.coordinate(),
            y: try json.present("y")?.coordinate(), width: try json.present("width")?.extent(),
            height: try json.present("height")?.extent())
    }

    private func payload(_ data: JSONNode?, label: String, of json: JSONNode) -> JSONValue {
        if data?.kind == .string { return .string(label) }
        let value = data?.value
        var members = value?.object ?? JSONObject(value.map { [("value", $0)] } ?? [])
        members["label"] = .string(label)
        if format != .flow {
            if let color = json["color"].flatMap(tint) { members["color"] = .string(color.hexText) }
            if let url = json["url"]?.string { members["href"] = .string(url) }
            if let shape = json["shape"]?.string { members["shape"] = .string(shape) }
        }
        return .object(members)
    }
}
