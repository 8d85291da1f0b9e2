import FlowModel
import FlowRender
import Testing

@Suite struct YAMLTests {
    @Test func difyIsDrawnAsCards() throws {
        let scene = try draw(sample("helpdesk.dify.yml"))
        #expect(
            scene.texts == [
                "Start\nquestion\tparagraph", "Known?\nIf question contains refund\nElse", "Draft\nsmall-chat",
                "Review weekly",
            ])
        #expect(try scene.edges[1].path.start == scene.node("2").ports.first { $0.id == "false" }?.point)
        #expect(scene.nodes.map(\.frame.height) == [90, 126, 90, 90])
    }

    @Test(arguments: [
        "nodes:\n- id: a\n- id: b\nedges:\n- {source: a, target: b}",
        "%YAML 1.2\n---\n# two\n\"nodes\": [{id: a}, {id: b}]\nlinks: [{source: a, target: b}]\n...\n---\n",
        "- data: {id: a}\n- data: {id: b}\n- data: {source: a, target: b}",
        "id: root\nchildren: [{id: a}, {id: b}]\nedges: [{id: e, sources: [a], targets: [b]}]",
    ])
    func anyKindOfJSONCanBeYAML(text: String) throws {
        let flow = try read(text)
        #expect(flow.document.wires == ["a>b"] && flow.graphFormat == .yaml && flow.warnings.isEmpty)
    }

    @Test func namesKeepTheirSpelling() throws {
        let names = ["no", "true", "1.10", "007", "1e3", "12:30", "2026-01-02", "0x1F"]
        let text = "nodes:\n" + names.map { "- id: \($0)\n  data:\n    label: \($0)\n" }.joined()
        #expect(try read(text).document.nodes.map(\.id) == names)
        #expect(try draw(text).texts == names)
    }

    @Test func messagesPointIntoTheYAML() throws {
        expectRefusal(
            of: "nodes:\n- id: é\n- id: b\n  position:\n    x: far\n    y: 0", line: 5, saying: "nodes[1].position.x")
        expectRefusal(of: "nodes:\n- id: a\n\tlabel: b", line: 3, saying: "not valid YAML")
        expectRefusal(of: "nodes: []\nnodes: []", line: 2, saying: "repeated")
        expectRefusal(of: "nodes:\n- *gone", line: 2, saying: #"alias "gone""#)
        expectRefusal(of: "nodes: &loop\n- *loop", line: 2, saying: #"alias "loop""#)
        let flow = try read("nodes: [{id: a}]\nedges:\n- source: a\n  target: b")
        #expect(flow.locate(try Scene(flow.document).warnings).map { $0.location?.line } == [3])
    }

    @Test func depthAndAliasesHaveLimits() {
        expectRefusal(of: "nodes: " + String(repeating: "[", count: 300), line: 1, saying: "nesting")
        let levels = (1...9).map { "a\($0): &a\($0) [\(String(repeating: "*a\($0 - 1), ", count: 10))]\n" }.joined()
        expectRefusal(of: "a0: &a0 text\n" + levels, line: 7, saying: "expand past the limit")
        let chain = (1...300).map { "a\($0): &a\($0) [*a\($0 - 1)]\n" }.joined()
        expectRefusal(of: "a0: &a0 text\n" + chain, line: 257, saying: "nesting")
    }
}
