import FlowModel

#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

/// How a run ended. Of several, the highest counts.
enum ExitCode: Int32, Comparable, CaseIterable {
    case success, checkFailed, usage, badInput, fileError

    init(_ error: FlowError) {
        switch error.kind {
        case .usage: self = .usage
        case .badInput: self = .badInput
        case .io: self = .fileError
        }
    }

    var meaning: String {
        switch self {
        case .success: "Done"
        case .checkFailed: "A check or comparison failed"
        case .usage: "Wrong usage"
        case .badInput: "Bad input"
        case .fileError: "A file could not be read or written"
        }
    }

    static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }

    /// Nothing is buffered, so the process can skip its libraries' tidying up.
    func exit() -> Never { _exit(rawValue) }
}
