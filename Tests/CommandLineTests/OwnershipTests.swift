import Foundation
import Testing

/// FlowPress replaces or removes only what it wrote, or what `-o` names.
@Suite struct OwnershipTests {
    private let workspace: Workspace

    init() throws { workspace = try Workspace() }

    @Test(arguments: [
        ("graph.svg", "render graph.dot"), ("graph.png", "render graph.dot -f svg,png"),
        ("graph.pdf", "render graph.dot -f pdf"), ("graph.geometry.json", "render graph.dot -f geometry"),
        ("out/graph.svg", "render graph.dot -o out"), ("a.pdf", "render graph.dot -o a.png -f png,pdf"),
        ("graph@2x.png", "render graph.dot --docc"), ("out/index.md", "markdown pages -o out"),
        ("out/index-diagram-2.svg", "markdown pages -o out"),
        ("pages/index-diagram-2.svg", "markdown pages --in-place"),
        ("out/graph.dot.geometry.json", "snapshot graph.dot --snapshots out --record all"),
        ("notes.html", "snapshot graph.dot --snapshots out --report notes.html"),
        ("notes.xml", "snapshot graph.dot --snapshots out --junit notes.xml"),
    ])
    func aUsersFileIsRefusedByNameWithAWayOut(path: String, command: String) throws {
        let run = try workspace.run("mkdir out; echo mine >\(path); flowpress \(command)")
        #expect(try run.status == 2 && workspace.text(path) == "mine\n")
        #expect(run.messages.contains(path) && run.messages.contains("move it away, or"))
    }

    @Test func aRefusalLeavesNoPartOfASet() throws {
        try workspace.run("echo mine >graph.png; flowpress render graph.dot -f svg,png")
        #expect(!workspace.exists("graph.svg"))
    }

    @Test(arguments: [
        "render g.dot -f png,svg,pdf,geometry", "render g.dot --svg-text", "render g.dot --docc", "dot -Tpng -O g.dot",
        "snapshot g.dot --snapshots s --strategy png --record all --report r.html --junit r.xml || test $? = 1",
    ])
    func ourOwnFilesAreReplaced(command: String) throws {
        let script = ["", "a", "a -> b"].map { "echo 'digraph { \($0) }' >g.dot; flowpress \(command)" }
        let run = try workspace.run(script.joined(separator: "\n"))
        #expect(run.status == 0, "\(run.messages)")
    }

    @Test(.enabled(if: Workspace.has("rsvg-convert")), arguments: ["png", "svg", "pdf"])
    func anotherProgramsPictureIsNotOursThoughCairoDrewIt(format: String) throws {
        let run = try workspace.run(
            """
            flowpress render graph.dot -o web.svg --svg-text; rsvg-convert -f \(format) web.svg >graph.\(format)
            flowpress render graph.dot -f \(format)
            """)
        #expect(run.status == 2 && run.messages.contains("did not write"))
    }

    @Test(.enabled(if: Workspace.has("qpdf")), arguments: ["qpdf graph.pdf --replace-input", "echo %%EOF >>graph.pdf"])
    func ourPDFIsTheUsersOnceItIsSavedAgain(saving: String) throws {
        #expect(
            try workspace.run("flowpress render graph.dot -f pdf; \(saving); flowpress render graph.dot -f pdf").status
                == 2)
    }

    @Test func ourPictureIsStillOursAfterAMergeConflict() throws {
        let render = "flowpress render graph.dot --svg-text"
        #expect(try workspace.run("\(render); sed -i '1i<<<<<<< HEAD' graph.svg; \(render)").status == 0)
    }

    @Test(arguments: ["image", "shapefile"]) func anImageThatCannotBeDrawnStaysToo(attribute: String) throws {
        try workspace.write("digraph { a [\(attribute)=\"db.svg\"] }", to: "db")
        #expect(try workspace.run("echo mine >db.svg; flowpress dot -Tsvg -O db || cat db.svg").output == "mine\n")
    }

    @Test(arguments: [("db.png", "render db.dot -f png"), ("db.dot.png", "dot -Tpng -O db.dot")])
    func anImageThatTheGraphShowsStaysThoughWeDrewIt(image: String, command: String) throws {
        try workspace.write("digraph { a [image=\"\(image)\"] }", to: "db.dot")
        let run = try workspace.run("flowpress render graph.dot -o \(image); cp \(image) kept; flowpress \(command)")
        #expect(try run.messages.contains("which the graph shows") && workspace.data(image) == workspace.data("kept"))
    }

    /// While the output is in its temporary file, strace holds the command up and the input is saved.
    @Test(
        .enabled(if: Workspace.canRun("strace true")),
        arguments: [
            ("p.md", "markdown p.md --in-place"), ("g.dot", "layout g.dot -o g.dot"),
            ("g.dot", "render g.dot -o g.dot -f geometry"), ("g.dot", "dot g.dot -o g.dot"),
        ])
    func aSaveDuringTheRunIsNotUndone(input: String, command: String) throws {
        let run = try workspace.run(
            """
            echo 'digraph { old }' >g.dot; printf '```dot\\ndigraph { old }\\n```\\n' >p.md
            strace -fo /dev/null -e inject=fchmod:delay_enter=2000000:when=1 flowpress \(command) &
            for _ in $(seq 1200); do ls -A | grep -q tmp && break; sleep 0.05; done
            sed -i s/old/saved/ \(input)
            wait $!
            """)
        #expect(
            try run.status == 0 && workspace.text(input).contains("saved") && !workspace.text(input).contains("old"))
    }
}
