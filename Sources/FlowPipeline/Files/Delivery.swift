import FileAccess
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A file that is ready to be written.
struct Delivery {
    /// How far a channel may be off in any pixel of a PNG that looks the same, and in one pixel of so many.
    private static let unseenDistance: Int = 2
    private static let greatestDistance: Int = 32
    private static let pixelsForEachDifference: Int = 1000

    let data: Data
    let path: String
    let claim: Claim

    /// Throws if what is there must stay.
    func verify() throws { try Files.verify(claim, toWrite: data, to: path) }

    /// Whether the file there is as good as this one.
    var isUpToDate: Bool { Files.holds(data, at: path) || looksTheSame }

    /// A PNG from a machine with other versions of Cairo and zlib has other bytes, but is not stale.
    private var looksTheSame: Bool {
        guard path.lowercasedExtension == "png", let stored = try? PixelImage(png: Files.read(path)),
            let fresh = try? PixelImage(png: data), stored.width == fresh.width, stored.height == fresh.height
        else { return false }
        // Cairo's versions differ in a few pixels of curves, and only slightly. A new colour changes far more of them.
        var old = stored.rgba[...]
        var new = fresh.rgba[...]
        var differing = 0
        while !old.isEmpty {
            defer { (old, new) = (old.dropFirst(4), new.dropFirst(4)) }
            let a = old.prefix(4)
            let b = new.prefix(4)
            guard a != b else { continue }
            let alphaA = Int(a.last ?? 0)
            let alphaB = Int(b.last ?? 0)
            let distance = zip(a, b).map { abs(Int($0) * alphaA - Int($1) * alphaB) / 255 }.max() ?? 0
            if distance > Self.greatestDistance { return false }
            if distance > Self.unseenDistance { differing += 1 }
        }
        return differing * Self.pixelsForEachDifference <= fresh.width * fresh.height
    }
}
