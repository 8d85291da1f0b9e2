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

/// Replaces a file in one step, so that no reader sees half of it, through a temporary file beside it.
enum Replacement {
    /// The longest chain of symbolic links that the system follows.
    private static let mostLinks: Int = 40

    /// The temporary files that exist, and how many there have been.
    private static let temporaries: Locked<(paths: Set<ExactPath>, count: Int)> = Locked(([], 0))

    /// Keeps the file's owner and mode, and the symbolic links that lead to it.
    static func write(_ data: Data, to named: String, claim: Claim) throws {
        let path = try target(of: named)
        let old = FileStatus(path)
        // The superuser may write anything, but a file that nobody else may is meant to stay.
        if let old, old.permissions & 0o222 == 0 || access(path.systemName, W_OK) != 0 {
            throw POSIXFile.Failure(EACCES)
        }
        makeFolder(path.parentPath)
        let (temporary, file) = try makeTemporary(in: path.parentPath)
        defer {
            close(file.descriptor)
            temporaries.withLock { if $0.paths.remove(temporary) != nil { unlink(temporary.text.systemName) } }
        }
        let hasOwner = old.map { fchown(file.descriptor, $0.owner.user, $0.owner.group) == 0 } ?? true
        if let old { fchmod(file.descriptor, old.permissions) }
        try file.writeAll(data)
        // As late as can be, so that a save in the meantime is seen.
        try claim.verify(at: named)
        try temporaries.withLock { temporaries in
            guard hasOwner else {
                // Only writing into another's file keeps it theirs. The temporary file has shown that there is room,
                // and the lock holds an interruption back.
                ftruncate(file.descriptor, 0)
                return try POSIXFile.with(path, flags: O_WRONLY | O_TRUNC) { try $0.writeAll(data) }
            }
            guard rename(temporary.text.systemName, path.systemName) == 0 else { throw POSIXFile.Failure() }
            temporaries.paths.remove(temporary)
        }
    }

    /// Removes the temporary files, and lets no thread make another until the process has ended.
    static func abandon(thenEnd end: () -> Void) {
        temporaries.withLock { temporaries in
            for path in temporaries.paths { unlink(path.text.systemName) }
            end()
        }
    }

    private static func makeTemporary(in folder: String) throws -> (ExactPath, POSIXFile) {
        try temporaries.withLock { temporaries in
            temporaries.count += 1
            let path = ExactPath(folder.appendingPath(".flowpress-\(getpid())-\(temporaries.count).tmp"))
            let file = try POSIXFile(opening: path.text, flags: O_WRONLY | O_CREAT | O_EXCL)
            temporaries.paths.insert(path)
            return (path, file)
        }
    }

    /// Where symbolic links lead, even if nothing is there yet.
    private static func target(of path: String) throws -> String {
        var current = path
        var buffer = [CChar](repeating: 0, count: Int(PATH_MAX) + 1)
        for _ in 0..<mostLinks {
            let count = readlink(current.systemName, &buffer, buffer.count - 1)
            guard count > 0 else { return current }
            buffer[count] = 0
            current = current.parentPath.appendingPath(String(systemName: buffer))
        }
        throw POSIXFile.Failure(ELOOP)
    }

    /// A failure shows when the file is opened, with the system's reason.
    static func makeFolder(_ path: String) {
        guard !path.isEmpty, FileStatus(path) == nil else { return }
        makeFolder(path.parentPath)
        mkdir(path.systemName, 0o777)
    }
}
