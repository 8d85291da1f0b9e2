import FileAccess
import FlowImport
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
            from its dashed ghost, and orange changed in another way. Of two graphs, it also names the paths that changed
            in the data of nodes and edges, and what changed inside ComfyUI's subgraphs.
            """,
        options: [
            .output("PNG", help: "Draw the change"),
            Option("strip", help: "Draw A and B on either side of the change", isSetting: false),
            Option(
                "moves", .choice(["auto", "show", "hide"]),
                help: "Whether moves count; with auto, if either file has positions"),
            .report,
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
        var files: [ImportedDiagram?] = []
        for (side, snapshot) in zip(sides, stored) {
            do {
                let drawn = try snapshot.map { ($0, nil) } ?? side.drawn(invocation, as: strategy)
                snapshots.append(drawn.0)
                files.append(drawn.1)
            } catch {
                return invocation.console.report(FlowError(wrapping: error), file: side.path)
            }
        }

        let moves = try invocation["moves"]?.word() ?? "auto"
        let hidesMoves = moves == "hide" || (moves == "auto" && files.allSatisfy { $0?.hasPositions == false })
        var difference = try FlowDifference(from: snapshots[0], to: snapshots[1], as: strategy, hidesMoves: hidesMoves)
        if let old = files[0], let new = files[1] {
            try difference.includeSubgraphs(of: old, new, pipeline: invocation.pipeline, hidesMoves: hidesMoves)
        }
        if let output {
            let picture = try invocation.flag("strip") ? difference.strip() : difference.picture()
            try Files.write(picture, to: output, claim: .named)
        }
        if isJSON {
            let changes = difference.changes.map {
                JSONValue.object(JSONObject(kind: $0.name, subject: $0.subject, message: $0.description))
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

    func drawn(_ invocation: Invocation, as strategy: SnapshotStrategy) throws -> (Snapshot, ImportedDiagram?) {
        // This is how git names the other side of a file that was added or deleted.
        if path == "/dev/null" {
            let empty = try Scene(FlowDocument(nodes: [], edges: []), options: invocation.pipeline.renderOptions)
            return (try Snapshot(empty, as: strategy), nil)
        }
        let drawn = try invocation.pipeline.forInput(at: path).sceneAndFile(of: data)
        invocation.console.report(drawn.warnings, file: path)
        return (try Snapshot(drawn.value, as: strategy), drawn.value.file)
    }
}

extension Snapshot {
    fileprivate init(_ drawn: (scene: Scene, file: ImportedDiagram), as strategy: SnapshotStrategy) throws {
        try self.init(drawn.scene, as: strategy)
        payloads = drawn.file.payloads
    }
}

extension FlowDifference {
    /// Compares the subgraphs that both files define. One that came or went shows as the node that stands for it.
    fileprivate mutating func includeSubgraphs(
        of old: ImportedDiagram, _ new: ImportedDiagram, pipeline: Pipeline, hidesMoves: Bool
    ) throws {
        // What is wrong inside a subgraph does not bear on the picture of the file.
        var pipeline = pipeline
        pipeline.isStrict = false
        pipeline.importOptions.graphFormat = .comfyUI
        pipeline.importOptions.graphPath = nil
        let earlier = Dictionary(old.subgraphs.map { ($0.id, $0.file) }) { first, _ in first }
        for (id, name, file) in new.subgraphs {
            guard let before = earlier[id], before != file else { continue }
            let snapshots = try [before, file].map { try Snapshot(pipeline.sceneAndFile(of: $0).value, as: .geometry) }
            let inner = try FlowDifference(from: snapshots[0], to: snapshots[1], as: .geometry, hidesMoves: hidesMoves)
            include(inner, inSubgraph: name)
        }
    }
}
