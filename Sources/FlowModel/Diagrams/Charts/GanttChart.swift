/// Tasks on an axis of time, with every date worked out.
package struct GanttChart: Chart {
    package struct Task: Sendable {
        package enum Tag: String, Sendable, CaseIterable {
            case done, active, crit, milestone, vert
        }

        package let item: ChartItem
        /// Its index among the sections.
        package let section: Int?
        package var tags: [Tag] = []
        package var start: Moment = Moment(milliseconds: 0)
        package var end: Moment = Moment(milliseconds: 0)
        package var href: String?

        package init(_ item: ChartItem, section: Int?) {
            self.item = item
            self.section = section
        }
    }

    /// How much of a moment the file gives. No clock makes up the rest.
    package enum Precision: Sendable {
        case date, timeOfDay
        /// Only how long tasks take.
        case elapsed
    }

    /// The numbers of the colours that a file may state.
    package enum StatedColor: Int {
        case planned, active, done, critical
    }

    package static let kind: DiagramKind = .gantt

    package var basis: ChartBasis = ChartBasis()
    package var sections: [ChartItem] = []
    package var tasks: [Task] = []
    package var precision: Precision = .date
    /// In the manner of `strftime`.
    package var axisFormat: String?
    package var tickInterval: Moment.Span?
    /// The day that a week starts on, with 0 for Sunday.
    package var firstWeekday: Int = 1
    package var daysOff: DaysOff = DaysOff()
    package var today: Moment?

    package init() {}
}

/// The days on which no task makes progress.
package struct DaysOff: Sendable {
    /// With 0 for Sunday.
    package var weekdays: Set<Int> = []
    /// Counted from 1 January 1970.
    package var days: Set<Int> = []
    package var exceptions: Set<Int> = []

    package init() {}

    package var isEmpty: Bool { weekdays.isEmpty && days.isEmpty }

    package func contains(_ moment: Moment) -> Bool {
        (weekdays.contains(moment.weekday) || days.contains(moment.day)) && !exceptions.contains(moment.day)
    }
}
