/// A file's name is any bytes, and a string only UTF-8. So in a name that is not, each byte past ASCII stands as one
/// of 128 private characters, and turns back on its way to the system.
extension String {
    private static let standIns: ClosedRange<UInt32> = 0x10_FE80...0x10_FEFF

    package init(systemName: UnsafePointer<CChar>) {
        let bytes = sequence(first: systemName) { $0 + 1 }.prefix { $0.pointee != 0 }.map {
            UInt8(truncatingIfNeeded: $0.pointee)
        }
        self.init(decoding: bytes, as: UTF8.self)
        guard !utf8.elementsEqual(bytes) || unicodeScalars.contains(where: { Self.standIns.contains($0.value) }) else {
            return
        }
        let values = bytes.map { UInt32($0) + ($0 < 0x80 ? 0 : Self.standIns.lowerBound - 0x80) }
        self.init(UnicodeScalarView(values.compactMap(Unicode.Scalar.init)))
    }

    /// The bytes of the path, and a zero.
    var systemName: [CChar] { (systemBytes + [0]).map(CChar.init(truncatingIfNeeded:)) }

    package var systemBytes: [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(utf8.count + 1)
        for scalar in unicodeScalars {
            if let byte = Self.byte(standingBehind: scalar) {
                bytes.append(byte)
            } else {
                UTF8.encode(scalar) { bytes.append($0) }
            }
        }
        return bytes
    }

    static func byte(standingBehind scalar: Unicode.Scalar) -> UInt8? {
        standIns.contains(scalar.value) ? UInt8(scalar.value - standIns.lowerBound + 0x80) : nil
    }
}
