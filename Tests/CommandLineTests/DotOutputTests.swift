import Foundation
import Testing

@Suite struct DotOutputTests {
    private let workspace: Workspace

    init() throws { workspace = try Workspace() }

    @Test func jsonHasEachRunWithItsOwnLook() throws {
        try workspace.write(
            #"digraph { a [fontname=Courier label=<<b>x</b> <font color="red" point-size="30">y</font>>] }"#,
            to: "a.dot")
        let json = try JSONSerialization.jsonObject(with: Data(workspace.run("flowpress dot -Tjson a.dot").output.utf8))
        let node = ((json as? [String: Any])?["objects"] as? [[String: Any]])?.first
        let operations = try #require(node?["_ldraw_"] as? [[String: Any]])
        let (first, last) = (Array(operations.prefix(4)), Array(operations.suffix(4)))
        #expect(first[0]["face"] as? String == "Liberation Mono" && first[2]["fontchar"] as? Int == 1)
        #expect(first[3]["text"] as? String == "x" && last[3]["text"] as? String == "y")
        #expect(try #require(last[0]["size"] as? Double) > 2 * #require(first[0]["size"] as? Double))
        #expect(last[1]["color"] as? String != first[1]["color"] as? String)
    }

    @Test func anEdgeOfSeveralColoursHasOneBandInTheMap() throws {
        let run = try workspace.run(#"echo 'digraph { a -> b [URL=x color="red:blue"] }' | flowpress dot -Tcmapx"#)
        let coordinates = try #require(run.output.firstMatch(of: /coords="([^"]*)"/)).1.split(separator: ",")
        #expect(coordinates.count == 8)
    }

    private func output(_ format: String, of graph: String) throws -> String {
        try workspace.write(graph, to: "a.dot")
        let run = try workspace.run("flowpress dot -T\(format) a.dot")
        #expect(run.status == 0 && run.messages.isEmpty)
        return run.output
    }

    /// The middle of each node, by its name.
    private func places(in graph: String) throws -> [Substring: SIMD2<Double>] {
        let nodes = try output("plain", of: graph).matches(of: /node (\w+) (\S+) (\S+)/)
        return Dictionary(uniqueKeysWithValues: nodes.map { ($0.1, SIMD2(Double($0.2) ?? .nan, Double($0.3) ?? .nan)) })
    }

    @Test func svgHasGraphvizsFrameAndAPolygonForACluster() throws {
        let svg = try output(
            "svg", of: "digraph { subgraph cluster_a { color=red; label=<<table><tr><td>x</td></tr></table>>; a } }")
        let height = try #require(svg.firstMatch(of: /height="(\d+)pt"/).flatMap { Double($0.1) })
        let shift = try #require(svg.firstMatch(of: /translate\(4 ([\d.]+)\)/).flatMap { Double($0.1) })
        #expect(abs(height - 4 - shift) < 1 && svg.contains("cy=\"-") && !svg.contains(/<text[^>]* y="\d/))
        #expect(svg.contains(/cluster_a<\/title>\n<polygon [^>]*stroke="#ff0000"/))
    }

    @Test(arguments: [
        ("canon", "a [URL=x];"), ("xdot", "_ldraw_=\"F 14 "), ("imap", "base referer\npoly x "),
        ("ps", "%!PS-Adobe-3.0\n"),
        ("cmapx_np", "<area shape=\"rect\" id=\"node1\" href=\"x\""), ("eps", "EPSF-3.0"),
        ("dot_json", "\"URL\": \"x\""),
    ])
    func aFormatHasItsSigns(format: String, sign: String) throws {
        let text = try output(format, of: "digraph { a [URL=x]; a -> b }")
        #expect(text.contains(sign) && !text.contains("CreationDate"))
        #expect(text.contains("pos") == (format == "xdot") || format.hasSuffix("ps"))
    }

    @Test func formatsAgreeWithEachOther() throws {
        let script = """
            flowpress dot -Tsvg -Tsvgz -Txdot -Tjson -O graph.dot; gzip -dc <graph.dot.svgz | cmp - graph.dot.svg
            flowpress dot -Txdot_json graph.dot.xdot | grep -c '"op"'; grep -c '"op"' graph.dot.json
            flowpress dot -Tsvg_inline graph.dot | grep -c -e '<?xml' -e xmlns || true
            """
        let counts = try workspace.run(script).output.split(separator: "\n")
        #expect(counts.count == 3 && counts[0] == counts[1] && counts[0] != "0" && counts[2] == "0")
    }

    @Test func aCellKeepsItsTooltipTargetAndID() throws {
        let cells = #"<td href="l" tooltip="Lid" target="_top" id="lid">a</td><td tooltip="Body" href="">b</td>"#
        let graph = "digraph { jar [shape=plain label=<<table><tr>\(cells)</tr></table>>] }"
        let map = try output("cmapx", of: graph)
        #expect(
            map.contains(#"id="lid" href="l" target="_top" title="Lid""#) && map.contains(#"id="node1_0" title="Body""#)
        )
        #expect(
            try output("svg", of: graph).contains(#"<g id="a_lid"><a xlink:href="l" xlink:title="Lid" target="_top">"#))
    }

    @Test func plainExpandsEscapes() throws {
        let text = try output(
            "plain", of: #"digraph { ranksep=equally; a [label="hot \N"]; a -> b [label="\T to \H"] }"#)
        #expect(text.contains("\"hot a\"") && text.contains("\"a to b\""))
    }

    @Test func imagesComeFromTheImagePath() throws {
        try workspace.run("mkdir icons; flowpress render graph.dot -o icons/a.png")
        #expect(try output("svg", of: #"digraph { imagepath=icons; a [image="a.png"] }"#).contains("<image "))
    }

    @Test func layersAreWarnedOf() throws {
        #expect(try workspace.run("echo 'digraph { layers=\"a:b\"; c }' | flowpress dot").messages.contains("layers"))
    }

    @Test func anEdgeOfNoLengthLeavesItsClusterSideways() throws {
        let places = try places(in: "digraph { subgraph cluster_a { jar -> lid } lid -> note [minlen=0] }")
        #expect(try #require(places["lid"]).y == places["note"]?.y)
        let line = try output("plain", of: workspace.text("a.dot")).firstMatch(of: /edge lid note (\d+)/)
        #expect(line?.1 == "4")
    }

    @Test(arguments: ["a -> b -> c -> d", "c -> a -> d -> b", "d -> c -> b -> a"])
    func invisibleEdgesFixTheOrderOfARank(chain: String) throws {
        let others = "x -> {a d}; y -> {a d}; z -> {a d}; {b c} -> u; {b c} -> v"
        let places = try places(in: "digraph { \(others); { rank=same; \(chain) [style=invis] } }")
        let xs = chain.split(separator: " -> ").compactMap { places[$0]?.x }
        #expect(xs.count == 4 && xs == xs.sorted())
    }

    @Test(arguments: ["-o a.png", ">a.png"]) func aPictureHoldsOneGraph(output: String) throws {
        let run = try workspace.run(
            "echo 'graph { a } graph { b }' | flowpress dot -Tpng \(output); grep -ac IHDR a.png")
        #expect(run.output == "1\n" && run.messages.contains("only the first graph"))
    }
}
