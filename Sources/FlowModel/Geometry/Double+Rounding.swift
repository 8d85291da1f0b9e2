extension Double {
    /// The value at the precision of stored layouts and of the geometry format, and never negative zero.
    package var roundedToHundredths: Double { (self * 100).rounded() / 100 + 0 }

    /// The shortest text that reads back as this value, without a trailing ".0".
    package var shortText: String {
        guard isInHundredths else { return description }
        return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: Self.longestText) { text in
            String(decoding: text[..<writeShortText(to: text, at: 0)], as: UTF8.self)
        }
    }

    /// The most bytes of ``shortText``.
    static var longestText: Int { 32 }

    /// Writes ``shortText``, and returns where it ends. Every coordinate of a picture passes here.
    func writeShortText(to text: UnsafeMutableBufferPointer<UInt8>, at start: Int) -> Int {
        guard isInHundredths else { return text[start...].initialize(fromContentsOf: description.utf8) }
        let hundredths = Int((abs(self) * 100).rounded())
        let decimals = hundredths % 100 == 0 ? 0 : hundredths % 10 == 0 ? 1 : 2
        var digits = hundredths / (decimals == 0 ? 100 : decimals == 1 ? 10 : 1)
        var (wholeDigits, bound) = (1, 1000)
        while bound <= hundredths { (wholeDigits, bound) = (wholeDigits + 1, bound * 10) }
        let end = start + (self < 0 ? 1 : 0) + wholeDigits + (decimals == 0 ? 0 : decimals + 1)
        for place in (start..<end).reversed() {
            if decimals > 0, place == end - decimals - 1 {
                text[place] = UInt8(ascii: ".")
            } else {
                text[place] = UInt8(ascii: "0") + UInt8(digits % 10)
                digits /= 10
            }
        }
        if self < 0 { text[start] = UInt8(ascii: "-") }
        return end
    }

    private var isInHundredths: Bool { abs(self) < 1e13 && roundedToHundredths == self }
}

extension Comparable {
    /// The nearest value from `low` to `high`; `low` wins if the two are out of order.
    @inlinable package func clamped(_ low: Self, _ high: Self) -> Self { max(low, min(self, high)) }
}
