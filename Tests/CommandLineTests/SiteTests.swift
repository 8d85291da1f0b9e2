import Testing

/// `flowpress markdown` and `flowpress mdbook` on pages as sites really have them.
@Suite struct SiteTests {
    private let work: Workspace

    init() throws { work = try Workspace(copying: "faults") }

    @Test(arguments: [
        "pre-prefix.md", "unclosed.md", "root-link.md", "tab-selected.md", "deflist.md", "footnote.md", "myst-colon.md",
        "myst-nested.md",
        "myst-file.md", "mdbook-include.md", "mdx-marker.mdx", "mdx-indented.mdx",
    ])
    func theDiagramIsDrawnAndASecondRunChangesNothing(name: String) throws {
        let page = "md-" + name
        #expect(try work.run("flowpress markdown \(page) -o out --strict").status == 0)
        #expect(try work.text("out/" + page).contains(".svg)") && !work.text("out/" + page).contains("flowchart"))
        #expect(
            try work.run(
                "flowpress markdown \(page) --in-place --strict; flowpress markdown \(page) --in-place --check"
            ).status == 0)
        #expect(try work.text(page).ranges(of: ".svg)").count == 1)
    }

    @Test(arguments: ["md-definition-in-fence.md", "md-html-block.md", "md-code-span.md"]) func nothingIsRewritten(
        page: String
    ) throws {
        #expect(try work.run("flowpress markdown \(page) -o out --strict; cmp \(page) out/\(page)").status == 0)
    }

    @Test func mdxGetsOnlyWhatIsValidThere() throws {
        try work.run(
            "flowpress markdown md-mdx-marker.mdx -o out --inline; flowpress markdown md-mdx-marker.mdx --in-place")
        #expect(
            try !work.text("out/md-mdx-marker.mdx").contains("<")
                && work.text("md-mdx-marker.mdx").hasSuffix(".svg){/* flowpress */}\n"))
    }

    @Test func listsAndFragmentsSurvive() throws {
        try work.run("flowpress markdown md-list-after-fence.md md-image-fragment.md -o out")
        #expect(try work.text("out/md-list-after-fence.md").hasSuffix(".svg)\n\n2. Build\n3. Ship\n"))
        #expect(
            try work.text("out/md-image-fragment.md")
                == "![x](md-image-fragment-g.svg) ![y](md-image-fragment-g-2.svg#only-light)\n")
    }

    @Test func whatIsLeftIsCountedAndFailsAStrictRun() throws {
        let run = try work.run("flowpress markdown md-dot-fragment.md md-new-mermaid-types.md -o out")
        #expect(
            run.status == 0 && run.messages.contains("1 diagram drawn, 7 left")
                && run.messages.contains("md-dot-fragment.md:3:1: warning"))
        #expect(
            try work.text("out/md-dot-fragment.md").contains("node [shape=box]")
                && work.exists("out/md-dot-fragment-diagram-1.svg"))
        #expect(try work.run("flowpress markdown md-dot-fragment.md -o out --strict").status == 3)
        try work.write(
            "<!-- flowpress skip -->\n```mermaid\ngantt\n```\n\n```dot skip\ndigraph { a }\n```\n", to: "skipped.md")
        #expect(
            try work.run("flowpress markdown skipped.md -o out --strict; cmp skipped.md out/skipped.md").status == 0)
    }

    @Test(arguments: ["md-utf16-ignored.md", "md-cp1252-mixed.md"]) func aPageThatIsNotUTF8IsLeftAloneAndSaidSo(
        page: String
    ) throws {
        let run = try work.run("flowpress markdown \(page) -o out; cmp \(page) out/\(page)")
        #expect(run.status == 0 && run.messages.contains("not UTF-8"))
    }

    @Test(arguments: ["--in-place", "-o out"]) func noFileOfTheUsersIsReplaced(destination: String) throws {
        let logo = try work.text("md-name-replaces-file/logo.svg")
        let run = try work.run("flowpress markdown md-name-replaces-file \(destination)")
        #expect(run.status != 0 && run.messages.contains("which FlowPress did not write"))
        #expect(
            try work.text("md-name-replaces-file/logo.svg") == logo
                && (!work.exists("out/logo.svg") || work.text("out/logo.svg") == logo))
    }

    @Test(arguments: ["--in-place", "-o out"]) func aDiagramInOtherMarkupIsNamed(destination: String) throws {
        try work.run("mkdir docs; printf 'Title\\n\\n.. mermaid::\\n' >docs/a.rst; echo '<p>' >docs/b.html")
        let run = try work.run("flowpress markdown docs \(destination) --strict")
        #expect(run.status == 3 && run.messages.contains("a.rst:3:1: error") && !run.messages.contains("b.html"))
    }

    @Test func picturesMayBePDF() throws {
        try work.run("flowpress markdown md-myst-colon.md -o out --pictures pdf")
        #expect(try work.text("out/md-myst-colon-diagram-1.pdf").hasPrefix("%PDF"))
    }

    @Test func ourOwnPNGIsReplacedInPlace() throws {
        try work.write("```dot\ndigraph { a }\n```\n", to: "page.md")
        let command = "flowpress markdown page.md --in-place --pictures png"
        #expect(
            try work.run(
                "\(command); cp page-diagram-1.png old.png; sed 's/{ a }/{ b }/' page.md >new; mv new page.md; \(command)"
            ).status == 0)
        #expect(try work.data("old.png") != work.data("page-diagram-1.png"))
    }

    @Test func aFolderIsMirroredWithItsModesAndWithoutWhatIsGone() throws {
        try work.run(
            """
            mkdir -p docs/old docs/.git; cp md-myst-colon.md docs/old/page.md; touch docs/.pages docs/.git/HEAD docs/edited docs/index.md
            echo true >docs/run.sh; chmod 755 docs/run.sh; flowpress markdown docs -o out
            flowpress markdown md-unclosed.md -o out; echo mine >out/CNAME; echo mine >out/edited; rm -r docs/old docs/edited
            """)
        #expect(try work.exists("out/.pages") && !work.exists("out/.git") && work.run("test -x out/run.sh").status == 0)
        #expect(
            try work.run("flowpress markdown docs -o out --check").status == 1
                && work.exists("out/old/page-diagram-1.svg"))
        #expect(try work.run("flowpress markdown docs -o out").messages.contains("2 removed"))
        #expect(
            !work.exists("out/old")
                && ["CNAME", "edited", "index.md", "md-unclosed.md"].allSatisfy { work.exists("out/" + $0) })
    }

    @Test func aPageThatFailsKeepsItsLastOutput() throws {
        try work.run("mkdir docs; cp md-myst-colon.md docs/page.md; flowpress markdown docs -o out")
        try work.write("```dot\ndigraph {\n```\n", to: "docs/page.md")
        #expect(
            try work.run("flowpress markdown docs -o out").status == 3 && work.exists("out/page.md")
                && work.exists("out/page-diagram-1.svg"))
    }

    @Test func watchingFollowsAGraphThatAPageShows() throws {
        let script = """
            mkdir docs; cp g.dot md-root-link.md docs
            flowpress markdown docs -o out --inline --watch & watcher=$!
            trap 'kill $watcher' EXIT
            shows() { for try in $(seq 600); do grep -qs ">$1<" out/md-root-link.md && return; sleep 0.1; done; false; }
            shows a; echo 'digraph { fresh }' >docs/g.dot; shows fresh
            """
        #expect(try work.run(script).status == 0)
    }

    @Test func anInlineDiagramFollowsTheSitesSwitchOnTheSitesOwnPage() throws {
        try work.write("```mermaid\nflowchart\nA -->|label| B\n```\n", to: "page.md")
        let page = try work.run("flowpress markdown - --theme auto <page.md").output
        #expect(
            page.contains("[data-md-color-scheme=slate]") && page.contains("html.navy")
                && page.contains("class=\"fp-plate-0\""))
        #expect(!page.contains("fp-background"))
    }

    @Test func mdBookGetsItsBookBackWithTheDiagramsDrawn() throws {
        func book(_ content: String) -> String {
            #"[{"root": ".", "renderer": "html", "config": {"book": {"src": "."}}}, {"items": [{"Chapter": {"content": "Top", "path": "a.md", "#
                + #""sub_items": [{"Chapter": {"content": "\#(content)", "path": "b.md"}}, "Separator"]}}]}]"#
        }
        try work.write(book("![](g.dot)"), to: "good.json")
        let run = try work.run("flowpress mdbook supports html; flowpress mdbook <good.json")
        #expect(
            run.status == 0 && run.output.hasPrefix(#"{"items":[{"Chapter":{"content":"Top","#)
                && run.output.contains("html.navy"))
        try work.write(book(#"\n```dot\ndigraph { ->\n```"#), to: "bad.json")
        let failed = try work.run("flowpress mdbook <bad.json")
        #expect(failed.status == 3 && failed.messages.contains("b.md:3:") && failed.output.isEmpty)
        #expect(try work.run("flowpress mdbook supports latex").status == 1)
    }
}
