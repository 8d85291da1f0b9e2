import Foundation
import Testing

@Suite struct ReferenceTests {
    private let workspace: Workspace

    init() throws { workspace = try Workspace() }

    @Test func theDocsHoldTheCurrentReference() throws {
        let stored = try String(contentsOf: Workspace.checkout.appending(path: "docs/cli.md"), encoding: .utf8)
        let isCurrent = try workspace.run("flowpress manual --markdown").output == stored
        #expect(isCurrent, "run: flowpress manual --markdown > docs/cli.md")
    }

    @Test func helpGoesToStandardOutputWithExamples() throws {
        for arguments in ["--help", "help layout", "render flow.json -h"] {
            let run = try workspace.run("flowpress \(arguments)")
            #expect(run.status == 0 && run.output.contains("Examples:\n  flowpress "))
        }
        #expect(try workspace.run("flowpress --version").output.hasPrefix("flowpress 1."))
    }

    @Test(arguments: [("ren", "render"), ("render --dir", "--direction"), ("render --layout f", "force")])
    func bashCompletes(line: String, word: String) throws {
        let script = """
            . <(flowpress completions bash); COMP_WORDS=(flowpress \(line)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _flowpress; echo "${COMPREPLY[*]}"
            """
        #expect(try workspace.run("bash -c '\(script)'").output == word + "\n")
    }
}
