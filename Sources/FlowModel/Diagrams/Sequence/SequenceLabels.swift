/// How the text of a sequence's messages, notes and frames is set.
enum SequenceLabels {
    private static let tagPadding: FlowSize = FlowSize(width: 8, height: 3)
    private static let notePadding: FlowSize = FlowSize(width: 14, height: 10)
    private static let tagScale: Double = 0.92
    /// About the characters that fit between two lifelines at their usual distance.
    private static let charactersInGap: Int = 24
    /// The same between the outermost lifelines on a page of documentation.
    private static let charactersOnPage: Int = 96
    /// In characters, for lines that the author broke, and those with a path.
    private static let longestKeptLine: Int = 60
    /// The same for a frame's title.
    private static let longestKeptTitle: Int = 44

    /// - Parameter allGaps: How many the diagram has. The fewer they are, the wider a page lets each be.
    static func message(_ text: FlowContent, acrossGaps gaps: Int, of allGaps: Int) -> FlowContent {
        let share = min(charactersOnPage / max(1, allGaps), longestKeptLine)
        return keepingLines(of: text, upTo: max(charactersInGap, share) * gaps, padding: .zero)
    }

    static func note(_ text: FlowContent, acrossGaps gaps: Int) -> FlowContent {
        keepingLines(of: text, upTo: charactersInGap * gaps, padding: notePadding)
    }

    /// A frame's keyword in bold, and its title in brackets. Nil if there is neither.
    static func tag(_ keyword: String?, title: FlowContent) -> FlowContent? {
        let words = title.plainText
        var lines = words.isEmpty ? [FlowText.Line(spans: [])] : FlowText("[\(words)]", style: .muted).lines
        if let keyword {
            lines[0].spans.insert(FlowText.Span(keyword + (words.isEmpty ? "" : "  "), style: .bold), at: 0)
        }
        guard !lines[0].spans.isEmpty else { return nil }
        var cell = FlowTable.Cell(FlowContent.text(FlowText(lines: lines)).restyled { $0.scale = tagScale })
        cell.alignment = .left
        cell.padding = tagPadding
        cell.keepsLines = words.count <= longestKeptTitle
        return .table(FlowTable(rows: [[cell]]))
    }

    /// Keeps the lines of a text that has the room for them, or that its author broke into lines of a usual length.
    private static func keepingLines(of text: FlowContent, upTo characters: Int, padding: FlowSize) -> FlowContent {
        let lines = text.plainText.split(whereSeparator: \.isNewline)
        let longest = lines.lazy.map(\.count).max() ?? 0
        // A path that is broken at a slash reads as two.
        let hasPath = text.plainText.split(whereSeparator: \.isWhitespace).contains { $0.count { $0 == "/" } > 1 }
        let room = max(characters, lines.count > 1 || hasPath ? longestKeptLine : 0)
        guard longest > charactersInGap, longest <= room else { return text }
        var cell = FlowTable.Cell(text)
        cell.padding = padding
        cell.keepsLines = true
        return .table(FlowTable(rows: [[cell]]))
    }
}
