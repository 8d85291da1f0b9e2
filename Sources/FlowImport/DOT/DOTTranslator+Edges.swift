import FlowModel

extension DOTTranslator {
    mutating func edge(_ dot: DOTGraph.Edge, type: EdgeType) throws -> Edge<JSONValue> {
        let attributes = dot.attributes
        let names = DOTNames(
            graph: graph.subgraphs[0].name, tail: graph.nodes[dot.tail].name, head: graph.nodes[dot.head].name,
            edgeOperator: graph.isDirected ? "->" : "--")
        let source = cluster(.ltail, in: attributes, round: dot.tail, outside: dot.head)
        let target = cluster(.lhead, in: attributes, round: dot.head, outside: dot.tail)
        var edge = Edge<JSONValue>(
            id: "", source: source ?? names.tail, target: target ?? names.head,
            sourceHandle: source == nil ? attributes.text(.tailport).flatMap(handle) : nil,
            targetHandle: target == nil ? attributes.text(.headport).flatMap(handle) : nil, type: type)

        // An edge has one label here, so those of its ends join the one in the middle.
        var texts: [LabelText] = []
        for name in [DOTAttributes.Name.taillabel, .label, .xlabel, .headlabel] {
            guard let value = attributes[name], !value.text.isEmpty else { continue }
            texts.append(try label(value, names: names))
            if name == .taillabel || name == .headlabel {
                warn("\"headlabel\" and \"taillabel\" are drawn in the middle of the edge", name, in: attributes)
            }
        }
        edge.label = texts.map(\.text.trimmed).filter { !$0.isEmpty }.joined(separator: " → ").nilIfEmpty

        let styles = attributes.styles
        let pen = try pen(attributes, styles: styles)
        let isBold = edge.label != nil && (isBoldFont(attributes) || texts.allSatisfy(\.isBold))
        edge.style =
            EdgeStyle(
                strokeColor: color(.color, in: attributes), strokeWidth: pen.width,
                opacity: styles.contains { $0.hasPrefix("invis") } ? 0 : nil, dash: pen.dash,
                labelColor: edge.label == nil ? nil : color(.fontcolor, in: attributes),
                labelFontSize: edge.label == nil ? nil : try number(.fontsize, in: attributes).map { max($0, 1) },
                labelBold: isBold ? true : nil
            ).nilIfEmpty

        let direction = attributes.word(.dir) ?? (graph.isDirected ? "forward" : "none")
        if !["forward", "back", "both", "none"].contains(direction) {
            warnOfValue(.dir, in: attributes, "is not forward, back, both or none")
        }
        if direction == "back" || direction == "both" { edge.markerStart = try marker(.arrowtail, in: attributes) }
        if direction != "back", direction != "none" { edge.markerEnd = try marker(.arrowhead, in: attributes) }

        let constraint = EdgeConstraint(
            minLength: Int(try number(.minlen, in: attributes) ?? 1), weight: try number(.weight, in: attributes) ?? 1,
            constrains: attributes.flag(.constraint) ?? true)
        edge.layout = constraint == EdgeConstraint() ? nil : constraint
        var data = Fields()
        data.add("href", link(.href, in: attributes, names: names))
        data.add("tooltip", link(.tooltip, in: attributes, names: names))
        edge.data = data.valueUnlessEmpty
        return edge
    }

    /// The id of the group that `lhead` or `ltail` moves an end to, if it holds this end and not the other.
    private mutating func cluster(
        _ name: DOTAttributes.Name, in attributes: DOTAttributes, round node: Int, outside other: Int
    ) -> String? {
        guard let text = attributes.text(name) else { return nil }
        func isInside(_ node: Int, _ group: Int) -> Bool {
            sequence(first: groupCount + node) { [parents] in parents[$0] }.contains(group)
        }
        guard let group = groupOfName[text], isInside(node, group), !isInside(other, group) else {
            warnOfValue(
                name, in: attributes, "is ignored: it must name a cluster that holds this end and not the other")
            return nil
        }
        return reading.document.nodes[group].id
    }

    /// A compass point names a side. Any other port is a handle of its own, so that its edges keep their order.
    private func handle(_ port: String) -> String? {
        let parts = port.split(separator: ":")
        switch parts.last?.lowercased() {
        case "n", "ne", "nw": return Position.top.rawValue
        case "s", "se", "sw": return Position.bottom.rawValue
        case "e": return Position.right.rawValue
        case "w": return Position.left.rawValue
        case "c", "_": return parts.count > 1 ? plainHandle(String(parts[0])) : nil
        default: return plainHandle(port)
        }
    }

    /// A handle's id may name a side, but not one with a bar in it. A port that is called `left` is on no side.
    private func plainHandle(_ name: String) -> String {
        let lowercased = name.lowercased()
        return Position.allCases.contains { lowercased.contains($0.rawValue) } ? name + "|port" : name
    }

    private mutating func marker(_ name: DOTAttributes.Name, in attributes: DOTAttributes) throws -> EdgeMarker? {
        var marker = EdgeMarker.standard
        switch attributes.word(name) ?? "normal" {
        case "none": return nil
        case "normal": break
        case "vee", "open": marker.type = .arrow
        case "onormal", "empty": marker.shape = .hollowArrow
        case "dot": marker.shape = .circle
        case "odot": marker.shape = .hollowCircle
        case "diamond": marker.shape = .diamond
        case "odiamond", "ediamond": marker.shape = .hollowDiamond
        case "tee": marker.shape = .bar
        case let other:
            warnOfValue(name, in: attributes, "is drawn as the nearest head that we have")
            let nearest: [(suffix: String, shape: MarkerShape)] = [
                ("odot", .hollowCircle), ("dot", .circle), ("obox", .hollowDiamond), ("box", .diamond),
                ("diamond", .diamond), ("tee", .bar), ("empty", .hollowArrow),
            ]
            marker.shape = nearest.first { other.hasSuffix($0.suffix) }?.shape
        }
        if let scale = try number(.arrowsize, in: attributes) {
            guard scale > 0 else { return nil }
            // Graphviz's heads are larger than ours, and files shrink them to about our size.
            marker.width = (marker.width * scale.clamped(0.8, 100)).roundedToHundredths
            marker.height = (marker.height * scale.clamped(0.8, 100)).roundedToHundredths
        }
        return marker
    }
}
