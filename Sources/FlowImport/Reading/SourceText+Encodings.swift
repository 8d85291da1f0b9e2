import FlowModel

extension SourceText {
    /// The offset of the first byte that is not part of valid UTF-8.
    var firstInvalidByte: Int? {
        guard bytes.reduce(0, |) >= 0x80 else { return nil }
        var (parser, iterator, offset) = (UTF8.ForwardParser(), bytes.makeIterator(), 0)
        while true {
            switch parser.parseScalar(from: &iterator) {
            case .valid(let scalar): offset += scalar.count
            case .emptyInput: return nil
            case .error: return offset
            }
        }
    }

    /// The text read as Windows-1252, which holds Latin-1 and is what old Western files are in.
    func decodedAsWindows1252() -> SourceText {
        let upperControls = Array("€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)
        let scalars = bytes.lazy.map { (0x80..<0xA0).contains($0) ? upperControls[Int($0) - 0x80] : Unicode.Scalar($0) }
        return SourceText(utf8: Array(String(String.UnicodeScalarView(scalars)).utf8))
    }

    /// UTF-8 text in this file's encoding, with its byte-order mark if it had one.
    func encodedLikeOriginal(_ utf8: [UInt8]) -> [UInt8] {
        let marked = hasByteOrderMark ? [0xEF, 0xBB, 0xBF] + utf8 : utf8
        guard encoding != .utf8 else { return marked }
        return String(decoding: marked, as: UTF8.self).utf16.flatMap { unit in
            let (low, high) = (UInt8(unit & 0xFF), UInt8(unit >> 8))
            return encoding == .utf16LittleEndian ? [low, high] : [high, low]
        }
    }
}
