import FlowModel

/// The axis of a Gantt chart: where each moment lies, and round moments with their names.
struct TimeAxis {
    private static let intervals: [Moment.Span] = [
        (Moment.Unit.millisecond, [1.0, 2, 5, 10, 20, 50, 100, 200, 500]), (.second, [1, 2, 5, 10, 15, 30]),
        (.minute, [1, 2, 5, 10, 15, 30]), (.hour, [1, 2, 3, 6, 12]), (.day, [1, 2]), (.week, [1, 2]),
        (.month, [1, 2, 3, 6]),
        (.year, [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000]),
    ].flatMap { unit, counts in counts.map { Moment.Span($0, unit) } }
    /// The least room for a tick with a name, and for a line of a grid that the file asks for.
    private static let leastPitch: Double = 38
    private static let leastStatedPitch: Double = 4
    private static let gap: Double = 12
    /// Room for a milestone at either end.
    private static let inset: Double = 9
    private static let shortUnits: [Moment.Unit: String] = [
        .millisecond: "ms", .second: "s", .minute: "min", .hour: "h", .day: "d",
    ]

    let first: Moment
    let last: Moment
    /// A tick of a fine grid may have no name.
    private(set) var ticks: [(moment: Moment, name: ChartText?)] = []
    private let chart: GanttChart
    private let width: Double

    init(_ chart: GanttChart, width: Double, canvas: ChartCanvas) {
        self.chart = chart
        self.width = width
        let start = chart.tasks.map(\.start).min() ?? Moment(milliseconds: 0)
        let end = chart.tasks.map(\.end).max() ?? start
        first = start
        last = end > start ? end : Moment(milliseconds: start.milliseconds + Moment.Unit.day.milliseconds)
        if let stated = chart.tickInterval, pixels(in: stated) >= Self.leastStatedPitch {
            ticks = thinned(named(stated, canvas: canvas))
            return
        }
        let countsDays = chart.tasks.allSatisfy { $0.start == $0.start.startOfDay && $0.end == $0.end.startOfDay }
        let fitting = Self.intervals.lazy
            .filter { [self] in
                pixels(in: $0) >= Self.leastPitch && (!countsDays || $0.milliseconds >= Moment.Unit.day.milliseconds)
            }
            .prefix(8).map { [self] in named($0, canvas: canvas) }
            .filter { [self] in !$0.isEmpty && thinned($0).allSatisfy { $0.name != nil } }
        // A format may be coarser than the ticks, as `%Y` is for months.
        let distinct = fitting.first { zip($0, $0.dropFirst()).allSatisfy { $0.name.content != $1.name.content } }
        ticks = thinned(
            distinct ?? fitting.first ?? [(first, canvas.text(words: text(of: first, after: nil, unit: .day)))])
    }

    func x(of moment: Moment) -> Double {
        Self.inset + (moment.milliseconds - first.milliseconds) / (last.milliseconds - first.milliseconds)
            * (width - 2 * Self.inset)
    }

    func pixels(in span: Moment.Span) -> Double {
        span.milliseconds / (last.milliseconds - first.milliseconds) * (width - 2 * Self.inset)
    }

    /// As a sentence has it: "on 3 March 2026", "at 10:07" or "after 2 d".
    func phrase(for moment: Moment) -> String {
        let rest = moment.millisecondOfDay
        let time = "at %H:%M" + (rest % 60_000 == 0 ? "" : rest % 1000 == 0 ? ":%S" : ":%S.%L")
        return switch chart.precision {
        case .date: moment.text(format: "on %-d %B %Y" + (rest == 0 ? "" : " " + time))
        case .timeOfDay: moment.text(format: time) + (moment.day == 0 ? "" : " on day \(moment.day + 1)")
        case .elapsed: "after " + elapsed(until: moment)
        }
    }

    private func named(_ interval: Moment.Span, canvas: ChartCanvas) -> [(moment: Moment, name: ChartText)] {
        let moments = Array(
            sequence(first: start(for: interval)) { $0.adding(interval) }.prefix { $0 <= last }.drop { $0 < first })
        return moments.indices.map { index in
            let words = text(of: moments[index], after: index > 0 ? moments[index - 1] : nil, unit: interval.unit)
            return (moments[index], canvas.text(words: words))
        }
    }

    private func thinned(_ ticks: [(moment: Moment, name: ChartText)]) -> [(moment: Moment, name: ChartText?)] {
        let pitch = zip(ticks, ticks.dropFirst()).map { x(of: $1.moment) - x(of: $0.moment) }.min() ?? .infinity
        let every = max(1, Int(((ticks.map(\.name).widest + Self.gap) / pitch).rounded(.up)))
        return ticks.enumerated().map { ($1.moment, $0.isMultiple(of: every) ? $1.name : nil) }
    }

    /// The last round moment that is not after the first.
    private func start(for interval: Moment.Span) -> Moment {
        guard chart.precision != .elapsed else { return first }
        var fields = first.fields
        fields.day = 1
        switch interval.unit {
        case .year: (fields.year, fields.month) = (fields.year - fields.year % Int(interval.count), 1)
        case .month: fields.month -= (fields.month - 1) % Int(interval.count)
        case .week:
            return first.startOfDay.adding(Moment.Span(Double(-((first.weekday - chart.firstWeekday + 7) % 7)), .day))
                ?? first
        case .day: return first.startOfDay
        default:
            return Moment(
                milliseconds: (first.milliseconds / interval.milliseconds).rounded(.down) * interval.milliseconds)
        }
        return Moment(fields) ?? first
    }

    /// Without a format of the file's, a second line names the year or the day wherever that changes.
    private func text(of moment: Moment, after previous: Moment?, unit: Moment.Unit) -> String {
        guard chart.precision != .elapsed else { return elapsed(until: moment) }
        if let format = chart.axisFormat { return moment.text(format: format) }
        let day = chart.precision == .date ? "%-d %b %Y" : ""
        let (fine, coarse) =
            switch unit {
            case .millisecond: ("%M:%S.%L", day)
            case .second: ("%H:%M:%S", day)
            case .minute, .hour: ("%H:%M", day)
            case .day, .week: ("%-d %b", "%Y")
            case .month: ("%b", "%Y")
            case .year: ("%Y", "")
            }
        let context = moment.text(format: coarse)
        return moment.text(format: fine)
            + (context.isEmpty || previous?.text(format: coarse) == context ? "" : "\n" + context)
    }

    private func elapsed(until moment: Moment) -> String {
        let length = moment.milliseconds - first.milliseconds
        let unit =
            [Moment.Unit.day, .hour, .minute, .second].first {
                length.truncatingRemainder(dividingBy: $0.milliseconds) == 0
            } ?? .millisecond
        return length == 0
            ? "0" : NumberScale.text(of: (length / unit.milliseconds).rounded()) + " " + (Self.shortUnits[unit] ?? "")
    }
}
