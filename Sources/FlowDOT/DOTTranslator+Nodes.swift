import FlowModel

extension DOTTranslator {
    private static let graphvizClusterMargin: FlowSize = FlowSize(width: 8, height: 8)
    /// The size of a node that states none, in inches.
    private static let usualSize: FlowSize = FlowSize(width: 0.75, height: 0.5)
    /// Graphviz's room on each side of a label, in inches.
    private static let usualMargin: FlowSize = FlowSize(width: 0.11, height: 0.055)

    mutating func node(_ dot: DOTGraph.Node) throws -> Node<JSONValue> {
        let attributes = dot.attributes
        var names = DOTNames(graph: graph.subgraphs[0].name, node: dot.name)
        let shapeName = attributes.word(.shape) ?? "ellipse"
        let styles = attributes.styles
        let value = attributes[.label] ?? DOTAttributes.Value(text: "\\N", offset: dot.offset)
        let isRecord = shapeName.hasSuffix("record") && value.text != "\\N"
        var content = shapeName == "point" ? "" : try label(value, names: names, isRecord: isRecord)
        names.label = content.plainText

        var node = Node<JSONValue>(id: dot.name, position: .zero, data: .null)
        let shape = try shape(named: shapeName, attributes, styles: styles)
        var style = try boxStyle(attributes, styles: styles, content: content)
        var extra = ExtraLook()
        if Self.isFilled(styles) {
            (style.backgroundColor, extra.colors) = try fill(
                from: [.fillcolor, .color], in: attributes, styles: styles, isSymbol: shape.isSymbol)
        }
        let margin = try margin(of: attributes)
        if isRecord, let margin { content = content.withMargin(margin) }
        if content.table == nil { extra.margin = margin }
        if attributes[.image] == nil { extra.verticalAlignment = attributes.verticalAlignment }
        let isBare = ["plaintext", "plain", "none"].contains(shapeName)
        if isBare, attributes[.peripheries] == nil {
            style.borderWidth = 0
            // A table with lines is a box like any other, and gets the theme's fill.
            if content.table?.hasBorders != true { style.backgroundColor = style.backgroundColor ?? .transparent }
        }
        try readSize(of: attributes, shape: shape, isBlank: content.isBlank, into: &node, style: &style)
        extra.overflows = node.width != nil && !content.isBlank
        if settings.usesUsualWidth, node.width == nil, style.minWidth == nil, !shape.isRegular, !shape.isSymbol, !isBare
        {
            style.minWidth = Self.usualSize.width * Self.pointsPerInch
        }
        if let path = attributes.text(.image) {
            content = stack(imageAt: imagePath(path), with: content, attributes, in: node, style: style)
        }

        var look = NodeLook(content, label: names.label)
        look.shape = shape
        look.outsideLabel = try label(.xlabel, in: attributes, names: names)
        (look.href, look.tooltip, look.extra) = markup(of: attributes, names: names, addedTo: extra)
        if content.table != nil { portNames[dot.name] = DOTPortNames(content.portNames) }
        node.look = look
        node.style = style.nilIfEmpty
        return node
    }

    mutating func group(_ cluster: DOTGraph.Subgraph, id: String) throws -> Node<JSONValue> {
        let attributes = cluster.attributes
        var names = DOTNames(graph: cluster.name, node: cluster.name)
        let title = try label(.label, in: attributes, names: names) ?? ""
        names.label = title.plainText
        var style = try boxStyle(attributes, styles: attributes.styles, content: title)
        style.textAlignment = nil
        var extra = ExtraLook()
        let isFilled = Self.isFilled(attributes.styles)
        if isFilled || attributes.text(.bgcolor) != nil {
            (style.backgroundColor, extra.colors) = try fill(
                from: isFilled ? [.fillcolor, .color, .bgcolor] : [.bgcolor], in: attributes, styles: attributes.styles)
        }
        style.borderColor = color(.pencolor, in: attributes) ?? style.borderColor
        // A cluster whose border cannot be seen only keeps its nodes together, and the theme's fill would show it.
        if style.borderWidth == 0 || style.borderColor?.opacity == 0 || style.borderColor == .white {
            style.backgroundColor = style.backgroundColor ?? .transparent
        }
        // A cluster's margin is in points.
        extra.margin = try lengths(.margin, in: attributes)
        // PlantUML wraps each package in several such clusters, whose margins add up.
        if settings.usesUsualWidth, attributes[.label]?.text.isEmpty == true {
            extra.margin = extra.margin ?? Self.graphvizClusterMargin
        }
        if title != "", attributes.justification != .left { extra.titleAlignment = attributes.justification }
        if title != "", attributes.verticalAlignment == .bottom { extra.verticalAlignment = .bottom }
        var look = NodeLook(title)
        (look.href, look.tooltip, look.extra) = markup(of: attributes, names: names, addedTo: extra)
        var group = Node<JSONValue>(id: id, position: .zero, data: .null, type: "group", style: style.nilIfEmpty)
        group.look = look
        return group
    }

    private mutating func boxStyle(_ attributes: DOTAttributes, styles: [String], content: FlowContent) throws
        -> NodeStyle
    {
        let pen = try pen(attributes, styles: styles)
        let font = font(.fontname, in: attributes)
        var style = NodeStyle(
            borderColor: color(.color, in: attributes),
            borderWidth: try number(.peripheries, in: attributes) == 0 ? 0 : pen.width,
            opacity: styles.contains { $0.hasPrefix("invis") } ? 0 : nil, textColor: color(.fontcolor, in: attributes),
            fontSize: try number(.fontsize, in: attributes).map { max($0, 1) }, bold: font?.isBold == true ? true : nil,
            borderDash: pen.dash)
        style.italic = font?.isItalic == true ? true : nil
        style.fontFamily = font?.kind == .sans ? nil : font?.kind
        // This is all that an editor can show of the lines' alignment.
        if case .text(let text) = content, text.lines.allSatisfy({ $0.alignment == .left }) {
            style.textAlignment = .left
        }
        return style
    }

    /// In points. A node that asks to be lower than usual wants Graphviz's tight margin, since ours would not let it.
    private mutating func margin(of attributes: DOTAttributes) throws -> FlowSize? {
        let isLow = try number(.height, in: attributes).map { $0 < Self.usualSize.height } ?? false
        return try (lengths(.margin, in: attributes) ?? (isLow ? Self.usualMargin : nil)).map {
            FlowSize(
                width: min($0.width * Self.pointsPerInch, Limits.coordinate).roundedToHundredths,
                height: min($0.height * Self.pointsPerInch, Limits.coordinate).roundedToHundredths)
        }
    }

    /// Sizes are in inches, and are only a minimum unless they are fixed or came out of a layout.
    private mutating func readSize(
        of attributes: DOTAttributes, shape: FlowShape, isBlank: Bool, into node: inout Node<JSONValue>,
        style: inout NodeStyle
    ) throws {
        let width = try number(.width, in: attributes)
        let height = try number(.height, in: attributes)
        let isFixed = attributes.flag(.fixedsize) == true || (attributes[.pos] != nil && root[.bb] != nil)
        guard isFixed || width != nil || height != nil else { return }
        func points(_ inches: Double) -> Double {
            (inches * Self.pointsPerInch).roundedToHundredths.clamped(1, Limits.coordinate)
        }
        let stated = [width, height].compactMap { $0 }
        let side = shape.isRegular ? (shape.isSymbol ? stated.min() : stated.max()) ?? Self.usualSize.height : nil
        // With nothing inside, the minimum is the size, however small.
        guard isFixed || (isBlank && attributes[.image] == nil && (side != nil || stated.count == 2)) else {
            style.minWidth = width.map(points)
            style.minHeight = height.map(points)
            return
        }
        (node.width, node.height) = (
            points(side ?? width ?? Self.usualSize.width), points(side ?? height ?? Self.usualSize.height)
        )
    }

    /// A relative path starts in the folder that `imagepath` names. Of several, only the first counts.
    mutating func imagePath(_ path: String) -> String {
        guard let folders = root.text(.imagepath)?.split(separator: ":"), let first = folders.first,
            !path.hasPrefix("/"), !path.contains(":")
        else { return path }
        if folders.count > 1 { warnOfValue(.imagepath, in: root, "is searched only in its first folder") }
        return first + "/" + path
    }

    /// Graphviz writes a label over its node's image. Here it stands under it, or above it with `labelloc=t`.
    private func stack(
        imageAt path: String, with label: FlowContent, _ attributes: DOTAttributes, in node: Node<JSONValue>,
        style: NodeStyle
    ) -> FlowContent {
        let margin = 4.0
        let textHeight =
            Double(label.plainText.split(separator: "\n").count) * 1.3 * (style.fontSize ?? Self.usualFontSize)
        let image = FlowContent.image(
            FlowImage(
                source: path, width: node.width.map { max(1, $0 - 2 * margin) },
                height: node.height.map { max($0 / 3, $0 - textHeight - 3 * margin) }))
        return FlowContent(stacking: attributes.word(.labelloc)?.first == "t" ? [label, image] : [image, label])
    }
}

extension DOTAttributes {
    fileprivate var verticalAlignment: FlowTable.CellAlignment? {
        word(.labelloc)?.first.flatMap { ["t": .top, "b": .bottom][$0] }
    }
}

extension FlowContent {
    /// A record with a margin round each of its fields.
    fileprivate func withMargin(_ margin: FlowSize) -> FlowContent {
        guard var table else { return self }
        table.rows = table.rows.map { row in
            row.map { field in
                var cell = field
                if cell.content.table == nil {
                    cell.padding = margin
                } else {
                    cell.content = cell.content.withMargin(margin)
                }
                return cell
            }
        }
        return .table(table)
    }
}

extension FlowTable {
    fileprivate var hasBorders: Bool {
        box.border > 0
            || rows.joined().contains {
                ($0.box.border > 0 && $0.box.sides == Position.allCases) || $0.content.table?.hasBorders == true
            }
    }
}
