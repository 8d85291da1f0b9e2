import FlowLayout
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// What changed from one drawing to another, in words and as a picture.
///
///     let difference = try FlowDifference(from: Snapshot(Scene(old)), to: Snapshot(Scene(new)))
///     print(difference)  // node "Back order" moved 3 px down, with 2 edges
public struct FlowDifference: Sendable, CustomStringConvertible {
    /// The changes, most important first. There are none if the drawings agree within the tolerance.
    public private(set) var changes: [FlowChange]
    /// Another font or version of the layout, if the drawings differ and that is the likely reason.
    public let cause: String?

    let geometry: GeometryComparison?
    let pixels: PixelComparison?

    /// Compares two snapshots.
    ///
    /// - Parameters:
    ///   - old: The earlier drawing.
    ///   - new: The later drawing.
    ///   - strategy: What decides whether they differ. The changes are named from their geometry in any case.
    /// - Throws: `FlowError` if a snapshot lacks what the strategy compares, or a tolerance makes no sense.
    public init(from old: Snapshot, to new: Snapshot, as strategy: SnapshotStrategy = .geometry) throws {
        try self.init(from: old, to: new, as: strategy, hidesMoves: false)
    }

    /// With `hidesMoves`, the geometry of a graph is compared as if all that the two share had stayed in its place.
    package init(from old: Snapshot, to new: Snapshot, as strategy: SnapshotStrategy, hidesMoves: Bool) throws {
        try strategy.validate()
        var geometry: GeometryComparison?
        var unseen: [FlowChange] = []
        if let before = old.geometry, let after = new.geometry {
            let isAligned = hidesMoves && strategy.format == .geometry && before.kind == .graph && after.kind == .graph
            var comparison = GeometryComparison(
                from: isAligned ? before.aligned(with: after) : before, to: after, tolerance: strategy.tolerance)
            if isAligned { comparison.dropChangesOfPlace() }
            unseen = comparison.changesOfDanglingEdges + comparison.changes(from: old.payloads, to: new.payloads)
            geometry = comparison
        }
        var named = geometry?.changes ?? []
        var pixels = PixelComparison?.none
        switch (strategy.format, old.picture, new.picture) {
        case (.geometry, _, _) where geometry != nil: break
        case (.png, .png, .png):
            pixels = try PixelComparison(from: old.data, to: new.data, channelTolerance: strategy.channelTolerance)
            named = pixels?.change(allowing: strategy.pixelShare).map { named + [$0] } ?? []
        case (.webSVG, .svg(let before), .svg(let after)):
            let before = Self.withoutEdgeIDs(before)
            let after = Self.withoutEdgeIDs(after)
            named = before == after ? [] : named.isEmpty ? [Self.change(fromSVG: before, to: after)] : named
        default:
            throw FlowError(.usage, "the two cannot be compared: only one of them has \(strategy.noun)")
        }
        changes = (named + unseen).byImportance
        geometry?.include(unseen)
        self.geometry = geometry
        self.pixels = pixels
        cause = named.isEmpty ? nil : geometry.flatMap { Self.cause(from: $0.old, to: $0.new) }
    }

    /// Adds the changes of a graph that lies inside this one.
    package mutating func include(_ inner: FlowDifference, inSubgraph name: String) {
        let prefixed = inner.changes.map {
            FlowChange(kind: $0.kind, name: $0.name, subject: nil, description: "in subgraph \(name.quoted): \($0)")
        }
        changes = (changes + prefixed).byImportance
    }

    /// The cause if there is one, and a line for each change.
    public var description: String { ((cause.map { [$0] } ?? []) + changes.map(\.description)).joined(separator: "\n") }

    /// A PNG of the later drawing with what was added in green, what was removed in red, and what moved in blue
    /// beside its ghost. Other changes are orange. Where only pixels are known, those that differ are red.
    public func picture() throws -> Data { try DifferencePanels(self).difference.pngData() }

    /// A PNG of the earlier drawing, the ``picture()`` and the later drawing, each under a caption.
    public func strip() throws -> Data { try DifferencePanels(self).strip().pngData() }

    private static func cause(from old: Geometry, to new: Geometry) -> String? {
        if let before = old.font, let after = new.font, before != after {
            return "the font is now \(after.quoted), not \(before.quoted)"
        }
        guard let before = old.layoutVersion, let after = new.layoutVersion, before != after else { return nil }
        return "FlowPress's layout is now version \(after), not \(before)"
    }

    /// A new id on the same wiring is no change.
    private static func withoutEdgeIDs(_ svg: String) -> String {
        let pieces = svg.split(separator: "<", omittingEmptySubsequences: false).map { piece in
            guard piece.hasPrefix("g class=\"fp-edge"), let end = piece.firstIndex(of: ">") else { return piece }
            return piece.split(separator: "\"", maxSplits: 2).prefix(2).joined(separator: "\"") + "\"" + piece[end...]
        }
        return pieces.joined(separator: "<")
    }

    private static func change(fromSVG old: String, to new: String) -> FlowChange {
        let before = old.split(separator: "\n")
        let after = new.split(separator: "\n")
        let index = zip(before, after).prefix { $0 == $1 }.count
        let lines = quotedPair(String(before.dropFirst(index).first ?? ""), String(after.dropFirst(index).first ?? ""))
        return FlowChange(.repainted, "line \(index + 1) of the SVG is now \(lines.new), not \(lines.old)")
    }
}
