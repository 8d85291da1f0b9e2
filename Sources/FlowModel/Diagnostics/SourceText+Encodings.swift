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

    /// The text itself if it is UTF-8, and else read as Windows-1252, which holds Latin-1 and is what old Western files
    /// are in. The five bytes that it leaves undefined stay the control characters that they are in Latin-1.
    package func mended() throws -> SourceText {
        guard let invalid = firstInvalidByte else { return self }
        let undefined: [UInt8] = [0x81, 0x8D, 0x8F, 0x90, 0x9D]
        var (text, rest) = ("", bytes[...])
        while !rest.isEmpty {
            let run = rest.prefix { !undefined.contains($0) }
            guard let decoded = run.isEmpty ? "" : String(windows1252: run) else {
                throw FlowError(
                    .badInput, "the file is not valid UTF-8, and this system cannot read Windows-1252",
                    location: location(at: invalid))
            }
            rest = rest[run.endIndex...]
            text += decoded + (rest.popFirst().map { String(Unicode.Scalar($0)) } ?? "")
        }
        return SourceText(utf8: Array(text.utf8))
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
    fileprivate init?(windows1252 bytes: ArraySlice<UInt8>) {
        #if canImport(FoundationEssentials)
            // Only the whole of Foundation knows this encoding.
            let converter = iconv_open("UTF-8", "CP1252")
            guard converter != iconv_t(bitPattern: -1) else { return nil }
            defer { iconv_close(converter) }
            var (input, unread) = (bytes.map(CChar.init(truncatingIfNeeded:)), bytes.count)
            self.init(unsafeUninitializedCapacity: 3 * bytes.count) { output in
                var room = output.count
                input.withUnsafeMutableBufferPointer { input in
                    output.withMemoryRebound(to: CChar.self) { output in
                        var (from, to) = (input.baseAddress, output.baseAddress)
                        _ = iconv(converter, &from, &unread, &to, &room)
                    }
                }
                return output.count - room
            }
            guard unread == 0 else { return nil }
        #else
            self.init(data: Data(bytes), encoding: .windowsCP1252)
        #endif
    }
}
