import FlowModel
import FlowReading

/// Works out when the tasks of a Gantt chart start and end, from dates, lengths and each other.
struct Schedule {
    /// A task's fields as they are written.
    struct Entry {
        let id: String?
        let start: String?
        let end: String
        let offset: Int
    }

    /// The start or the end of a task.
    private enum Event: Hashable {
        case start(of: Int)
        case end(of: Int)

        var task: Int {
            switch self {
            case .start(let task), .end(let task): task
            }
        }
    }

    private static let units: [Substring: Moment.Unit] = [
        "ms": .millisecond, "s": .second, "m": .minute, "h": .hour, "d": .day, "w": .week, "M": .month, "y": .year,
    ]
    /// Days off are counted one by one, so a chart may have this many days to go through, and more for each task.
    private static let daysForChart: Int = 1_000_000
    private static let daysForTask: Int = 1000
    /// A time without a date falls in 1970, so a timestamp after that year is a date.
    private static let lastDayOfBareTimes: Int = 365
    /// A Monday, from which a chart without dates counts.
    private static let undatedStart: Moment = Moment(milliseconds: 4 * Moment.Unit.day.milliseconds)

    var format: DateFormat = DateFormat("YYYY-MM-DD")
    var includesEndDates: Bool = false
    private(set) var indices: [String: Int] = [:]
    private var entries: [Entry] = []
    private var repeatedIDs: Set<String> = []

    mutating func add(_ entry: Entry) {
        if let id = entry.id, indices.updateValue(entries.count, forKey: id) != nil { repeatedIDs.insert(id) }
        entries.append(entry)
    }

    /// - Throws: `FlowError` for a date that cannot be read, a task that does not exist, or tasks that wait for each other.
    func date(_ chart: inout GanttChart, source: SourceText, warnings: inout WarningList) throws {
        let events = entries.indices.flatMap { [Event.start(of: $0), .end(of: $0)] }
        let needs = try Dictionary(uniqueKeysWithValues: events.map { ($0, try self.needs(of: $0, source: source)) })
        warnOfRepeatedIDs(warnings: &warnings)
        let dates = entries.compactMap { $0.start.flatMap(format.moment) }
        chart.precision = precision(of: dates)
        let opening = dates.min() ?? Self.undatedStart
        // The end here is when the next task may start, which is after any days off.
        var moments: [Event: Moment] = [:]
        var days = Self.daysForChart + Self.daysForTask * entries.count
        for event in try order(of: events, needs: needs, source: source) {
            let entry = entries[event.task]
            let earlier = needs[event, default: []].compactMap { moments[$0] }
            switch event {
            case .start(let task):
                chart.tasks[task].start = try earlier.max() ?? start(of: entry, source: source) ?? opening
                moments[event] = chart.tasks[task].start
            case .end(let task):
                let start = chart.tasks[task].start
                let until = earlier.dropFirst().min()
                let end = try until ?? statedEnd(of: entry, from: start, source: source, warnings: &warnings)
                if end < start { warnings.add("this task ends before it starts", at: entry.offset) }
                let daysOff = Self.length(entry.end) == nil ? DaysOff() : chart.daysOff
                guard let longer = daysOff.stretching(from: start, to: max(start, end), budget: &days) else {
                    throw source.error(
                        "this task has too many days, or too few working days, to count", at: entry.offset)
                }
                chart.tasks[task].end = longer.end
                moments[event] = longer.next
            }
        }
    }

    /// A repeated id does harm only where another task names it.
    private func warnOfRepeatedIDs(warnings: inout WarningList) {
        for entry in entries where !repeatedIDs.isEmpty {
            let named = [entry.start ?? "", entry.end].flatMap { $0.split(whereSeparator: \.isWhitespace).dropFirst() }
            guard let id = named.first(where: { repeatedIDs.contains(String($0)) }) else { continue }
            warnings.add("several tasks have the id \(id.quoted), and the last counts", at: entry.offset, kind: "id")
        }
    }

    private func precision(of dates: [Moment]) -> GanttChart.Precision {
        guard !dates.isEmpty else { return .elapsed }
        return format.hasDate || dates.contains { $0.day > Self.lastDayOfBareTimes } ? .date : .timeOfDay
    }

    /// The events that an event follows from. An end's first is its own start.
    private func needs(of event: Event, source: SourceText) throws -> [Event] {
        let entry = entries[event.task]
        func tasks(after word: String, in text: String?) throws -> [Int] {
            let words = text?.split(whereSeparator: \.isWhitespace) ?? []
            guard words.count > 1, words[0] == word else { return [] }
            return try words.dropFirst().map { id in
                guard let task = indices[String(id)] else {
                    throw source.error("no task has the id \(id.quoted)", at: entry.offset)
                }
                return task
            }
        }
        return switch event {
        case .start(let task) where entry.start == nil && task > 0: [.end(of: task - 1)]
        case .start: try tasks(after: "after", in: entry.start).map(Event.end)
        case .end(let task): try ([task] + tasks(after: "until", in: entry.end)).map(Event.start)
        }
    }

    /// The events, each after those that it needs.
    private func order(of events: [Event], needs: [Event: [Event]], source: SourceText) throws -> [Event] {
        var waiting = needs.mapValues(\.count)
        var followers: [Event: [Event]] = [:]
        for event in events {
            for earlier in needs[event, default: []] { followers[earlier, default: []].append(event) }
        }
        var order = events.filter { waiting[$0] == 0 }
        var next = 0
        while next < order.count {
            for follower in followers[order[next], default: []] {
                waiting[follower, default: 0] -= 1
                if waiting[follower] == 0 { order.append(follower) }
            }
            next += 1
        }
        guard var stuck = events.first(where: { waiting[$0] != 0 }) else { return order }
        // Going back long enough leads from what waits for a cycle into it.
        var seen: Set<Event> = []
        while seen.insert(stuck).inserted { stuck = needs[stuck]?.first { waiting[$0] != 0 } ?? stuck }
        throw source.error(
            "this task waits for itself, through a cycle of \"after\" or \"until\"", at: entries[stuck.task].offset)
    }

    private func start(of entry: Entry, source: SourceText) throws -> Moment? {
        guard let text = entry.start else { return nil }
        guard let moment = format.moment(of: text) else {
            throw source.error("\(text.quoted) is no date in the format \(format.written.quoted)", at: entry.offset)
        }
        return moment
    }

    private func statedEnd(of entry: Entry, from start: Moment, source: SourceText, warnings: inout WarningList) throws
        -> Moment
    {
        let end: Moment?
        if let length = Self.length(entry.end) {
            end = start.adding(length)
        } else if let date = format.moment(of: entry.end) {
            end = includesEndDates ? date.adding(Moment.Span(1, .day)) : date
        } else {
            warnings.add("\(entry.end.quoted) is no date and no length, so this task takes no time", at: entry.offset)
            end = start
        }
        guard let end else { throw source.error("this task ends after the year 9999", at: entry.offset) }
        return end
    }

    /// Such as `3d` or `1.5h`.
    private static func length(_ text: String) -> Moment.Span? {
        let number = text.prefix { ".0123456789".contains($0) }
        guard let count = Double(number), let unit = units[text[number.endIndex...].trimmed[...]] else { return nil }
        return Moment.Span(count, unit)
    }
}

extension DaysOff {
    /// A task takes a day longer for each day off, as in Mermaid. The next one may start after further days off.
    fileprivate func stretching(from start: Moment, to end: Moment, budget: inout Int) -> (end: Moment, next: Moment)? {
        guard !isEmpty else { return (end, end) }
        let oneDay = Moment.Span(1, .day)
        var result = (end: end, next: end)
        var day = start
        var wasOff = false
        while let following = day.adding(oneDay), following <= result.next {
            day = following
            if !wasOff { result.end = result.next }
            wasOff = contains(day)
            budget -= 1
            guard budget > 0, let next = wasOff ? result.next.adding(oneDay) : result.next else { return nil }
            result.next = next
        }
        return result
    }
}
