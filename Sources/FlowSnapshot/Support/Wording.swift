import FlowModel

extension Double {
    var text: String { roundedToHundredths.shortText }
}

extension FlowSize {
    var text: String { "\(width.text)×\(height.text)" }
}

extension XYPosition {
    /// A displacement, as in "3 px down and 1 px left".
    var movement: String {
        let steps = [(y, "down", "up"), (x, "right", "left")].filter { $0.0.roundedToHundredths != 0 }
        return steps.map { "\(abs($0).text) px \($0 > 0 ? $1 : $2)" }.joined(separator: " and ")
    }
}

/// Two texts in quotes. Long ones are shown from just before their first difference, which could be cut off.
func quotedPair(_ old: String, _ new: String) -> (old: String, new: String) {
    let common = zip(old.unicodeScalars, new.unicodeScalars).prefix { $0 == $1 }.count
    guard common > 40 else { return (old.quoted, new.quoted) }
    func tail(_ text: String) -> String { ("…" + String(text.unicodeScalars.dropFirst(common - 20))).quoted }
    return (tail(old), tail(new))
}
