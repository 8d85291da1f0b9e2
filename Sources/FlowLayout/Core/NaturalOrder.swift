extension String {
    /// Orders text as people do: without regard to case, and with runs of digits compared as numbers.
    func precedesNaturally(_ other: String) -> Bool {
        func isDigit(_ byte: UInt8) -> Bool { byte >= UInt8(ascii: "0") && byte <= UInt8(ascii: "9") }
        var (a, b) = (Array(lowercased().utf8)[...], Array(other.lowercased().utf8)[...])
        while let first = a.first, let second = b.first {
            if isDigit(first), isDigit(second) {
                let (left, right) = (a.prefix(while: isDigit), b.prefix(while: isDigit))
                let (x, y) = (left.drop { $0 == UInt8(ascii: "0") }, right.drop { $0 == UInt8(ascii: "0") })
                if x != y { return x.count != y.count ? x.count < y.count : x.lexicographicallyPrecedes(y) }
                (a, b) = (a.dropFirst(left.count), b.dropFirst(right.count))
            } else {
                if first != second { return first < second }
                (a, b) = (a.dropFirst(), b.dropFirst())
            }
        }
        return a.count != b.count ? a.isEmpty : self < other
    }
}
