import FlowModel

/// A cursor over UTF-8 text. Each byte is seen as a scalar, which is right for ASCII and harmless for the rest.
package struct ByteScanner {
    package let source: SourceText
    package var offset: Int = 0

    package init(_ source: SourceText) { self.source = source }

    package var isAtEnd: Bool { offset >= source.bytes.count }
    package var isAtLineEnd: Bool { isAtEnd || peek() == "\n" || peek() == "\r" }
    private var isAtNoBreakSpace: Bool { peek() == "\u{C2}" && peek(1) == "\u{A0}" }

    /// The byte some way ahead, or zero past the end.
    package func peek(_ ahead: Int = 0) -> Unicode.Scalar {
        offset + ahead < source.bytes.count ? Unicode.Scalar(source.bytes[offset + ahead]) : "\0"
    }

    package func sees(_ text: String) -> Bool {
        var index = offset
        for byte in text.utf8 {
            guard index < source.bytes.count, source.bytes[index] == byte else { return false }
            index += 1
        }
        return true
    }

    package mutating func take(_ text: String) -> Bool {
        guard sees(text) else { return false }
        offset += text.utf8.count
        return true
    }

    /// Takes ASCII text in any case.
    package mutating func takeInAnyCase(_ text: String) -> Bool {
        let end = offset + text.utf8.count
        let caseBit: UInt8 = 0x20
        guard end <= source.bytes.count,
            zip(source.bytes[offset..<end], text.utf8).allSatisfy({
                $0 == $1 || (Unicode.Scalar($1).isLetter && $0 == $1 ^ caseBit)
            })
        else { return false }
        offset = end
        return true
    }

    /// Skips a run of bytes, and returns its length.
    @discardableResult
    package mutating func skip(while matches: (Unicode.Scalar) -> Bool) -> Int {
        let start = offset
        while !isAtEnd, matches(peek()) { offset += 1 }
        return offset - start
    }

    package mutating func read(while matches: (Unicode.Scalar) -> Bool) -> String {
        let start = offset
        skip(while: matches)
        return text(from: start)
    }

    /// Reads a run of bytes that also ends at a no-break space.
    package mutating func readWord(while matches: (Unicode.Scalar) -> Bool) -> String {
        let start = offset
        while !isAtEnd, !isAtNoBreakSpace, matches(peek()) { offset += 1 }
        return text(from: start)
    }

    /// Skips spaces and tabs, and the no-break spaces that text copied from a web page has in their place.
    package mutating func skipBlanks() {
        repeat { skip { $0 == " " || $0 == "\t" } } while isAtNoBreakSpace && take("\u{A0}")
    }

    package mutating func skipLine() { skip { $0 != "\n" && $0 != "\r" } }

    /// Moves to just after the next `text`; without one, stays put and returns false.
    package mutating func skip(past text: String) -> Bool {
        let start = offset
        let first = text.utf8.first
        while !isAtEnd {
            if source.bytes[offset] == first, take(text) { return true }
            offset += 1
        }
        offset = start
        return false
    }

    package func text(from start: Int, to end: Int? = nil) -> String {
        source.bytes.withUnsafeBufferPointer {
            String(decoding: UnsafeBufferPointer(rebasing: $0[start..<(end ?? offset)]), as: UTF8.self)
        }
    }

    /// An error that says what should have come here.
    package func unexpected(_ expected: String) -> FlowError {
        guard !isAtEnd else {
            return source.error("expected \(expected), but the input ends here; is it truncated?", at: offset)
        }
        let next = String(decoding: source.bytes[offset...].prefix(4), as: UTF8.self).unicodeScalars.prefix(1)
        let found = isAtLineEnd ? "the end of the line" : String(next).quoted
        return source.error("expected \(expected), found \(found)", at: offset)
    }
}

extension Unicode.Scalar {
    @inlinable package var isDigit: Bool { self >= "0" && self <= "9" }
    @inlinable package var isLetter: Bool { (self >= "a" && self <= "z") || (self >= "A" && self <= "Z") }
    @inlinable package var isSpace: Bool { self == " " || (self >= "\t" && self <= "\r") }
}
