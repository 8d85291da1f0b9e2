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

/// Reads and writes files by path, where `-` is standard input or output. Errors are `FlowError`s.
package enum Files {
    package static let standardStream: String = "-"

    /// How often work starts again on a file that is saved meanwhile.
    private static let mostAttempts: Int = 5

    package static func read(_ path: String) throws -> Data {
        try explaining("read", path) {
            // A worker's real input holds its requests, so no name of it may be opened.
            let isInput =
                path == standardStream
                || (StandardStream.areCaptured && StandardStream.input.isFile(with: FileStatus(path)))
            return try isInput
                ? StandardStream.readInput() : POSIXFile.with(path, flags: O_RDONLY) { try $0.readToEnd() }
        }
    }

    /// Reads a file for work that may replace it under ``Claim/asRead(_:)``, and starts again if it is saved meanwhile.
    package static func workingOn<Result>(_ path: String, _ work: (Data) throws -> Result) throws -> Result {
        for _ in 0..<mostAttempts {
            do {
                return try work(read(path))
            } catch is Claim.Outdated {
                continue
            }
        }
        throw FlowError(.io, "\(path.jsonLiteral) keeps changing, so it is left as it is; run this again once it rests")
    }

    /// Nil if there is no such file. An output may be larger than any input, so there is no limit.
    package static func contents(ofRegularFile path: String) throws -> Data? {
        guard path != standardStream, FileStatus(path)?.isRegular == true else { return nil }
        return try explaining("read", path) {
            try POSIXFile.with(path, flags: O_RDONLY) { try $0.readToEnd(limit: .max) }
        }
    }

    /// Whether a file exists and has just these bytes.
    package static func holds(_ data: Data, at path: String) -> Bool {
        FileStatus(path)?.size == data.count && (try? contents(ofRegularFile: path)) == data
    }

    /// Throws what ``write(_:to:claim:)`` would refuse with, so that a set of files is written whole or not at all.
    package static func verify(_ claim: Claim, toWrite data: Data, to path: String) throws {
        if !holds(data, at: path) { try claim.verify(at: path) }
    }

    /// Replaces a file in one step, making its folders if need be. A file that has these bytes already is left alone.
    ///
    /// - Returns: Whether anything was written.
    @discardableResult
    package static func write(_ data: Data, to path: String, claim: Claim) throws -> Bool {
        guard !holds(data, at: path) else { return false }
        try overwrite(path, with: data, claim: claim)
        return true
    }

    /// The same, but the file is new even if its bytes are not.
    package static func overwrite(_ path: String, with data: Data, claim: Claim) throws {
        guard path != standardStream else { return try writeToStandardOutput(data) }
        try explaining("write", path) {
            let status = FileStatus(path)
            if let stream = [StandardStream.output, .messages].first(where: { $0.isFile(with: status) }) {
                // `/dev/stdout` and its kin lead to the file that the shell opened, which must stay that file.
                try stream.write(data)
            } else if status?.isRegular == false {
                // A device or a pipe must not be replaced by a file.
                try POSIXFile.with(path, flags: O_WRONLY) { try $0.writeAll(data) }
            } else {
                try Replacement.write(data, to: path, claim: claim)
            }
        }
    }

    /// Removes a file if FlowPress wrote it, and returns whether that is so.
    ///
    /// - Parameter isChecking: Whether to leave the file, and only answer.
    @discardableResult
    package static func remove(_ path: String, isChecking: Bool = false, if isOurs: (Data) -> Bool) throws -> Bool {
        guard let present = try? contents(ofRegularFile: path), isOurs(present) else { return false }
        try explaining("remove", path) {
            guard isChecking || unlink(path.systemName) == 0 else { throw POSIXFile.Failure() }
        }
        return true
    }

    /// Runs work on a folder's files while no other FlowPress does, and lets no interruption stop it halfway.
    package static func changing<Result>(folder: String, _ work: () -> Result) -> Result {
        Replacement.makeFolder(folder)
        // If the folder cannot be opened, the first write says why. Not every file system has locks.
        let lock = try? POSIXFile(opening: folder, flags: O_RDONLY | O_DIRECTORY)
        defer { if let lock { close(lock.descriptor) } }
        if let lock { flock(lock.descriptor, LOCK_EX) }
        return Interruptions.heldBack(during: work)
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

    package static func writeToStandardOutput(_ data: Data) throws {
        try explaining("write", standardStream) { try StandardStream.output.write(data) }
    }

    /// Writes a message, which may hold names and labels.
    ///
    /// - Parameter control: What the terminal is to obey before that.
    package static func writeToStandardError(_ text: String, after control: String = "") {
        try? StandardStream.messages.write(Data((control + text.harmlessOnTerminal).utf8))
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
