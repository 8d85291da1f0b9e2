import FlowLayout
import FlowMarks
import FlowModel

/// Paints a picture as pixels, in bands that threads share.
///
/// The bands depend only on the picture's size, so the bytes never depend on the number of threads.
struct RasterPainter: Sendable {
    /// Within Cairo's limit of 32,767 pixels a side.
    private static let tileWidth: Int = 16_384

    private let picture: Picture
    private let transform: Viewport
    private let width: Int
    private let height: Int
    private let bandHeight: Int

    /// - Parameter scale: Device pixels for each pixel, which may be fewer than the picture asks for.
    init(_ picture: Picture, scale: Double) {
        self.picture = picture
        transform = picture.viewport.scaled(by: scale)
        width = max(1, Int((picture.size.width * scale).rounded()))
        height = max(1, Int((picture.size.height * scale).rounded()))
        bandHeight = (8_000_000 / width).clamped(1, 128)
    }

    func png() throws -> [UInt8] {
        let hasAlpha = picture.background.opacity < 1
        let bands = try mapBands { top in
            try PNGEncoder.Band(rows: rows(from: top, channels: hasAlpha ? 4 : 3, margin: 1))
        }
        return PNGEncoder.file(width: width, height: height, hasAlpha: hasAlpha, bands: bands)
    }

    func pixels() throws -> PixelImage {
        let bands = try mapBands { try rows(from: $0, channels: 4, margin: 0) }
        return PixelImage(width: width, height: height, rgba: bands.reduce(into: []) { $0 += $1 })
    }

    private func mapBands<Band: Sendable>(_ body: @Sendable (_ top: Int) throws -> Band) throws -> [Band] {
        try parallelMap(count: (height + bandHeight - 1) / bandHeight) { index in
            Result { try body(index * bandHeight) }
        }.map { try $0.get() }
    }

    /// - Parameter margin: The number of zero bytes before each row.
    private func rows(from top: Int, channels: Int, margin: Int) throws -> ArraySlice<UInt8> {
        let rowCount = min(bandHeight, height - top)
        let rowLength = margin + width * channels
        var bytes = [UInt8](repeating: 0, count: rowCount * rowLength + 1)
        for left in stride(from: 0, to: width, by: Self.tileWidth) {
            let columns = min(Self.tileWidth, width - left)
            let surface = CairoSurface(width: columns, height: rowCount)
            let tile = FlowRect(x: Double(left), y: Double(top), width: Double(columns), height: Double(rowCount))
            let pageSize = FlowSize(width: Double(width), height: Double(height))
            try CairoCanvas(surface, transform: transform, pageSize: pageSize, tile: tile).paint(
                picture, text: .outlines)
            surface.copyPixels(into: &bytes, offset: margin + left * channels, rowLength: rowLength, channels: channels)
        }
        return bytes.dropLast()
    }
}
