import Foundation

/// A temporary folder in which the built command runs, as a user would run it.
final class Workspace {
    struct Run {
        var status: Int32
        var output: String
        var messages: String
    }

    static let checkout: URL = URL(filePath: #filePath + "/../../..").standardized

    /// The command is built beside the test bundle.
    static var program: String {
        let bundle = Bundle(for: Workspace.self).bundleURL
        return (bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle).appending(
            path: "flowpress"
        ).path
    }

    private let root: URL = FileManager.default.temporaryDirectory.appending(path: "flowpress-\(UUID())")
    private var folder: URL { root.appending(path: "work") }

    /// Starts as a copy of a folder of `Fixtures`.
    init(copying fixture: String = "examples") throws {
        try FileManager.default.createDirectory(at: root, withIntermediateDirectories: true)
        try FileManager.default.copyItem(at: Self.checkout.appending(path: "Fixtures/\(fixture)"), to: folder)
    }

    deinit { try? FileManager.default.removeItem(at: root) }

    static func canRun(_ script: String) -> Bool { (try? Workspace().run(script).status) == 0 }
    static func has(_ tool: String) -> Bool { canRun("command -v \(tool)") }

    func data(_ path: String) throws -> Data { try Data(contentsOf: folder.appending(path: path)) }
    func text(_ path: String) throws -> String { String(decoding: try data(path), as: UTF8.self) }
    func exists(_ path: String) -> Bool { FileManager.default.fileExists(atPath: folder.appending(path: path).path) }
    func write(_ text: String, to path: String) throws { try Data(text.utf8).write(to: folder.appending(path: path)) }

    /// Runs a shell script that has `flowpress` on its path, and stops at its first failure.
    @discardableResult
    func run(_ script: String) throws -> Run {
        let process = Process()
        process.executableURL = URL(filePath: "/bin/sh")
        let setUp = "cd \"$1\"; PATH=$(dirname \"$2\"):$PATH; exec >../output 2>../messages </dev/null\n"
        process.arguments = ["-ec", setUp + script, "sh", folder.path, Self.program]
        try process.run()
        process.waitUntilExit()
        return Run(status: process.terminationStatus, output: try text("../output"), messages: try text("../messages"))
    }
}
