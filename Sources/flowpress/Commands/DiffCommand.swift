import FileAccess
import FlowModel
import FlowPipeline
import FlowRender
import FlowSnapshot

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Command {
    static let diff: Command = Command(
        name: "diff", operands: "A B", operandCount: 2...2, summary: "Say what changed from one graph to another",
        discussion: """
            Each of the two is a graph, a geometry file, a snapshot or a PNG. The changes are listed most important
            first, and the exit code is 1 if there are any. In the picture, green was added, red removed, blue moved
            from its dashed ghost, and orange changed in another way.
            """,
        options: [
            .output("PNG", help: "Draw the change"),
            Option("strip", help: "Draw A and B on either side of the change", isSetting: false), .report,
        ],
        groups: [.comparison] + OptionGroup.drawing + [.general],
        examples: [
            "flowpress diff old.json new.json -o change.png  # exits 1, since they differ",
            "git difftool --no-prompt --extcmd 'flowpress diff' -- flow.json",
        ]
    ) { invocation in
        let isJSON = try invocation.wantsJSON()
        let output = invocation["output"]?.text
        guard output != Files.standardStream, ["png", "", nil].contains(output?.lowercasedExtension) else {
            throw FlowError(.usage, "-o must name a PNG file, since standard output carries the list of changes")
        }
        let sides = try invocation.operands.map(DiffSide.init)
        var stored: [Snapshot?] = []
        for side in sides {
            do {
                stored.append(Snapshot.isSnapshot(side.data) ? try Snapshot(data: side.data) : nil)
            } catch {
                return invocation.console.report(FlowError(wrapping: error), file: side.path)
            }
        }
        let formats = stored.compactMap { $0?.format }
        let strategy = try invocation.strategy(orFor: Set(formats).count == 1 ? formats[0] : .geometry)
        var snapshots: [Snapshot] = []
        for (side, snapshot) in zip(sides, stored) {
            do {
                snapshots.append(try snapshot ?? Snapshot(side.scene(invocation), as: strategy))
            } catch {
                return invocation.console.report(FlowError(wrapping: error), file: side.path)
            }
        }

        let difference = try FlowDifference(from: snapshots[0], to: snapshots[1], as: strategy)
        if let output {
            let picture = try invocation.flag("strip") ? difference.strip() : difference.picture()
            try Files.write(picture, to: output, claim: .named)
        }
        if isJSON {
            let changes = difference.changes.map {
                JSONValue.object(JSONObject(kind: $0.kind.rawValue, subject: $0.subject, message: $0.description))
            }
            let json: JSONValue = [
                "cause": difference.cause.map(JSONValue.string) ?? .null, "changes": .array(changes),
            ]
            try Console.print(json.serialized(indent: "  ") + "\n")
        } else if !difference.changes.isEmpty {
            try Console.print(difference.description + "\n")
        }
        return difference.changes.isEmpty ? .success : .checkFailed
    }
}

private struct DiffSide {
    let path: String
    let data: Data

    init(_ path: String) throws {
        self.path = path
        data = try Files.read(path)
    }

    func scene(_ invocation: Invocation) throws -> Scene {
        // This is how git names the other side of a file that was added or deleted.
        if path == "/dev/null" {
            return try Scene(FlowDocument(nodes: [], edges: []), options: invocation.pipeline.renderOptions)
        }
        let scene = try invocation.pipeline.forInput(at: path).scene(of: data)
        invocation.console.report(scene.warnings, file: path)
        return scene.value
    }
}
