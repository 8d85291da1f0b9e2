import FlowImport
import FlowModel
import Testing

@Suite struct MermaidTests {
    private func chart(_ body: String) throws -> ImportedFlow { try read("flowchart LR\n" + body) }

    @Test(
        arguments: [
            ("a-->b", nil, 1), ("a --- b", nil, 1), ("a ----> b", nil, 3), ("a -..-> b", nil, 2), ("a ==> b", nil, 1),
            ("a -- go on --> b", "go on", 1), ("a--x-y--->b", nil, 1), ("a -. v1.2 .-> b", "v1.2", 1),
            ("a == \"x --> y\" ==> b", "x --> y", 1), ("a --> |go| b", "go", 1), ("a ~~~ b", nil, 1),
            ("a\n  --> b", nil, 1), ("a e1@--> b", nil, 1),
        ] as [(String, String?, Int)])
    func readsLinks(text: String, label: String?, length: Int) throws {
        let edge = try #require(chart(text).document.edges.first)
        #expect(edge.source == "a" && edge.label == label && edge.layout?.minLength ?? 1 == length)
    }

    @Test func readsHeadsAndStrokes() throws {
        let edges = try chart("a <--> b; a o-.-o b; a x==x b; a --- b; a ~~~ b").document.edges
        #expect(edges.map { $0.markerStart != nil } == [true, true, true, false, false])
        #expect(edges.map(\.markerEnd?.shape) == [nil, .circle, .cross, nil, nil])
        #expect(edges[1].style?.dash != nil && edges[2].style?.strokeWidth == 3 && edges[4].style?.opacity == 0)
    }

    @Test func expandsListsAndKeepsOddIDs() throws {
        #expect(try chart("a & b --> c & d --> e").links == ["a>c", "a>d", "b>c", "b>d", "c>e", "d>e"])
        #expect(
            try chart(":core:ui-->my-app.v2\nstyle --> endpoint").links == [":core:ui>my-app.v2", "style>endpoint"])
    }

    @Test(arguments: [
        ("[x]", "rectangle"), ("(x)", "rounded"), ("([x])", "stadium"), ("[(x)]", "cylinder"), ("((x))", "circle"),
        ("{x}", "diamond"), ("{{x}}", "hexagon"), ("[/x/]", "parallelogram"), ("[[x]]", "subroutine"),
        ("[/x\\]", "trapezoid"), (">x]", "ribbon"), ("@{ shape: cyl, label: \"x\" }", "cylinder"),
    ])
    func readsShapes(text: String, shape: String) throws {
        let look = try chart("a" + text).look("a")
        #expect(look.label == "x" && look.exactShape == FlowShape(name: shape))
    }

    @Test func aNewShapeStillHasTheNearestOldOne() throws {
        let look = try chart("a(((x)))").look("a")
        #expect(look.exactShape.outlines == 2 && look.shape == .circle)
    }

    @Test(arguments: [
        (#"["a [b] (c)"]"#, "a [b] (c)"), ("[one<br/>two]", "one\ntwo"),
        (##"["#quot;x#quot; #9829; &lt;"]"##, "\"x\" ♥ <"),
        (#"["`**bold** snake_case`"]"#, "bold snake_case"), (#"["List<T> <i>it</i>"]"#, "List<T> it"),
        ("[/usr/bin]", "/usr/bin"), ("[fa:fa-car Car]", "Car"),
    ])
    func readsText(text: String, label: String) throws {
        #expect(try chart("a" + text).labels == [label])
    }

    @Test func nestsSubgraphs() throws {
        let flow = try chart(
            "x --> inner\nsubgraph outer [Out]\n a --> b\n subgraph inner\n direction BT\n b\n end\nend")
        #expect(flow.document.nodes.map(\.id) == ["x", "outer", "inner", "a", "b"])
        #expect(flow.document.nodes.map(\.parentId) == [nil, nil, "outer", "outer", "inner"])
        #expect(try flow.look("outer").label == "Out")
    }

    @Test(arguments: [
        ("TB", "direction BT", "x --> s", FlowDirection?.some(.up)), ("TB", "direction BT", "x --> a", .up),
        ("TB", "", "x --> s", .right), ("LR", "", "", .down), ("TB", "", "b --> x", nil),
    ])
    func aSubgraphRunsAsInMermaid(outer: String, stated: String, link: String, expected: FlowDirection?) throws {
        let flow = try read("flowchart \(outer)\n subgraph s\n \(stated)\n a --> b\n end\n \(link)")
        #expect(try flow.look("s").direction == expected)
    }

    @Test func appliesStyles() throws {
        let flow = try chart(
            """
            class b warm
            a:::warm --> b --> c
            classDef default stroke:blue
            classDef warm fill:rgb(255,0,0),color:#fff;
            style b fill:#000
            linkStyle 1 stroke:lime,stroke-width:4px
            click c href "https://example.com" "tip" _blank
            """)
        #expect(flow.document.nodes.map(\.style?.backgroundColor?.hexText) == ["#ff0000", "#000000", nil])
        #expect(
            try flow.node("b").style?.textColor == .white && flow.node("c").style?.borderColor?.hexText == "#0000ff")
        #expect(flow.document.edges.map(\.style?.strokeWidth) == [nil, 4])
        #expect(try flow.look("c").href == "https://example.com" && flow.look("c").tooltip == "tip")
    }

    @Test func skipsFrontMatterAndComments() throws {
        let flow = try read("---\ntitle: T\n---\n%%{init: {}}%%\n%% note\ngraph TD;a{x}-->b; %% more\n")
        #expect(flow.format == .mermaid && flow.links == ["a>b"] && flow.document.picture.heading?.content == "T")
    }
}
