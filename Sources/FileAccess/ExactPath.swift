/// A path that equals only one with the same bytes. Strings are also equal if they differ in Unicode normalisation,
/// and the names of two files may.
package struct ExactPath: Hashable, Comparable, Sendable {
    package let text: String

    package init(_ text: String) { self.text = text }

    package static func == (a: Self, b: Self) -> Bool { a.text.utf8.elementsEqual(b.text.utf8) }
    package static func < (a: Self, b: Self) -> Bool { a.text.utf8.lexicographicallyPrecedes(b.text.utf8) }
    package func hash(into hasher: inout Hasher) { hasher.combine(text) }
}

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
    var systemName: [CChar] {
        var bytes: [UInt8] = []
        for scalar in unicodeScalars {
            if let byte = Self.byte(standingBehind: scalar) {
                bytes.append(byte)
            } else {
                UTF8.encode(scalar) { bytes.append($0) }
            }
        }
        return (bytes + [0]).map(CChar.init(truncatingIfNeeded:))
    }

    /// The text with escapes for whatever a terminal would obey. Within a JSON string, they mean what they stand for.
    package var harmlessOnTerminal: String {
        guard utf8.contains(where: { $0 > 0x7E || ($0 < 0x20 && $0 != 10) }) else { return self }
        return unicodeScalars.reduce(into: "") { text, scalar in
            let isControl = scalar.properties.generalCategory == .control && scalar != "\n" && scalar != "\t"
            guard let code = Self.byte(standingBehind: scalar).map(UInt32.init) ?? (isControl ? scalar.value : nil)
            else {
                return text.unicodeScalars.append(scalar)
            }
            text += (code < 16 ? "\\u000" : "\\u00") + String(code, radix: 16)
        }
    }

    /// A path for a message, in which it must not start a line of its own.
    package var shownPath: String { utf8.contains(10) ? split(separator: "\n").joined(separator: "\\n") : self }

    private static func byte(standingBehind scalar: Unicode.Scalar) -> UInt8? {
        standIns.contains(scalar.value) ? UInt8(scalar.value - standIns.lowerBound + 0x80) : nil
    }
}
