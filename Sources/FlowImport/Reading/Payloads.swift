import FlowModel

/// Writes what an element shows into its `data`, where its appearance is read from.
extension JSONObject {
    /// Sets a node's `label`, and its content if that says more.
    mutating func show(_ content: FlowContent, label: String? = nil) {
        let label = label ?? content.plainText
        self["label"] = .string(label)
        if let stored = content.stored(beside: label) { self[FlowContent.key] = stored }
    }

    mutating func set(_ shape: FlowShape) {
        guard shape != .rounded else { return }
        self["shape"] = .string(shape.name)
        for (key, value) in shape.details { self[key] = value }
    }

    mutating func set(_ extra: ExtraLook) { if let json = extra.json { self[ExtraLook.key] = json } }

    mutating func setLink(href: String?, tooltip: String?) {
        if let href { self["href"] = .string(href) }
        if let tooltip { self["tooltip"] = .string(tooltip) }
    }
}

extension Edge<JSONValue> {
    /// Sets the labels that show something.
    mutating func show(_ content: FlowContent?, start: FlowContent? = nil, end: FlowContent? = nil) {
        var members = data?.object ?? JSONObject()
        if let content, content != "" {
            label = content.plainText.nilIfEmpty
            members[FlowContent.key] = content.stored(beside: label ?? "")
        }
        if let start, start != "" { members["startLabel"] = start.json }
        if let end, end != "" { members["endLabel"] = end.json }
        if !members.isEmpty { data = .object(members) }
    }
}

extension FlowContent {
    /// The content with the look of every span changed.
    func restyled(_ change: (inout FlowText.Style) -> Void) -> FlowContent {
        mapLeaves { leaf in
            guard case .text(var text) = leaf else { return leaf }
            for line in text.lines.indices {
                for span in text.lines[line].spans.indices { change(&text.lines[line].spans[span].style) }
            }
            return .text(text)
        }
    }

    /// Several parts, one under another.
    init(stacking parts: [FlowContent], padding: FlowSize = FlowSize(width: 2, height: 2)) {
        let shown = parts.filter { $0 != "" }
        guard shown.count > 1 else {
            self = shown.first ?? ""
            return
        }
        self = .table(
            FlowTable(
                rows: shown.map { part in
                    var cell = FlowTable.Cell(part)
                    cell.padding = padding
                    return [cell]
                }))
    }
}
