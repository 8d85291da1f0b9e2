import Testing

@Suite struct ContentCommandTests {
    @Test func imagesComeOnlyFromTheAllowedFolders() throws {
        let workspace = try Workspace()
        try workspace.run(
            "mkdir -p in/icons; flowpress render graph.dot -o out.png; cp out.png in/icons; ln -s ../out.png in/link.png"
        )
        func status(of image: String, _ options: String = "") throws -> Int32 {
            try workspace.write("digraph { a [image=\"\(image)\"] }", to: "in/g.dot")
            return try workspace.run("flowpress render in/g.dot -o g.svg --strict \(options)").status
        }
        #expect(try status(of: "icons/out.png") == 0)
        #expect(try status(of: "../out.png") != 0 && status(of: "link.png") != 0 && status(of: "out.png") != 0)
        #expect(try status(of: "out.png", "--image-path .") == 0)
    }

    @Test func aStoredLayoutKeepsItsImages() throws {
        let workspace = try Workspace()
        try workspace.write(#"digraph { a [image="icon.png"] }"#, to: "g.dot")
        let run = try workspace.run(
            """
            flowpress render graph.dot -o icon.png; flowpress render g.dot -o direct.png; flowpress layout g.dot -o g.json
            rm icon.png; flowpress render g.json -o stored.png --strict; cmp direct.png stored.png
            """)
        #expect(run.status == 0, "\(run.messages)")
    }

    @Test func accessibleTextBecomesAPagesAltText() throws {
        let workspace = try Workspace(copying: "content")
        try workspace.run("flowpress markdown acc-title-becomes-alt-text.md -o out")
        #expect(
            try workspace.text("out/acc-title-becomes-alt-text.md").contains(
                "![Making tea: Water is boiled and then poured over the leaves]("))
    }

    @Test(arguments: [
        ("<i>keys</i>", "<b>keys</b>"), ("loan:keys", "loan:book"), ("0..*", "1..*"), ("crowodot", "crowtee"),
        ("red:blue", "red:green"), ("</b>'s loans", "</b>'s fees"),
    ])
    func aDiffSeesAChangeOfContent(old: String, new: String) throws {
        let workspace = try Workspace(copying: "formats")
        try workspace.write(workspace.text("library.dot").replacing(old, with: new), to: "new.dot")
        #expect(try workspace.run("flowpress diff library.dot library.dot").status == 0)
        #expect(try workspace.run("flowpress diff library.dot new.dot").status == 1)
    }

    @Test func cardsCanBeTurnedOff() throws {
        let workspace = try Workspace(copying: "formats")
        #expect(try workspace.run("flowpress render library.json -f geometry -o -").output.contains("resolution"))
        let plain = try workspace.run("flowpress render library.json -f geometry -o - --cards none").output
        #expect(plain.contains("Scanner") && !plain.contains("resolution"))
    }
}
