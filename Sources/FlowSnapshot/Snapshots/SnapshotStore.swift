import FileAccess
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A folder of snapshots. Many threads may use it at once.
///
///     let result = try SnapshotStore(folder: url).verify(Scene(document), named: "checkout")
///     if let message = result.failureMessage { print(message) }
public struct SnapshotStore: Sendable {
    /// Where the snapshots are.
    public let folder: URL
    /// When they are written.
    public let record: RecordMode
    /// Where the pictures of failures go.
    public let artifacts: URL

    /// Opens a folder, which need not exist yet.
    ///
    /// - Parameters:
    ///   - folder: Where the snapshots are.
    ///   - record: When they are written. By default the environment decides.
    ///   - artifacts: Where the pictures of failures go. By default that is a folder of its own, in the one that
    ///     `FLOWPRESS_ARTIFACTS` names or else in the temporary one.
    /// - Throws: `FlowError` if `FLOWPRESS_RECORD` is needed and names no mode.
    public init(folder: URL, record: RecordMode? = nil, artifacts: URL? = nil) throws {
        let environment = ProcessInfo.processInfo.environment
        self.folder = folder
        self.record = try record ?? RecordMode(environment: environment)
        let base = environment["FLOWPRESS_ARTIFACTS"].flatMap { $0.isEmpty ? nil : URL(fileURLWithPath: $0) }
        // Folders of one name in different places must not share their pictures.
        let tag = String(PNGEncoder.checksum(Array(folder.absoluteURL.path.utf8)), radix: 16)
        let own = "flowpress-\(folder.lastPathComponent)-\(tag)"
        self.artifacts = artifacts ?? (base ?? FileManager.default.temporaryDirectory).appendingPathComponent(own)
    }

    /// Compares a scene with its snapshot, records it if the mode says so, and draws what differs.
    ///
    /// - Parameters:
    ///   - scene: The drawing.
    ///   - name: The snapshot's file name, without an extension. Slashes make folders.
    ///   - strategy: What is stored, and how closely it must match.
    /// - Returns: The outcome, and what changed.
    /// - Throws: `FlowError` for a name or tolerance that makes no sense, or a snapshot that cannot be written.
    public func verify(_ scene: Scene, named name: String, as strategy: SnapshotStrategy = .geometry) throws
        -> SnapshotResult
    {
        try strategy.validate()
        let path = try Self.path(of: name, as: strategy)
        let actual = try Snapshot(scene, as: strategy)
        var result = SnapshotResult(name: name, outcome: .missing, file: folder.appendingPathComponent(path))
        let strip = artifacts.appendingPathComponent(path + ".diff.png")
        if FileStatus(result.file.path) != nil {
            let stored = try Files.read(result.file.path)
            result.outcome = .passed
            if stored != actual.data { compare(actual, with: stored, as: strategy, strip: strip, into: &result) }
        }
        // The picture of a failure that has been mended would mislead.
        if result.strip == nil { _ = try? Files.remove(strip.path, if: OwnPicture.matches) }

        switch (record, result.outcome) {
        case (.all, _), (.failed, .failed), (.failed, .missing), (.missing, .missing):
            let claim = Claim.own(wayOut: "keep the snapshots in another folder", isOurs: Snapshot.isOurs)
            try Files.write(actual.data, to: result.file.path, claim: claim)
            result.outcome = .recorded
            // Geometry cannot be looked at. The snapshot stands even if its picture cannot be written.
            if result.strip == nil, strategy.format == .geometry, (try? write(scene.data(as: .png), to: strip)) != nil {
                result.firstPicture = strip
            }
        default: break
        }
        return result
    }

    /// The files of a strategy's kind in the folder that belong to none of some names, sorted.
    public func obsoleteFiles(keeping names: [String], as strategy: SnapshotStrategy = .geometry) -> [URL] {
        let kept = Set(names.compactMap { try? ExactPath(Self.path(of: $0, as: strategy)) })
        let paths = (try? FolderListing(of: folder.path, includingHidden: true).files) ?? []
        return paths.filter {
            $0.hasSuffix("." + strategy.format.fileExtension) && !$0.hasSuffix(".diff.png")
                && !kept.contains(ExactPath($0))
        }
        .map { folder.appendingPathComponent($0) }
    }

    private func compare(
        _ actual: Snapshot, with stored: Data, as strategy: SnapshotStrategy, strip: URL,
        into result: inout SnapshotResult
    ) {
        func reason(_ error: any Error) -> String { (error as? FlowError)?.diagnostic.message ?? "\(error)" }
        do {
            let difference = try FlowDifference(from: Snapshot(data: stored), to: actual, as: strategy)
            guard !difference.changes.isEmpty else { return }
            result.outcome = .failed
            result.difference = difference
            try write(difference.strip(), to: strip)
            result.strip = strip
        } catch {
            result.outcome = .failed
            result.problem =
                (result.difference == nil ? "the snapshot cannot be used: " : "no picture: ") + reason(error)
        }
    }

    private func write(_ picture: Data, to file: URL) throws {
        let claim = Claim.own(wayOut: "name another folder for artifacts", isOurs: OwnPicture.matches)
        try Files.write(picture, to: file.path, claim: claim)
    }

    /// Signs that some file system forbids are percent-encoded, so that different names keep different files.
    private static func path(of name: String, as strategy: SnapshotStrategy) throws -> String {
        guard
            name.split(separator: "/", omittingEmptySubsequences: false).allSatisfy({ !["", ".", ".."].contains($0) })
        else {
            throw FlowError(.usage, "the snapshot name \(name.quoted) must be a relative path without \".\" or \"..\"")
        }
        let encoded = name.unicodeScalars.map { scalar in
            guard scalar < " " || "%\\:*?\"<>|".unicodeScalars.contains(scalar) else { return String(scalar) }
            return (scalar.value < 16 ? "%0" : "%") + String(scalar.value, radix: 16, uppercase: true)
        }
        return encoded.joined() + "." + strategy.format.fileExtension
    }
}
