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

    private static let units: [Substring: Moment.Unit] = [
        "ms": .millisecond, "s": .second, "m": .minute, "h": .hour, "d": .day, "w": .week, "M": .month, "y": .year,
    ]
    /// Days off are counted one by one, so a chart may have this many days to go through, and more for each task.
    private static let daysForChart: Int = 1_000_000
    private static let daysForTask: Int = 1000
    /// A Monday, from which a chart without dates counts.
    private static let undatedStart: Moment = Moment(milliseconds: 4 * Moment.Unit.day.milliseconds)

    var format: DateFormat = DateFormat("YYYY-MM-DD")
    var includesEndDates: Bool = false
    private(set) var indices: [String: Int] = [:]
    private var entries: [Entry] = []

    mutating func add(_ entry: Entry) {
        if let id = entry.id { indices[id] = entries.count }
        entries.append(entry)
    }

    /// - Throws: `FlowError` for a date that cannot be read, a task that does not exist, or tasks that wait for each other.
    func date(_ chart: inout GanttChart, source: SourceText, warnings: inout WarningList) throws {
        // A task's start is event 2n, and its end 2n + 1.
        let needs = try entries.indices.flatMap { try self.needs(of: $0, source: source) }
        let dates = entries.compactMap { $0.start.flatMap(format.moment) }
        chart.precision =
            dates.isEmpty ? .elapsed : format.hasDate || dates.contains { $0.day > 365 } ? .date : .timeOfDay
        var moments = Array(repeating: dates.min() ?? Self.undatedStart, count: needs.count)
        var days = Self.daysForChart + Self.daysForTask * entries.count
        for event in try order(of: needs, source: source) {
            let (index, entry) = (event / 2, entries[event / 2])
            let earlier = needs[event].map { moments[$0] }
            if event.isMultiple(of: 2) {
                moments[event] = try earlier.max() ?? start(of: entry, source: source) ?? moments[event]
                chart.tasks[index].start = moments[event]
                continue
            }
            let start = earlier[0]
            var end =
                try earlier.dropFirst().min() ?? statedEnd(of: entry, from: start, source: source, warnings: &warnings)
            if end < start { warnings.add("this task ends before it starts", at: entry.offset) }
            end = max(start, end)
            moments[event] = end
            chart.tasks[index].end = end
            guard !chart.daysOff.isEmpty, Self.length(entry.end) != nil else { continue }
            guard let longer = chart.daysOff.stretching(from: start, to: end, budget: &days) else {
                throw source.error("this task has too many days, or too few working days, to count", at: entry.offset)
            }
            moments[event] = longer.next
            chart.tasks[index].end = longer.end
        }
    }

    /// The events that a task's start and its end follow from. An end's first is its own start.
    private func needs(of index: Int, source: SourceText) throws -> [[Int]] {
        let entry = entries[index]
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
        let before = entry.start == nil && index > 0 ? [index - 1] : try tasks(after: "after", in: entry.start)
        return [before.map { 2 * $0 + 1 }, [2 * index] + (try tasks(after: "until", in: entry.end)).map { 2 * $0 }]
    }

    private func order(of needs: [[Int]], source: SourceText) throws -> [Int] {
        var waiting = needs.map(\.count)
        var followers = needs.map { _ in [Int]() }
        for (event, earlier) in needs.enumerated() { for other in earlier { followers[other].append(event) } }
        var order = needs.indices.filter { waiting[$0] == 0 }
        var next = 0
        while next < order.count {
            for follower in followers[order[next]] {
                waiting[follower] -= 1
                if waiting[follower] == 0 { order.append(follower) }
            }
            next += 1
        }
        guard var stuck = waiting.firstIndex(where: { $0 > 0 }) else { return order }
        // Going back long enough leads from what waits for a cycle into it.
        var seen: Set<Int> = []
        while seen.insert(stuck).inserted { stuck = needs[stuck].first { waiting[$0] > 0 } ?? stuck }
        throw source.error(
            "this task waits for itself, through a cycle of \"after\" or \"until\"", at: entries[stuck / 2].offset)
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
