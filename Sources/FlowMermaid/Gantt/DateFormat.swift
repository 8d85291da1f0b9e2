import FlowModel
import FlowReading

/// How a Gantt chart writes its dates, in the tokens of Day.js, such as `YYYY-MM-DD HH:mm`.
struct DateFormat {
    private enum Piece {
        case token(String)
        case literal(String)
    }

    /// Each comes before those that it starts with.
    private static let tokens: [String] = [
        "YYYY", "YY", "Q", "MMMM", "MMM", "MM", "M", "DDDD", "DDD", "DD", "Do", "D", "HH", "H", "hh", "h", "mm", "m",
        "ss",
        "s", "SSS", "SS", "S", "A", "a", "ZZ", "Z", "X", "x",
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
            } else if let token = Self.tokens.first(where: rest.hasPrefix) {
                pieces.append(.token(token))
                rest = rest.dropFirst(token.count)
            } else {
                pieces.append(.literal(String(rest.removeFirst())))
            }
        }
    }

    /// Whether it names a day, a month or a year.
    var hasDate: Bool {
        pieces.contains { if case .token(let token) = $0 { token.first.map("YQMD".contains) == true } else { false } }
    }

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
            case .token(let token):
                guard reading.read(token) != nil else { return nil }
            }
        }
        return reading.rest.isEmpty ? reading.moment : nil
    }
}

/// A date that is being read, token by token.
private struct DateReading {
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
        guard rest.prefix(text.count).lowercased() == text.lowercased() else { return false }
        rest = rest.dropFirst(text.count)
        return true
    }

    /// Nil if the token is not here.
    mutating func read(_ token: String) -> Void? {
        switch token {
        case "YYYY": number(4).map { fields.year = $0 }
        case "YY": number(2).map { fields.year = $0 + ($0 < Self.firstOldYear ? 2000 : 1900) }
        case "Q": number(1).map { fields.month = 3 * $0 - 2 }
        case "MMMM", "MMM":
            Moment.monthNames.firstIndex { take($0) || take(String($0.prefix(3))) }.map { fields.month = $0 + 1 }
        case "MM", "M": number(2).map { fields.month = $0 }
        case "DDDD", "DDD": number(3).map { add($0 - 1, .day) }
        case "DD", "D": number(2).map { fields.day = $0 }
        case "Do": number(2).map { (fields.day, rest) = ($0, rest.dropFirst(2)) }
        case "HH", "H", "hh", "h": number(2).map { hour = $0 }
        case "mm", "m": number(2).map { add($0, .minute) }
        case "ss", "s": number(2).map { add($0, .second) }
        case "SSS", "SS", "S": readFraction()
        case "A", "a": ["am", "pm"].firstIndex { take($0) }.map { hour = hour % 12 + 12 * $0 }
        case "ZZ", "Z": take("Z") ? () : readZone()
        default: readTimestamp(unit: token == "X" ? .second : .millisecond)
        }
    }

    private mutating func readFraction() -> Void? {
        let digits = digits(9)
        return digits.isEmpty ? nil : Double("0." + digits).map { milliseconds += ($0 * 1e6).rounded() / 1000 }
    }

    private mutating func readZone() -> Void? {
        guard let sign = take("+") ? -1 : take("-") ? 1 : nil, let hours = number(2) else { return nil }
        _ = take(":")
        return add(sign * (60 * hours + (number(2) ?? 0)), .minute)
    }

    private mutating func readTimestamp(unit: Moment.Unit) -> Void? {
        let text = rest.prefix { "-.0123456789".contains($0) }
        rest = rest[text.endIndex...]
        return Double(text).map { milliseconds += $0 * unit.milliseconds }
    }

    private mutating func add(_ count: Int, _ unit: Moment.Unit) { milliseconds += Double(count) * unit.milliseconds }

    private mutating func number(_ longest: Int) -> Int? { Int(digits(longest)) }

    private mutating func digits(_ longest: Int) -> Substring {
        let digits = rest.prefix(longest).prefix { ("0"..."9").contains($0) }
        rest = rest[digits.endIndex...]
        return digits
    }
}
