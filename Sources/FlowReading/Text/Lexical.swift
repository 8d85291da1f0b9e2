import FlowModel

extension FlowContent {
    /// The saved state of a Lexical editor, in which Dify keeps its notes. Any other text stays as it is.
    package init(lexical text: String) {
        guard let root = (try? JSONValue(parsing: text))?["root"] else {
            self.init(text)
            return
        }
        var writer = LexicalWriter()
        writer.add(root, href: nil)
        let lines = writer.lines.drop(while: \.isEmpty).reversed().drop(while: \.isEmpty).reversed()
        self = .text(FlowText(lines: lines.map { FlowText.Line(spans: $0, alignment: .left) }))
    }
}

private struct LexicalWriter {
    private(set) var lines: [[FlowText.Span]] = [[]]

    mutating func add(_ node: JSONValue, href: String?) {
        switch node["type"]?.string {
        case "paragraph", "heading", "quote", "linebreak": lines.append([])
        case "listitem": lines.append([FlowText.Span("• ")])
        default: break
        }
        if let text = node["text"]?.string {
            // The format is a set of bits.
            let format = node["format"]?.text.flatMap { Int($0) } ?? 0
            let style = FlowText.Style {
                $0.isBold = format & 1 != 0
                $0.isItalic = format & 2 != 0
                $0.isStruck = format & 4 != 0
                $0.isUnderlined = format & 8 != 0
                $0.href = href
            }
            lines[lines.count - 1].append(FlowText.Span(text, style: style))
        }
        for child in node["children"]?.array ?? [] { add(child, href: node["url"]?.string ?? href) }
    }
}
