import CZlib
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The two forms in which zlib compresses for us.
enum Deflation {
    /// A part of a bare stream that ends on a byte, so that another can follow.
    case piece
    case gzipFile

    /// On flat colour zlib mostly slides its hash table, and a smaller table halves its time.
    private static let memoryLevel: Int32 = 6
    private static let windowBits: Int32 = 15
    /// What zlib takes as the wish for gzip's header, when it is added to the window's bits.
    private static let gzipBit: Int32 = 16

    func compressing(_ bytes: ArraySlice<UInt8>, level: Int32) throws -> [UInt8] {
        var stream = z_stream()
        let status = deflateInit2_(
            &stream, level, Z_DEFLATED, self == .piece ? -Self.windowBits : Self.windowBits + Self.gzipBit,
            Self.memoryLevel, Z_DEFAULT_STRATEGY, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
        guard status == Z_OK else { throw FlowError(.io, "there is not enough memory to compress the picture") }
        defer { deflateEnd(&stream) }
        let capacity = Int(deflateBound(&stream, uLong(bytes.count))) + 16
        let output = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: capacity)
        defer { output.deallocate() }
        bytes.withUnsafeBufferPointer { input in
            stream.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
            stream.avail_in = uInt(input.count)
            stream.next_out = output.baseAddress
            stream.avail_out = uInt(capacity)
            deflate(&stream, self == .piece ? Z_SYNC_FLUSH : Z_FINISH)
        }
        return Array(output.prefix(Int(stream.total_out)))
    }
}

extension Data {
    package func gzipped() throws -> Data {
        Data(try Deflation.gzipFile.compressing(ArraySlice(self), level: Z_DEFAULT_COMPRESSION))
    }
}
