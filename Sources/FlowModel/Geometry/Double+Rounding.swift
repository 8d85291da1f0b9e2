extension Double {
    /// The value at the precision of stored layouts and of the geometry format, and never negative zero.
    package var roundedToHundredths: Double { (self * 100).rounded() / 100 + 0 }

    /// The shortest text that reads back as this value, without a trailing ".0".
    package var shortText: String {
        guard abs(self) < 1e13, roundedToHundredths == self else { return description }
        let hundredths = Int((abs(self) * 100).rounded())
        let whole = self < 0 ? "-" + String(hundredths / 100) : String(hundredths / 100)
        let fraction = hundredths % 100
        if fraction == 0 { return whole }
        return whole + (fraction < 10 ? ".0" : ".") + String(fraction % 10 == 0 ? fraction / 10 : fraction)
    }
}

extension Comparable {
    /// The nearest value from `low` to `high`; `low` wins if the two are out of order.
    @inlinable package func clamped(_ low: Self, _ high: Self) -> Self { max(low, min(self, high)) }
}
