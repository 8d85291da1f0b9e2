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
        return Self.write(hundredths: Int((self * 100).rounded()), to: text, at: start)
    }

    /// The same for this number rounded to hundredths.
    func writeRoundedText(to text: UnsafeMutableBufferPointer<UInt8>, at start: Int) -> Int {
        guard abs(self) < 1e13 else { return roundedToHundredths.writeShortText(to: text, at: start) }
        return Self.write(hundredths: Int((self * 100).rounded()), to: text, at: start)
    }

    private static func write(hundredths: Int, to text: UnsafeMutableBufferPointer<UInt8>, at start: Int) -> Int {
        var end = start
        func put(_ byte: UInt8) {
            text[end] = byte
            end &+= 1
        }
        func digit(_ value: UInt) -> UInt8 { UInt8(ascii: "0") &+ UInt8(truncatingIfNeeded: value % 10) }
        if hundredths < 0 { put(UInt8(ascii: "-")) }
        let (whole, fraction) = hundredths.magnitude.quotientAndRemainder(dividingBy: 100)
        let firstDigit = end
        var rest = whole
        repeat {
            put(digit(rest))
            rest /= 10
        } while rest > 0
        var digits = UnsafeMutableBufferPointer(rebasing: text[firstDigit..<end])
        digits.reverse()
        guard fraction > 0 else { return end }
        put(UInt8(ascii: "."))
        put(digit(fraction / 10))
        if fraction % 10 > 0 { put(digit(fraction)) }
        return end
    }

    private var isInHundredths: Bool { abs(self) < 1e13 && roundedToHundredths == self }
}

extension Comparable {
    /// The nearest value from `low` to `high`; `low` wins if the two are out of order.
    @inlinable package func clamped(_ low: Self, _ high: Self) -> Self { max(low, min(self, high)) }
}
