import FlowModel
import FlowReading

/// Reads a Gantt chart. Its dates are worked out at the end, by a ``Schedule``.
struct GanttParser {
    private static let unitsOfTicks: [Substring: Moment.Unit] = [
        "millisecond": .millisecond, "second": .second, "minute": .minute, "hour": .hour, "day": .day, "week": .week,
        "month": .month, "year": .year,
    ]

    private static let colorVariables: KeyValuePairs<GanttChart.StatedColor, String> = [
        .planned: "taskBkgColor", .active: "activeTaskBkgColor", .done: "doneTaskBkgColor", .critical: "critBkgColor",
    ]
    private static let longestTickInterval: Int = 1_000_000

    private var parser: MermaidParser
    private var chart: GanttChart = GanttChart()
    private var schedule: Schedule = Schedule()
    /// Dates are read at the end, since `dateFormat` may follow them.
    private var dayLists: [(words: [String], excludes: Bool, offset: Int)] = []
    private var links: [(id: String, href: String, offset: Int)] = []
    private var today: String?
    private var firstDayOfWeekend: Int = 6

    static func read(_ parser: inout MermaidParser) throws -> GanttChart {
        var gantt = GanttParser(parser: parser)
        defer { parser = gantt.parser }
        while try gantt.parser.nextStatementAfterTitle() { try gantt.parseStatement() }
        return try gantt.finish()
    }

    private mutating func parseStatement() throws {
        let start = parser.scanner.offset
        if parser.take(keyword: "section") {
            chart.sections.append(try parser.item("section", parser.restOfLine(), at: start))
        } else if parser.take(keyword: "dateFormat") {
            schedule.format = DateFormat(parser.restOfLine())
        } else if parser.take(keyword: "axisFormat") {
            chart.axisFormat = parser.scanner.read { $0 != "\n" && $0 != "\r" }.split(separator: " %%").first?.trimmed
        } else if parser.take(keyword: "tickInterval") {
            let text = parser.restOfLine()
            setTicks(text, at: start)
        } else if let word = ["excludes", "includes"].first(where: { parser.take(keyword: $0) }) {
            let words = parser.restOfLine().split { $0 == "," || $0.isWhitespace }.map(String.init)
            dayLists.append((words, word == "excludes", start))
        } else if parser.take(keyword: "weekend") {
            firstDayOfWeekend = try takeWeekday()
        } else if parser.take(keyword: "weekday") {
            chart.firstWeekday = try takeWeekday()
        } else if parser.take(keyword: "inclusiveEndDates") {
            schedule.includesEndDates = true
        } else if parser.take(keyword: "todayMarker") {
            today = parser.restOfLine()
        } else if !takeClick(), !parser.take(keyword: "topAxis") {
            try parseTask(at: start)
        }
    }

    private mutating func parseTask(at start: Int) throws {
        let name = parser.read { $0 == ":" }
        guard parser.scanner.take(":") else { throw parser.scanner.unexpected("\":\" and the task's dates") }
        var task = GanttChart.Task(try parser.item("task", name, at: start), section: chart.sections.indices.last)
        var fields = parser.read { $0 == ";" }.split(separator: ",").map(\.trimmed)[...]
        while let tag = fields.first.flatMap(GanttChart.Task.Tag.init(rawValue:)) {
            task.tags.append(tag)
            fields.removeFirst()
        }
        guard fields.count <= 3, let end = fields.popLast() else {
            throw parser.scanner.source.error(
                "expected an id, a start and an end or a length, of which the first two may be left out", at: start)
        }
        let begin = fields.popLast()
        schedule.add(Schedule.Entry(id: fields.first, start: begin, end: end, offset: start))
        chart.tasks.append(task)
    }

    /// Takes nothing of a task whose name starts with "click".
    private mutating func takeClick() -> Bool {
        let start = parser.scanner.offset
        guard parser.take(keyword: "click") else { return false }
        let id = parser.readID()
        let rest = parser.restOfLine().trimmed
        guard rest.hasPrefix("href") || rest.hasPrefix("call") else {
            parser.scanner.offset = start
            return false
        }
        let afterKeyword = rest.split(separator: "href", maxSplits: 1, omittingEmptySubsequences: false).dropFirst()
        if let href = afterKeyword.first?.split(separator: "\"", omittingEmptySubsequences: false).dropFirst().first {
            links.append((id, String(href), start))
        }
        return true
    }

    private mutating func takeWeekday() throws -> Int {
        guard let day = Moment.weekdayNames.firstIndex(where: { parser.scanner.takeInAnyCase($0) }) else {
            throw parser.scanner.unexpected("a day of the week")
        }
        return day
    }

    private mutating func setTicks(_ text: String, at offset: Int) {
        let digits = text.prefix(while: \.isNumber)
        guard let count = Int(digits), (1...Self.longestTickInterval).contains(count),
            let unit = Self.unitsOfTicks[text[digits.endIndex...].trimmed[...]]
        else {
            return parser.warnings.add(
                "the interval \(text.quoted) is ignored: expected one such as \"2week\"", at: offset)
        }
        chart.tickInterval = Moment.Span(Double(count), unit)
    }

    private mutating func readDaysOff() {
        for (words, excludes, offset) in dayLists {
            for word in words {
                let weekday = Moment.weekdayNames.firstIndex { $0.lowercased() == word.lowercased() }
                if let day = schedule.format.moment(of: word)?.day {
                    if excludes { chart.daysOff.days.insert(day) } else { chart.daysOff.exceptions.insert(day) }
                } else if excludes, let weekday {
                    chart.daysOff.weekdays.insert(weekday)
                } else if excludes, word.lowercased() == "weekends" {
                    chart.daysOff.weekdays.formUnion([firstDayOfWeekend, (firstDayOfWeekend + 1) % 7])
                } else {
                    parser.warnings.add("\(word.quoted) is no day, and is ignored", at: offset, kind: "day")
                }
            }
        }
    }

    private mutating func finish() throws -> GanttChart {
        readDaysOff()
        try schedule.date(&chart, source: parser.scanner.source, warnings: &parser.warnings)
        for (id, href, offset) in links {
            guard let index = schedule.indices[id] else {
                parser.warnings.add("no task has the id \(id.quoted), so this link is left out", at: offset)
                continue
            }
            chart.tasks[index].href = href
        }
        chart.today = today.flatMap(schedule.format.moment)
        chart.axisFormat = chart.axisFormat ?? parser.setting("axisFormat")
        if chart.tickInterval == nil, let text = parser.setting("tickInterval") { setTicks(text, at: 0) }
        // Names have a column of their own, which is as wide as they need, and the axis is always on top.
        for name in ["topAxis", "leftPadding", "rightPadding", "topPadding", "numberSectionStyles"] {
            _ = parser.setting(name)
        }
        parser.warnOfEmptySections(chart.sections, used: chart.tasks.compactMap(\.section))
        for (color, variable) in Self.colorVariables {
            chart.basis.colors[color.rawValue] = parser.themeColor(variable)
        }
        return parser.finish(chart)
    }
}
