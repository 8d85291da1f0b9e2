import FlowModel

#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

/// The files in a folder and below it, without `node_modules` and the folders of version control.
package struct FolderListing {
    private static let foreignFolders: Set<String> = [".", "..", "node_modules", ".git", ".hg", ".svn"]
    /// Folders that all link to each other would be listed in every order.
    private static let mostWaysToAFolder: Int = 32

    /// Relative to the folder, and sorted.
    package private(set) var files: [String] = []
    /// The subfolders that could not be listed, each with its reason.
    package private(set) var failures: [(folder: String, error: FlowError)] = []

    /// - Throws: `FlowError` if the folder itself cannot be listed.
    package init(of folder: String, excluding excluded: String? = nil, includingHidden: Bool = false) throws {
        let barred = [folder, excluded].compactMap { $0.flatMap { FileStatus($0) }?.identity }
        var found: [ExactPath] = []
        var visits: [FileStatus.Identity: Int] = [:]
        // Symbolic links may lead in a circle, so no folder is entered from within itself.
        var pending: ArraySlice<(path: String, barred: [FileStatus.Identity])> = [("", barred)]
        while let (current, barred) = pending.popFirst() {
            let names: [String]
            do {
                names = try Files.explaining("list", folder.appendingPath(current)) {
                    try Self.names(in: folder.appendingPath(current))
                }
            } catch let error as FlowError where !current.isEmpty {
                failures.append((folder.appendingPath(current), error))
                continue
            }
            for name in names
            where (includingHidden || name.utf8.first != UInt8(ascii: ".")) && !Self.foreignFolders.contains(name) {
                let relative = current.appendingPath(name)
                guard let status = FileStatus(folder.appendingPath(relative)) else { continue }
                if status.isRegular { found.append(ExactPath(relative)) }
                guard status.isFolder, !barred.contains(status.identity) else { continue }
                visits[status.identity, default: 0] += 1
                if visits[status.identity, default: 0] <= Self.mostWaysToAFolder {
                    pending.append((relative, barred + [status.identity]))
                }
            }
        }
        files = found.sorted().map(\.text)
    }

    /// The names in one folder, of whatever kind. There are none if it cannot be listed.
    package static func entries(of folder: String) -> [String] { (try? names(in: folder.nilIfEmpty ?? ".")) ?? [] }

    private static func names(in folder: String) throws -> [String] {
        // A folder that can be read and not entered would seem to be empty.
        guard access(folder.systemName, X_OK) == 0, let stream = opendir(folder.systemName) else {
            throw POSIXFile.Failure()
        }
        defer { closedir(stream) }
        var names: [ExactPath] = []
        while let entry = readdir(stream) {
            let name = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
            names.append(ExactPath(String(systemName: name.assumingMemoryBound(to: CChar.self))))
        }
        return names.sorted().map(\.text)
    }
}
