/// The lines that hide a diagram's source until a reader asks for it.
enum SourceFold {
    /// MDX takes the two only on lines of their own.
    static let opening: [String] = ["<details>", "<summary>Diagram source</summary>"]
    static let closing: String = "</details>"

    /// The lines from the opening to the closing of a fold that holds nothing but a fence.
    static func lines(round fence: ClosedRange<Int>, of lines: [MarkdownLine]) -> ClosedRange<Int>? {
        guard let summary = lines[..<fence.lowerBound].lastIndex(where: { !$0.isBlank }), summary > 0,
            let last = lines[(fence.upperBound + 1)...].firstIndex(where: { !$0.isBlank }),
            [summary - 1, summary, last].map({ lines[$0].text.string }) == opening + [closing]
        else { return nil }
        return summary - 1...last
    }
}
