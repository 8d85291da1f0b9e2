import FlowModel
import FlowRender

/// Pixels that can be changed.
struct Bitmap {
    private let width: Int
    private let height: Int
    private var rgba: [UInt8]

    var image: PixelImage { PixelImage(width: width, height: height, rgba: rgba) }

    init(width: Int, height: Int, color: FlowColor) {
        self.width = width
        self.height = height
        let row = Array(repeatElement(Self.bytes(of: color), count: width).joined())
        rgba = []
        rgba.reserveCapacity(row.count * height)
        for _ in 0..<height { rgba += row }
    }

    /// A picture at the top left of a transparent area.
    init(_ image: PixelImage, width: Int, height: Int) {
        self.init(width: width, height: height, color: .transparent)
        paste(image, x: 0, y: 0)
    }

    /// The later picture in pale grey, with the pixels that differ in red and a frame round them.
    init(highlighting comparison: PixelComparison, on later: PixelImage) throws {
        self.init(later, width: comparison.width, height: comparison.height)
        for start in stride(from: 0, to: rgba.count, by: 4) {
            let darkness = 765 - Int(rgba[start]) - Int(rgba[start + 1]) - Int(rgba[start + 2])
            let grey = UInt8(255 - darkness * Int(rgba[start + 3]) / (255 * 9))
            rgba[start] = grey
            rgba[start + 1] = grey
            rgba[start + 2] = grey
            rgba[start + 3] = 255
        }
        guard let bounds = comparison.bounds else { return }
        let red = Self.bytes(of: ChangeHighlights.removed)
        let orange = Self.bytes(of: ChangeHighlights.edited)
        // A single pixel would be overlooked without the frame.
        let columns = Int(bounds.x) - 6...Int(bounds.maxX) + 5
        let rows = Int(bounds.y) - 6...Int(bounds.maxY) + 5
        for x in columns { for y in [rows.lowerBound, rows.upperBound] { set(x, y, to: orange) } }
        for y in rows { for x in [columns.lowerBound, columns.upperBound] { set(x, y, to: orange) } }
        try comparison.forEachDifference { set($0, $1, to: red) }
    }

    private mutating func set(_ x: Int, _ y: Int, to color: [UInt8]) {
        guard (0..<width).contains(x), (0..<height).contains(y) else { return }
        rgba.replaceSubrange((y * width + x) * 4..<(y * width + x + 1) * 4, with: color)
    }

    /// Copies in a picture that fits.
    mutating func paste(_ image: PixelImage, x: Int, y: Int) {
        let length = image.width * 4
        for row in 0..<image.height {
            let start = ((y + row) * width + x) * 4
            rgba.replaceSubrange(start..<start + length, with: image.rgba[row * length..<(row + 1) * length])
        }
    }

    private static func bytes(of color: FlowColor) -> [UInt8] {
        [color.red, color.green, color.blue, color.opacity].map { UInt8(($0 * 255).rounded()) }
    }
}
