extension FlowContent {
    /// The content with the look of every span changed.
    package func restyled(_ change: (inout FlowText.Style) -> Void) -> FlowContent {
        mapLeaves { leaf in
            guard case .text(var text) = leaf else { return leaf }
            for line in text.lines.indices {
                for span in text.lines[line].spans.indices { change(&text.lines[line].spans[span].style) }
            }
            return .text(text)
        }
    }

    /// Several parts, one under another.
    package init(stacking parts: [FlowContent], padding: FlowSize = FlowSize(width: 2, height: 2)) {
        let shown = parts.filter { !$0.isBlank }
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
