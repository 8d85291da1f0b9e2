import Foundation
import Testing

@Suite struct PaintingFaultTests {
    private let workspace: Workspace

    init() throws { workspace = try Workspace(copying: "faults") }

    @Test(arguments: ["", "--size 800x600"]) func aLinkIsWrittenOnAnyPage(size: String) throws {
        #expect(try workspace.run("flowpress render pdf-link-whole-point-page.dot -o a.pdf \(size)").status == 0)
        #expect(try workspace.text("a.pdf").contains("https://example.com/a"))
    }

    @Test(arguments: ["locale-changes-output.dot", "font-chinese-forms.mmd"]) func theLocaleChangesNothing(file: String)
        throws
    {
        let render = "flowpress render \(file) -o"
        let script =
            "LANG=C \(render) a.svg; for name in zh_CN ja_JP; do LANG=$name.UTF-8 \(render) b.svg; cmp a.svg b.svg; done"
        #expect(try workspace.run(script).status == 0)
    }

    @Test(.enabled(if: Workspace.canRun("fc-list | grep -q NotoSansCJK"))) func chineseTextGetsChineseForms() throws {
        let render = "flowpress render font-chinese-forms.mmd"
        try workspace.run(
            "\(render) -o a.svg; for name in zh-hans ja; do \(render) --han-language $name -o $name.svg; done")
        #expect(try workspace.data("a.svg") == workspace.data("zh-hans.svg"))
        #expect(try workspace.data("a.svg") != workspace.data("ja.svg"))
    }

    @Test func aRoutedForceLayoutIsStable() throws {
        let layout = "flowpress layout --layout force --route"
        let script =
            "\(layout) force-route-stable-changes.dot -o a.json; \(layout) --stable a.json -o b.json; cmp a.json b.json"
        #expect(try workspace.run(script).status == 0)
    }

    @Test(
        .enabled(if: Workspace.canRun("fc-list | grep -q NotoSansCJK")),
        arguments: [
            "a [xlabel=かな]", "a -> b [headlabel=かな]", "b [label=<<table><tr><td>かな</td></tr></table>>]",
        ])
    func everyLabelTellsTheLanguage(statement: String) throws {
        try workspace.write("digraph { a [label=直骨] \(statement) }", to: "a.dot")
        let script =
            "flowpress render a.dot -o a.svg; flowpress render a.dot --han-language ja -o b.svg; cmp a.svg b.svg"
        #expect(try workspace.run(script).status == 0)
    }

    @Test(arguments: ["A->>B: hi\ndestroy B", "A->>B: hi\ncreate participant C"])
    func whatASequenceLeavesUndrawnIsTold(statements: String) throws {
        try workspace.write("sequenceDiagram\n" + statements, to: "a.mmd")
        #expect(try workspace.run("flowpress render a.mmd").messages.contains("warning"))
    }
}
