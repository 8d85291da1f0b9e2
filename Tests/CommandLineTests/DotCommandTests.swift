import FlowModel
import FlowRender
import Foundation
import Testing

/// `flowpress dot`, as Graphviz's clients call it.
@Suite struct DotCommandTests {
    private let work: Workspace

    init() throws { work = try Workspace(copying: "formats") }

    private func dot(_ arguments: String, _ graph: String = "digraph { a -> b }") throws -> Workspace.Run {
        try work.write(graph, to: "in.gv")
        return try work.run("flowpress dot \(arguments) <in.gv")
    }

    private func json(_ arguments: String, _ graph: String) throws -> JSONValue {
        try JSONValue(parsing: dot("-Tjson0 " + arguments, graph).output)
    }

    private func numbers(_ value: JSONValue?) -> [Double] {
        (value?.string ?? "").split { ", ".contains($0) }.compactMap { Double($0) }
    }

    @Test func formatsAndFilesPairUpJoinedOrApart() throws {
        let run = try dot("-Tpng -oa.png -T svg -o a.svg -Tplain")
        #expect(run.status == 0 && run.messages.isEmpty && run.output.hasPrefix("graph 1 "))
        #expect(
            try work.data("a.png").dropFirst().starts(with: "PNG".utf8) && work.text("a.svg").contains("<svg width="))
    }

    @Test func eachGraphOfEachFileGetsAName() throws {
        try work.write("graph { a } graph { b }", to: "two.gv")
        #expect(try dot("-Tsvg -Tpng:cairo -O two.gv in.gv").status == 0 && dot("-O -Tpdf").status == 0)
        #expect(
            ["two.gv.svg", "two.gv.2.svg", "two.gv.2.cairo.png", "in.gv.svg", "noname.gv.pdf"].allSatisfy(work.exists))
        #expect(try dot("-Tplain two.gv").output.ranges(of: "stop").count == 2)
        #expect(try dot("-Tpng two.gv -o two.png").messages.contains("holds only the first graph"))
    }

    @Test(arguments: [
        ("-T?", 1, "Use one of: canon cmapx"), ("-Tjpg", 1, "\"jpg\" not recognized"), ("-Kspring", 1, "\"spring\""),
        ("-Z", 1, "\"-Z\""), ("-T", 1, "needs a value"), ("missing.gv", 2, "missing.gv"), ("-n", 1, "has no position"),
        ("-Kosage", 0, "no osage"), ("-V", 0, "dot - graphviz version 14.0.0 (FlowPress "),
        ("-o /dev/null/a", 1, "cannot write"), ("-Ncolor=blurple", 0, "not a known colour"),
    ])
    func exitCodesAndMessages(arguments: String, status: Int32, message: String) throws {
        let run = try dot(arguments)
        #expect(run.status == status && run.messages.contains(message), "\(run.messages)")
    }

    @Test func aFaultHasItsPlaceAndCostsOnlyWhatFollowsInItsFile() throws {
        try work.write("graph { a }\ngraph { b -- }", to: "bad.gv")
        let run = try dot("-Tplain bad.gv in.gv")
        #expect(
            run.status == 1 && run.messages.hasPrefix("bad.gv:2:14: error") && run.output.ranges(of: "stop").count == 2)
    }

    @Test func ignoredAttributesWarnOnlyWhenAsked() throws {
        let graph = "digraph { rotate=90 a [fontname=Zapfino] }"
        #expect(try dot("", graph).messages.isEmpty && dot("-q -Kosage", graph).messages.isEmpty)
        #expect(try dot("-v", graph).messages.ranges(of: "warning").count == 2)
    }

    @Test func theProgramsNameChoosesTheEngine() throws {
        try work.write("graph { a -- b -- c -- a }", to: "in.gv")
        let run = try work.run("ln -s \"$(command -v flowpress)\" neato; ./neato in.gv")
        #expect(try run.output == work.run("flowpress dot -Kneato in.gv").output)
        #expect(try run.output != work.run("flowpress dot in.gv").output)
    }

    @Test func theCommandLineWinsOverTopLevelDefaults() throws {
        let graph = try json(
            "-Grankdir=LR -Nshape=circle -Ebold", "digraph { rankdir=TB node [shape=box] a -> b b [shape=egg] }")
        #expect(graph["rankdir"] == "LR" && graph["edges"]?.array?.first?["bold"] == "true")
        #expect(graph["objects"]?.array?.map { $0["shape"] } == ["circle", "egg"])
    }

    @Test func dotKeepsEveryAttributeAndReadsBackAsItWasLaidOut() throws {
        let source = try work.text("attributes.dot")
        let (first, second) = (try json("", source), try json("-n2", dot("", source).output))
        #expect(first["owner"] == "Ada" && second["owner"] == "Ada")
        let pairs = zip(first["objects"]?.array ?? [], second["objects"]?.array ?? []).filter { $0.0["pos"] != nil }
        let shift = try #require(pairs.first.map { zip(numbers($1["pos"]), numbers($0["pos"])).map(-) })
        #expect(pairs.count == 5)
        for (before, after) in pairs {
            #expect(
                before.object?.allSatisfy { $0.key == "pos" || $0.key == "xlp" || after[$0.key] == $0.value } == true)
            #expect(
                zip(zip(numbers(after["pos"]), numbers(before["pos"])).map(-), shift).allSatisfy { abs($0 - $1) < 0.02 }
            )
        }
    }

    @Test func aSubgraphDoesNotGainWhatItsParentWasGivenLater() throws {
        let written = try dot("", "digraph { subgraph cluster_a { a } label=Whole }").output
        #expect(try dot("-Tsvg", written).output.ranges(of: ">Whole<").count == 1)
    }

    @Test(arguments: [#""a \"b\"""#, #""c\\""#, #""node""#, #""1a""#, "-1.5", "é", #""""#, #""x;y""#])
    func namesSurviveBeingWritten(name: String) throws {
        let graph = "digraph { \(name) -> z }"
        // Written DOT gains defaults, and all else must stay.
        let defaults = ["fixedsize", "fontname", "fontsize"]
        let nodes = try [dot("", graph).output, graph].map { source in
            try json("", source)["objects"]?.array?.map { node in
                JSONObject(Array(node.object ?? JSONObject()).filter { !defaults.contains($0.key) })
            }
        }
        #expect(nodes[0]?.count == 2 && nodes[0] == nodes[1])
    }

    @Test func yPointsUpFromTheCornerOfTheBox() throws {
        let graph = try json("", "digraph { node [width=1 height=1] a -> b }")
        let (box, places) = (numbers(graph["bb"]), (graph["objects"]?.array ?? []).map { numbers($0["pos"]) })
        #expect(box.starts(with: [0, 0]) && places == [[36, box[3] - 36], [36, 36]])
        let line = try #require(graph["edges"]?.array?.first?["pos"])
        #expect(line.string?.hasPrefix("e,36,72 ") == true && numbers(line).count % 6 == 4)
    }

    @Test func svgHasGraphvizsStructureAndAddressesAsWritten() throws {
        let svg = try dot("-Tsvg", work.text("attributes.dot")).output
        let expected = [
            #"<g id="stock" class="graph wide""#, #"<g id="the-order" class="node first">"#, #"class="cluster wide">"#,
            #"<a xlink:href="$order.html#top""#, #"xlink:href="\ref shop::Till""#, #"target="_top""#, "<ellipse ",
            "<title>order:out&#45;&gt;shelf</title>", #"<g id="a_stock_edge1-headlabel"><a xlink:href="one.html""#,
        ]
        #expect(expected.filter { !svg.contains($0) } == [] && !svg.contains("note&#45;&gt;bin"))
        #expect(svg.contains(/\n<svg width="\d+pt" height="\d+pt"\n/))
    }

    @Test(arguments: ["javascript:alert(1)", " JaVa\tScript:x", "data:text/html,x", "\u{1}vbscript:x"])
    func aScriptAddressIsDropped(address: String) throws {
        let output = try dot(
            "-Tsvg -Tcmapx", "digraph { URL=\"\(address)\" a [URL=\"\(address)\"] a -> b [headURL=\"\(address)\"] }"
        ).output
        #expect(output.contains("</map>") && !output.contains("href="))
    }

    @Test(arguments: ["", "-Gdpi=150", "-Gsize=3.8,3.8", "-Gpad=0.3,1"])
    func aMapMatchesItsPictureToThePixel(arguments: String) throws {
        let graph = "digraph { a -> b -> c -> d b [shape=box style=filled color=red label=\"\" URL=\"b.html\"] }"
        let map = try dot("\(arguments) -Tpng -o a.png -Tcmapx", graph).output
        let box = numbers(map.firstMatch(of: /coords="([^"]*)"/).map { .string(String($0.1)) }).map(Int.init)
        let image = try PixelImage(png: work.data("a.png"))
        let red = (0..<image.width * image.height).filter { image.rgba[4 * $0] > 200 && image.rgba[4 * $0 + 1] < 128 }
        let (xs, ys) = (red.map { $0 % image.width }, red.map { $0 / image.width })
        #expect(box == [xs.min(), ys.min(), xs.max().map { $0 + 1 }, ys.max().map { $0 + 1 }])
    }

    @Test func jsonSaysWhatToDraw() throws {
        let graph = try JSONValue(
            parsing: dot("-Tjson", "digraph { subgraph cluster_x { a } a -> b [label=go] }").output)
        func operations(_ list: JSONValue?) -> String { (list?.array ?? []).compactMap { $0["op"]?.string }.joined() }
        let (objects, edge) = (graph["objects"]?.array ?? [], graph["edges"]?.array?.first)
        #expect(
            objects.map { $0["name"] } == ["cluster_x", "a", "b"] && objects[0]["nodes"] == [1] && edge?["head"] == 2)
        #expect(operations(objects[1]["_draw_"]) == "SScCE" && operations(objects[1]["_ldraw_"]) == "FctT")
        #expect(operations(edge?["_draw_"]) == "SScb" && operations(edge?["_hdraw_"]) == "cCP")
    }

    @Test func aBarCanBeEscapedInAnHTMLRecord() throws {
        #expect(
            try dot("-Tsvg", #"digraph { a [shape=record label=<x: int \| None>] }"#).output.contains(">x: int | None<")
        )
    }
}
