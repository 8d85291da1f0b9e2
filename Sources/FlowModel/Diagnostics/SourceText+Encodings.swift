#if canImport(FoundationEssentials)
    import FoundationEssentials
    import Glibc
#else
    import Foundation
#endif

extension SourceText {
    /// The offset of the first byte that is not part of valid UTF-8.
    package var firstInvalidByte: Int? {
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

    /// The text read as Windows-1252, which holds Latin-1 and is what old Western files are in. The five bytes that it
    /// leaves undefined stay the control characters that they are in Latin-1.
    package func decodedAsWindows1252() -> SourceText {
        let characters = (0...UInt8.max).map { Array((String(windows1252: $0) ?? String(Unicode.Scalar($0))).utf8) }
        return SourceText(utf8: bytes.flatMap { characters[Int($0)] })
    }

    /// UTF-8 text in this file's encoding, with its byte-order mark if it had one.
    package func encodedLikeOriginal(_ utf8: [UInt8]) -> Data {
        let marked = hasByteOrderMark ? [0xEF, 0xBB, 0xBF] + utf8 : utf8
        guard encoding != .utf8 else { return Data(marked) }
        return String(decoding: marked, as: UTF8.self).data(
            using: encoding == .utf16LittleEndian ? .utf16LittleEndian : .utf16BigEndian) ?? Data(marked)
    }
}

extension String {
    /// Nil for a byte that the encoding leaves undefined.
    fileprivate init?(windows1252 byte: UInt8) {
        #if canImport(FoundationEssentials)
            // Only the whole of Foundation knows this encoding.
            let converter = iconv_open("UTF-8", "CP1252")
            guard converter != iconv_t(bitPattern: -1) else { return nil }
            defer { iconv_close(converter) }
            var (input, output) = (CChar(truncatingIfNeeded: byte), [CChar](repeating: 0, count: 4))
            var (unread, room) = (1, output.count)
            withUnsafeMutablePointer(to: &input) { start in
                output.withUnsafeMutableBufferPointer { buffer in
                    var (from, to) = (Optional(start), buffer.baseAddress)
                    _ = iconv(converter, &from, &unread, &to, &room)
                }
            }
            guard unread == 0 else { return nil }
            self.init(decoding: output.dropLast(room).map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self)
        #else
            self.init(data: Data([byte]), encoding: .windowsCP1252)
        #endif
    }
}
