extension Moment {
    private static let paddings: [Unicode.Scalar: String] = ["-": "", "_": " ", "0": "0"]

    /// The moment in English, by the directives of `strftime` and D3. One that is unknown stays as it is.
    package func text(format: String) -> String {
        var text = ""
        var rest = format.unicodeScalars[...]
        while let character = rest.popFirst() {
            guard character == "%" else {
                text.unicodeScalars.append(character)
                continue
            }
            let padding = rest.first.flatMap { Self.paddings[$0] }
            if padding != nil { rest.removeFirst() }
            guard let letter = rest.popFirst() else { break }
            text += value(of: letter, padding: padding) ?? "%\(letter)"
        }
        return text
    }

    private func value(of letter: Unicode.Scalar, padding: String?) -> String? {
        func padded(_ number: Int, _ width: Int = 2, with usual: String = "0") -> String {
            let digits = String(number)
            let lack = width - digits.utf8.count
            return lack > 0 ? String(repeating: padding ?? usual, count: lack) + digits : digits
        }
        let hour = millisecondOfDay / 3_600_000
        return switch letter {
        case "a": String(Self.weekdayNames[weekday].prefix(3))
        case "A": Self.weekdayNames[weekday]
        case "b": String(Self.monthNames[fields.month - 1].prefix(3))
        case "B": Self.monthNames[fields.month - 1]
        case "c": text(format: "%x, %X")
        case "d": padded(fields.day)
        case "e": padded(fields.day, with: "")
        case "f": padded(millisecondOfDay % 1000 * 1000, 6)
        case "H": padded(hour)
        case "I": padded((hour + 11) % 12 + 1)
        case "j": padded(dayOfYear + 1, 3)
        case "L": padded(millisecondOfDay % 1000, 3)
        case "m": padded(fields.month)
        case "M": padded(millisecondOfDay / 60_000 % 60)
        case "p": hour < 12 ? "AM" : "PM"
        case "q": String((fields.month + 2) / 3)
        case "Q": String(Int(milliseconds))
        case "s": String(Int((milliseconds / 1000).rounded(.down)))
        case "S": padded(millisecondOfDay / 1000 % 60)
        case "u": String((weekday + 6) % 7 + 1)
        case "U": padded((dayOfYear + 7 - weekday) / 7)
        case "V": padded((adding(Span(Double(3 - (weekday + 6) % 7), .day)) ?? self).dayOfYear / 7 + 1)
        case "w": String(weekday)
        case "W": padded((dayOfYear + 7 - (weekday + 6) % 7) / 7)
        case "x": text(format: "%-m/%-d/%Y")
        case "X": text(format: "%-I:%M:%S %p")
        case "y": padded(fields.year % 100)
        case "Y": padded(fields.year, 4)
        case "Z": "+0000"
        case "%": "%"
        default: nil
        }
    }

    /// With 0 for 1 January.
    private var dayOfYear: Int {
        var start = Fields()
        start.year = fields.year
        return day - (Moment(start)?.day ?? day)
    }
}
