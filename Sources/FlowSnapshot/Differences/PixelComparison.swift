import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

/// Which pixels of two PNGs differ. They are aligned at the top left, and a pixel that one lacks differs.
struct PixelComparison {
    private typealias Row = (bytes: ArraySlice<UInt8>, channels: Int)

    let old: Data
    let new: Data
    let width: Int
    let height: Int
    private(set) var count: Int = 0
    /// The most by which a channel of any pixel differs.
    private(set) var largestStep: Int = 0
    /// Holds the pixels that differ.
    private(set) var bounds: FlowRect?
    private let sizes: [FlowSize]
    private let channelTolerance: Int

    init(from old: Data, to new: Data, channelTolerance: Int) throws {
        self.old = old
        self.new = new
        self.channelTolerance = channelTolerance
        let before = try PixelRows(png: old)
        let after = try PixelRows(png: new)
        width = max(before.width, after.width)
        height = max(before.height, after.height)
        sizes = [before, after].map { FlowSize(width: Double($0.width), height: Double($0.height)) }
        var count = 0
        var largestStep = 0
        var bounds = FlowRect?.none
        try forEachDifference(before, after) { x, y, step in
            let pixel = FlowRect(x: Double(x), y: Double(y), width: 1, height: 1)
            count = count + 1
            largestStep = max(largestStep, step)
            bounds = bounds?.union(pixel) ?? pixel
        }
        self.count = count
        self.largestStep = largestStep
        self.bounds = bounds
    }

    func forEachDifference(_ body: (_ x: Int, _ y: Int) -> Void) throws {
        try forEachDifference(PixelRows(png: old), PixelRows(png: new)) { x, y, _ in body(x, y) }
    }

    /// The change, unless the pictures are of one size and no more than `share` of their pixels differ.
    func change(allowing share: Double) -> FlowChange? {
        guard sizes[0] == sizes[1] else {
            let texts = sizes.map { "\(Int($0.width))×\(Int($0.height))" }
            return FlowChange(.repainted, "the PNG is now \(texts[1]) pixels, not \(texts[0])")
        }
        guard let bounds, Double(count) > share * Double(width * height) else { return nil }
        let percent = 100 * Double(count) / Double(width * height)
        return FlowChange(
            .repainted,
            "\(counted(count, "pixel")) (\(percent < 0.01 ? "under 0.01" : percent.text)%) \(count == 1 ? "differs" : "differ") by up to "
                + "\(largestStep) of 255, within \(bounds.size.text) at \(bounds.x.text),\(bounds.y.text)")
    }

    private func forEachDifference(
        _ before: PixelRows, _ after: PixelRows, _ body: (_ x: Int, _ y: Int, _ step: Int) -> Void
    ) throws {
        // Most of a row is the same, and a stretch of it is quickly compared.
        let stretch = 256
        for y in 0..<height {
            let first = try before.next() ?? ([], 4)
            let second = try after.next() ?? ([], 4)
            for start in stride(from: 0, to: width, by: stretch)
            where !Self.areEqual(first, second, from: start, count: stretch) {
                for x in start..<min(start + stretch, width) {
                    let step = Self.step(first, second, at: x)
                    if step > channelTolerance { body(x, y, step) }
                }
            }
        }
    }

    private static func areEqual(_ first: Row, _ second: Row, from start: Int, count: Int) -> Bool {
        guard first.channels == second.channels, first.bytes.count == second.bytes.count, !first.bytes.isEmpty else {
            return false
        }
        let offset = start * first.channels
        let length = min(count * first.channels, first.bytes.count - offset)
        return first.bytes.withUnsafeBytes { a in
            second.bytes.withUnsafeBytes { b in
                guard let a = a.baseAddress, let b = b.baseAddress else { return false }
                return memcmp(a + offset, b + offset, length) == 0
            }
        }
    }

    private static func step(_ first: Row, _ second: Row, at x: Int) -> Int {
        guard (x + 1) * first.channels <= first.bytes.count, (x + 1) * second.channels <= second.bytes.count else {
            return 255
        }
        func value(_ row: Row, _ channel: Int) -> Int {
            channel < row.channels ? Int(row.bytes[row.bytes.startIndex + x * row.channels + channel]) : 255
        }
        return (0..<4).reduce(0) { max($0, abs(value(first, $1) - value(second, $1))) }
    }
}
