extension String {
    /// The text without white space at either end. This overload spares the usual case its walk by characters.
    package var trimmed: String {
        func isVisible(_ byte: UInt8?) -> Bool { (0x21...0x7E).contains(byte ?? 0x21) }
        return isVisible(utf8.first) && isVisible(utf8.last) ? self : self[...].trimmed
    }

    package var nilIfEmpty: String? { isEmpty ? nil : self }

    /// The words, with one space between each two.
    package var onOneLine: String {
        guard !isOnOneLineInASCII else { return self }
        var line = ""
        var needsSpace = false
        for scalar in unicodeScalars {
            if scalar.isWhitespace {
                needsSpace = !line.isEmpty
                continue
            }
            if needsSpace { line += " " }
            needsSpace = false
            line.unicodeScalars.append(scalar)
        }
        return line
    }

    private var isOnOneLineInASCII: Bool {
        let space = UInt8(ascii: " ")
        var previous = space
        for byte in utf8 {
            guard byte < 0x7F, byte > space || (byte == space && previous != space) else { return false }
            previous = byte
        }
        return previous != space
    }

    /// Whether it has nothing but the printable characters of ASCII, and so can be handled without a walk by characters.
    package var isPrintableASCII: Bool { utf8.allSatisfy { (0x20...0x7E).contains($0) } }
}

extension Unicode.Scalar {
    fileprivate var isWhitespace: Bool {
        isASCII ? self == " " || ("\t"..."\r").contains(self) : properties.isWhitespace
    }
}

/// As in "1 file" and "2 files".
package func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }

extension StringProtocol {
    /// The text without white space at either end.
    package var trimmed: String {

        guard let first = firstIndex(where: { !$0.isWhitespace }), let last = lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        return String(self[first...last])
    }

    /// A user's text as a message shows it: in quotes, on one line, and cut short if it is long.
    package var quoted: String {
        let scalars = unicodeScalars.prefix(61)
        return (scalars.count > 60 ? String(String.UnicodeScalarView(scalars.dropLast())) + "…" : String(self))
            .jsonLiteral
    }
}
