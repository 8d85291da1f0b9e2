import FileAccess
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// What came of one input of a ``Batch`` or of ``MarkdownPages``.
public struct FileReport: Sendable {
    /// The input's path.
    public let input: String
    /// The files that were written; or, when only checking, those that are missing or stale.
    public private(set) var changed: [String] = []
    /// The files that were up to date, and so were left alone.
    public private(set) var unchanged: [String] = []
    /// The outputs of earlier runs that were removed; or, when only checking, that would be.
    public private(set) var removed: [String] = []
    /// How many diagrams of a page were drawn.
    public internal(set) var drawnDiagrams: Int = 0
    /// How many stay as they are, since FlowPress cannot draw them.
    public internal(set) var leftDiagrams: Int = 0
    /// What was wrong, but did not stop the work.
    public internal(set) var warnings: [Diagnostic] = []
    /// What stopped the work. It is empty on success.
    public internal(set) var errors: [FlowError] = []

    /// Runs the work for one input, and keeps what it throws.
    init(input: String, _ work: (inout FileReport) throws -> Void) {
        self.input = input
        do {
            try work(&self)
        } catch {
            errors.append(FlowError(wrapping: error))
        }
    }

    package init(unlisted folder: String, error: FlowError) { self.init(input: folder) { _ in throw error } }

    /// Writes a file, or only compares it.
    mutating func deliver(_ data: Data, to path: String, isChecking: Bool) throws {
        let differs =
            isChecking
            ? !Files.holds(data, at: path) && !Self.looksLike(data, at: path) : try Files.write(data, to: path)
        if differs { changed.append(path) } else { unchanged.append(path) }
    }

    mutating func remove(_ path: String, isChecking: Bool) throws {
        if !isChecking { try Files.remove(path) }
        removed.append(path)
    }

    /// A PNG from a machine with other versions of Cairo and zlib has other bytes, but is not stale.
    private static func looksLike(_ data: Data, at path: String) -> Bool {
        guard path.lowercasedExtension == "png", let stored = try? PixelImage(png: Files.read(path)),
            let fresh = try? PixelImage(png: data), stored.width == fresh.width, stored.height == fresh.height
        else { return false }
        // Cairo's versions differ in a few pixels of curves, and only slightly. A new colour changes far more of them.
        var (old, new, differing) = (stored.rgba[...], fresh.rgba[...], 0)
        while !old.isEmpty {
            defer { (old, new) = (old.dropFirst(4), new.dropFirst(4)) }
            let (a, b) = (old.prefix(4), new.prefix(4))
            guard a != b else { continue }
            let (alphaA, alphaB) = (Int(a.last ?? 0), Int(b.last ?? 0))
            let distance = zip(a, b).map { abs(Int($0) * alphaA - Int($1) * alphaB) / 255 }.max() ?? 0
            if distance > 32 { return false }
            if distance > 2 { differing += 1 }
        }
        return differing * 1000 <= fresh.width * fresh.height
    }
}

extension FlowError {
    package init(wrapping error: any Error) { self = error as? FlowError ?? FlowError(.badInput, "\(error)") }
}
