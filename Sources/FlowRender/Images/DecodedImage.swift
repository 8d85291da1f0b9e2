import FlowMarks
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A PNG file and its pixels. Nothing writes to the pixels, which makes them safe to share between threads.
final class DecodedImage: StoredImage, @unchecked Sendable {
    let png: [UInt8]
    let surface: CairoSurface

    /// Nil if the file is damaged.
    init?(png: [UInt8]) {
        let decoded = CairoSurface(png: png)
        guard decoded.isValid else { return nil }
        self.png = png
        surface = CairoSurface(copying: decoded)
        guard surface.isValid else { return nil }
    }

    var size: FlowSize { FlowSize(width: Double(surface.width), height: Double(surface.height)) }
    var dataAddress: String { "data:image/png;base64," + Data(png).base64EncodedString() }
    /// Stands for the image in geometry.
    var fingerprint: String { Self.fingerprint(of: png) }

    static func fingerprint(of png: [UInt8]) -> String { "crc32:" + String(PNGEncoder.checksum(png), radix: 16) }

    /// The pixels that a PNG's header claims. Cairo would allocate them before it finds the file damaged.
    static func claimedPixels(of png: [UInt8]) -> Double {
        [16, 20].map { png.dropFirst($0).prefix(4).reduce(0.0) { $0 * 256 + Double($1) } }.reduce(1, *)
    }
}
