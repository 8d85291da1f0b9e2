import FlowModel
import FlowReading

/// How a Gantt chart writes its dates, in the tokens of Day.js, such as `YYYY-MM-DD HH:mm`.
struct DateFormat {
    fileprivate enum Field {
        case year, shortYear, quarter, monthName, month, dayOfYear, day, ordinalDay
        case hour, minute, second, fraction, halfOfDay, zone, unixSeconds, unixMilliseconds
    }

    private enum Piece: Equatable {
        case field(Field)
        case literal(String)
    }

    /// Each comes before those that it starts with.
    private static let tokens: KeyValuePairs<String, Field> = [
        "YYYY": .year, "YY": .shortYear, "Q": .quarter,
        "MMMM": .monthName, "MMM": .monthName, "MM": .month, "M": .month,
        "DDDD": .dayOfYear, "DDD": .dayOfYear, "DD": .day, "Do": .ordinalDay, "D": .day,
        "HH": .hour, "H": .hour, "hh": .hour, "h": .hour, "mm": .minute, "m": .minute, "ss": .second, "s": .second,
        "SSS": .fraction, "SS": .fraction, "S": .fraction, "A": .halfOfDay, "a": .halfOfDay,
        "ZZ": .zone, "Z": .zone, "X": .unixSeconds, "x": .unixMilliseconds,
    ]
    private static let dateFields: [Field] = [
        .year, .shortYear, .quarter, .monthName, .month, .dayOfYear, .day, .ordinalDay,
    ]
    /// Mermaid takes these whatever the format.
    private static let standard: [DateFormat] =
        ["YYYY-MM-DD", "YYYY/MM/DD"].flatMap { date in
            ["", "THH:mm", " HH:mm", "THH:mm:ss", " HH:mm:ss", "THH:mm:ss.S", " HH:mm:ss.S"].flatMap {
                [DateFormat(date + $0), DateFormat(date + $0 + "Z")]
            }
        } + [DateFormat("YYYY-MM")]

    let written: String
    private var pieces: [Piece] = []

    init(_ written: String) {
        self.written = written
        var rest = written[...]
        while let character = rest.first {
            if character == "[", let end = rest.firstIndex(of: "]") {
                pieces.append(.literal(String(rest[..<end].dropFirst())))
                rest = rest[end...].dropFirst()
            } else if let (token, field) = Self.tokens.first(where: { rest.hasPrefix($0.key) }) {
                pieces.append(.field(field))
                rest = rest.dropFirst(token.count)
            } else {
                pieces.append(.literal(String(rest.removeFirst())))
            }
        }
    }

    /// Whether it names a day, a month or a year.
    var hasDate: Bool { Self.dateFields.contains { pieces.contains(.field($0)) } }

    /// Nil if the text fits neither this format nor ISO 8601.
    func moment(of text: String) -> Moment? {
        exactMoment(of: text)
            ?? (text.utf8.count < 7 ? nil : Self.standard.lazy.compactMap { $0.exactMoment(of: text) }.first)
    }

    private func exactMoment(of text: String) -> Moment? {
        var reading = DateReading(rest: text[...])
        for piece in pieces {
            switch piece {
            case .literal(let literal):
                guard reading.take(literal) else { return nil }
            case .field(let field):
                guard (try? reading.read(field, isFirst: piece == pieces.first)) != nil else { return nil }
            }
        }
        return reading.rest.isEmpty ? reading.moment : nil
    }
}

/// A date that is being read, field by field.
private struct DateReading {
    /// The text does not hold the field.
    private struct Mismatch: Error {}

    /// Two digits from here on are a year of the 1900s.
    private static let firstOldYear: Int = 69

    var rest: Substring
    private var fields: Moment.Fields = Moment.Fields()
    private var hour: Int = 0
    private var milliseconds: Double = 0

    init(rest: Substring) { self.rest = rest }

    var moment: Moment? {
        let time = Double(hour) * Moment.Unit.hour.milliseconds + milliseconds
        return Moment(fields)?.adding(Moment.Span(time, .millisecond))
    }

    mutating func take(_ text: String) -> Bool {
        let next = rest.utf8.prefix(text.utf8.count)
        guard next.elementsEqual(text.utf8) || Substring(next).lowercased() == text.lowercased() else { return false }
        rest = Substring(rest.utf8[next.endIndex...])
        return true
    }

    /// - Parameters:
    ///   - field: What comes next.
    ///   - isFirst: The first field may overflow, as the minutes do in `75:30`.
    mutating func read(_ field: DateFormat.Field, isFirst: Bool) throws {
        switch field {
        case .year:
            // A short year before other fields is more likely one of this century.
            let digits = digits(4)
            guard let year = Int(digits), digits.count == 4 || rest.isEmpty else { throw Mismatch() }
            fields.year = year
        case .shortYear:
            let year = try number()
            fields.year = year + (year < Self.firstOldYear ? 2000 : 1900)
        case .quarter: fields.month = 3 * (try number(digits: 1)) - 2
        case .monthName: fields.month = try index(among: Moment.monthNames) + 1
        case .month: fields.month = try number()
        case .dayOfYear: add(try number(digits: 3, upTo: 366) - 1, .day)
        case .day: fields.day = try number()
        case .ordinalDay:
            fields.day = try number()
            rest = rest.dropFirst("th".count)
        case .hour: hour = try number(upTo: isFirst ? .max : 24)
        case .minute: add(try number(upTo: isFirst ? .max : 59), .minute)
        case .second: add(try number(upTo: isFirst ? .max : 59), .second)
        case .fraction: try readFraction()
        case .halfOfDay: hour = hour % 12 + 12 * (try index(among: ["am", "pm"]))
        case .zone: if !take("Z") { try readZone() }
        case .unixSeconds: try readTimestamp(unit: .second)
        case .unixMilliseconds: try readTimestamp(unit: .millisecond)
        }
    }

    /// A name may be cut to three letters.
    private mutating func index(among names: [String]) throws -> Int {
        guard let index = names.firstIndex(where: { take($0) || take(String($0.prefix(3))) }) else { throw Mismatch() }
        return index
    }

    private mutating func readFraction() throws {
        let digits = digits(9)
        guard !digits.isEmpty, let seconds = Double("0." + digits) else { throw Mismatch() }
        milliseconds += (seconds * 1e6).rounded() / 1000
    }

    private mutating func readZone() throws {
        let isAhead = try index(among: ["-", "+"]) == 1
        let hours = try number()
        _ = take(":")
        let minutes = 60 * hours + ((try? number()) ?? 0)
        add(isAhead ? -minutes : minutes, .minute)
    }

    private mutating func readTimestamp(unit: Moment.Unit) throws {
        let text = rest.prefix { "-.0123456789".contains($0) }
        guard let count = Double(text) else { throw Mismatch() }
        rest = rest[text.endIndex...]
        milliseconds += count * unit.milliseconds
    }

    private mutating func add(_ count: Int, _ unit: Moment.Unit) { milliseconds += Double(count) * unit.milliseconds }

    private mutating func number(digits longest: Int = 2, upTo highest: Int = .max) throws -> Int {
        guard let number = Int(digits(longest)), number <= highest else { throw Mismatch() }
        return number
    }

    private mutating func digits(_ longest: Int) -> Substring {
        let digits = rest.utf8.prefix(longest).prefix { Unicode.Scalar($0).isDigit }
        rest = Substring(rest.utf8[digits.endIndex...])
        return Substring(digits)
    }
}
