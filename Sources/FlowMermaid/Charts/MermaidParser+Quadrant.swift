import FlowModel
import FlowReading

extension MermaidParser {
    private static let largestPointRadius: Double = 60

    mutating func parseQuadrantChart() throws -> QuadrantChart {
        var square = QuadrantChart()
        var styles: [String: QuadrantChart.PointStyle] = [:]
        var classes: [String?] = []
        while try nextStatementAfterTitle() {
            let start = scanner.offset
            if take(keyword: "x-axis") {
                square.xAxis = try parseEnds()
            } else if take(keyword: "y-axis") {
                square.yAxis = try parseEnds()
            } else if let number = (1...4).first(where: { take(keyword: "quadrant-\($0)") }) {
                square.titles[number - 1] = try text(restOfLine(), at: start)
            } else if take(keyword: "classDef") {
                let name = readID()
                styles[name] = parsePointStyle()
            } else {
                let name = try takeQuoted() ?? read { $0 == ":" }
                classes.append(scanner.take(":::") ? read { $0 == ":" } : nil)
                square.points.append(try parsePoint(name, at: start))
            }
        }
        var usual = QuadrantChart.PointStyle()
        usual.fill = themeColor("quadrantPointFill")
        usual.radius = length("pointRadius").map { min($0, Self.largestPointRadius) }
        for (index, name) in classes.enumerated() {
            let named = name.flatMap { styles[$0] }.map(usual.overridden) ?? usual
            square.points[index].style = named.overridden(by: square.points[index].style)
        }
        styleText(of: &square)
        square.basis.colors = themeColors(1...4) { "quadrant\($0)Fill" }
        square.width = length("chartWidth")
        square.height = length("chartHeight")
        return finish(square)
    }

    private mutating func styleText(of square: inout QuadrantChart) {
        let x = textStyle(color: "quadrantXAxisTextFill", size: "xAxisLabelFontSize")
        let y = textStyle(color: "quadrantYAxisTextFill", size: "yAxisLabelFontSize")
        square.xAxis = (square.xAxis.low.map(x), square.xAxis.high.map(x))
        square.yAxis = (square.yAxis.low.map(y), square.yAxis.high.map(y))
        for number in square.titles.indices {
            let style = textStyle(color: "quadrant\(number + 1)TextFill", size: "quadrantLabelFontSize")
            square.titles[number] = square.titles[number].map(style)
        }
        let name = textStyle(color: "quadrantPointTextFill", size: "pointLabelFontSize")
        for index in square.points.indices { square.points[index].item.label = name(square.points[index].item.label) }
        let title = textStyle(color: "quadrantTitleFill", size: "titleFontSize")
        chart.picture.heading = chart.picture.heading.map { FlowHeading(title($0.content)) }
    }

    private mutating func textStyle(color variable: String, size setting: String) -> (FlowContent) -> FlowContent {
        let color = themeColor(variable)
        let size = length(setting)
        return { content in
            content.restyled { style in
                style.color = style.color ?? color
                style.size = style.size ?? size
            }
        }
    }

    private mutating func parseEnds() throws -> (low: FlowContent?, high: FlowContent?) {
        let start = scanner.offset
        let ends = restOfLine().split(separator: "-->", maxSplits: 1, omittingEmptySubsequences: false)
        let low = try text(String(ends[0]).trimmed.trimmingDashes, at: start)
        return (low, try ends.dropFirst().first.flatMap { try text(String($0), at: start) })
    }

    private mutating func parsePoint(_ name: String, at start: Int) throws -> QuadrantChart.Point {
        try expect(":")
        try expect("[")
        let x = try takeNumber()
        try expect(",")
        let y = try takeNumber()
        try expect("]")
        guard (0...1).contains(x), (0...1).contains(y) else {
            throw scanner.source.error("the point \(name.quoted) must lie between 0 and 1", at: start)
        }
        var point = QuadrantChart.Point(try item("point", name, at: start), at: XYPosition(x: x, y: y))
        point.style = parsePointStyle()
        return point
    }

    private mutating func parsePointStyle() -> QuadrantChart.PointStyle {
        let start = scanner.offset
        var style = QuadrantChart.PointStyle()
        for css in CSSDeclaration.list(restOfLine(), separators: ",;") {
            let length = cssLength(css.value).map { $0.clamped(0, Self.largestPointRadius) }
            let color = FlowColor(css: css.value)
            switch css.spelling {
            case "radius" where length != nil: style.radius = length
            case "stroke-width" where length != nil: style.borderWidth = length
            case "color" where color != nil: style.fill = color
            case "stroke-color" where color != nil: style.border = color
            default: warnings.add("\(css.value.quoted) for \(css.spelling.quoted) is ignored", at: start, kind: "style")
            }
        }
        return style
    }
}

extension String {
    /// Without the dashes that a longer arrow leaves at its end.
    fileprivate var trimmingDashes: String {
        String(self[..<(lastIndex { $0 != "-" }.map(index(after:)) ?? startIndex)])
    }
}
