import FlowModel

/// Gathers what one label or cell holds: text, and between it images, tables and rules, one under another.
struct HTMLFlow {
    private let dialect: HTMLReader.Dialect
    private var blocks: [(content: FlowContent, isUnderRule: Bool)] = []
    private var lines: [FlowText.Line] = []
    private var line: FlowText.Line = FlowText.Line(spans: [])
    private var isUnderRule: Bool = false
    /// Whether a `<br>` came last, so that a line end after it adds no empty line.
    private var isAfterBreak: Bool = false

    init(_ dialect: HTMLReader.Dialect) { self.dialect = dialect }

    mutating func add(_ html: String, style: FlowText.Style, alignment: LabelAlignment?) {
        let pieces =
            dialect == .graphviz
            ? [html[...]] : html.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        for (index, piece) in pieces.enumerated() {
            if index > 0, !(isAfterBreak && isLineBlank) { breakLine(alignment: nil) }
            if index > 0 { isAfterBreak = false }
            let text = collapsingSpace(in: piece).decodingEntities(isMermaid: dialect == .mermaid)
            guard !text.isEmpty else { continue }
            line.alignment = line.alignment ?? alignment
            if line.spans.last?.style == style {
                line.spans[line.spans.count - 1].text += text
            } else {
                line.spans.append(FlowText.Span(text, style: style))
            }
        }
    }

    mutating func breakLine(alignment: LabelAlignment?) {
        line.alignment = alignment ?? line.alignment
        // Code that is set flush left keeps its indentation.
        line.trim(keepsIndentation: dialect == .graphviz && line.alignment == .left)
        lines.append(line)
        line = FlowText.Line(spans: [])
        isAfterBreak = true
    }

    /// Ends the line, unless it is empty.
    mutating func endParagraph() { if !isLineBlank { breakLine(alignment: nil) } }

    mutating func addRule() {
        endText()
        isUnderRule = !blocks.isEmpty
    }

    mutating func add(_ content: FlowContent) {
        endText()
        append(content)
    }

    mutating func finish() -> FlowContent {
        endText()
        guard blocks.count > 1 else { return blocks.first?.content ?? "" }
        return .table(
            FlowTable(
                rows: blocks.map { block in
                    var cell = FlowTable.Cell(block.content)
                    if block.isUnderRule { cell.box = .rule(on: .top) }
                    return [cell]
                }))
    }

    private var isLineBlank: Bool { line.spans.allSatisfy { $0.text.allSatisfy { $0 == " " } } }

    private mutating func endText() {
        endParagraph()
        if let first = lines.firstIndex(where: { !$0.spans.isEmpty }),
            let last = lines.lastIndex(where: { !$0.spans.isEmpty })
        {
            append(.text(FlowText(lines: Array(lines[first...last]))))
        }
        lines = []
        line = FlowText.Line(spans: [])
    }

    private mutating func append(_ content: FlowContent) {
        blocks.append((content, isUnderRule))
        isUnderRule = false
    }

    /// Graphviz keeps a run of plain spaces. Any other white space is one space.
    private func collapsingSpace(in text: Substring) -> String {
        var result = ""
        var rest = text.utf8
        while !rest.isEmpty {
            let space = rest.prefix { Unicode.Scalar($0).isSpace }
            let word = rest[space.endIndex...].prefix { !Unicode.Scalar($0).isSpace }
            if dialect == .graphviz, space.allSatisfy({ $0 == UInt8(ascii: " ") }) {
                result += Substring(space)
            } else if !space.isEmpty, !result.isEmpty || line.spans.last?.text.last.map({ $0 != " " }) == true {
                result += " "
            }
            result += Substring(word)
            rest = rest[word.endIndex...]
        }
        return result
    }
}

extension FlowText.Line {
    /// Removes the spaces at both ends.
    mutating func trim(keepsIndentation: Bool = false) {
        while let last = spans.last, last.text.last == " " {
            spans[spans.count - 1].text = String(last.text.reversed().drop { $0 == " " }.reversed())
            if spans[spans.count - 1].text.isEmpty { spans.removeLast() }
        }
        guard !keepsIndentation else { return }
        spans = Array(spans.drop { $0.text.allSatisfy { $0 == " " } })
        if let first = spans.first { spans[0].text = String(first.text.drop { $0 == " " }) }
    }
}
