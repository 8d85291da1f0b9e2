import FlowModel

/// An icon is a span without text. The typesetter gives it its room, and a space to the words beside it.
extension FlowContent {
    /// Stands for an icon while its label is read as HTML.
    static let placeholder: Character = "\u{FFFC}"
    static let largeIconSize: Double = 30

    /// The content with each placeholder in turn replaced by an icon.
    func fillingPlaceholders(with icons: [String]) -> FlowContent {
        guard !icons.isEmpty else { return self }
        var rest = icons[...]
        return mapLeaves { leaf in
            guard case .text(var text) = leaf else { return leaf }
            for line in text.lines.indices {
                text.lines[line].spans = text.lines[line].spans.flatMap { span in
                    span.text.split(separator: Self.placeholder, omittingEmptySubsequences: false).enumerated().flatMap
                    { index, words in
                        var icon = FlowText.Span("", style: span.style)
                        icon.style.icon = index > 0 ? rest.popFirst() : nil
                        let words = FlowText.Span(
                            String(index > 0 ? words.drop { $0 == " " } : words), style: span.style)
                        return [icon, words].filter { $0.style.icon != nil || !$0.text.isEmpty }
                    }
                }
            }
            return .text(text)
        }
    }

    /// The text with an icon before its first word.
    func withIcon(_ name: String) -> FlowContent {
        guard case .text(var text) = self, !text.lines.isEmpty else { return self }
        text.lines[0].spans.insert(FlowText.Span("", style: FlowText.Style { $0.icon = name }), at: 0)
        return .text(text)
    }

    /// The text with an icon on a line of its own.
    func withIcon(_ name: String, onLineOfSize size: Double, color: FlowColor? = nil, isBelow: Bool = false)
        -> FlowContent
    {
        guard case .text(var text) = self else { return self }
        let style = FlowText.Style { ($0.icon, $0.size, $0.color) = (name, size, color) }
        text.lines.insert(FlowText.Line(spans: [FlowText.Span("", style: style)]), at: isBelow ? text.lines.count : 0)
        return .text(text)
    }
}
