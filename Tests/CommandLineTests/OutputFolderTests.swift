import Foundation
import Testing

/// What `markdown -o` does in a folder that has other files, or that other runs fill too.
@Suite struct OutputFolderTests {
    private let workspace: Workspace

    init() throws {
        workspace = try Workspace()
        try workspace.run("mkdir -p api/docs cli/docs site")
        try workspace.write("# API\n\n```dot name=calls\ndigraph { a -> b }\n```\n", to: "api/docs/api.md")
        try workspace.write("# CLI\n\n```dot\ndigraph { c -> d }\n```\n", to: "cli/docs/cli.md")
    }

    private let api = "flowpress markdown api/docs -o site"
    private let cli = "flowpress markdown cli/docs -o site"

    @Test(arguments: ["mine", "theirs"]) func aUsersFileIsNeverAdopted(text: String) throws {
        try workspace.run(
            """
            echo theirs >api/docs/notes; chmod 755 api/docs/notes; echo \(text) >site/notes; \(api) || true
            echo changed >api/docs/notes; \(api) || true; rm api/docs/notes; \(api)
            """)
        #expect(try workspace.text("site/notes") == text + "\n" && workspace.run("test ! -x site/notes").status == 0)
    }

    @Test func anOutputThatWasEditedStays() throws {
        let run = try workspace.run("\(api); echo edited >>site/api.md; \(api)")
        #expect(try run.messages.contains("was changed after") && workspace.text("site/api.md").hasSuffix("edited\n"))
        #expect(try workspace.run("rm site/api.md; \(api)").status == 0)
    }

    @Test func twoFoldersOfOneNameKeepAndRemoveOnlyTheirOwnPages() throws {
        let run = try workspace.run("\(api) & \(cli); wait $!; \(api); \(cli); ls site; rm api/docs/*; \(api); ls site")
        #expect(run.output == "api.md\ncalls.svg\ncli-diagram-1.svg\ncli.md\n" + "cli-diagram-1.svg\ncli.md\n")
    }

    @Test func anotherRunsPageIsNotReplaced() throws {
        let run = try workspace.run("echo other >cli/docs/api.md; \(api); \(cli)")
        #expect(try run.messages.contains("another run made") && workspace.text("site/api.md").hasPrefix("# API"))
    }

    @Test(arguments: ["mkdir new; mv api site new; cd new", "flowpress markdown api/docs/api.md -o site"])
    func aFolderStaysOurs(after step: String) throws {
        let run = try workspace.run(
            "touch api/docs/gone; \(api); \(step); rm api/docs/gone; echo more >>api/docs/api.md; \(api); ls site/")
        #expect(run.output == "api.md\ncalls.svg\n", "\(run.messages)")
    }

    @Test func theFilesOfAFolderThatMovedAreNotAnothersToRemove() throws {
        let run = try workspace.run(
            """
            touch api/docs/index.md cli/docs/index.md; \(api); mv api moved; \(cli)
            echo more >>moved/docs/api.md; flowpress markdown moved/docs -o site; tail -1 site/api.md
            """)
        #expect(run.output == "more\n" && !run.messages.contains("removed"), "\(run.messages)")
    }

    @Test func withoutAListAnEditAndALikeFileAtTheTopStayTheUsers() throws {
        let run = try workspace.run(
            """
            cd api; echo terms | tee LICENSE >docs/LICENSE; flowpress markdown docs -o .; rm .flowpress-outputs.json
            flowpress markdown docs -o .; rm docs/LICENSE; flowpress markdown docs -o .; cat LICENSE
            echo Mine >>api.md; rm .flowpress-outputs.json; flowpress markdown docs -o . || tail -1 api.md
            """)
        #expect(run.output == "terms\nMine\n", "\(run.messages)")
    }

    @Test(arguments: ["", "--inline", "--pictures png"]) func aFolderWithoutAListKeepsWorking(option: String) throws {
        let run = try workspace.run(
            """
            echo one >api/docs/notes; \(api) \(option); rm site/.flowpress-outputs.json
            sed -i 's/a -> b/a -> z/; $a More' api/docs/api.md; \(api) \(option)
            echo two >api/docs/notes; \(api) \(option); cat site/notes; tail -1 site/api.md
            """)
        #expect(run.output == "two\nMore\n", "\(run.messages)")
    }

    @Test(arguments: [
        "flowpress render graph.dot -o site/calls.svg --svg-text; printf 'Mine\\n![](calls.svg)\\n' >site/api.md",
        "cp api/docs/api.md site; flowpress markdown site --in-place",
    ])
    func aPageThatOnlyShowsOurPictureIsNotOurs(making: String) throws {
        let run = try workspace.run("\(making); cp site/api.md kept; \(api)")
        #expect(try run.status == 2 && workspace.data("site/api.md") == workspace.data("kept"))
    }
}
