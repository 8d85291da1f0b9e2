#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

/// What the system knows of a file. Saving the file, in place or by renaming another over it, changes it.
package struct FileStatus: Equatable, Sendable {
    /// The same for every path that leads to one file.
    package struct Identity: Hashable, Sendable {
        fileprivate var device: Int
        fileprivate var inode: UInt64
    }

    package let identity: Identity
    let size: Int
    private let user: uid_t
    private let group: gid_t
    private let mode: mode_t
    private let modified: Duration

    /// Nil if there is no such file. Symbolic links are followed.
    package init?(_ path: String) {
        var status = stat()
        guard stat(path.systemName, &status) == 0 else { return nil }
        self.init(status)
    }

    init(_ status: stat) {
        #if canImport(Darwin)
            let time = status.st_mtimespec
        #else
            let time = status.st_mtim
        #endif
        identity = Identity(device: Int(truncatingIfNeeded: status.st_dev), inode: UInt64(status.st_ino))
        size = Int(status.st_size)
        user = status.st_uid
        group = status.st_gid
        mode = status.st_mode
        modified = .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
    }

    package var isFolder: Bool { mode & S_IFMT == S_IFDIR }
    package var isRegular: Bool { mode & S_IFMT == S_IFREG }
    var permissions: mode_t { mode & 0o777 }
    var owner: (user: uid_t, group: gid_t) { (user, group) }
}
