import FlowModel
import FlowReading

extension MermaidParser {
    mutating func parsePie() throws -> PieChart {
        var pie = PieChart()
        while try nextStatementAfterTitle() {
            let start = scanner.offset
            if take(keyword: "showData") {
                pie.showsValues = true
                continue
            }
            guard scanner.peek() == "\"" || scanner.peek() == "'" else {
                throw scanner.unexpected("a slice's name in quotes")
            }
            let slice = try item("slice", try scanner.takeScalar(), at: start)
            try expect(":")
            let value = try takeNumber()
            guard value >= 0 else {
                throw scanner.source.error("the slice \(slice.name.quoted) is negative: \(value.shortText)", at: start)
            }
            pie.slices.append((slice, value))
        }
        pie.basis.colors = themeColors(1...12) { "pie\($0)" }
        pie.hole = length("donutHole").map { min($0, 0.9) } ?? 0
        // Names stand at their slices, so there is nothing for these to place.
        for name in ["textPosition", "legendPosition"] { _ = setting(name) }
        return finish(pie)
    }
}
