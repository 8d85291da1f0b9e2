import FlowImport
import FlowModel
import Foundation
import Testing

@Suite struct BadInputTests {
    @Test(arguments: [
        ("", "empty"), (" \n// nothing\n", "empty"), ("app:\n  nodes: []", "YAML"), ("---\nkind: app", "YAML"),
        ("kanban\n Todo", "kanban"), ("sankey-beta\n a,b,1", "sankey-beta"),
        ("graph TD\n accDescr { a", "never closed"), ("<svg/>", "XML"), ("```json\n{}\n```", "Markdown"),
        (#"{"nodes": [{"id": NaN}]}"#, "no NaN"),
        (#"{"a": 1}"#, "found no graph"), (#"{"nodes": {"a": {}}}"#, "an array of nodes"),
        (#"{"nodes": [{"id": "a"#, "truncated"), ("digraph { a -> ", "truncated"), ("graph { a -> b }", "undirected"),
        ("digraph { a [label=\"x] }", "never closed"), ("graph TD\n a[x\n b[y]", "never closed"),
        ("graph TD\n subgraph s\n a", "no \"end\""), ("graph TD\n a -- b", "never finished"),
        ("graph XY\n a", "direction"),
        (#"{"nodes": [{"id": 1}, {"id": "1"}]}"#, "duplicate"),
        (#"{"nodes": [{"id": "a", "parentId": "b"}, {"id": "b", "parentId": "a"}]}"#, "cycle"),
        (#"{"nodes": [{"id": "a"}], "edges": [{"src": "a", "dst": "a"}]}"#, #""src", "dst""#),
        (#"{"nodes": [{"id": "a", "position": {"x": 1e999, "y": 0}}]}"#, "limit"),
        (#"{"nodes": [{"id": "a", "style": {"width": "2e9px"}}]}"#, "limit"), (#"graph { a [pos="nan,1"] }"#, "limit"),
    ])
    func refusesWithCauseAndPlace(text: String, cause: String) throws {
        let diagnostic = try refusal(text)
        #expect(diagnostic.message.contains(cause) && diagnostic.location != nil, "\(diagnostic)")
    }

    @Test func showsTheLineWithACaret() throws {
        #expect(
            try refusal("digraph {\n  a -> ;\n}").formatted(file: "g.dot") == """
                g.dot:2:8: error: expected a node or a subgraph, found ";"
                    a -> ;
                         ^
                """)
    }

    @Test func refusesWhatIsPastALimit() throws {
        let long = String(repeating: "x", count: Limits.labelSize + 1)
        let ids = (0..<1500).map { "n\($0)" }
        let chain = (0..<300).map { #"{"id": \#($0), "parentId": \#($0 + 1)}"# }.joined(separator: ",")
        let pile = ids.map { #"{"id": "\#($0)", "type": "group", "x": 0, "y": 0, "width": 9, "height": 9}"# }
        let cases = [
            (#"{"nodes": [\#(pile.joined(separator: ","))]}"#, "256"),
            ("digraph " + String(repeating: "{", count: 100_000), "256"),
            ("graph TD\n" + ids.map { "subgraph \($0)\n" }.joined(), "256"), (#"{"nodes": [\#(chain)]}"#, "256"),
            ("digraph { {\(ids.joined(separator: " "))} -> {\(ids.joined(separator: " "))} }", "2,000,000"),
            ("graph TD\n\(ids.joined(separator: " & ")) --> \(ids.joined(separator: " & "))", "2,000,000"),
            ("graph { a [label=\(long)] }", "64 KiB"), ("graph TD\n a[\(long)]", "64 KiB"),
            (#"{"nodes": [{"id": "a", "data": "\#(long)"}]}"#, "64 KiB"),
        ]
        for (text, limit) in cases { #expect(try refusal(text).message.contains(limit)) }
    }

    @Test func takesTheDeepestNesting() throws {
        let opening = (0..<Limits.nesting).map { "subgraph cluster\($0) {" }.joined()
        let flow = try read("graph { \(opening) a \(String(repeating: "}", count: Limits.nesting)) }")
        #expect(flow.document.nodes.count == Limits.nesting + 1)
    }
}
