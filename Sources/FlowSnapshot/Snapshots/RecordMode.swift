import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// When a snapshot is written. A run that writes one fails, so that nothing is approved by accident.
public enum RecordMode: String, Hashable, Sendable, CaseIterable {
    /// When there is none yet.
    case missing
    /// Always.
    case all
    /// When there is none, or the drawing differs from it.
    case failed
    case never

    /// The mode that `FLOWPRESS_RECORD` names; without that, `never` where `CI` is set, and otherwise `missing`.
    ///
    /// - Throws: `FlowError` if the variable names no mode.
    public init(environment: [String: String]) throws {
        guard let name = environment["FLOWPRESS_RECORD"], !name.isEmpty else {
            self = ["", "0", "false"].contains(environment["CI"]?.lowercased() ?? "") ? .missing : .never
            return
        }
        guard let mode = RecordMode(rawValue: name.lowercased()) else {
            throw FlowError(.usage, "FLOWPRESS_RECORD must be missing, all, failed or never, not \(name.quoted)")
        }
        self = mode
    }
}
