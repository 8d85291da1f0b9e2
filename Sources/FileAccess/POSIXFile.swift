import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// An open file descriptor. Foundation's own reading cannot stop at a limit, nor read a pipe.
struct POSIXFile {
    static let standardInput: POSIXFile = POSIXFile(descriptor: STDIN_FILENO)
    static let standardOutput: POSIXFile = POSIXFile(descriptor: STDOUT_FILENO)
    static let standardError: POSIXFile = POSIXFile(descriptor: STDERR_FILENO)
    static let outputStreams: [POSIXFile] = [standardOutput, standardError]

    /// What the system said of a call that failed.
    struct Failure: Error {
        let reason: String

        init(_ code: Int32 = errno) { reason = String(cString: strerror(code)) }
    }

    let descriptor: Int32

    /// Opens a file for the time of a closure.
    static func with<Result>(_ path: String, flags: Int32, _ body: (POSIXFile) throws -> Result) throws -> Result {
        let file = try POSIXFile(opening: path, flags: flags)
        defer { close(file.descriptor) }
        return try body(file)
    }

    /// - Throws: `FlowError` as soon as it is plain that there is more than `Limits.fileSize`.
    func readToEnd() throws -> Data {
        var status = stat()
        let expected = fstat(descriptor, &status) == 0 ? Int(status.st_size) : 0
        guard expected <= Limits.fileSize else { throw FlowError(.badInput, Limits.fileSizeMessage) }
        var data = Data(capacity: expected)
        let chunk = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 1 << 16)
        defer { chunk.deallocate() }
        while true {
            let count = read(descriptor, chunk.baseAddress, chunk.count)
            if count == 0 { return data }
            if count < 0, errno != EINTR { throw Failure() }
            data.append(UnsafeBufferPointer(rebasing: chunk[..<max(0, count)]))
            guard data.count <= Limits.fileSize else { throw FlowError(.badInput, Limits.fileSizeMessage) }
        }
    }

    func isFile(with other: FileStatus?) -> Bool {
        var status = stat()
        return other != nil && fstat(descriptor, &status) == 0 && FileStatus(status).identity == other?.identity
    }

    func writeAll(_ data: Data) throws {
        try data.withUnsafeBytes { bytes in
            var written = 0
            while written < bytes.count {
                let count = write(descriptor, bytes.baseAddress?.advanced(by: written), bytes.count - written)
                if count < 0, errno != EINTR { throw Failure() }
                written += max(0, count)
            }
        }
    }
}

extension POSIXFile {
    /// Whoever opens it closes it.
    init(opening path: String, flags: Int32) throws {
        descriptor = open(path.systemName, flags | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw Failure() }
    }
}
