import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Writes a file atomically, so that parallel tests never read half of one, and makes its folder if need be.
func writeFile(_ data: Data, to url: URL) throws {
    do {
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: url, options: .atomic)
    } catch {
        throw FlowError(.io, "cannot write \(url.path): \(reason(for: error))")
    }
}

/// A file's contents, or nil if there is no such file.
func readFileIfPresent(_ url: URL) throws -> Data? {
    guard FileManager.default.fileExists(atPath: url.path) else { return nil }
    do {
        return try Data(contentsOf: url)
    } catch {
        throw FlowError(.io, "cannot read \(url.path): \(reason(for: error))")
    }
}

private func reason(for error: any Error) -> String {
    switch (error as? CocoaError)?.code {
    case .fileReadNoPermission?, .fileWriteNoPermission?: "permission denied"
    case .fileWriteOutOfSpace?: "the disk is full"
    case .fileWriteVolumeReadOnly?: "the volume is read-only"
    case .fileWriteFileExists?: "a file is in the place of its folder"
    default: "\(error)"
    }
}
