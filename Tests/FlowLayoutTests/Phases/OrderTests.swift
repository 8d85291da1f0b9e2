import FlowModel
import Testing

@testable import FlowLayout

@Suite struct OrderTests {
    @Test(arguments: 0..<25) func siftingKnowsWhatEachMoveCosts(seed: Int) throws {
        let graph = LayoutGraph.random(seed: seed)
        let visible = try VisibleGraph(graph.flowDocument)
        let problem = Problem(
            nodes: visible.nodes.map { Problem.Box(size: LayoutGraph.box, parent: $0.parent, isGroup: $0.isGroup) },
            edges: visible.edges.map {
                Problem.Connector(source: .init(node: $0.source, handle: $0.index % 2), target: .init(node: $0.target))
            })
        let setting = LayeredSetting(options: LayoutOptions(), direction: .down)
        let blocks = BlockGraph(LayeredGraph(problem, layers: Layers(problem, setting: setting), setting: setting))
        var random = SeededGenerator(seed: 1)
        let ordering = Ordering(blocks, order: blocks.order(by: (0..<blocks.count).map { _ in random.unit() }))
        for block in 0..<blocks.count where !blocks.blocks[block].closesGroup {
            let before = ordering.cost()
            let change = ordering.sift(block, ties: .random, noise: 600, random: &random)
            #expect(ordering.cost() == before + change)
        }
    }

    @Test(arguments: FlowDirection.allCases) func branchesReadAsTheirEdgesWereWritten(direction: FlowDirection) throws {
        let at = try LayoutGraph("c b a s>a s>b s>c a>t b>t c>t a>x>t").centers(LayoutOptions(direction: direction))
        let across = ["a", "b", "c"].map { direction.sourceSide.isLateral ? at($0).y : at($0).x }
        #expect(across == across.sorted())
    }

    @Test func smallGroupsAreNotStackedOnlyToSpareEdgesTheirBorders() throws {
        let graph = LayoutGraph("a>b a>c x>y x>z y>z y>q top>a top>y y>b").grouping(["one": "a b c", "two": "x y z q"])
        let at = try graph.centers()
        #expect(at("a").y == at("y").y)
    }

    @Test func thePackedAreaIsThatOfTightRows() throws {
        let stages = try Stages(LayoutGraph("s>a s>b s>c"))
        let (box, options) = (LayoutGraph.box, stages.setting.options)
        let (width, height) = (3 * box.width + 2 * options.nodeSpacing, 2 * (box.height + options.layerSpacing))
        #expect(try stages.ordered.packedArea == width * height)
    }

    @Test func anEdgeWithinALayerPointsInReadingOrder() throws {
        var graph = LayoutGraph("s>a s>b s>c c>b b>a")
        for node in 1...3 { graph.nodes[node].layer = .same("row") }
        let at = try graph.centers()
        #expect(at("c").x < at("b").x && at("b").x < at("a").x)
    }

    @Test func aStatedOrderHoldsEvenAtTheCostOfACrossing() throws {
        var graph = LayoutGraph("s>a s>b s>c a>x c>x b>y>z x>z w>y")
        for link in 0..<3 { graph.links[link].constraint.leavesInOrder = true }
        let starts = try graph.laidOut().routes.prefix(3).map(\.path.start.x)
        #expect(starts == starts.sorted())
    }

    @Test func theBestEffortFindsFewerCrossings() throws {
        func crossings(_ effort: LayoutOptions.Effort) throws -> Int {
            try (0..<4).reduce(0) { total, seed in
                let graph = LayoutGraph.sparse(count: 36, seed: seed)
                return total + Invariants(graph, try graph.laidOut(LayoutOptions(effort: effort))).crossings
            }
        }
        #expect(try crossings(.best) < crossings(.normal))
    }

    @Test func componentsReadAsTheyWereWritten() throws {
        let at = try LayoutGraph("a b>c d>e>f").centers()
        #expect(at("a").x < at("d").x && at("b").x < at("d").x)
    }
}
