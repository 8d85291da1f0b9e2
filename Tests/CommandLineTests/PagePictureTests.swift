import Foundation
import Testing

/// What becomes of the files round a page.
@Suite struct PagePictureTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace()
        _ = try workspace.run("mkdir site")
        try workspace.write("```dot\ndigraph { a -> b }\n```\n", to: "site/p.md")
    }

    @Test(arguments: [("cp", true), ("mv", false)])
    func anEarlierPictureStaysWhileAPageShowsIt(command: String, stays: Bool) throws {
        let run = try workspace.run(
            "cd site; flowpress markdown --in-place p.md; \(command) p.md q.md; flowpress markdown --in-place q.md")
        #expect(run.status == 0 && workspace.exists("site/q-diagram-1.svg"))
        #expect(workspace.exists("site/p-diagram-1.svg") == stays)
    }

    @Test func aStrangersPictureInTheOutputFolderStays() throws {
        let run = try workspace.run("mkdir out; echo mine >out/p-diagram-1.svg; flowpress markdown site -o out")
        #expect(try run.status != 0 && workspace.text("out/p-diagram-1.svg") == "mine\n")
    }

    @Test func aPageDoesNotTakeAnothersNamedPicture() throws {
        try workspace.write("```dot name=flow\ndigraph { first }\n```\n", to: "site/x.md")
        let run = try workspace.run(
            "cd site; flowpress markdown x.md --in-place; sed s/first/second/ x.md >y.md; flowpress markdown y.md --in-place"
        )
        #expect(
            try run.messages.contains(#"the picture of "x.md""#) && workspace.text("site/flow.svg").contains("first"))
    }

    @Test func aPictureThatTheUserRedrewStays() throws {
        let run = try workspace.run(
            "flowpress markdown site --in-place; echo mine >site/p-diagram-1.svg; flowpress markdown site --in-place")
        #expect(try run.status == 2 && workspace.text("site/p-diagram-1.svg") == "mine\n")
    }

    @Test(arguments: [
        ("PICTURE)MARKER Figure 1", "PICTURE) Figure 1"), ("Figure 1: PICTURE)MARKER", "\n\nFigure 1: PICTURE)"),
        ("[PICTURE)MARKER](big.png)", "\n\n[PICTURE)](big.png)"),
        (#"PICTURE "Title"){width=50%} MARKER"#, #"PICTURE "Title"){width=50%} "#),
        ("As `![](x)MARKER` shows:\n\nPICTURE)MARKER", "\n\nAs `![](x)MARKER` shows:\n\nPICTURE)"),
    ])
    func whatIsWrittenRoundAPictureStays(edited: String, published: String) throws {
        func spelled(_ text: String, alt: String) -> String {
            text.replacing("PICTURE", with: "![\(alt)](p-diagram-1.svg").replacing("MARKER", with: "<!-- flowpress -->")
                + "\n"
        }
        let fence = "```dot alt=New\ndigraph { a -> b }\n```\n\n"
        try workspace.write(fence + spelled(edited, alt: "Old"), to: "site/p.md")
        try workspace.run("flowpress markdown site --in-place; flowpress markdown site -o out")
        #expect(try workspace.text("site/p.md") == fence + spelled(edited, alt: "New"))
        #expect(try workspace.text("out/p.md") == spelled(published, alt: "New"))
    }

    @Test func aLinkHasTheBytesOfItsFilesName() throws {
        let run = try workspace.run(
            #"mv site/p.md site/$(printf '\351').md; flowpress markdown site -o out; cat out/*.md"#)
        #expect(run.output.contains("(%E9-diagram-1.svg)"))
    }

    @Test func equalOptionsFindOneEntryInTheCache() throws {
        let rules = "abcdefgh".map { #""\#($0)": {"title": "{data.\#($0)}"}"# }.joined(separator: ", ")
        try workspace.write(#"{"nodes": {\#(rules)}}"#, to: "cards.json")
        let run = try workspace.run(
            "for _ in 1 2 3; do flowpress markdown site -o out --cards cards.json --cache kept; done; ls kept | wc -l")
        #expect(run.output == "1\n")
    }
}
