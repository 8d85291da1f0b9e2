extension String {
    /// Orders text as people do: without regard to case, and with runs of digits compared as numbers.
    func precedesNaturally(_ other: String) -> Bool {
        func isDigit(_ byte: UInt8) -> Bool { byte >= UInt8(ascii: "0") && byte <= UInt8(ascii: "9") }
        var a = Array(lowercased().utf8)[...]
        var b = Array(other.lowercased().utf8)[...]
        while let first = a.first, let second = b.first {
            if isDigit(first), isDigit(second) {
                let left = a.prefix(while: isDigit)
                let right = b.prefix(while: isDigit)
                let x = left.drop { $0 == UInt8(ascii: "0") }
                let y = right.drop { $0 == UInt8(ascii: "0") }
                if x != y { return x.count != y.count ? x.count < y.count : x.lexicographicallyPrecedes(y) }
                a = a.dropFirst(left.count)
                b = b.dropFirst(right.count)
            } else {
                if first != second { return first < second }
                a = a.dropFirst()
                b = b.dropFirst()
            }
        }
        return a.count != b.count ? a.isEmpty : self < other
    }
}
