/// Collects changes to the text of a page. What it adds stays in the quote or list item that it is added to.
struct PageEditor {
    let page: [UInt8]
    let lines: [MarkdownLine]
    private var edits: [(range: Range<Int>, replacement: [UInt8])] = []

    init(_ page: [UInt8]) {
        self.page = page
        lines = MarkdownLine.lines(of: page)
    }

    /// Another diagram may stand between a fence and its picture, so the edits do not come in order.
    var editedPage: [UInt8] {
        var edited: [UInt8] = []
        var copiedCount = 0
        for (range, replacement) in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            edited += page[copiedCount..<max(copiedCount, range.lowerBound)]
            edited += replacement
            copiedCount = max(copiedCount, range.upperBound)
        }
        return edited + page[copiedCount...]
    }

    mutating func replace(_ range: Range<Int>, with text: String) { edits.append((range, Array(text.utf8))) }

    /// The bytes from the text of the first line to the end of the last.
    func range(of span: ClosedRange<Int>) -> Range<Int> {
        lines[span.lowerBound].text.startIndex..<lines[span.upperBound].range.upperBound
    }

    /// Puts a paragraph of its own in the place of some lines.
    mutating func replace(_ span: ClosedRange<Int>, withParagraph paragraph: [String]) {
        let text = joined(paragraph, like: lines[span.lowerBound]) + ending(after: span)
        replace(from: span.lowerBound, to: range(of: span).upperBound, withParagraph: text)
    }

    /// Removes all from a line's text on, and leaves what follows as a paragraph of its own.
    mutating func remove(from line: Int, to end: Int) { replace(from: line, to: end, withParagraph: "") }

    /// Adds lines after the last of a span. An empty one parts two paragraphs.
    mutating func add(_ added: [String], after span: ClosedRange<Int>) {
        let end = range(of: span).upperBound
        replace(end..<end, with: joined([""] + added, like: lines[span.lowerBound]) + ending(after: span))
    }

    /// Adds lines, and an empty one, before the text of a line.
    mutating func add(_ added: [String], before line: Int) {
        let start = lines[line].text.startIndex
        replace(start..<start, with: joined(added, like: lines[line]) + paragraphBreak(after: lines[line]))
    }

    private mutating func replace(from line: Int, to end: Int, withParagraph text: String) {
        let opening = lines[line]
        if let previous = lines[..<line].last, !previous.isBlank, opening.markerIndent == nil {
            replace(previous.range.upperBound..<end, with: paragraphBreak(after: opening) + text)
        } else {
            replace(opening.text.startIndex..<end, with: text)
        }
    }

    /// A list goes on without a blank line only after a picture that is in one of its items.
    private func ending(after span: ClosedRange<Int>) -> String {
        let opening = lines[span.lowerBound]
        guard let next = lines[(span.upperBound + 1)...].first, !next.isBlank else { return "" }
        return next.markerIndent ?? .max >= opening.indent ? blankLine(after: opening) : ""
    }

    private func joined(_ texts: [String], like line: MarkdownLine) -> String {
        texts.dropFirst().reduce(texts.first ?? "") {
            $0 + ($1.isEmpty ? blankLine(after: line) : newLine(after: line) + $1)
        }
    }

    private func lineStart(after line: MarkdownLine) -> [UInt8] {
        let ending = line.end > line.range.upperBound ? Array(page[line.range.upperBound..<line.end]) : [.lineFeed]
        return ending + line.continuation
    }

    private func newLine(after line: MarkdownLine) -> String { lineStart(after: line)[...].string }

    private func blankLine(after line: MarkdownLine) -> String {
        ArraySlice(lineStart(after: line).reversed().drop(while: \.isSpace).reversed()).string
    }

    private func paragraphBreak(after line: MarkdownLine) -> String { blankLine(after: line) + newLine(after: line) }
}
