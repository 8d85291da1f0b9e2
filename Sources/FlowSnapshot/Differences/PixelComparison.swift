import FlowModel
import FlowRender

/// Which pixels of two pictures differ. They are aligned at the top left, and a pixel that one lacks differs.
struct PixelComparison {
    let old: PixelImage
    let new: PixelImage
    let width: Int
    let height: Int
    private(set) var count: Int = 0
    /// The most by which a channel of any pixel differs.
    private(set) var largestStep: Int = 0
    /// Holds the pixels that differ.
    private(set) var bounds: FlowRect?
    private let channelTolerance: Int

    init(from old: PixelImage, to new: PixelImage, channelTolerance: Int) {
        (self.old, self.new, self.channelTolerance) = (old, new, channelTolerance)
        (width, height) = (max(old.width, new.width), max(old.height, new.height))
        guard old != new else { return }
        for y in 0..<height where !isRowEqual(y) {
            for x in 0..<width where differs(x, y) {
                count += 1
                largestStep = max(largestStep, step(x, y))
                let pixel = FlowRect(x: Double(x), y: Double(y), width: 1, height: 1)
                bounds = bounds?.union(pixel) ?? pixel
            }
        }
    }

    func differs(_ x: Int, _ y: Int) -> Bool { step(x, y) > channelTolerance }

    /// The change, unless the pictures are of one size and no more than `share` of their pixels differ.
    func change(allowing share: Double) -> FlowChange? {
        guard old.width == new.width, old.height == new.height else {
            return FlowChange(
                .repainted, "the PNG is now \(new.width)×\(new.height) pixels, not \(old.width)×\(old.height)")
        }
        guard let bounds, Double(count) > share * Double(width * height) else { return nil }
        let percent = 100 * Double(count) / Double(width * height)
        return FlowChange(
            .repainted,
            "\(counted(count, "pixel")) (\(percent < 0.01 ? "under 0.01" : percent.text)%) \(count == 1 ? "differs" : "differ") by up to "
                + "\(largestStep) of 255, within \(bounds.size.text) at \(bounds.x.text),\(bounds.y.text)")
    }

    private func isRowEqual(_ y: Int) -> Bool {
        guard old.width == new.width, y < min(old.height, new.height) else { return false }
        let row = y * width * 4..<(y + 1) * width * 4
        return old.rgba[row] == new.rgba[row]
    }

    private func step(_ x: Int, _ y: Int) -> Int {
        guard x < min(old.width, new.width), y < min(old.height, new.height) else { return 255 }
        let (a, b) = ((y * old.width + x) * 4, (y * new.width + x) * 4)
        var largest = 0
        for channel in 0..<4 { largest = max(largest, abs(Int(old.rgba[a + channel]) - Int(new.rgba[b + channel]))) }
        return largest
    }
}
