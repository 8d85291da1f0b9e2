import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

/// The attributes that Graphviz's clients set, as `render` draws them.
@Suite struct GraphvizAttributeTests {
    private static let fan: String = "a -> {b c d} -> e"

    private func scene(_ body: String, options: RenderOptions = RenderOptions()) throws -> Scene {
        try Pipeline(renderOptions: options, isStrict: true).scene(of: Data("digraph { \(body) }".utf8)).value
    }

    private func color(at point: XYPosition, in scene: Scene) throws -> [UInt8] {
        let (image, pixel) = (try scene.pixels(), scene.viewport.picturePoint(of: point) * scene.scale)
        return Array(image.rgba[(4 * (Int(pixel.y) * image.width + Int(pixel.x)))...].prefix(3))
    }

    @Test func aLayoutKeepsThemAll() throws {
        let (source, pipeline) = (try fixture("formats/attributes.dot"), Pipeline(isStrict: true))
        for format in [PictureFormat.webSVG, .png, .geometry] {
            #expect(
                try pipeline.render(pipeline.layOut(source).value, as: format).value
                    == pipeline.render(source, as: format).value)
        }
    }

    @Test(arguments: [("size=1", 96), ("size=\"5,1\"", 96), ("size=\"10,10!\"", 960), ("size=1 dpi=192", 192)])
    func sizeAndResolutionScaleThePicture(attributes: String, height: Int) throws {
        #expect(try scene("\(attributes) a -> b -> c").pixels().height == height)
    }

    @Test func aSmallPictureDoesNotGrowAndAStatedSizeWins() throws {
        #expect(try scene("size=20 \(Self.fan)").pixels() == scene(Self.fan).pixels())
        let options = RenderOptions(size: FlowSize(width: 300, height: 200))
        #expect(try scene("size=1 dpi=300 \(Self.fan)", options: options).pixels().width == 300)
    }

    @Test(arguments: [
        ("ratio=3", 3.0), ("ratio=0.25", 0.25), ("ratio=fill size=\"8,4\"", 0.5), ("ratio=2 rankdir=LR", 2),
    ])
    func aRatioSpreadsTheLayout(attributes: String, ratio: Double) throws {
        let size = try scene("\(attributes) pad=0 \(Self.fan)").size
        #expect(abs(size.height / size.width / ratio - 1) < 0.03)
    }

    @Test func spacingsAndMarginsAreInInches() throws {
        let scene = try scene("nodesep=1 ranksep=\"2 equally\" pad=\"1,0.5\" node [shape=box] \(Self.fan) e [margin=1]")
        let (a, b, c, e) = (
            try scene.node("a").frame, try scene.node("b").frame, try scene.node("c").frame, try scene.node("e")
        )
        #expect(c.x - b.maxX == 72 && b.y - a.maxY == 144)
        #expect(scene.viewport.picturePoint(of: XYPosition(x: b.x, y: a.y)) == XYPosition(x: 72, y: 36))
        #expect(abs(try #require(e.label).frame.y - e.frame.y - 72) < 1)
    }

    @Test func aLowNodeIsAsTightAsGraphvizsAndALabelTakesItsSide() throws {
        let scene = try scene("node [shape=box] low [height=0.2 fontsize=10] tall [height=2 labelloc=t]")
        let (low, tall) = (try scene.node("low"), try scene.node("tall"))
        #expect(low.frame.height < 24 && low.label?.fontSize == 10)
        #expect(try #require(tall.label).frame.y < tall.frame.y + 6)
    }

    @Test(arguments: ["TB", "LR", "BT"])
    func aClustersTitleAndMarginAreWhereTheyAreAsked(direction: String) throws {
        let scene = try scene(
            "rankdir=\(direction) subgraph cluster { label=T labelloc=b labeljust=r margin=40 \(Self.fan) }")
        let group = try scene.node("cluster")
        let (title, members) = (
            try #require(group.label).frame, try #require(FlowRect(enclosing: scene.nodes.dropFirst().map(\.frame)))
        )
        #expect(title.y > members.maxY && title.maxX > group.frame.maxX - 16 && group.frame.contains(title))
        #expect(group.frame.contains(members.expanded(by: 39.9)))
    }

    @Test func layoutChoosesTheAlgorithmAndLenTheLength() throws {
        let scene = try scene("layout=neato a -> b [len=4] b -> c [len=2]")
        let middles = try ["a", "b", "c"].map { try scene.node($0).frame.center }
        #expect(
            abs(middles[0].distance(to: middles[1]) - 288) < 6 && abs(middles[1].distance(to: middles[2]) - 144) < 6)
    }

    @Test func edgesShareTheEndsThatTheyName() throws {
        let scene = try scene("a -> {b c} [sametail=1] a -> d {b c} -> e [samehead=x] d -> e [samehead=y]")
        func tips(_ ids: String..., at end: (FlowPath) -> XYPosition) -> Int {
            Set(scene.edges.filter { ids.contains($0.id) }.map { end($0.path) }).count
        }
        #expect(tips("a->b", "a->c", at: \.start) == 1 && tips("a->b", "a->d", at: \.start) == 2)
        #expect(tips("b->e", "c->e", at: \.end) == 1 && tips("b->e", "d->e", at: \.end) == 2)
    }

    @Test func concentrateMergesOnlyEdgesThatSayTheSame() throws {
        let edges = try scene("concentrate=true a -> b a -> b b -> a a -> b [color=red] a -> b [label=x]").edges
        #expect(edges.map { $0.markerStart != nil } == [true, false, false])
    }

    @Test func nodesOfAGroupLineUp() throws {
        let scene = try scene("a [group=g] d [group=g] f [group=g] a -> {b c d} d -> {e f}")
        #expect(Set(try ["a", "d", "f"].map { try scene.node($0).frame.center.x }).count == 1)
    }

    @Test func ranksCrossClustersAndClustersCanBeSwitchedOff() throws {
        let body = "subgraph cluster_1 { a -> b } subgraph cluster_2 { c -> d } { rank=same b c }"
        let ranked = try scene("newrank=true \(body)")
        #expect(try ranked.node("b").frame.y == ranked.node("c").frame.y)
        #expect(try scene("clusterrank=none \(body)").nodes.count == 4)
    }

    @Test(arguments: [
        "rank=same { a -> b }", "{ rank=same a { b } } a -> b", "subgraph cluster_1 { { rank=same a -> b } }",
        "newrank=true subgraph cluster_1 { rank=same a -> b }", "{ rank=same a { rank=same b } } a -> b",
    ])
    func aRankBindsTheSubgraphsThatInheritIt(body: String) throws {
        let scene = try scene(body)
        #expect(try scene.node("a").frame.y == scene.node("b").frame.y)
    }

    @Test(arguments: ["min", "max"]) func theOutermostRankDecides(inner: String) throws {
        let scene = try scene("{ rank=same a { rank=\(inner) b } } w -> a -> x")
        let ys = try ["w", "a", "b", "x"].map { try scene.node($0).frame.y }
        #expect(ys[0] < ys[1] && ys[1] == ys[2] && ys[2] < ys[3])
    }

    @Test(arguments: ["rank=same subgraph cluster_1 { a -> b }", "{ rank=same subgraph cluster_1 { a b } c }"])
    func aClusterThatOnlyInheritsARankEarnsNoWarning(body: String) throws {
        #expect(try Pipeline().scene(of: Data("digraph { \(body) }".utf8)).warnings.isEmpty)
    }

    @Test func anOverflowingLabelKeepsItsPlaceAndReadsOnFillAndPage() throws {
        let scene = try scene(
            "a [shape=box fixedsize=true width=0.2 height=2 labelloc=t style=filled fillcolor=navy label=\"An overflow\"]"
        )
        let (node, label) = (try scene.node("a"), try #require(scene.node("a").label))
        #expect(label.overflows && label.frame.maxY < node.frame.center.y)
        #expect(label.color.contrast(with: node.fill) > 3.5 && label.color.contrast(with: scene.background) > 3.5)
    }

    @Test func aDiamondIsLongerThanAnArrow() throws {
        let heads = try scene("a -> b a -> c [arrowhead=odiamond]").edges.compactMap(\.markerEnd)
        #expect(heads[1].width > heads[0].width)
    }

    @Test(arguments: ["peripheries=0", "penwidth=0", "color=transparent", "color=white"])
    func aClusterWithoutABorderIsNotSeen(attribute: String) throws {
        #expect(try scene("subgraph cluster_1 { \(attribute) a -> b }").node("cluster_1").fill.opacity == 0)
    }

    @Test func aClustersOwnRankNeedsNewrank() throws {
        let drawn = try Pipeline().scene(of: Data("digraph { subgraph cluster_1 { rank=same a -> b } }".utf8))
        #expect(try drawn.value.node("a").frame.maxY < drawn.value.node("b").frame.y)
        #expect(drawn.warnings.map { $0.message.contains("without newrank=true") } == [true])
    }

    @Test(arguments: ["circle", "box", "diamond"])
    func aLabelRunsOverAFixedSizeAndStaysInThePicture(shape: String) throws {
        let scene = try scene("pad=0 a [shape=\(shape) fixedsize=true width=0.1 height=0.1 label=Overflowing]")
        let (node, label) = (try scene.node("a"), try #require(scene.node("a").label))
        #expect(
            node.frame.width == 7.2 && !label.isShortened && label.frame.center.distance(to: node.frame.center) < 0.01)
        #expect(label.frame.width > 40 && scene.size.width >= label.frame.width)
    }

    @Test(arguments: [
        "m:a -> x m:b -> y m:c -> z", "m:a -> x -> x2 m:b -> y m:c -> z -> z2", "x -> m:a y -> m:b z -> m:c",
        "m:a -> x -> end m:b -> y -> end m:c -> z -> end", "m:a -> x m:a -> x m:b -> y m:c -> z m:c -> z",
    ])
    func nodesStandInLineWithTheCellsOfAWideRecord(edges: String) throws {
        let scene = try scene("m [shape=record width=6 label=\"<a>|<b>|<c>\"] \(edges)")
        let (cells, others) = (try scene.node("m").ports.map(\.point.x), try ["x", "y", "z"].map(scene.node))
        #expect(cells.count == 3 && zip(cells, others).allSatisfy { abs($0 - $1.frame.center.x) <= 1 })
    }

    @Test(arguments: [
        ("striped", -0.4, 0.0, 0.4, 0.0), ("wedged", 0.1, -0.3, 0.1, 0.3),
        ("filled gradientangle=90", 0, 0.485, 0, -0.485),
        ("radial", 0, 0, 0.485, 0),
    ])
    func aListOfColoursFillsANode(style: String, redX: Double, redY: Double, blueX: Double, blueY: Double) throws {
        let scene = try scene("a [shape=box width=4 height=4 label=\"\" fillcolor=\"red:blue\" style=\(style)]")
        let frame = try scene.node("a").frame
        let (red, blue) = (
            try color(at: frame.center + XYPosition(x: redX, y: redY) * 288, in: scene),
            try color(at: frame.center + XYPosition(x: blueX, y: blueY) * 288, in: scene)
        )
        #expect(red[0] > 240 && red[2] < 15 && blue[0] < 15 && blue[2] > 240)
    }

    @Test func coloursWithSharesFollowEachOtherAlongAnEdge() throws {
        let scene = try scene("ranksep=2 a -> b [color=\"red;0.25:blue\" penwidth=4]")
        let path = try scene.edge(to: "b").path
        #expect(try color(at: path.start.moved(toward: path.end, by: 0.15), in: scene) == [255, 0, 0])
        #expect(try color(at: path.start.moved(toward: path.end, by: 0.35), in: scene) == [0, 0, 255])
    }

    @Test func aClearPageGivesWayOnlyToANamedTheme() throws {
        #expect(try scene("bgcolor=transparent a").background.opacity == 0)
        #expect(try scene("bgcolor=transparent a", options: RenderOptions(theme: .dark)).background.opacity == 1)
    }

    @Test func idsClassesTargetsAndTheAddressesOfEndsReachWebSVG() throws {
        let svg = try scene(#"a [id="n-\N" class="x y" URL="a.html" target=_blank] a -> b [headURL="\H.html"]"#).text(
            as: .webSVG)
        #expect(svg.contains(#"<g class="fp-node x y" data-id="a" id="n-a"><a href="a.html" target="_blank">"#))
        #expect(svg.contains(#"<a href="b.html" target="_top"><rect"#))
    }

    @Test(arguments: [
        "rotate=90", "a -> b [decorate=true]", "stylesheet=\"a.css\"", "layout=osage", "layout=neato ratio=2",
    ])
    func whatIsIgnoredWarns(body: String) throws {
        #expect(try Pipeline().scene(of: Data("digraph { \(body) a }".utf8)).warnings.count == 1)
    }
}
