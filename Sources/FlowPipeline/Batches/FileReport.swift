import FileAccess
import FlowModel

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

    /// Writes some files, or none if one of them is refused; or only compares them.
    mutating func deliver(_ files: [Delivery], isChecking: Bool) throws {
        if !isChecking, files.count > 1 { for file in files { try file.verify() } }
        for file in files {
            let differs = isChecking ? !file.isUpToDate : try Files.write(file.data, to: file.path, claim: file.claim)
            if differs { changed.append(file.path) } else { unchanged.append(file.path) }
        }
    }

    mutating func remove(_ path: String, isChecking: Bool, if isOurs: (Data) -> Bool) throws {
        if try Files.remove(path, isChecking: isChecking, if: isOurs) { removed.append(path) }
    }
}

extension FlowError {
    package init(wrapping error: any Error) { self = error as? FlowError ?? FlowError(.badInput, "\(error)") }
}
