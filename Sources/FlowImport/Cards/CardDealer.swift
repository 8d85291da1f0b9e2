import FlowModel

/// Draws the nodes and edges of a flow file as a description says, by writing what they show into their `data`.
struct CardDealer {
    /// A node of an application's own type that is at least this large was more than a label in its editor.
    private static let largeBox: FlowSize = FlowSize(width: 200, height: 90)
    private static let notePadding: FlowSize = FlowSize(width: 12, height: 10)
    private static let headSize: Double = 11

    private let description: CardDescription
    /// Whether the user named the key of the labels, which then wins over the description's titles.
    private let keepsLabels: Bool
    private var wires: [String: [NodeHandle.Role: [CardBuilder.Wire]]] = [:]
    private var undeclaredHandles: [String: [String]] = [:]

    static func deal(_ document: inout FlowDocument, from graph: JSONGraph, options: ImportOptions) {
        guard options.cards.isOn,
            let description = options.cards.description ?? CardDescription.builtIn(for: graph, document)
        else { return }
        deal(
            &document, as: description, nodes: graph.nodes.elements.map { $0 },
            edges: graph.edges?.elements.map { $0 } ?? [], options: options)
    }

    /// `nodes` and `edges` are the objects of the document's own, in order. A node without one stays as it is.
    /// `additions` has further keys for some nodes, by their places.
    static func deal(
        _ document: inout FlowDocument, as description: CardDescription, nodes: [JSONNode?], edges: [JSONNode?],
        additions: [Int: JSONValue] = [:], options: ImportOptions
    ) {
        var dealer = CardDealer(description: description, keepsLabels: options.labelKey != nil)
        if !description.isDirected { document.isDirected = false }
        document.hasFreeSides = description.hasFreeSides
        for (index, json) in edges.enumerated() { dealer.deal(&document.edges[index], json: json) }
        let direction = description.direction ?? document.direction ?? savedDirection(of: document)
        let groups = Set(document.nodes.compactMap(\.parentId))
        for case let (index, json?) in nodes.enumerated() {
            dealer.deal(
                &document.nodes[index], json: json, adding: additions[index]?.object, direction: direction,
                isGroup: groups.contains(document.nodes[index].id))
        }
        document.undeclaredHandles = dealer.undeclaredHandles.filter { !$0.value.isEmpty }
    }

    private mutating func deal(_ edge: inout Edge<JSONValue>, json: JSONNode?) {
        let rule = description.edges[json?["type"]?.text ?? "default"]
        guard rule != nil || edge.sourceHandle != nil || edge.targetHandle != nil else { return }
        let value = json?.value ?? .null
        let scope = CardScope(node: value, item: value)
        let ends = [
            (NodeHandle.Role.source, edge.source, edge.sourceHandle, description.sourcePort),
            (.target, edge.target, edge.targetHandle, description.targetPort),
        ]
        for case let (role, node, handle?, port) in ends {
            wires[node, default: [:]][role, default: []].append(
                CardBuilder.Wire(port: port?.text(in: scope) ?? handle, handle: handle))
        }
        guard let rule else { return }
        if edge.type == .default { edge.type = rule.type ?? .default }
        edge.markerStart = edge.markerStart ?? rule.start.map { EdgeMarker(head: $0, size: Self.headSize) }
        edge.markerEnd = edge.markerEnd ?? rule.end.map { EdgeMarker(head: $0, size: Self.headSize) }
        if rule.isDashed {
            var style = edge.style ?? EdgeStyle()
            style.dash = style.dash ?? Dash.dashed
            edge.style = style
        }
        edge.show(
            nil, start: rule.startLabel?.text(in: scope).map { FlowContent($0) },
            end: rule.endLabel?.text(in: scope).map { FlowContent($0) })
    }

    private mutating func deal(
        _ node: inout Node<JSONValue>, json: JSONNode, adding more: JSONObject?, direction: FlowDirection, isGroup: Bool
    ) {
        // What the file itself says about a node's look wins.
        guard let data = node.data.object ?? node.look.map({ _ in JSONObject() }), data[FlowContent.key] == nil,
            node.look?.content == nil,
            data["rows"]?.array?.first?.text == nil
        else { return }
        let value = more.map { .object(JSONObject(Array(json.value.object ?? JSONObject()) + $0)) } ?? json.value
        let scope = CardScope(node: value, item: value)
        guard let rule = description.nodes[description.nodeType?.text(in: scope) ?? node.type] else { return }
        let title = (keepsLabels ? nil : rule.title?.text(in: scope)) ?? node.look?.label ?? data["label"]?.string ?? ""
        let heading = Self.heading(title, kind: rule.kind?.text(in: scope))
        var look = node.look ?? NodeLook()
        let hasColor = data["color"] != nil || look.color != nil
        if rule.note != nil, !hasColor { look.color = .note }
        look.color = rule.color?.text(in: scope).flatMap(FlowColor.init(css:)) ?? look.color
        if data["shape"] == nil, look.shape ?? .rounded == .rounded { look.shape = rule.shape }
        let hasShape = data["shape"] != nil || look.shape ?? .rounded != .rounded
        node.width = node.width ?? rule.width

        if let note = rule.note {
            let text = note.text(in: scope) ?? ""
            let content =
                rule.isLexical
                ? FlowContent(lexical: text) : rule.isMarkdown ? FlowContent(markdown: text) : FlowContent(text)
            look.show(isGroup ? content : finished(Self.note(content)), label: content.plainText)
        } else if rule.isTitleOutside, !isGroup {
            look.show("")
            look.outsideLabel = heading
        } else if isGroup {
            look.show(FlowContent([rule.kind?.text(in: scope), title].compactMap { $0 }.joined(separator: " ")))
        } else if !rule.sections.isEmpty {
            look.show(Self.compartments(under: heading, rule: rule, in: scope), label: title)
        } else {
            let builder = card(
                of: node, rule: rule, title: title, scope: scope, direction: direction, hasShape: hasShape)
            look.show(builder.map { finished($0.card.content, digest: $0.digest) } ?? heading, label: title)
            undeclaredHandles[node.id] = builder?.undeclaredHandles
        }
        node.look = look
    }

    /// Nil for a node that is better drawn as a plain label.
    private func card(
        of node: Node<JSONValue>, rule: NodeRule, title: String, scope: CardScope, direction: FlowDirection,
        hasShape: Bool
    ) -> CardBuilder? {
        let wires = wires[node.id] ?? [:]
        let sides =
            description.direction == nil
            ? (node.statedSourcePosition ?? direction.sourceSide, node.statedTargetPosition ?? direction.targetSide)
            : (direction.sourceSide, direction.targetSide)
        var builder = CardBuilder(title: title, node: scope, sides: sides, wires: wires)
        builder.add(rule)
        let isLarge =
            !LabelFinder.builtInTypes.contains(node.type) && !hasShape && node.statedWidth ?? 0 >= Self.largeBox.width
            && node.statedHeight ?? 0 >= Self.largeBox.height
        guard !builder.isEmpty || isLarge || (description.direction != nil && !hasShape) else { return nil }
        builder.add(declared: node.handles)
        builder.addPorts(for: wires)
        return builder
    }

    private func finished(_ content: FlowContent, digest: String? = nil) -> FlowContent {
        guard var table = content.table else { return content }
        table.growsWithNode = description.growsText
        table.digest = digest
        return .table(table)
    }

    private static func heading(_ title: String, kind: String?) -> FlowContent {
        guard let kind else { return FlowContent(title) }
        return .text(FlowText(lines: FlowText(kind, style: .muted).lines + FlowText(title).lines))
    }

    private static func note(_ content: FlowContent) -> FlowContent {
        var cell = FlowTable.Cell(content)
        cell.alignment = .left
        cell.verticalAlignment = .top
        cell.padding = notePadding
        return .table(FlowTable(rows: [[cell]]))
    }

    private static func compartments(under heading: FlowContent, rule: NodeRule, in node: CardScope) -> FlowContent {
        var title = FlowTable.Cell(heading.restyled { $0.isBold = !$0.isMuted })
        title.isHeader = true
        let sections = rule.sections.compactMap { section -> FlowTable.Cell? in
            let texts = section.scopes(in: node).filter(section.includes).compactMap { section.name?.text(in: $0) }
            let lines = texts.map { FlowText.Line(spans: [FlowText.Span($0)], alignment: .left) }
            return lines.isEmpty ? nil : FlowTable.Cell(.text(FlowText(lines: lines)))
        }
        return .table(FlowTable(ruling: [title] + sections))
    }

    /// Down if the saved edges mostly run that way. Editors with cards mostly run to the right.
    private static func savedDirection(of document: FlowDocument) -> FlowDirection {
        let places = Dictionary(document.nodes.map { ($0.id, $0.position) }) { first, _ in first }
        let travel = document.edges.reduce(XYPosition.zero) { sum, edge in
            places[edge.source].flatMap { from in places[edge.target].map { sum + ($0 - from).unit } } ?? sum
        }
        return travel.y > abs(travel.x) ? .down : .right
    }
}
