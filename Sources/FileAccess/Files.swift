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

/// Reads and writes files by path, where `-` is standard input or output. Errors are `FlowError`s.
package enum Files {
    package static let standardStream: String = "-"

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
            if path == standardStream {
                try POSIXFile.standardOutput.writeAll(data)
            } else if let stream = POSIXFile.outputStreams.first(where: { $0.isFile(with: status) }) {
                // `/dev/stdout` and its kin lead to the file that the shell opened, which must stay that file.
                try stream.writeAll(data)
            } else if status?.isRegular == false {
                // A device or a pipe must not be replaced by a file.
                try POSIXFile.with(path, flags: O_WRONLY) { try $0.writeAll(data) }
            } else {
                try Replacement.write(data, to: path)
            }
        }
    }

    package static func remove(_ path: String) throws {
        try explaining("remove", path) { guard unlink(path.systemName) == 0 else { throw POSIXFile.Failure() } }
    }

    /// Removes a folder, and then each above it, for as long as they are empty.
    package static func removeEmptyFolders(_ path: String, below root: String) {
        var current = path
        while !current.isEmpty, rmdir(root.appendingPath(current).systemName) == 0 { current = current.parentPath }
    }

    /// Writes a copy of a file with that file's mode. The copy of a read-only file is still ours to replace.
    package static func writingCopy(of original: String, to copy: String, _ write: () throws -> Void) rethrows {
        if let mode = FileStatus(copy)?.permissions, mode & S_IWUSR == 0 { chmod(copy.systemName, mode | S_IWUSR) }
        defer {
            if let mode = FileStatus(original)?.permissions, FileStatus(copy)?.permissions != mode {
                chmod(copy.systemName, mode)
            }
        }
        try write()
    }

    /// Writes a message, which may hold names and labels.
    ///
    /// - Parameter control: What the terminal is to obey before that.
    package static func writeToStandardError(_ text: String, after control: String = "") {
        try? POSIXFile.standardError.writeAll(Data((control + text.harmlessOnTerminal).utf8))
    }

    /// Throws if two inputs have one output, or an output is an input.
    package static func refuseClashes(_ pairs: [(input: String, output: String)]) throws {
        let inputs = Set(pairs.compactMap { FileStatus($0.input)?.identity })
        var sources: [ExactPath: String] = [:]
        for (input, output) in pairs {
            if let other = sources.updateValue(input, forKey: ExactPath(output)) {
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

    package static func areOneFile(_ first: String, _ second: String) -> Bool {
        guard first != standardStream, second != standardStream, let status = FileStatus(first) else { return false }
        return status.isRegular && status.identity == FileStatus(second)?.identity
    }

    /// The absolute path without symbolic links, or the path itself if nothing is there.
    package static func resolved(_ path: String) -> String {
        guard let real = realpath(path.systemName, nil) else { return path }
        defer { free(real) }
        return String(systemName: real)
    }

    static func explaining<Result>(_ verb: String, _ path: String, _ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let failure as POSIXFile.Failure {
            throw FlowError(.io, "cannot \(verb) \(path.jsonLiteral): \(failure.reason)")
        }
    }
}
