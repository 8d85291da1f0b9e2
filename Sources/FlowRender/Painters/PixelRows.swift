import CZlib
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Reads a PNG row by row. A large one that FlowPress wrote is never held whole.
package final class PixelRows {
    /// A picture with more pixels than this takes too much memory to decode at once.
    package static let mostHeldPixels: Int = 16_000_000

    package let width: Int
    package let height: Int
    private let png: Data
    private var channels: Int = 4
    private var decoded: PixelImage?
    private var nextRow: Int = 0
    /// zlib needs its stream and its input to stay where they are.
    private let stream: UnsafeMutablePointer<z_stream> = .allocate(capacity: 1)
    private var deflated: UnsafeMutableBufferPointer<UInt8>?

    /// - Throws: `FlowError` if the file is damaged or too large.
    package init(png: Data) throws {
        self.png = png
        stream.initialize(to: z_stream())
        let chunks = PNGEncoder.chunks(of: Array(png))
        let header = Array(chunks.first { $0.type == "IHDR" }?.content ?? [])
        let sides = [header.prefix(4), header.dropFirst(4).prefix(4)].map { Double($0.reduce(0) { $0 << 8 | Int($1) }) }
        let isPlain =
            [[8, 2, 0, 0, 0], [8, 6, 0, 0, 0]].contains(Array(header.dropFirst(8)))
            && !chunks.contains { $0.type == "tRNS" }
        guard isPlain, (Double(Self.mostHeldPixels)...Double(Limits.pixels)).contains(sides[0] * sides[1]),
            inflateInit_(stream, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK
        else {
            let image = try PixelImage(png: png)
            width = image.width
            height = image.height
            decoded = image
            return
        }
        width = Int(sides[0])
        height = Int(sides[1])
        channels = header[9] == 2 ? 3 : 4
        let data = chunks.filter { $0.type == "IDAT" }.flatMap(\.content)
        deflated = .allocate(capacity: data.count)
        _ = deflated?.initialize(from: data)
        (stream.pointee.next_in, stream.pointee.avail_in) = (deflated?.baseAddress, uInt(data.count))
    }

    deinit {
        inflateEnd(stream)
        stream.deallocate()
        deflated?.deallocate()
    }

    /// The next row's pixels, each of three or four bytes, or nil after the last.
    package func next() throws -> (bytes: ArraySlice<UInt8>, channels: Int)? {
        guard nextRow < height else { return nil }
        defer { nextRow += 1 }
        if decoded == nil, let row = inflatedRow() { return (row, channels) }
        let image = try decoded ?? PixelImage(png: png)
        decoded = image
        return (image.rgba[nextRow * width * 4..<(nextRow + 1) * width * 4], 4)
    }

    /// Nil if the row is filtered, as none of ours is, or damaged.
    private func inflatedRow() -> ArraySlice<UInt8>? {
        var row = [UInt8](repeating: 0, count: 1 + width * channels)
        row.withUnsafeMutableBufferPointer { buffer in
            (stream.pointee.next_out, stream.pointee.avail_out) = (buffer.baseAddress, uInt(buffer.count))
            inflate(stream, Z_NO_FLUSH)
        }
        return stream.pointee.avail_out == 0 && row[0] == 0 ? row.dropFirst() : nil
    }
}
