import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A picture as decoded pixels.
public struct PixelImage: Hashable, Sendable {
    /// The number of columns.
    public let width: Int
    /// The number of rows.
    public let height: Int
    /// Red, green, blue and straight alpha for each pixel, row by row from the top.
    public let rgba: [UInt8]

    package init(width: Int, height: Int, rgba: [UInt8]) {
        precondition(width > 0 && height > 0 && rgba.count == width * height * 4)
        self.width = width
        self.height = height
        self.rgba = rgba
    }

    /// Decodes a PNG file of at most 32,767 pixels a side.
    ///
    /// - Throws: `FlowError` if the file is damaged or too large.
    public init(png: Data) throws {
        let bytes = Array(png)
        let decoded = DecodedImage.claimedPixels(of: bytes) <= Double(Limits.pixels) ? CairoSurface(png: bytes) : nil
        guard let decoded, decoded.isValid else {
            throw FlowError(.badInput, "not a PNG file, or one too large to decode (32,767 pixels a side)")
        }
        // Cairo decodes into one of several formats, and a copy brings them all to the same one.
        let surface = CairoSurface(copying: decoded)
        var rgba = [UInt8](repeating: 0, count: surface.width * surface.height * 4)
        surface.copyPixels(into: &rgba, offset: 0, rowLength: surface.width * 4, channels: 4)
        guard !rgba.isEmpty else { throw FlowError(.io, "there is not enough memory to decode the PNG") }
        self.init(width: surface.width, height: surface.height, rgba: rgba)
    }

    /// Encodes the pixels as a PNG file.
    public func pngData() throws -> Data {
        let bands = try stride(from: 0, to: height, by: 128).map { top in
            var rows: [UInt8] = []
            for row in top..<min(top + 128, height) {
                rows.append(0)
                rows += rgba[row * width * 4..<(row + 1) * width * 4]
            }
            return try PNGEncoder.Band(rows: rows[...])
        }
        return Data(PNGEncoder.file(width: width, height: height, hasAlpha: true, bands: bands))
    }
}
