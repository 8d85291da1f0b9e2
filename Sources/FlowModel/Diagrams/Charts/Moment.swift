#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A point in time, in the Gregorian calendar and without a time zone.
package struct Moment: Hashable, Comparable, Sendable {
    package enum Unit: Sendable, CaseIterable {
        case millisecond, second, minute, hour, day, week, month, year

        /// On average, for months and years.
        package var milliseconds: Double {
            switch self {
            case .millisecond: 1
            case .second: 1000
            case .minute: 60_000
            case .hour: 3_600_000
            case .day: 86_400_000
            case .week: 604_800_000
            case .month: 2_629_746_000
            case .year: 31_556_952_000
            }
        }
    }

    /// A number of some unit of time.
    package struct Span: Sendable {
        package let count: Double
        package let unit: Unit

        package init(_ count: Double, _ unit: Unit) {
            self.count = count
            self.unit = unit
        }

        package var milliseconds: Double { count * unit.milliseconds }
    }

    package struct Fields: Sendable {
        package var year: Int = 1970
        package var month: Int = 1
        package var day: Int = 1

        package init() {}
    }

    package static let monthNames: [String] = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]
    package static let weekdayNames: [String] = [
        "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday",
    ]

    /// From the year 1 to the end of 9999.
    private static let known: ClosedRange<Double> = -62_135_769_600_000...253_402_300_800_000
    private static let calendar: Calendar = {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        return calendar
    }()

    /// Since the start of 1970.
    package let milliseconds: Double

    package init(milliseconds: Double) { self.milliseconds = milliseconds }

    /// The start of a day. Nil if the calendar has no such day.
    package init?(_ fields: Fields) {
        let components = DateComponents(year: fields.year, month: fields.month, day: fields.day)
        guard (1...9999).contains(fields.year), (1...12).contains(fields.month), (1...31).contains(fields.day),
            let date = Self.calendar.date(from: components), Self.calendar.component(.day, from: date) == fields.day
        else { return nil }
        milliseconds = date.timeIntervalSince1970 * 1000
    }

    package var isKnown: Bool { Self.known.contains(milliseconds) }
    /// Counted from 1 January 1970, which was a Thursday.
    package var day: Int { Int((milliseconds / Unit.day.milliseconds).rounded(.down)) }
    /// With 0 for Sunday.
    package var weekday: Int { (day % 7 + 11) % 7 }
    package var startOfDay: Moment { Moment(milliseconds: Double(day) * Unit.day.milliseconds) }
    package var millisecondOfDay: Int { Int(milliseconds - startOfDay.milliseconds) }

    package var fields: Fields {
        let components = Self.calendar.dateComponents([.year, .month, .day], from: startOfDay.date)
        var fields = Fields()
        fields.year = components.year ?? fields.year
        fields.month = components.month ?? fields.month
        fields.day = components.day ?? fields.day
        return fields
    }

    private var date: Date { Date(timeIntervalSince1970: milliseconds / 1000) }

    /// Nil past the years that are known.
    package func adding(_ span: Span) -> Moment? {
        var sum = Moment(milliseconds: milliseconds + span.milliseconds)
        guard sum.isKnown else { return nil }
        if span.unit == .month || span.unit == .year {
            let months = span.unit == .year ? 12 * span.count : span.count
            guard let date = Self.calendar.date(byAdding: .month, value: Int(months), to: date) else { return nil }
            let rest = (months - months.rounded(.towardZero)) * Unit.month.milliseconds
            sum = Moment(milliseconds: (date.timeIntervalSince1970 * 1000 + rest).rounded())
        }
        return sum.isKnown ? sum : nil
    }

    package static func < (a: Moment, b: Moment) -> Bool { a.milliseconds < b.milliseconds }
}
