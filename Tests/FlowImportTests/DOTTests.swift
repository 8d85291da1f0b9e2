import FlowImport
import FlowModel
import Testing

@Suite struct DOTTests {
    @Test(arguments: [
        ("digraph { a -> b -> c }", ["a>b", "b>c"]),
        ("digraph { a, b -> { c d } }", ["a>c", "a>d", "b>c", "b>d"]),
        ("digraph { { a -> b } -> c }", ["a>b", "a>c", "b>c"]),
        ("digraph { subgraph s { a } subgraph s { b } -> c }", ["a>c", "b>c"]),
        ("STRICT Graph { a -- b; b -- a; a -- a }", ["a>b", "a>a"]),
        ("digraph { a -> b [key=k] a -> b [key=k] a -> b }", ["a>b", "a>b"]),
        ("# 1\ndigraph /* x */ g { \"a\" + \"b\" -> -1.5 // y\n }", ["ab>-1.5"]),
        ("graph TD { \"say \\\"x\\\"\" -- \"li\\\nne\" }", ["say \"x\">line"]),
        ("digraph { compound=true a -> b [lhead=cluster_x] subgraph cluster_x { b } }", ["a>cluster_x"]),
    ])
    func expandsStatements(text: String, links: [String]) throws {
        #expect(try read(text).links == links)
    }

    @Test func scopesDefaults() throws {
        let flow = try read("digraph { a; node [shape=box]; b; { node [shape=diamond] c; a }; d }")
        #expect(
            flow.document.nodes.map { NodeAppearance(of: $0).shape } == [.ellipse, .rectangle, .diamond, .rectangle])
    }

    @Test func nestsClustersAndDropsEmptyOnes() throws {
        let flow = try read(
            "digraph { a; subgraph cluster_o { label=O; a; { subgraph cluster_i { a } } b } subgraph cluster_e {} }")
        #expect(flow.document.nodes.map(\.id) == ["cluster_o", "cluster_i", "a", "b"])
        #expect(flow.document.nodes.map(\.parentId) == [nil, "cluster_o", "cluster_i", "cluster_o"])
        #expect(flow.labels.prefix(2) == ["O", "O"])
    }

    @Test func readsLabels() throws {
        let flow = try read(
            #"""
            digraph G { a [label="\N of \G\lx &amp; y\l"] r [shape=record label="{<p> top|{l\|1|r}}"]
              t [label=<<table><tr><td>A</td><td><b>B</b></td></tr><tr><td>1 &lt; 2<br/>3</td></tr></table>>]
              a -> r:p [label="\E"] }
            """#)
        #expect(try flow.look("a").label == "a of G\nx & y" && flow.node("a").style?.textAlignment == .left)
        #expect(try flow.cells("r") == ["top", "l|1", "r"])
        #expect(try flow.cells("t") == ["A", "B", "1 < 2\n3"])
        #expect(flow.document.edges[0].label == "a->r" && flow.document.edges[0].targetHandle == "p")
    }

    @Test(arguments: [
        ("gray40", "#666666"), ("red3", "#cd0000"), ("green", "#00ff00"), ("0.5 1 1", "#00ffff"),
        ("#11223344", "#11223344"), ("/x11/Red", "#ff0000"), ("/rdbu5/1", "#ca0020"), ("/blues9/9", "#08306b"),
        ("/set13/2", "#377eb8"), ("/set312/12", "#ffed6f"),
    ])
    func readsColours(name: String, hex: String) throws {
        let flow = try read("graph { a [style=filled color=\"\(name)\"] }")
        #expect(try flow.node("a").style?.backgroundColor?.hexText == hex)
    }

    @Test func aRecordMayBeWrittenInHTML() throws {
        let flow = try read(#"digraph { a [shape=record label=<{A|x &lt;: T<br align="left"/>y<br/>|f()}>] }"#)
        #expect(try flow.cells("a") == ["A", "x <: T\ny", "f()"] && flow.warnings.isEmpty)
    }

    @Test func onlyACompassPointNamesASide() throws {
        let edge = try read(#"digraph { node [shape=record label="<left>|<n>"]; a:left -> b:n:sw }"#).document.edges[0]
        #expect(edge.sourcePort.name == "left" && edge.sourcePort.point?.sides.isEmpty != false)
        #expect(edge.targetPort == FlowPort(name: "n", point: .southWest))
    }

    @Test func aCompassPointBecomesASideForSwiftFlow() throws {
        let converted: FlowDocument = try fromJSON(read("digraph { a:e -> b:n }").converted(to: .swiftflow).data)
        #expect(converted.edges[0].sourceHandle == "right" && converted.edges[0].targetHandle == "top")
    }

    @Test func orderingReachesTheEdgesAndSurvivesConversion() throws {
        let flow = try read("digraph { a [ordering=out]; c [ordering=in]; a -> b -> c }")
        let edges = try ImportedFlow(flow.converted(to: .reactflow).data).document.edges
        #expect(
            edges.map(\.layout?.leavesInOrder) == [true, nil] && edges.map(\.layout?.arrivesInOrder) == [nil, true])
    }

    @Test func aLongDefaultLabelStillNamesEachNode() throws {
        let padding = String(repeating: "x", count: 70)
        let flow = try read("graph { node [label=\"\\N\(padding)\"] a b node [label=\(padding)] c d }")
        #expect(flow.labels == ["a" + padding, "b" + padding, padding, padding])
    }

    @Test func readsEdgeAttributes() throws {
        let flow = try read(
            """
            digraph { rankdir=lr; a:e -> b:n [dir=both arrowtail=odot arrowhead=vee minlen=2 weight=3 constraint=no
              style=dashed penwidth=2 URL="u"]; { rank=same; a; b } { rank=same; b; c } { rank=sink; d } }
            """)
        let edge = flow.document.edges[0]
        #expect(edge.sourcePoint == .east && edge.targetPoint == .north && edge.data?["href"] == "u")
        #expect(edge.markerStart?.shape == .hollowCircle && edge.markerEnd?.type == .arrow)
        #expect(edge.layout == EdgeConstraint(minLength: 2, weight: 3, constrains: false))
        #expect(edge.style == EdgeStyle(strokeWidth: 2, dash: [6, 4]))
        let layers = flow.document.nodes.map(\.layer)
        #expect(flow.document.direction == .right && layers[0] != nil && layers[0] == layers[2] && layers[3] == .last)
        #expect(try !read("digraph { a -> b [arrowhead=none] }").document.isDirected)
    }

    @Test func readsPositionsInPointsOrInches() throws {
        let points = try read(#"graph { bb="0,0,9,9"; a [pos="10,20" width=1 height=0.5] }"#).node("a")
        #expect(points.position == XYPosition(x: 10, y: -20) && points.origin == .center && points.width == 72)
        let inches = try read(#"graph { a [pos="1,2!"] }"#).node("a")
        #expect(inches.position == XYPosition(x: 72, y: -144) && inches.pinned)
    }

    @Test func warnsOncePerKind() throws {
        let flow = try read("digraph {\n a [layer=x mine=1]\n b [layer=y color=blurple] }")
        #expect(flow.messages == [#"the attribute "layer" is ignored"#, #"color="blurple" is not a known colour"#])
        #expect(flow.warnings.map(\.location?.line) == [2, 3])
    }
}
