import FlowLayout
import FlowModel
import FlowRender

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

/// Reads and writes files by path, where `-` is standard input or output. Errors are `FlowError`s.
package enum Files {
    package static let standardStream: String = "-"

    /// Tells apart the temporary files of this process's threads.
    private static let temporaryCount: Locked<Int> = Locked(0)

    package static func read(_ path: String) throws -> Data {
        try explaining("read", path) {
            path == standardStream
                ? try POSIXFile.standardInput.readToEnd()
                : try POSIXFile.with(path, flags: O_RDONLY) { try $0.readToEnd() }
        }
    }

    /// Whether a file exists and has just these bytes.
    package static func holds(_ data: Data, at path: String) -> Bool {
        guard path != standardStream, let status = FileStatus(path), status.isRegular, status.size == data.count else {
            return false
        }
        return (try? read(path)) == data
    }

    /// Replaces a file in one step, making its folders if need be. A file that has these bytes already is left alone.
    ///
    /// - Returns: Whether anything was written.
    @discardableResult
    package static func write(_ data: Data, to path: String) throws -> Bool {
        guard !holds(data, at: path) else { return false }
        try overwrite(path, with: data)
        return true
    }

    /// The same, but the file is new even if its bytes are not.
    package static func overwrite(_ path: String, with data: Data) throws {
        try explaining("write", path) {
            let status = FileStatus(path)
            if path == standardStream || path == "/dev/stdout" {
                try POSIXFile.standardOutput.writeAll(data)
            } else if status?.isRegular == false {
                // A device or a pipe must not be replaced by a file.
                try POSIXFile.with(path, flags: O_WRONLY) { try $0.writeAll(data) }
            } else {
                try replace(status == nil ? path : resolved(path), with: data, permissions: status?.permissions)
            }
        }
    }

    static func remove(_ path: String) throws {
        try explaining("remove", path) { guard unlink(path) == 0 else { throw POSIXFile.Failure() } }
    }

    /// Removes a folder, and then each above it, for as long as they are empty.
    static func removeEmptyFolders(_ path: String, below root: String) {
        var current = path
        while !current.isEmpty, rmdir(root.appendingPath(current)) == 0 { current = current.parentPath }
    }

    static func copyMode(of original: String, to copy: String) {
        if let mode = FileStatus(original)?.permissions, FileStatus(copy)?.permissions != mode { chmod(copy, mode) }
    }

    package static func writeToStandardError(_ text: String) { try? POSIXFile.standardError.writeAll(Data(text.utf8)) }

    /// The files in a folder and below it, relative to it and sorted, without `node_modules` and the folders of version control.
    package static func contents(
        ofFolder folder: String, excluding excluded: String? = nil, includingHidden: Bool = false
    ) throws -> [String] {
        var seen = Set([folder, excluded].compactMap { $0.flatMap(FileStatus.init)?.identity })
        var (files, pending) = ([String](), [""])
        while let current = pending.popLast() {
            guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder.appendingPath(current)) else {
                throw FlowError(.io, "cannot list the folder \(folder.appendingPath(current).jsonLiteral)")
            }
            for name in names.sorted()
            where (includingHidden || !name.hasPrefix(".")) && !["node_modules", ".git", ".hg", ".svn"].contains(name) {
                let relative = current.appendingPath(name)
                guard let status = FileStatus(folder.appendingPath(relative)) else { continue }
                if status.isRegular { files.append(relative) }
                // Symbolic links may lead in a circle.
                if status.isFolder, seen.insert(status.identity).inserted { pending.append(relative) }
            }
        }
        return files.sorted()
    }

    /// Throws if two inputs have one output, or an output is an input.
    static func refuseClashes(_ pairs: [(input: String, output: String)]) throws {
        let inputs = Set(pairs.compactMap { FileStatus($0.input)?.identity })
        var sources: [String: String] = [:]
        for (input, output) in pairs {
            if let other = sources.updateValue(input, forKey: output) {
                throw FlowError(
                    .usage,
                    "\(other.jsonLiteral) and \(input.jsonLiteral) would both be written to \(output.jsonLiteral)")
            }
            if let existing = FileStatus(output), inputs.contains(existing.identity) {
                throw FlowError(
                    .usage, "the input \(output.jsonLiteral) would be overwritten; name another place with -o")
            }
        }
    }

    /// The absolute path without symbolic links, or the path itself if nothing is there.
    static func resolved(_ path: String) -> String {
        guard let real = realpath(path, nil) else { return path }
        defer { free(real) }
        return String(cString: real)
    }

    private static func replace(_ path: String, with data: Data, permissions: mode_t?) throws {
        makeFolder(path.parentPath)
        let number = temporaryCount.withLock { count in
            count += 1
            return count
        }
        let temporary = path.parentPath.appendingPath(".flowpress-\(getpid())-\(number).tmp")
        try POSIXFile.with(temporary, flags: O_WRONLY | O_CREAT | O_EXCL) { file in
            do {
                if let permissions { fchmod(file.descriptor, permissions) }
                try file.writeAll(data)
                guard rename(temporary, path) == 0 else { throw POSIXFile.Failure() }
            } catch {
                unlink(temporary)
                throw error
            }
        }
    }

    /// A failure shows when the file is opened, with the system's reason.
    private static func makeFolder(_ path: String) {
        guard !path.isEmpty, FileStatus(path) == nil else { return }
        makeFolder(path.parentPath)
        mkdir(path, 0o777)
    }

    private static func explaining<Result>(_ verb: String, _ path: String, _ body: () throws -> Result) throws -> Result
    {
        do {
            return try body()
        } catch let failure as POSIXFile.Failure {
            throw FlowError(.io, "cannot \(verb) \(path.jsonLiteral): \(failure.reason)")
        }
    }
}
