import Foundation
import Testing

@Suite struct FileHandlingTests {
    /// The superuser reads every folder unless it gives up that right.
    private static let asMortal = getuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search" : ""

    private let workspace: Workspace

    init() throws { workspace = try Workspace() }

    @Test func aReplacedFileKeepsItsModeAndTheLinkToIt() throws {
        let run = try workspace.run(
            """
            echo old >real.svg; chmod 640 real.svg; ln -s real.svg link.svg
            flowpress render graph.dot -o link.svg
            test -L link.svg; stat -c %a real.svg
            """)
        #expect(try run.output == "640\n" && workspace.text("real.svg").hasPrefix("<?xml"))
    }

    @Test(.enabled(if: getuid() == 0)) func aReplacedFileKeepsItsOwner() throws {
        let script = "echo old >a.svg; chown 12:34 a.svg; flowpress render graph.dot -o a.svg; stat -c %u:%g a.svg"
        #expect(try workspace.run(script).output == "12:34\n")
    }

    @Test func aReadOnlyFileStays() throws {
        let run = try workspace.run("echo old >a.svg; chmod 444 a.svg; flowpress render graph.dot -o a.svg")
        #expect(try run.status == 4 && run.messages.contains("Permission denied") && workspace.text("a.svg") == "old\n")
    }

    @Test(arguments: [
        ("render flow.json -o flow.json", true), ("layout graph.dot -o graph.dot", true),
        ("layout flow.json -o flow.json", false),
    ])
    func anotherFormatOverTheInputWarns(arguments: String, warns: Bool) throws {
        let run = try workspace.run("flowpress \(arguments)")
        #expect(run.status == 0 && run.messages.contains("warning") == warns)
    }

    @Test(.enabled(if: Workspace.canRun("strace true"))) func anInterruptedWriteLeavesNothingBehind() throws {
        // The write is held up for as long as it takes to see its temporary file, whose name has the process's id.
        let run = try workspace.run(
            """
            mkdir out; echo old >out/a.svg
            strace -fo /dev/null -e inject=fchmod:delay_enter=3000000 flowpress render graph.dot -o out/a.svg &
            for _ in $(seq 1200); do ls -A out | grep -q tmp && break; sleep 0.05; done
            kill -TERM $(ls -A out | grep tmp | cut -d - -f 2)
            wait $! || ls -A out
            """)
        #expect(try run.output == "a.svg\n" && workspace.text("out/a.svg") == "old\n")
    }

    @Test(.enabled(if: Workspace.canRun("\(asMortal) true"))) func aBatchCarriesOnPastAFolderThatItCannotRead() throws {
        let run = try workspace.run(
            """
            mkdir -p in/closed in/open; cp graph.dot in/open; chmod 0 in/closed
            trap 'chmod 755 in/closed' EXIT
            \(Self.asMortal) flowpress render in -o out
            """)
        #expect(run.status == 4 && run.messages.contains("in/closed") && workspace.exists("out/open/graph.svg"))
    }

    @Test func namesAreTakenByteForByte() throws {
        // An é in Latin-1, another letter that is no UTF-8, and an é in each normal form.
        let run = try workspace.run(
            #"""
            mkdir in; names='\351 \350 \303\251 e\314\201'; count=0
            for name in $names; do count=$((count + 1)); echo "graph { n$count }" >in/$(printf $name).dot; done
            flowpress render in -o out --svg-text
            for name in $names; do grep -o '>n[0-9]</text' out/$(printf $name).svg; done
            """#)
        #expect(run.output.filter(\.isNumber) == "1234")
    }

    @Test(arguments: ["render in -o out", "check in", "diff graph.dot in/*a.json", "snapshot in --snapshots s"])
    func controlCharactersNeverReachTheTerminal(arguments: String) throws {
        let node = #"{"id": "\u001b[2J\u009b", "data": "\u001b]0;x\u0007\u009b", "position": {"x": 0, "y": 0}}"#
        try workspace.write(
            #"{"nodes": [\#(node)], "edges": [{"source": "\u001b", "target": "\u0085"}]}"#, to: "a.json")
        let run = try workspace.run(
            #"mkdir in; cp a.json "in/$(printf '\033[1m')a.json"; echo { >"in/$(printf '\r')b.json"; flowpress \#(arguments)"#
        )
        let shown = run.output + run.messages
        #expect(shown.contains("\\u001b"))
        #expect(!shown.unicodeScalars.contains { $0.properties.generalCategory == .control && $0 != "\n" })
    }

    @Test(arguments: [
        #"printf '\357\273\277' | cat - theme.json"#, "iconv -t UTF-16 theme.json", #"sed 's/$/\r/' theme.json"#,
        #"sed 's/^{/{"$schema": "x", "edge": null,/' theme.json"#,
    ])
    func aThemeOpensAsPeopleSaveIt(saving: String) throws {
        let render = "flowpress render graph.dot --theme"
        let script =
            "\(saving) >saved.json; \(render) theme.json -o a.svg; \(render) saved.json -o b.svg; cmp a.svg b.svg"
        #expect(try workspace.run(script).status == 0)
    }

    @Test(arguments: ["/dev/stdout", "/dev/fd/1", "/dev/stderr"]) func aRedirectedStreamKeepsItsFile(name: String)
        throws
    {
        let script = "{ echo before; flowpress dot -Tplain graph.dot -o \(name); echo after; } >log 2>&1"
        _ = try workspace.run(script)
        #expect(
            try workspace.text("log").hasPrefix("before\ngraph") && workspace.text("log").hasSuffix("stop\nafter\n"))
    }

    @Test func aCircleOfLinksIsNotReplaced() throws {
        let run = try workspace.run("ln -s a.svg b.svg; ln -s b.svg a.svg; flowpress render graph.dot -o a.svg")
        #expect(try run.status == 4 && workspace.run("test -L a.svg; test -L b.svg").status == 0)
    }

    @Test(.enabled(if: getuid() == 0 && Workspace.canRun("setpriv --bounding-set=-chown true")))
    func anothersFileStaysTheirsAndWhole() throws {
        let render = "setpriv --bounding-set=-chown flowpress render graph.dot -o a.svg"
        _ = try workspace.run("echo old >a.svg; chown 12:34 a.svg; trap '' XFSZ; ulimit -f 1; \(render)")
        #expect(try workspace.text("a.svg") == "old\n")
        #expect(try workspace.run("\(render); stat -c %u a.svg; head -c 5 a.svg").output == "12\n<?xml")
    }

    @Test func aFolderIsFoundUnderEachOfItsNamesAndACircleEnds() throws {
        let run = try workspace.run(
            """
            mkdir -p in/v2; cp graph.dot in/v2; ln -s v2 in/latest; ln -s .. in/v2/up
            flowpress render in -o out; find out -type f | sort
            """)
        #expect(run.output == "out/latest/graph.svg\nout/v2/graph.svg\n")
    }
}
