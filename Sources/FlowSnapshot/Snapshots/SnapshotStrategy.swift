import FlowModel
import FlowRender

/// What a snapshot stores, and how closely a drawing must match it.
public struct SnapshotStrategy: Hashable, Sendable {
    package let format: PictureFormat
    var tolerance: Double = 0
    var channelTolerance: Int = 0
    var pixelShare: Double = 0

    /// Text that covers positions and looks, and is the same on every machine with the same font.
    public static var geometry: SnapshotStrategy { geometry(tolerance: 0) }
    /// A PNG, compared as decoded pixels.
    public static var png: SnapshotStrategy { png(channelTolerance: 0) }
    /// SVG with real text, compared as text. It too is the same on every machine with the same font.
    public static var svg: SnapshotStrategy { SnapshotStrategy(format: .webSVG) }

    /// Geometry in which a position or size may be off by `tolerance` pixels, at zoom 1. Text and looks must be equal.
    public static func geometry(tolerance: Double) -> SnapshotStrategy {
        SnapshotStrategy(format: .geometry, tolerance: tolerance)
    }

    /// A PNG in which some pixels may differ.
    ///
    /// - Parameters:
    ///   - channelTolerance: How far a channel may be off, from 0 to 255, for its pixel to count as equal.
    ///   - pixelShare: The share of pixels, from 0 to 1, that may be off by more.
    /// - Returns: The strategy.
    public static func png(channelTolerance: Int = 0, pixelShare: Double = 0) -> SnapshotStrategy {
        SnapshotStrategy(format: .png, channelTolerance: channelTolerance, pixelShare: pixelShare)
    }

    var noun: String { format == .png ? "pixels" : format == .webSVG ? "SVG text" : "geometry" }

    package func validate() throws {
        guard tolerance >= 0, tolerance.isFinite else {
            throw FlowError(.usage, "the tolerance must be 0 or more pixels")
        }
        guard (0...255).contains(channelTolerance) else {
            throw FlowError(.usage, "the channel tolerance must be from 0 to 255")
        }
        guard (0...1).contains(pixelShare) else { throw FlowError(.usage, "the share of pixels must be from 0 to 1") }
    }
}
