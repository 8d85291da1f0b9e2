import Testing

/// `diff`, `check` and `snapshot`, as they pass and as they fail.
@Suite struct ComparisonCommandTests {
    private let work: Workspace

    init() throws {
        work = try Workspace(copying: "interchange")
        try work.run("mkdir graphs; cp upscale.comfyui.json graphs/a.json; cp upscale.comfyui.json a.json")
    }

    /// Compares a file with itself after some replacements.
    private func diff(_ file: String = "a.json", _ edits: [String: String], options: String = "") throws
        -> Workspace.Run
    {
        try work.write(edits.reduce(try work.text(file)) { $0.replacing($1.key, with: $1.value) }, to: "edited")
        try #require(try work.text("edited") != work.text(file))
        return try work.run("flowpress diff \(file) edited \(options)")
    }

    @Test func aMovedWireIsAReconnectionWhateverItsID() throws {
        for id in [7, 70] {
            let run = try diff("a.json", ["[7, 1, 1, 2, 1,": "[\(id), 1, 1, 2, 0,"])
            #expect(
                run.status == 1
                    && run.output == "edge Loader.vae → Decode.vae was reconnected as Loader.vae → Decode.samples\n")
        }
    }

    @Test(arguments: ["geometry", "svg", "png"]) func newIDsOnTheSameWiringAreNoChange(strategy: String) throws {
        let run = try diff(
            "a.json", ["[7, 1, 1,": "[80, 1, 1,", "[8, 2, 0,": "[7, 2, 0,"], options: "--strategy \(strategy)")
        #expect(run.status == 0 && run.output.isEmpty)
    }

    @Test func aMovedNodeIsOneLine() throws {
        let run = try diff("a.json", [#""0": 400, "1": 100"#: #""0": 400, "1": 140"#], options: "-o change.png")
        #expect(
            run.status == 1 && run.output == "node \"Decode\" moved 40 px down, with 2 edges\n"
                && work.exists("change.png"))
    }

    @Test func aChangedFieldOrNoteIsAChange() throws {
        #expect(
            try diff("a.json", ["base.": "turbo."]).output
                == "node \"Loader\" now shows \"turbo.safetensors\", not \"base.safetensors\"\n")
        #expect(try diff("a.json", ["the seed": "the size"]).output.contains("is now labelled \"Keep the size.\""))
        let prompt = String(repeating: "a long prompt ", count: 10)
        try work.write(try work.text("a.json").replacing("base.safetensors", with: prompt + "by day"), to: "long.json")
        let run = try diff("long.json", ["by day": "by night"])
        #expect(
            run.status == 1 && run.output == "node \"Loader\" has a field that changed after the part that is shown\n")
    }

    @Test func nodesOfOneTitleAreToldApart() throws {
        try work.write(try work.text("a.json").replacing("\"Decode\"", with: "\"Loader\""), to: "twins.json")
        #expect(
            try diff("twins.json", [", [8, 2, 0, 3, 0, \"IMAGE\"]": ""]).output
                == "edge Loader (2).image → SaveImage.images was removed\n")
    }

    @Test func selectionCanBeLeftOut() throws {
        let selecting = ["id: '3'": "id: '3'\n      selected: true", "{id: e1,": "{selected: true, id: e1,"]
        #expect(try diff("helpdesk.dify.yml", selecting).status == 1)
        #expect(try diff("helpdesk.dify.yml", selecting, options: "--selection ignore --strategy png").status == 0)
    }

    @Test func checkFailsOnAHandleThatIsNotDeclared() throws {
        #expect(try work.run("flowpress check a.json triage.n8n.json helpdesk.dify.yml adder.elk.json").status == 0)
        try work.write(
            """
            {"nodes": [{"id": "1", "data": {"label": "Loader"}, "handles": [{"id": "vae", "type": "source", "position": "right"}]},
                       {"id": "2", "data": {"label": "Decode"}}],
             "edges": [{"source": "1", "sourceHandle": "clip", "target": "2", "targetHandle": "any"}]}
            """, to: "lost.json")
        let run = try work.run("flowpress check lost.json")
        #expect(run.status == 1)
        #expect(
            run.output.hasPrefix(
                "lost.json:3:12: edge Loader.clip → Decode.any names the handle \"clip\", which node \"Loader\" does not declare [unknownHandle]\n"
            ))
        #expect(try work.run("flowpress check lost.json --ignore unknownHandle").status == 0)
        #expect(try work.run("flowpress check lost.json --ignore danglingEdge").status == 1)
        try work.write(try work.text("a.json").replacing("[7, 1, 1,", with: "[7, 1, 5,"), to: "slot.json")
        #expect(try work.run("flowpress check slot.json --format json").output.contains("unknownHandle"))
    }

    @Test func checkCanSeeWhatAStockEditorWillDraw() throws {
        try work.run("echo 'digraph { a -> b -> c -> d -> a }' | flowpress convert - --to reactflow -o ring.json")
        #expect(try work.run("flowpress check ring.json").status == 0)
        let run = try work.run("flowpress check ring.json --routes ignore")
        #expect(run.status == 1 && run.output.contains("edge d → a runs through node"))
    }

    @Test func aSnapshotIsRecordedThenPassesThenFails() throws {
        let command = "flowpress snapshot graphs --snapshots stored --artifacts failures --record "
        #expect(try work.run(command + "never").status == 1)
        #expect(try work.run(command + "missing").output.contains("Recorded"))
        #expect(try work.run(command + "never").status == 0)
        try work.write(
            try work.text("a.json").replacing("[7, 1, 1, 2, 1,", with: "[7, 1, 0, 2, 1,"), to: "graphs/a.json")
        let run = try work.run(command + "never --junit results.xml")
        #expect(run.status == 1 && run.output.contains("reconnected as Loader.model → Decode.vae"))
        #expect(try work.text("results.xml").contains("<failure"))
    }

    @Test(arguments: ["check graphs", "render graphs", "snapshot graphs --snapshots stored --record missing"])
    func aFolderRunCountsWhatItPassedOver(command: String) throws {
        try work.run("cp helpdesk.dify.yml routes.csv graphs; touch graphs/notes.txt graphs/a.png")
        #expect(try work.run("flowpress \(command)").messages.contains("passed over 3 files (1 .csv, 1 .txt, 1 .yml)"))
        #expect(
            try work.run("flowpress \(command) --extensions .YML,csv").messages.contains("passed over 1 file (1 .txt)"))
    }
}
