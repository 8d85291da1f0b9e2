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

/// Replaces a file in one step, so that no reader sees half of it, through a temporary file beside it.
package enum Replacement {
    private static let interruptions: [Int32] = [SIGINT, SIGTERM, SIGHUP]
    /// The longest chain of symbolic links that the system follows.
    private static let mostLinks: Int = 40

    /// The temporary files that exist, and how many there have been.
    private static let temporaries: Locked<(paths: Set<ExactPath>, count: Int)> = Locked(([], 0))

    /// Keeps the file's owner and mode, and the symbolic links that lead to it.
    static func write(_ data: Data, to named: String) throws {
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

    /// Lets Control-C and its kin end the process only after its temporary files are gone. A program calls this before
    /// it starts any thread.
    package static func tidyUpWhenInterrupted() {
        var signals = handledSignals
        pthread_sigmask(SIG_BLOCK, &signals, nil)
        #if canImport(Glibc)
            var thread = pthread_t()
        #else
            var thread: pthread_t?
        #endif
        pthread_create(&thread, nil, { _ in Replacement.awaitInterruption() }, nil)
    }

    /// Those that the parent has not told this process to ignore.
    private static var handledSignals: sigset_t {
        var signals = sigset_t()
        sigemptyset(&signals)
        for number in interruptions {
            let earlier = signal(number, SIG_IGN)
            signal(number, earlier)
            if earlier == nil { sigaddset(&signals, number) }
        }
        return signals
    }

    private static func awaitInterruption() -> UnsafeMutableRawPointer? {
        var (signals, number) = (sigset_t(), Int32(0))
        // This thread has the mask that its maker had just set.
        var blocked = sigset_t()
        pthread_sigmask(SIG_BLOCK, nil, &blocked)
        sigemptyset(&signals)
        for number in interruptions where sigismember(&blocked, number) == 1 { sigaddset(&signals, number) }
        guard sigwait(&signals, &number) == 0 else { return nil }
        // The lock is held to the end, so that no other thread makes another.
        temporaries.withLock { temporaries in
            for path in temporaries.paths { unlink(path.text.systemName) }
            pthread_sigmask(SIG_UNBLOCK, &signals, nil)
            raise(number)
        }
        return nil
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
        var (current, buffer) = (path, [CChar](repeating: 0, count: Int(PATH_MAX) + 1))
        for _ in 0..<mostLinks {
            let count = readlink(current.systemName, &buffer, buffer.count - 1)
            guard count > 0 else { return current }
            buffer[count] = 0
            current = current.parentPath.appendingPath(String(systemName: buffer))
        }
        throw POSIXFile.Failure(ELOOP)
    }

    /// A failure shows when the file is opened, with the system's reason.
    private static func makeFolder(_ path: String) {
        guard !path.isEmpty, FileStatus(path) == nil else { return }
        makeFolder(path.parentPath)
        mkdir(path.systemName, 0o777)
    }
}
