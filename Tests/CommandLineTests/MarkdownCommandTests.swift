import Foundation
import Testing

@Suite struct MarkdownCommandTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace()
        try workspace.write("See ![The *build*](../graph.dot \"Title\") here.\n", to: "pages/link.md")
    }

    @Test func namedImagesAreDrawn() throws {
        try workspace.write("![A][G] ![g][] ![g]\n\n[g]: graph.dot\n", to: "p.md")
        let page = try workspace.run("flowpress markdown p.md -o out; cat out/p.md").output
        #expect(page == "![A](p-graph.svg) ![g](p-graph-2.svg) ![g](p-graph-3.svg)\n\n[g]: graph.dot\n")
    }

    @Test func aFolderIsCopiedWithPicturesAndASecondRunTouchesNothing() throws {
        let command = "flowpress markdown pages -o pages/out"
        #expect(
            try workspace.run("echo x >pages/style.css; \(command) --check").status == 1
                && !workspace.exists("pages/out"))
        let before = try workspace.run("\(command); ls -iR pages").output
        #expect(try workspace.text("pages/out/link.md") == "See ![The *build*](link-graph.svg \"Title\") here.\n")
        #expect(
            ["style.css", "link-graph.svg", "index-diagram-2.svg"].allSatisfy { workspace.exists("pages/out/" + $0) })
        #expect(try workspace.run("\(command); \(command) --check; ls -iR pages").output == before)
    }

    @Test func inPlaceRemembersALinksGraph() throws {
        let command = "flowpress markdown pages/link.md --in-place"
        #expect(try workspace.run("\(command); \(command) --check").status == 0)
        #expect(try workspace.run("echo 'graph { renamed }' >graph.dot; \(command) --check").status == 1)
        #expect(try workspace.run("\(command); grep -q renamed pages/link-graph.svg").status == 0)
    }

    @Test func aFaultInALinkedGraphNamesBothPlaces() throws {
        let run = try workspace.run("printf 'graph {\\n a -- }' >graph.dot; flowpress markdown pages -o out")
        #expect(run.status == 3 && run.messages.contains("pages/link.md:1:5: error: ../graph.dot:2:"))
        #expect(workspace.exists("out/index.md") && !workspace.exists("out/link.md"))
    }

    @Test func pagesAreNotWrittenOverThemselves() throws {
        #expect(try workspace.run("flowpress markdown pages -o pages").status == 2)
    }

    @Test func aDiagramFitsAPageUnlessToldOtherwise() throws {
        let workspace = try Workspace()
        let chain = (1...16).map { "step_number_\($0)" }.joined(separator: " --> ")
        try workspace.write("```mermaid\nflowchart LR\n\(chain)\n```\n", to: "p.md")
        func width(_ options: String) throws -> Int {
            let run = try workspace.run(
                "rm -rf out; flowpress markdown p.md -o out \(options); cat $(find out -name '*.svg')")
            return try #require(run.output.firstMatch(of: /width="(\d+)/).flatMap { Int($0.1) })
        }
        #expect(try width("") <= 1100 && width("--max-width none") > 2000)
    }
}
