#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension SourceText {
    /// The offset of the first byte that is not part of valid UTF-8.
    package var firstInvalidByte: Int? {
        guard bytes.reduce(0, |) >= 0x80 else { return nil }
        var parser = UTF8.ForwardParser()
        var iterator = bytes.makeIterator()
        var offset = 0
        while true {
            switch parser.parseScalar(from: &iterator) {
            case .valid(let scalar): offset += scalar.count
            case .emptyInput: return nil
            case .error: return offset
            }
        }
    }

    /// The text itself if it is UTF-8, and else read as Windows-1252, which holds Latin-1 and is what old Western files
    /// are in. The five bytes that it leaves undefined stay the control characters that they are in Latin-1.
    package func mended() -> SourceText {
        guard firstInvalidByte != nil else { return self }
        let scalars = bytes.map { byte in
            (0x80...0x9F).contains(byte) ? Self.windows1252Extras[Int(byte) - 0x80] : Unicode.Scalar(byte)
        }
        var text = SourceText(utf8: Array(String(String.UnicodeScalarView(scalars)).utf8))
        text.isMended = true
        return text
    }

    /// Where Windows-1252 differs from Latin-1. FoundationEssentials lacks it, and a static program has no iconv.
    private static let windows1252Extras: [Unicode.Scalar] = Array(
        "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

    /// UTF-8 text in this file's encoding, with its byte-order mark if it had one.
    package func encodedLikeOriginal(_ utf8: [UInt8]) -> Data {
        let marked = hasByteOrderMark ? [0xEF, 0xBB, 0xBF] + utf8 : utf8
        guard encoding != .utf8 else { return Data(marked) }
        return String(decoding: marked, as: UTF8.self).data(
            using: encoding == .utf16LittleEndian ? .utf16LittleEndian : .utf16BigEndian) ?? Data(marked)
    }
}
