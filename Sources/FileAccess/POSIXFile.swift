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

/// An open file descriptor. Foundation's own reading cannot stop at a limit, nor read a pipe.
struct POSIXFile {
    static let chunkSize: Int = 1 << 16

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

    /// - Throws: `FlowError` as soon as it is plain that there are more bytes than the limit.
    func readToEnd(limit: Int = Limits.fileSize) throws -> Data {
        var status = stat()
        let expected = fstat(descriptor, &status) == 0 ? Int(status.st_size) : 0
        guard expected <= limit else { throw FlowError(.badInput, Limits.fileSizeMessage) }
        var data = Data(capacity: expected)
        let chunk = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: Self.chunkSize)
        defer { chunk.deallocate() }
        while case let count = try readSome(into: chunk), count > 0 {
            data.append(UnsafeBufferPointer(rebasing: chunk[..<count]))
            guard data.count <= limit else { throw FlowError(.badInput, Limits.fileSizeMessage) }
        }
        return data
    }

    /// Waits for at least one byte, and returns how many came, which is none at the end.
    func readSome(into buffer: UnsafeMutableBufferPointer<UInt8>) throws -> Int {
        while true {
            let count = read(descriptor, buffer.baseAddress, buffer.count)
            if count >= 0 { return count }
            if errno != EINTR { throw Failure() }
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
