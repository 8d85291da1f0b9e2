import FlowRender
import Foundation
import Testing

@Suite struct RenderCommandTests {
    private let workspace: Workspace

    init() throws { workspace = try Workspace() }

    @Test(arguments: [
        ("flow.json", "flow.svg", "<?xml"), ("flow.json -o a/b.PNG", "a/b.PNG", "PNG"),
        ("-o a.pdf flow.json", "a.pdf", "%PDF"),
        ("flow.json -o a.json", "a.json", "\"version\""), ("flow.json --format=png -o a.x", "a.x", "PNG"),
        ("flow.json --svg-text", "flow.svg", "<svg"), ("flow.json --theme auto -o graphs", "graphs/flow.svg", "<svg"),
        ("- <graph.dot >piped", "piped", "<?xml"),
    ])
    func theOutputsNameAndFormat(arguments: String, file: String, signature: String) throws {
        let run = try workspace.run("flowpress render \(arguments)")
        #expect(run.status == 0 && run.output.isEmpty && run.messages.isEmpty)
        #expect(try workspace.text(file).prefix(12).contains(signature))
    }

    @Test(arguments: [
        ("render flow.json --thme dark", 2, "did you mean --theme?"), ("rendr flow.json", 2, "'flowpress render'"),
        ("render flow.json --layout forse", 2, "did you mean force?"), ("render flow.json --scale", 2, "needs a value"),
        ("render flow.json --size 10", 2, "WxH"), ("render flow.json -o a.gif", 2, "names no format"),
        ("render", 2, "too few"),
        ("render flow.json graph.dot -o -", 2, "only one"), ("convert flow.json", 2, "--to"),
        ("markdown pages", 2, "--in-place"),
        ("render flow.json -o a.png --size 90000x90000", 3, "500 million"),
        ("render flow.json --theme graph.dot", 3, "graph.dot:1:1"),
        ("render nothing.json", 4, "nothing.json"), ("render flow.json -o graph.dot/a.svg", 4, "cannot write"),
    ])
    func aFaultHasItsExitCodeAndAMessage(arguments: String, status: Int32, message: String) throws {
        let run = try workspace.run("flowpress \(arguments)")
        #expect(run.status == status && run.output.isEmpty)
        #expect(run.messages.contains(message))
    }

    @Test func badInputSaysWhereAndLeavesTheOldPicture() throws {
        try workspace.write("{\"nodes\": [\n  {\"id\": }]}", to: "bad.json")
        try workspace.write("old", to: "bad.svg")
        let run = try workspace.run("flowpress render bad.json")
        #expect(run.status == 3 && run.messages.hasPrefix("bad.json:2:10: error: "))
        #expect(try workspace.text("bad.svg") == "old")
    }

    @Test func warningsCanBeSilencedOrMadeErrors() throws {
        try workspace.write(#"{"nodes": [{"id": "a"}], "edges": [{"source": "a", "target": "b"}]}"#, to: "a.json")
        #expect(try workspace.run("flowpress render a.json --strict").status == 3 && !workspace.exists("a.svg"))
        #expect(try workspace.run("flowpress render a.json").messages.hasPrefix("a.json:1:36: warning: "))
        #expect(try workspace.run("flowpress render a.json -q").messages.isEmpty)
    }

    @Test func anInputIsNeverOverwrittenUnasked() throws {
        #expect(try workspace.run("cp graph.dot graph.svg; flowpress render graph.svg").status == 2)
        #expect(try workspace.data("graph.svg") == workspace.data("graph.dot"))
    }

    @Test func twoRunsGiveTheSameBytes() throws {
        let render = "flowpress render flow.json graph.dot --format png,svg,pdf,geometry"
        #expect(
            try workspace.run("\(render) -o a; LC_ALL=C.UTF-8 TZ=UTC-9 \(render) -o b --jobs 1; diff -r a b").status
                == 0)
    }

    @Test func aBatchCarriesOnSumsUpAndLeavesUnchangedFilesAlone() throws {
        try workspace.run(
            "mkdir -p in/sub; cp graph.dot in/a.dot; cp flow.json in/a.json; cp flow.json in/sub/b.json; echo '{' >in/0.json"
        )
        let first = try workspace.run("flowpress render in -o out")
        #expect(first.status == 3 && first.messages.hasSuffix("4 inputs: 3 files written, 0 unchanged, 1 failed\n"))
        #expect(["a.dot.svg", "a.json.svg", "sub/b.svg"].allSatisfy { workspace.exists("out/" + $0) })
        let before = try workspace.run("rm in/0.json; ls -iR out").output
        #expect(try workspace.run("flowpress render in -o out; ls -iR out").output == before)
    }

    @Test func docCGetsALightAndADarkPictureThatCanBeChecked() throws {
        let render = "flowpress render --docc a.dot"
        #expect(try workspace.run("echo 'graph { a }' >a.dot; \(render) --check").status == 1)
        #expect(try workspace.run("\(render); \(render) --check").status == 0)
        let light = try PixelImage(png: workspace.data("a@2x.png"))
        #expect(try light != PixelImage(png: workspace.data("a~dark@2x.png")) && light.rgba[3] == 0)
        #expect(try workspace.run("echo 'graph { a [label=e] }' >a.dot; \(render) --check").status == 1)
    }

    @Test func theProjectFileHoldsDefaultsThatTheCommandLineOverrides() throws {
        try workspace.write(#"{"theme": "theme.json", "format": ["geometry"], "inline": true}"#, to: ".flowpress.json")
        #expect(try workspace.run("cd graphs; flowpress render ../flow.json -o -").output.contains("#0d2a4d"))
        #expect(try !workspace.run("flowpress render flow.json -o - --theme light").output.contains("#0d2a4d"))
        #expect(try workspace.run("flowpress render flow.json -o - --project none").output.hasPrefix("<?xml"))
        try workspace.write("{\n\"sacle\": 2}", to: ".flowpress.json")
        #expect(
            try workspace.run("flowpress render flow.json").messages.contains(".flowpress.json:2:1: unknown option"))
    }

    @Test(arguments: ["check graph.dot", "diff graph.dot graph.dot", "render graph.dot -o -"])
    func aProjectsFormatsDoNotGetInTheWay(command: String) throws {
        try workspace.write(#"{"format": ["svg", "png"]}"#, to: ".flowpress.json")
        #expect(try workspace.run("flowpress \(command)").status == 0)
    }

    @Test func watchingRedrawsAndKeepsTheLastGoodPicture() throws {
        let script = """
            eventually() { for _ in $(seq 600); do grep -qs "$1" "$2" && return; sleep 0.05; done; exit 1; }
            echo 'graph { first }' >a.dot
            flowpress render a.dot --svg-text --watch 2>log &
            trap "kill -KILL $!" EXIT  # The test runner passes on a mask that blocks gentler signals.
            eventually first a.svg
            echo 'graph {' >a.dot
            eventually error log
            grep -q first a.svg
            echo 'graph { second }' >a.dot
            eventually second a.svg
            """
        #expect(try workspace.run(script).status == 0)
    }

    @Test func layoutMovesNodesThatHavePositions() throws {
        #expect(try workspace.run("flowpress layout flow.json").output != workspace.text("flow.json"))
        #expect(try workspace.run("flowpress layout flow.json --layout none").output == workspace.text("flow.json"))
    }

    @Test(arguments: [("nodesep", "--node-spacing 30"), ("ranksep", "--layer-spacing 50"), ("pad", "--padding 24")])
    func anOptionWinsOverTheFileEvenWithItsDefault(attribute: String, option: String) throws {
        let run = try Workspace().run(
            """
            echo 'digraph { \(attribute)=3 a -> {b c} }' | flowpress render - \(option) -o a.svg
            echo 'digraph { a -> {b c} }' | flowpress render - \(option) -o b.svg; cmp a.svg b.svg
            """)
        #expect(run.status == 0)
    }
}
