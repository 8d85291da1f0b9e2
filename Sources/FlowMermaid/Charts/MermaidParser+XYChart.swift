import FlowModel
import FlowReading

extension MermaidParser {
    mutating func parseXYChart() throws -> XYChart {
        var plot = XYChart()
        var isHorizontal: Bool?
        var rangeOffset = 0
        while try nextStatementAfterTitle() {
            let start = scanner.offset
            if take(keyword: "horizontal") {
                isHorizontal = true
            } else if take(keyword: "vertical") {
                isHorizontal = false
            } else if scanner.takeInAnyCase("x-axis") {
                try parseAxis(&plot.categoryAxis)
                if scanner.peek() == "[" { plot.categories = try parseCategories() }
            } else if scanner.takeInAnyCase("y-axis") {
                try parseAxis(&plot.valueAxis)
                rangeOffset = start
            } else if let word = ["line", "bar"].first(where: { scanner.takeInAnyCase($0) }) {
                plot.series.append(try parseSeries(word, at: start))
                if !plot.categories.isEmpty, plot.series.last?.points.count ?? 0 > plot.categories.count {
                    warnings.add("this has more values than the x-axis has names", at: start)
                }
            } else {
                throw scanner.unexpected("\"x-axis\", \"y-axis\", \"bar\", \"line\" or \"title\"")
            }
        }
        widenRange(of: &plot, statedAt: rangeOffset)
        let orientation = setting("chartOrientation")
        plot.isHorizontal = isHorizontal ?? (orientation == "horizontal")
        configure(&plot)
        return finish(plot)
    }

    private mutating func configure(_ plot: inout XYChart) {
        plot.showsValues = flag("showDataLabel")
        _ = setting("showDataLabelOutsideBar")
        plot.width = length("width")
        plot.height = length("height")
        plot.categoryAxis.showsLabels = flag("xAxis.showLabel") ?? true
        plot.valueAxis.showsLabels = flag("yAxis.showLabel") ?? true
        if flag("xAxis.showTitle") == false { plot.categoryAxis.title = nil }
        if flag("yAxis.showTitle") == false { plot.valueAxis.title = nil }
        if flag("showTitle") == false { chart.picture.heading = nil }
        let palette = setting("themeVariables.xyChart.plotColorPalette")?.split(separator: ",") ?? []
        for (number, name) in palette.enumerated() { plot.basis.colors[number] = FlowColor(css: String(name)) }
    }

    /// A value off its axis would else be lost, or drawn over the title.
    private mutating func widenRange(of plot: inout XYChart, statedAt offset: Int) {
        let values = plot.series.flatMap { $0.points.map(\.value) }
        guard let (first, last) = plot.valueAxis.range, let least = values.min(), let most = values.max(),
            least < min(first, last) || most > max(first, last)
        else { return }
        let (low, high) = (min(first, last, least), max(first, last, most))
        warnings.add(
            "some values are off the y-axis, so it runs from \(low.shortText) to \(high.shortText)", at: offset)
        plot.valueAxis.range = first <= last ? (low, high) : (high, low)
    }

    private var seesRange: Bool {
        var ahead = scanner
        ahead.skip { $0.isDigit || $0 == "." || $0 == "+" }
        if ahead.offset == scanner.offset, ahead.take("-") { ahead.skip { $0.isDigit || $0 == "." } }
        let isNumber = ahead.offset > scanner.offset
        ahead.skipBlanks()
        return isNumber && ahead.sees("-->")
    }

    private mutating func parseAxis(_ axis: inout XYChart.Axis) throws {
        scanner.skipBlanks()
        let start = scanner.offset
        if try takeQuoted() == nil {
            while !scanner.isAtLineEnd, scanner.peek() != "[", !scanner.sees("%%"), !seesRange {
                scanner.skip { !$0.isSpace && $0 != "[" }
                scanner.skip { $0.isSpace && $0 != "\n" && $0 != "\r" }
            }
        }
        axis.title = try text(scanner.text(from: start), at: start)
        guard seesRange else { return }
        let first = try takeNumber()
        try expect("-->")
        let last = try takeNumber()
        guard first != last else {
            return warnings.add("this axis ends where it starts, so its range is ignored", at: start)
        }
        axis.range = (first, last)
    }

    private mutating func parseCategories() throws -> [ChartItem] {
        try parseList { parser in
            let start = parser.scanner.offset
            let name = try parser.takeQuoted() ?? parser.read { $0 == "," || $0 == "]" }
            return try parser.item("category", name, at: start)
        }
    }

    private mutating func parseSeries(_ word: String, at start: Int) throws -> XYChart.Series {
        let name = try takeQuoted() ?? read { $0 == "[" }
        var series = XYChart.Series(try item(word, name, at: start), isLine: word == "line")
        series.points = try parseList { parser in
            let value = try parser.takeNumber()
            return (value, try parser.takeQuoted().flatMap { try parser.text($0, at: start) })
        }
        return series
    }

    private mutating func parseList<Element>(of element: (inout MermaidParser) throws -> Element) throws -> [Element] {
        try expect("[")
        var list: [Element] = []
        repeat {
            try scanner.skipMermaidSpace(configuration: &configuration)
            guard scanner.peek() != "]" else { break }
            guard list.count < Limits.nodes else { throw scanner.source.error(Limits.nodesMessage, at: scanner.offset) }
            list.append(try element(&self))
            try scanner.skipMermaidSpace(configuration: &configuration)
        } while scanner.take(",")
        guard scanner.take("]") else { throw scanner.unexpected("\",\" or \"]\"") }
        return list
    }
}
