import FlowModel

extension FlowContent {
    /// The text with some muted words after it.
    func followed(by notes: [String]) -> FlowContent {
        guard !notes.isEmpty else { return self }
        var text = if case .text(let own) = self { own } else { FlowText(plainText) }
        guard let last = text.lines.indices.last else { return self }
        text.lines[last].spans.append(FlowText.Span(" " + notes.joined(separator: " "), style: .muted))
        return .text(text)
    }
}
