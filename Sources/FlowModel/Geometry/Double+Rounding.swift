extension Double {
    /// The value at the precision of stored layouts and of the geometry format, and never negative zero.
    package var roundedToHundredths: Double { (self * 100).rounded() / 100 + 0 }

    /// The shortest text that reads back as this value, without a trailing ".0".
    package var shortText: String {
        guard abs(self) < 1e13, roundedToHundredths == self else { return description }
        // Every coordinate of a picture passes here, so the digits go straight into one string.
        let hundredths = Int((abs(self) * 100).rounded())
        let decimals = hundredths % 100 == 0 ? 0 : hundredths % 10 == 0 ? 1 : 2
        var digits = hundredths / (decimals == 0 ? 100 : decimals == 1 ? 10 : 1)
        var (wholeDigits, bound) = (1, 1000)
        while bound <= hundredths { (wholeDigits, bound) = (wholeDigits + 1, bound * 10) }
        let count = (self < 0 ? 1 : 0) + wholeDigits + (decimals == 0 ? 0 : decimals + 1)
        return String(unsafeUninitializedCapacity: count) { text in
            for place in (0..<count).reversed() {
                if decimals > 0, place == count - decimals - 1 {
                    text[place] = UInt8(ascii: ".")
                } else {
                    text[place] = UInt8(ascii: "0") + UInt8(digits % 10)
                    digits /= 10
                }
            }
            if self < 0 { text[0] = UInt8(ascii: "-") }
            return count
        }
    }
}

extension Comparable {
    /// The nearest value from `low` to `high`; `low` wins if the two are out of order.
    @inlinable package func clamped(_ low: Self, _ high: Self) -> Self { max(low, min(self, high)) }
}
