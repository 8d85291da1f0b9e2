import CZlib
import FlowModel

/// Writes PNG from bands of rows that were compressed apart, so that threads can share the work.
package enum PNGEncoder {
    /// Rows as a piece of a deflate stream that ends on a byte.
    struct Band: Sendable {
        fileprivate var deflated: [UInt8] = []
        fileprivate var checksum: UInt
        fileprivate var length: Int

        /// - Parameter rows: Each row's filter byte and pixels.
        init(rows: ArraySlice<UInt8>) throws {
            length = rows.count
            checksum = rows.withUnsafeBufferPointer { adler32(1, $0.baseAddress, uInt($0.count)) }
            // Diagrams are mostly flat colour, so unfiltered rows at level 3 are as small as libpng's.
            deflated = try Deflation.piece.compressing(rows, level: 3)
        }
    }

    package static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
    private static let zlibHeader: [UInt8] = [0x78, 0x5E]
    /// How a band ends, since it is flushed to a whole byte.
    private static let bandEnding: [UInt8] = [0x00, 0x00, 0xFF, 0xFF]
    private static let emptyFinalBlock: [UInt8] = [0x03, 0x00]
    private static let checksumLength: Int = 4

    static func file(width: Int, height: Int, hasAlpha: Bool, bands: [Band]) -> [UInt8] {
        var bytes = signature
        bytes += chunk("IHDR", bigEndian(UInt(width)) + bigEndian(UInt(height)) + [8, hasAlpha ? 6 : 2, 0, 0, 0])
        var checksum: UInt = 1
        for (index, band) in bands.enumerated() {
            checksum = adler32_combine(checksum, band.checksum, band.length)
            let ending = index == bands.count - 1 ? emptyFinalBlock + bigEndian(checksum) : []
            bytes += chunk("IDAT", (index == 0 ? zlibHeader : []) + band.deflated + ending)
        }
        bytes += chunk("IEND", [])
        return bytes
    }

    /// Whether a file is built as ours are: a flushed band to each chunk, an empty block at the end, and no other
    /// chunk than a snapshot's.
    static func wrote(_ png: [UInt8]) -> Bool {
        let chunks = chunks(of: png)
        let bands = chunks.filter { $0.type == "IDAT" }.map(\.content)
        guard let first = bands.first, let last = bands.last else { return false }
        let others = chunks.filter { $0.type != "IDAT" && !$0.content.starts(with: "FlowPress".utf8) }
        return others.map(\.type) == ["IHDR", "IEND"] && first.starts(with: zlibHeader)
            && bands.dropLast().allSatisfy { $0.reversed().starts(with: bandEnding.reversed()) }
            && last.dropLast(checksumLength).reversed().starts(with: (bandEnding + emptyFinalBlock).reversed())
    }

    package static func chunk(_ type: String, _ content: [UInt8]) -> [UInt8] {
        let body = Array(type.utf8) + content
        return bigEndian(UInt(content.count)) + body + bigEndian(checksum(body))
    }

    /// The chunks of a file, as far as it is whole.
    package static func chunks(of png: [UInt8]) -> [(type: String, content: ArraySlice<UInt8>)] {
        var chunks = [(type: String, content: ArraySlice<UInt8>)]()
        var rest = png.dropFirst(signature.count)
        while case let length = rest.prefix(4).reduce(0, { $0 << 8 | Int($1) }), rest.count >= length + 12 {
            chunks.append(
                (String(decoding: rest.dropFirst(4).prefix(4), as: UTF8.self), rest.dropFirst(8).prefix(length)))
            rest = rest.dropFirst(length + 12)
        }
        return chunks
    }

    /// The CRC-32 of PNG and zlib.
    package static func checksum(_ bytes: [UInt8]) -> UInt { crc32(0, bytes, uInt(bytes.count)) }

    private static func bigEndian(_ value: UInt) -> [UInt8] {
        [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) }
    }
}
