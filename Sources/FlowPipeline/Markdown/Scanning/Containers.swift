/// The list items, admonitions, tabs and footnotes that are open at a line of a page.
struct Containers {
    /// What holds its content four columns in: admonitions, tabs and definitions.
    private static let indentingMarks: [String] = [
        "!!! ", "??? ", "???+ ", "=== \"", "===+ \"", "===! \"", "===!+ \"", ":   ", ": ",
    ]

    /// Columns count from the last quote mark, so each container knows how many quotes are round it.
    private var open: [(quoteDepth: Int, column: Int)] = []

    /// The column at which the innermost container of a line holds its content.
    func margin(of line: MarkdownLine) -> Int {
        open.last.flatMap { $0.quoteDepth == line.quoteDepth ? $0.column : nil } ?? 0
    }

    mutating func closeThoseLeft(by line: MarkdownLine) {
        while let (depth, column) = open.last {
            let level = depth < line.quoteDepth ? line.outerLevels[depth] : line.level
            guard depth > line.quoteDepth || level.start < column else { return }
            open.removeLast()
        }
    }

    mutating func openThoseStarted(by line: MarkdownLine) {
        for (depth, level) in line.outerLevels.enumerated() where level.markerIndent != nil {
            open.append((depth, level.indent))
        }
        if line.markerIndent != nil { open.append((line.quoteDepth, line.indent)) }
        let isFootnote = line.text.starts(with: "[^") && line.text.offset(of: "]:") != nil
        if isFootnote || Self.indentingMarks.contains(where: line.text.starts(with:)) {
            open.append((line.quoteDepth, line.indent + 4))
        }
    }
}
