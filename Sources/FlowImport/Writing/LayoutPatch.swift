import FlowModel

/// The edits that carry a layout into the JSON file that its document was read from.
func layoutPatch(from old: FlowDocument, to new: FlowDocument, in graph: JSONGraph, format: InputFormat) throws
    -> JSONPatch
{
    var patch = JSONPatch(graph.object.tree.source)
    let absolute = try Hierarchy(new.nodes).absolutePositions(of: new.nodes)
    // Positions that were scaled up on reading are written all together or not at all.
    let hasChanges = old.nodes != new.nodes
    for (index, json) in graph.nodes.elements.enumerated() where hasChanges {
        var changes = NodeChanges(json: json, old: old.nodes[index], new: new.nodes[index])
        changes.addPosition(absolute: absolute[index].roundedToHundredths, format: format, patch: &patch)
        // In node-link JSON these keys may be the user's attributes, so sizes stay under "computed".
        if format != .nodelink || (!graph.isFromNetworkX && old.nodes[index].width != old.nodes[index].computed?.width)
        {
            changes.addSize(patch: &patch)
        }
        changes.addSides()
        patch.update(json, changes.members)
    }
    guard let edges = graph.edges else { return patch }
    let handleKeys = format == .canvas ? ("fromSide", "toSide") : ("sourceHandle", "targetHandle")
    for (index, json) in edges.elements.enumerated() {
        let before = old.edges[index]
        let after = new.edges[index]
        var members: [(key: String, value: JSONValue?)] = []
        if before.sourceHandle != after.sourceHandle {
            members.append((handleKeys.0, after.sourceHandle.map(JSONValue.string)))
        }
        if before.targetHandle != after.targetHandle {
            members.append((handleKeys.1, after.targetHandle.map(JSONValue.string)))
        }
        // An application's own "route" is not ours to replace.
        if before.route != after.route, before.route != nil || json.present("route") == nil {
            members.append(("route", after.route.map(JSONValue.init)))
        }
        patch.update(json, members)
    }
    return patch
}

private struct NodeChanges {
    let json: JSONNode
    let old: Node<JSONValue>
    let new: Node<JSONValue>
    var members: [(key: String, value: JSONValue?)] = []

    mutating func addPosition(absolute: XYPosition, format: InputFormat, patch: inout JSONPatch) {
        guard new.isPlaced else { return }
        if format != .flow {
            let point = format == .canvas ? absolute : new.position
            members += [("x", JSONValue(point.x)), ("y", JSONValue(point.y))]
        } else if !old.isPlaced || old.position != new.position {
            let isPair = json["position"]?.kind == .array
            members.append(
                ("position", isPair ? [JSONValue(new.position.x), JSONValue(new.position.y)] : JSONValue(new.position)))
        }
        // React Flow 11 and Vue Flow save these, and trust them until a node is dragged.
        for key in ["positionAbsolute", "computedPosition"] {
            guard let saved = try? json[key]?.point(), saved.roundedToHundredths != absolute else { continue }
            members.append((key, JSONValue(absolute)))
        }
    }

    mutating func addSize(patch: inout JSONPatch) {
        let changed: [(key: String, value: JSONValue?)] =
            [("width", old.width, new.width), ("height", old.height, new.height)]
            .filter { $0.1 != $0.2 }.map { ($0.0, $0.2.map { JSONValue($0) }) }
        guard !changed.isEmpty else { return }
        members += changed
        // An editor may prefer any other copy of the size, so those that exist must agree.
        for key in ["measured", "dimensions", "style"] {
            guard let copy = json[key] else { continue }
            if let css = copy.string {
                let updated = changed.reduce(css) { $0.settingCSSLength($1.key, to: $1.value?.double) }
                if updated != css { patch.replace(copy, with: .string(updated)) }
            } else {
                patch.update(
                    copy,
                    changed.compactMap { key, value in
                        guard let kind = copy.present(key)?.kind else { return nil }
                        return (key, kind == .string ? value.map { .string($0.serialized() + "px") } : value)
                    })
            }
        }
    }

    mutating func addSides() {
        if old.sourcePosition != new.sourcePosition { addSide("sourcePosition", new.sourcePosition) }
        if old.targetPosition != new.targetPosition { addSide("targetPosition", new.targetPosition) }
        // An application's own "computed" is not ours to replace.
        guard old.computed != new.computed, old.computed != nil || json.present("computed") == nil else { return }
        members.append(("computed", new.computed.map(JSONValue.init)))
    }

    private mutating func addSide(_ key: String, _ side: Position?) {
        members.append((key, side.map { .string($0.rawValue) }))
    }
}

extension String {
    /// CSS text with a new value for a property that it has.
    fileprivate func settingCSSLength(_ name: String, to length: Double?) -> String {
        split(separator: ";", omittingEmptySubsequences: false).map { declaration in
            let property = declaration.prefix { $0 != ":" }
            guard let length, property.trimmed.lowercased() == name else { return String(declaration) }
            return "\(property): \(length.shortText)px"
        }.joined(separator: ";")
    }
}

/// A value that is not set is null here, which both writers leave out.
extension JSONValue {
    init(_ point: XYPosition) { self = ["x": JSONValue(point.x), "y": JSONValue(point.y)] }

    init(_ route: EdgeRoute) {
        self = [
            "path": .string(route.path.svgText), "label": route.label.map(JSONValue.init) ?? .null,
            "labelWidth": route.labelWidth.map { JSONValue($0) } ?? .null,
            "basis": route.basis.map(JSONValue.string) ?? .null,
        ]
    }

    init(_ computed: ComputedValues) {
        self = [
            "width": computed.width.map { JSONValue($0) } ?? .null,
            "height": computed.height.map { JSONValue($0) } ?? .null,
            "sourcePosition": computed.sourcePosition.map { .string($0.rawValue) } ?? .null,
            "targetPosition": computed.targetPosition.map { .string($0.rawValue) } ?? .null,
            "ignoresOrigin": computed.ignoresOrigin.map(JSONValue.bool) ?? .null,
        ]
    }
}
