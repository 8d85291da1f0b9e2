import FlowModel

extension DOTTranslator {
    mutating func node(_ dot: DOTGraph.Node) throws -> Node<JSONValue> {
        let (attributes, names) = (dot.attributes, DOTNames(graph: graph.subgraphs[0].name, node: dot.name))
        let (shapeName, styles) = (attributes.word(.shape) ?? "ellipse", attributes.styles)
        let value = attributes[.label] ?? DOTAttributes.Value(text: "\\N", offset: dot.offset)
        var text = try label(value, names: names, isRecord: shapeName.hasSuffix("record") && value.text != "\\N")
        var style = try boxStyle(attributes, styles: styles, label: text)
        if styles.contains("filled") {
            style.backgroundColor = color(.fillcolor, in: attributes) ?? style.borderColor ?? FlowColor(hex: 0xD3D3D3)
        }
        var shape = shape(named: shapeName, attributes)
        if shape == .rectangle, styles.contains("rounded") { shape = .rounded }
        var node = Node<JSONValue>(id: dot.name, position: .zero, data: .null)

        switch shapeName {
        // A table brings its own frame, which the node's border stands in for.
        case "plaintext", "plain", "none", "underline":
            guard text.rows.count <= 1 else { break }
            style.borderWidth = 0
            style.backgroundColor = style.backgroundColor ?? .transparent
        case "point":
            text = LabelText(rows: [])
            (node.width, node.height) = (8, 8)
            style.backgroundColor = style.backgroundColor ?? style.borderColor ?? FlowColor(hex: 0x6B7280)
        case "doublecircle", "doubleoctagon", "tripleoctagon": style.borderWidth = style.borderWidth ?? 3
        default: break
        }
        if let outside = attributes[.xlabel], !outside.text.isEmpty {
            warn("a node's \"xlabel\" is ignored", .xlabel, in: attributes)
        }
        try readSize(of: attributes, into: &node)
        node.style = style.nilIfEmpty
        node.data = JSONValue(
            text, shape: text.rows.count > 1 && shape != .rounded ? .rectangle : shape,
            href: link(.href, in: attributes, names: names), tooltip: link(.tooltip, in: attributes, names: names))
        return node
    }

    mutating func group(_ cluster: DOTGraph.Subgraph, id: String) throws -> Node<JSONValue> {
        let (attributes, names) = (cluster.attributes, DOTNames(graph: cluster.name, node: cluster.name))
        let title = try attributes[.label].map { try label($0, names: names) } ?? LabelText(rows: [])
        var style = try boxStyle(attributes, styles: attributes.styles, label: title)
        style.textAlignment = nil
        style.backgroundColor = color(.bgcolor, in: attributes)
        if attributes.styles.contains("filled") {
            style.backgroundColor =
                color(.fillcolor, in: attributes) ?? style.borderColor ?? style.backgroundColor
                ?? FlowColor(hex: 0xD3D3D3)
        }
        style.borderColor = color(.pencolor, in: attributes) ?? style.borderColor
        let data = JSONValue(
            LabelText(rows: [title.text]), href: link(.href, in: attributes, names: names),
            tooltip: link(.tooltip, in: attributes, names: names))
        return Node(id: id, position: .zero, data: data, type: "group", style: style.nilIfEmpty)
    }

    private mutating func boxStyle(_ attributes: DOTAttributes, styles: [String], label: LabelText) throws -> NodeStyle
    {
        let pen = try pen(attributes, styles: styles)
        // One heavy border stands for several thin ones.
        let outlines = try number(.peripheries, in: attributes) ?? 1
        return NodeStyle(
            borderColor: color(.color, in: attributes),
            borderWidth: outlines == 0 ? 0 : pen.width ?? (outlines > 1 ? 3 : nil),
            opacity: styles.contains { $0.hasPrefix("invis") } ? 0 : nil, textColor: color(.fontcolor, in: attributes),
            fontSize: try number(.fontsize, in: attributes).map { max($0, 1) },
            bold: isBoldFont(attributes) || label.isBold ? true : nil, textAlignment: label.alignment,
            borderDash: pen.dash)
    }

    /// Sizes are in inches, and are only a minimum unless they are fixed or came out of a layout.
    private mutating func readSize(of attributes: DOTAttributes, into node: inout Node<JSONValue>) throws {
        let (width, height) = (try number(.width, in: attributes), try number(.height, in: attributes))
        guard attributes.flag(.fixedsize) == true || (attributes[.pos] != nil && root[.bb] != nil) else {
            // No node of ours is smaller than Graphviz's default, so a minimum below that changes nothing.
            if (width ?? 0) > 0.75 || (height ?? 0) > 0.5 {
                warn(
                    "\"width\" and \"height\" are ignored without fixedsize=true", width == nil ? .height : .width,
                    in: attributes)
            }
            return
        }
        func points(_ inches: Double) -> Double { (inches * 72).roundedToHundredths.clamped(1, Limits.coordinate) }
        let isRound = ["circle", "doublecircle", "square", "point"].contains(attributes.word(.shape))
        let side = isRound ? [width, height].compactMap { $0 }.max() ?? 0.5 : nil
        (node.width, node.height) = (points(side ?? width ?? 0.75), points(side ?? height ?? 0.5))
    }

    private mutating func shape(named name: String, _ attributes: DOTAttributes) -> NodeShape {
        switch name {
        case "ellipse", "oval": return .ellipse
        case "box", "rect", "rectangle", "square", "record", "plaintext", "plain", "none": return .rectangle
        case "mrecord": return .rounded
        case "circle", "point", "doublecircle": return .circle
        case "diamond", "hexagon", "parallelogram", "cylinder": return NodeShape(rawValue: name) ?? .rectangle
        default:
            let nearest: NodeShape =
                switch name {
                case "egg": .ellipse
                case "mcircle": .circle
                case "mdiamond", "triangle", "invtriangle", "star": .diamond
                case "trapezium", "invtrapezium": .parallelogram
                case _ where name.hasSuffix("gon") || name.hasSuffix("house"): .hexagon
                default: .rectangle
                }
            warnOfValue(.shape, in: attributes, "is drawn as the nearest shape that we have, here \(nearest.rawValue)")
            return nearest
        }
    }
}
