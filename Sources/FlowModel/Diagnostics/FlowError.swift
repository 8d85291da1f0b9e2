#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The error that FlowPress throws.
public struct FlowError: LocalizedError, Hashable, Sendable, CustomStringConvertible {
    /// Whose fault it is. The command's exit code follows from it.
    public enum Kind: Hashable, Sendable {
        /// An option has a value that makes no sense.
        case usage
        /// The input is malformed or past a limit.
        case badInput
        /// A file or font could not be read or written.
        case io
    }

    /// Whose fault it is.
    public var kind: Kind
    /// What is wrong, and where.
    public var diagnostic: Diagnostic

    /// Creates an error.
    public init(_ kind: Kind, _ message: String, subject: Diagnostic.Subject? = nil, location: TextLocation? = nil) {
        self.kind = kind
        diagnostic = Diagnostic(.error, message, subject: subject, location: location)
    }

    /// The diagnostic's text.
    public var description: String { diagnostic.description }

    /// The same text, for `localizedDescription`.
    public var errorDescription: String? { description }
}
