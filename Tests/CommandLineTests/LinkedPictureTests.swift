import Testing

/// With `--in-place`, a picture that a page links to is neither removed nor given to another diagram.
@Suite struct LinkedPictureTests {
    private let work: Workspace

    init() throws {
        work = try Workspace()
        try work.run("mkdir -p site/docs")
        try work.write("```dot name=old\ndigraph { a -> b }\n```\n", to: "site/docs/p.md")
    }

    @Test(arguments: ["echo '![x](docs/old.svg)' >site/README.md", "printf '\\n\\n![x](old.svg)\\n' >>site/docs/p.md"])
    func aRenamedDiagramLeavesItsPicture(link: String) throws {
        let draw = "flowpress markdown site --in-place"
        let run = try work.run("\(draw); \(link); sed -i 's/name=old/name=new/' site/docs/p.md; \(draw)")
        #expect(run.status == 0)
        #expect(try work.text("site/docs/old.svg") == work.text("site/docs/new.svg"))
    }

    @Test func aStatedNameDoesNotTakeThePictureOfAnotherGraph() throws {
        try work.run(
            "echo 'graph { c }' | flowpress render - -o site/docs/old.svg; echo '![c](old.svg)' >site/docs/q.md")
        let picture = try work.text("site/docs/old.svg")
        #expect(try work.run("flowpress markdown site/docs/p.md --in-place").status == 2)
        #expect(try work.text("site/docs/old.svg") == picture)
    }
}
