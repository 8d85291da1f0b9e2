import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

/// One of the process's three streams, or what stands in for it while a worker runs a command.
package enum StandardStream: Int32, Sendable {
    case input, output, messages

    /// What a command reads and has written.
    package struct Capture: Sendable {
        fileprivate var input: Data
        package fileprivate(set) var output: Data = Data()
        package fileprivate(set) var messages: Data = Data()
    }

    /// It is the whole process's, since a command writes from several threads.
    private static let capture: Locked<Capture?> = Locked(nil)

    /// Runs some work with the given input, and keeps what it writes. Only one such call may run at a time.
    package static func capturing<Result>(input: Data, _ work: () -> Result) -> (Result, Capture) {
        capture.withLock { $0 = Capture(input: input) }
        let result = work()
        return (result, capture.withLock { $0.take() } ?? Capture(input: input))
    }

    package static var areCaptured: Bool { capture.withLock { $0 != nil } }

    package var isTerminal: Bool { !Self.areCaptured && isatty(rawValue) == 1 }

    /// Whether a path such as `/dev/stdout` leads to this stream.
    func isFile(with status: FileStatus?) -> Bool { file.isFile(with: status) }

    static func readInput() throws -> Data {
        try capture.withLock { $0?.input } ?? input.file.readToEnd()
    }

    func write(_ data: Data) throws {
        let isCaptured = Self.capture.withLock { capture in
            if self == .messages { capture?.messages += data } else { capture?.output += data }
            return capture != nil
        }
        if !isCaptured { try file.writeAll(data) }
    }

    var file: POSIXFile { POSIXFile(descriptor: rawValue) }
}
