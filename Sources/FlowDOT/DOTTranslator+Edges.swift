import FlowModel
import FlowReading

extension DOTTranslator {
    /// How much more an edge weighs between two nodes of one `group`, which keeps them in line.
    private static let groupWeight: Double = 100
    /// A diamond that is only as long as an arrow looks like a dot.
    private static let diamondLength: Double = 14
    /// As long as Graphviz's, so that it still shows in a large graph that is scaled down.
    private static let usualHead: EdgeMarker = EdgeMarker(type: .arrowClosed, width: 10, height: 8)
    /// A smaller head would hardly be wider than our lines.
    private static let headScales: ClosedRange<Double> = 0.65...100

    mutating func edge(_ dot: DOTGraph.Edge, type: EdgeType) throws -> Edge<JSONValue> {
        let attributes = dot.attributes
        var names = DOTNames(
            graph: graph.subgraphs[0].name, tail: graph.nodes[dot.tail].name, head: graph.nodes[dot.head].name,
            edgeOperator: graph.edgeOperator)
        let source = cluster(.ltail, in: attributes, round: dot.tail, outside: dot.head)
        let target = cluster(.lhead, in: attributes, round: dot.head, outside: dot.tail)
        var edge = Edge<JSONValue>(id: "", source: source ?? names.tail, target: target ?? names.head, type: type)
        if source == nil, attributes[.tailport] != nil {
            edge.sourcePort = port(.tailport, in: attributes, of: names.tail)
        }
        if target == nil, attributes[.headport] != nil {
            edge.targetPort = port(.headport, in: attributes, of: names.head)
        }
        let font = try showLabels(of: attributes, names: names, on: &edge)
        names.label = edge.label ?? ""

        let styles = attributes.styles
        let pen = try pen(attributes, styles: styles)
        let hasText = edge.showsMoreThanALine
        let parts = colors(.color, in: attributes)
        // With shares, the colours follow each other along one line.
        let stretches = parts.count > 1 && parts.contains { $0.share != nil } ? ColorList(.stripes, parts: parts) : nil
        let strands = parts.prefix(stretches == nil ? parts.count : 1).map(\.color)
        var style =
            EdgeStyle(
                strokeColor: strands.first { $0.opacity > 0 } ?? strands.first, strokeWidth: pen.width,
                opacity: styles.contains { $0.hasPrefix("invis") } ? 0 : nil, dash: pen.dash,
                labelColor: hasText ? color(.fontcolor, in: attributes) : nil,
                labelFontSize: hasText ? try number(.fontsize, in: attributes).map { max($0, 1) } : nil,
                labelBold: font?.isBold == true ? true : nil
            )
        if keepsRoomForClient(attributes) { style.labelBackgroundColor = .transparent }
        style.strands = strands.count > 1 ? strands : nil
        edge.style = style.nilIfEmpty

        let direction = attributes.word(.dir) ?? (graph.isDirected ? "forward" : "none")
        if !["forward", "back", "both", "none"].contains(direction) {
            warnOfValue(.dir, in: attributes, "is not forward, back, both or none")
        }
        if direction == "back" || direction == "both" { edge.markerStart = try marker(.arrowtail, in: attributes) }
        if direction != "back", direction != "none" { edge.markerEnd = try marker(.arrowhead, in: attributes) }

        if stretches != nil { edge.markerEnd?.color = parts.last?.color }

        let constraint = try constraint(of: dot)
        edge.layout = constraint == EdgeConstraint() ? nil : constraint
        if engine == .nop2 { edge.route = try route(of: attributes) }
        var extra = ExtraLook()
        extra.colors = stretches
        // As in Graphviz, a compass point holds.
        extra.startsInMiddle = attributes.flag(.tailclip) == false && source == nil && edge.sourcePoint == nil
        extra.endsInMiddle = attributes.flag(.headclip) == false && target == nil && edge.targetPoint == nil
        extra.start = anchor(.tailhref, .tailtooltip, .tailtarget, in: attributes, names: names)
        extra.end = anchor(.headhref, .headtooltip, .headtarget, in: attributes, names: names)
        extra.label = anchor(.labelhref, .labeltooltip, .labeltarget, in: attributes, names: names)
        var look = edge.look
        (look.href, look.tooltip, look.extra) = markup(of: attributes, names: names, addedTo: extra)
        edge.look = look
        return edge
    }

    private mutating func constraint(of dot: DOTGraph.Edge) throws -> EdgeConstraint {
        let attributes = dot.attributes
        var constraint = EdgeConstraint(
            minLength: Int(try number(.minlen, in: attributes) ?? 1), weight: try number(.weight, in: attributes) ?? 1,
            constrains: attributes.flag(.constraint) ?? true)
        if let group = graph.nodes[dot.tail].attributes.text(.group),
            group == graph.nodes[dot.head].attributes.text(.group)
        {
            constraint.weight = min(constraint.weight * Self.groupWeight, Limits.coordinate)
        }
        if attributes.isInvisible, constraint.constrains, constraint.weight > 0 { constraint.ordersEnds = true }
        if ordering(of: dot.tail) == "out" { constraint.leavesInOrder = true }
        if ordering(of: dot.head) == "in" { constraint.arrivesInOrder = true }
        constraint.length = try number(.len, in: attributes).map { Float(min($0 * Self.pointsPerInch, 1e6).rounded()) }
        (constraint.sharedStart, constraint.sharedEnd) = (
            bundle(.sametail, in: attributes), bundle(.samehead, in: attributes)
        )
        return constraint
    }

    private func anchor(
        _ href: DOTAttributes.Name, _ tip: DOTAttributes.Name, _ target: DOTAttributes.Name,
        in attributes: DOTAttributes,
        names: DOTNames
    ) -> ExtraLook.Anchor? {
        guard attributes[href] != nil || attributes[tip] != nil || attributes[target] != nil else { return nil }
        return ExtraLook.Anchor(
            href: address(href, in: attributes, names: names), tooltip: tooltip(tip, in: attributes, names: names),
            target: address(target, in: attributes, names: names))
    }

    /// That of the graph or of a subgraph round the node wins over the node's own.
    private func ordering(of index: Int) -> String? {
        let node = graph.nodes[index]
        return root.word(.ordering) ?? node.subgraphs.lazy.compactMap { graph.subgraphs[$0].attributes.word(.ordering) }
            .first
            ?? node.attributes.word(.ordering)
    }

    /// Whether the label is an empty table, in whose place a client such as PlantUML writes its own text.
    private func keepsRoomForClient(_ attributes: DOTAttributes) -> Bool {
        guard let label = attributes[.label], label.isHTML else { return false }
        return label.text.uppercased().hasSuffix("><TR><TD></TD></TR></TABLE>")
    }

    /// Returns the font of the labels, if there are any.
    private mutating func showLabels(of attributes: DOTAttributes, names: DOTNames, on edge: inout Edge<JSONValue>)
        throws -> FontName?
    {
        var middle = try [.label, .xlabel].compactMap { try label($0, in: attributes, names: names) }
        if keepsRoomForClient(attributes), let room = middle.first?.table {
            let isLevel =
                (attributes.text(.minlen) == "0") != (diagram.document.direction?.sourceSide.isLateral == true)
            middle[0] = .table(room.besideLine(thatIsLevel: isLevel))
        }
        let tail = try label(.taillabel, in: attributes, names: names)
        let head = try label(.headlabel, in: attributes, names: names)
        guard !middle.isEmpty || tail != nil || head != nil else { return nil }
        var font = font(.fontname, in: attributes)
        let endFont = self.font(.labelfontname, in: attributes) ?? font
        let endSize = try number(.labelfontsize, in: attributes)
        let endColor = color(.labelfontcolor, in: attributes)
        func atEnd(_ content: FlowContent) -> FlowContent {
            styled(content, font: endFont, size: endSize, color: endColor)
        }
        let whole = font
        // The weight goes into the edge's style, where an editor can use it.
        font?.isBold = false
        edge.show(
            styled(FlowContent(stacking: middle, padding: .zero), font: font), start: tail.map(atEnd),
            end: head.map(atEnd))
        return whole
    }

    /// The id of the group that `lhead` or `ltail` moves an end to, if it holds this end and not the other.
    private mutating func cluster(
        _ name: DOTAttributes.Name, in attributes: DOTAttributes, round node: Int, outside other: Int
    ) -> String? {
        guard let text = attributes.text(name) else { return nil }
        guard root.flag(.compound) == true else {
            noteIgnored(name, in: attributes, "is ignored, as it is by Graphviz, without compound=true")
            return nil
        }
        func isInside(_ node: Int, _ group: Int) -> Bool {
            sequence(first: groupCount + node) { [parents] in parents[$0] }.contains(group)
        }
        guard let group = groupOfName[text], isInside(node, group), !isInside(other, group) else {
            warnOfValue(
                name, in: attributes, "is ignored: it must name a cluster that holds this end and not the other")
            return nil
        }
        return diagram.document.nodes[group].id
    }

    private mutating func port(_ name: DOTAttributes.Name, in attributes: DOTAttributes, of node: String) -> FlowPort {
        let (port, unknown) = (portNames[node] ?? DOTPortNames()).port(attributes.text(name) ?? "")
        if let unknown {
            warnings.add(
                "node \(node.quoted) has no port \(unknown.quoted), so the edge ends on the node",
                at: attributes[name]?.offset ?? 0, kind: "port")
        }
        return port
    }

    private mutating func marker(_ name: DOTAttributes.Name, in attributes: DOTAttributes) throws -> EdgeMarker? {
        var marker = Self.usualHead
        switch attributes.word(name) ?? "normal" {
        case "none": return nil
        case "normal": break
        case "vee", "open": marker.type = .arrow
        case "onormal", "empty": marker.shape = .hollowArrow
        case "dot": marker.shape = .circle
        case "odot": marker.shape = .hollowCircle
        case "diamond": (marker.shape, marker.width) = (.diamond, Self.diamondLength)
        case "odiamond", "ediamond": (marker.shape, marker.width) = (.hollowDiamond, Self.diamondLength)
        case "tee": marker.shape = .bar
        case let other:
            if let head = FlowHead(name: other) {
                marker = EdgeMarker(head: head, size: Self.usualHead.width)
            } else {
                warnOfValue(name, in: attributes, "is no head of Graphviz's, so an arrow is drawn")
            }
        }
        if let scale = try number(.arrowsize, in: attributes) {
            guard scale > 0 else { return nil }
            let scale = scale.clamped(Self.headScales.lowerBound, Self.headScales.upperBound)
            marker.width = (marker.width * scale).roundedToHundredths
            marker.height = (marker.height * scale).roundedToHundredths
        }
        return marker
    }
}

extension FlowTable {
    /// The table with as much blank room next to it, so that a line through the middle of both passes it by.
    fileprivate func besideLine(thatIsLevel isLevel: Bool) -> FlowTable {
        var own = Cell(.table(self))
        own.padding = .zero
        var blank = Cell("")
        blank.padding = .zero
        blank.box.minimumSize = box.minimumSize
        return FlowTable(rows: isLevel ? [[own], [blank]] : [[blank, own]])
    }
}
