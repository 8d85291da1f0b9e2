/// An input file as UTF-8 without a byte-order mark, which can say where an offset lies.
package struct SourceText: Sendable {
    package enum Encoding: Sendable {
        case utf8, utf16LittleEndian, utf16BigEndian
    }

    package let bytes: [UInt8]
    /// How the file was saved.
    package private(set) var encoding: Encoding = .utf8
    package private(set) var hasByteOrderMark: Bool = false
    /// Whether the file was not UTF-8, and has been read as Windows-1252.
    package internal(set) var isMended: Bool = false

    /// For a text that was made from a file, the places in that file.
    private var locateInOriginal: (@Sendable ([Int]) -> [TextLocation])?

    package init(utf8 bytes: [UInt8]) { self.bytes = bytes }

    package init(utf8 bytes: [UInt8], locatedBy locate: @escaping @Sendable ([Int]) -> [TextLocation]) {
        self.bytes = bytes
        locateInOriginal = locate
    }

    /// Reads UTF-8 or UTF-16, told apart by a byte-order mark or by the zero byte of a leading ASCII character.
    package init(decoding file: [UInt8]) throws {
        guard file.count <= Limits.fileSize else { throw FlowError(.badInput, Limits.fileSizeMessage) }
        let isLittle = file.starts(with: [0xFF, 0xFE]) || (file.count >= 2 && file[0] != 0 && file[1] == 0)
        let isBig = file.starts(with: [0xFE, 0xFF]) || (file.count >= 2 && file[0] == 0 && file[1] != 0)
        var utf8 = file
        if isLittle || isBig {
            encoding = isLittle ? .utf16LittleEndian : .utf16BigEndian
            let units = stride(from: 0, to: file.count - 1, by: 2).map { index in
                UInt16(file[index + (isLittle ? 1 : 0)]) << 8 | UInt16(file[index + (isLittle ? 0 : 1)])
            }
            utf8 = Array(String(decoding: units, as: UTF16.self).utf8)
        }
        hasByteOrderMark = utf8.starts(with: [0xEF, 0xBB, 0xBF])
        bytes = hasByteOrderMark ? Array(utf8.dropFirst(3)) : utf8
    }

    /// - Complexity: O(offset). Use ``locations(at:)`` for many offsets.
    package func location(at offset: Int) -> TextLocation { locations(at: [offset])[0] }

    /// The locations of many offsets, in their order, from one pass over the text.
    package func locations(at offsets: [Int]) -> [TextLocation] {
        if let locateInOriginal, !offsets.isEmpty { return locateInOriginal(offsets) }
        var found = [TextLocation](repeating: TextLocation(line: 1, column: 1), count: offsets.count)
        var cursor = 0
        var line = 1
        var column = 1
        for index in offsets.indices.sorted(by: { offsets[$0] < offsets[$1] }) {
            while cursor < min(offsets[index], bytes.count) {
                if endsLine(at: cursor) {
                    line = line + 1
                    column = 1
                } else if !UTF8.isContinuation(bytes[cursor]) {
                    column += 1
                }
                cursor += 1
            }
            found[index] = TextLocation(line: line, column: column, excerpt: excerpt(at: cursor))
        }
        return found
    }

    private func endsLine(at offset: Int) -> Bool {
        bytes[offset] == 10 || (bytes[offset] == 13 && (offset + 1 == bytes.count || bytes[offset + 1] != 10))
    }

    /// At most a terminal's width of the line, since minified JSON is all one line.
    private func excerpt(at offset: Int) -> String? {
        func isInLine(_ byte: UInt8) -> Bool { byte != 10 && byte != 13 }
        func printable(_ part: some Collection<UInt8>) -> String {
            let scalars = String(decoding: part, as: UTF8.self).unicodeScalars
            return String(
                String.UnicodeScalarView(scalars.map { $0.properties.generalCategory == .control ? " " : $0 }))
        }
        let before = printable(
            bytes[..<offset].suffix(60).reversed().prefix(while: isInLine).reversed().drop(while: UTF8.isContinuation))
        let after = printable(bytes[offset...].prefix(120).prefix(while: isInLine)).prefix(30)
        guard !before.isEmpty || !after.isEmpty else { return nil }
        return "  \(before)\(after)\n  \(String(repeating: " ", count: before.count))^"
    }
}
