import Testing

/// `flowpress mmdc`, as the scripts for Mermaid's command line call it.
@Suite struct MmdcTests {
    private let work: Workspace

    init() throws {
        work = try Workspace()
        try work.write("flowchart LR\n  wheat --> flour --> bread\n", to: "a.mmd")
    }

    private func width(ofPNG path: String) throws -> Int {
        try work.data(path)[16..<20].reduce(0) { $0 << 8 | Int($1) }
    }

    @Test(arguments: [
        ("-i a.mmd", "a.mmd.svg"), ("--input=a.mmd -e png", "a.mmd.png"), ("-qf -ia.mmd -o b.pdf -H 600", "b.pdf"),
        ("-p none.json <a.mmd", "out.svg"), ("-i - -o - -e png <a.mmd >b.png", "b.png"),
    ])
    func anOutputHasMermaidsName(arguments: String, output: String) throws {
        let run = try work.run("ln -s $(command -v flowpress) mmdc; ./mmdc \(arguments)")
        #expect(run.status == 0 && run.messages.isEmpty)
        let opening = output.hasSuffix("svg") ? "<svg" : output.hasSuffix("pdf") ? "PDF" : "PNG"
        #expect(try work.text(output).prefix(6).contains(opening))
    }

    @Test func aNumberIsReadWhole() throws {
        #expect(try work.run("flowpress mmdc -i a.mmd -s 1,5").messages.contains("takes a number"))
    }

    @Test func aPageLinksToItsPicturesFromAnotherFolder() throws {
        try work.write("```mermaid\npie\n\"a\": 1\n```\n", to: "p.md")
        try work.run("mkdir in; cd in; flowpress mmdc -i ../p.md -o ../out/p.md -a img")
        #expect(try work.text("out/p.md").contains("(./../in/img/p-1.svg)"))
    }

    @Test func scaleAndWidthSizeAPNG() throws {
        try work.run("for size in '-s 1' '-s 2' '-w 60 -s 2'; do flowpress mmdc -i a.mmd $size -o \"$size.png\"; done")
        #expect(try width(ofPNG: "-s 2.png") == 2 * width(ofPNG: "-s 1.png") && width(ofPNG: "-w 60 -s 2.png") == 120)
    }

    @Test func theDiagramWinsOverTheConfigurationAndThatOverTheTheme() throws {
        func svg(_ arguments: String) throws -> String { try work.run("flowpress mmdc -o - \(arguments)").output }
        try work.write(#"{"theme": "default"}"#, to: "light.json")
        try work.write("%%{init: {'theme': 'dark'}}%%\n" + work.text("a.mmd"), to: "dark.mmd")
        #expect(try svg("-i a.mmd -t dark") != svg("-i a.mmd"))
        #expect(try svg("-i a.mmd -t dark -c light.json") == svg("-i a.mmd"))
        #expect(try svg("-i dark.mmd -c light.json") == svg("-i a.mmd -t dark"))
        let bare = try svg("-i a.mmd -b '#transparent' -I mine")
        #expect(!bare.contains("fp-background") && bare.contains("id=\"mine\""))
    }

    @Test func theFencesOfAPageAreNumbered() throws {
        try work.write(
            "```mermaid\ngraph TD\na\n```\n\n```dot\ngraph { b }\n```\n\n:::mermaid\npie\n\"x\": 1\n:::\n", to: "in.md")
        #expect(
            try work.run("flowpress mmdc -i in.md -o out.md; flowpress mmdc -i in.md -o p.md -e png -a art").status == 0
        )
        let page = try work.text("out.md")
        #expect(page.contains("](./out-1.svg)") && page.contains("](./out-2.svg)") && page.contains("```dot"))
        #expect(
            try work.exists("out-2.svg") && work.exists("art/p-2.png") && work.text("p.md").contains("(./art/p-1.png)"))
    }

    @Test func aFileWhoseNameWasMadeUpIsNotReplaced() throws {
        try work.write("mine", to: "a.mmd.svg")
        #expect(try work.run("flowpress mmdc -i a.mmd").status == 1 && work.text("a.mmd.svg") == "mine")
    }

    @Test(arguments: [
        "-i gone.mmd", "-i a.mmd -o a.gif", "--wat", "-i a.mmd -s 0", "-i graph.dot", "-i a.mmd -c graph.dot",
    ])
    func aFailureExitsWithOne(arguments: String) throws {
        let run = try work.run("flowpress mmdc \(arguments)")
        #expect(run.status == 1 && run.messages.contains("error"))
    }
}
