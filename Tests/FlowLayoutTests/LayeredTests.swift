import FlowModel
import Foundation
import Testing

@testable import FlowLayout

@Suite struct LayeredTests {
    private func centers(_ graph: LayoutGraph, _ options: LayoutOptions = LayoutOptions()) throws -> (String) ->
        XYPosition
    {
        let frames = try graph.laidOut(options).frames
        return { frames[$0]?.center ?? XYPosition(x: .nan, y: .nan) }
    }

    @Test(arguments: FlowDirection.allCases) func chainsAreStraightAndRunInTheDirection(direction: FlowDirection) throws
    {
        let at = try centers(LayoutGraph("a>b>c"), LayoutOptions(direction: direction))
        let step = direction.sourceSide.normal * (direction.sourceSide.isLateral ? 110 : 86)
        #expect(at("b") - at("a") == step)
        #expect(at("c") - at("b") == step)
    }

    @Test func treesKeepTheirOrderAndCenterTheirParents() throws {
        let at = try centers(LayoutGraph("r>a r>b r>c a>d a>e a>f c>g"))
        #expect(at("a").x < at("b").x && at("b").x < at("c").x && at("d").x < at("e").x)
        #expect(at("r").x == (at("a").x + at("c").x) / 2)
        #expect(at("a").x == at("e").x && at("c").x == at("g").x)
    }

    @Test func aLeafLiesHalfwayBetweenTwoSubtrees() throws {
        let at = try centers(LayoutGraph("r>a r>b r>c a>d a>e a>f c>g c>h c>i"))
        #expect(at("b").x == (at("a").x + at("c").x) / 2)
    }

    @Test func aWaypointLiesHalfwayAlongItsLongEdge() throws {
        let at = try centers(LayoutGraph("a>b>c>d>e a>x>e"))
        #expect(at("x").y == at("c").y)
    }

    @Test func aCycleIsBrokenOutsideItsGroup() throws {
        var graph = LayoutGraph("s>b>x>a>b g")
        for member in [1, 3] { graph.nodes[member].parentId = "g" }
        let at = try centers(graph)
        #expect(at("a").y < at("b").y)
    }

    @Test func aDiamondIsSymmetric() throws {
        let at = try centers(LayoutGraph("a>b>d a>c>d"))
        #expect(at("a").x == at("d").x && at("a").x == (at("b").x + at("c").x) / 2)
    }

    @Test func onlyTheEdgeThatGoesBackIsTurned() throws {
        let at = try centers(LayoutGraph("s>a>b>c>a c>t"))
        #expect(["s", "a", "b", "c", "t"].map { at($0).y } == [18, 104, 190, 276, 362])
    }

    @Test func targetsFollowTheNaturalOrderOfHandles() throws {
        var graph = LayoutGraph("s>c s>a s>b")
        for (link, handle) in ["out-10", "out-1", "out-2"].enumerated() {
            graph.links[link].connection.sourceHandle = handle
        }
        let at = try centers(graph)
        #expect(at("a").x < at("b").x && at("b").x < at("c").x)
    }

    @Test func layerConstraintsHold() throws {
        var graph = LayoutGraph("a>b>c>d x>d a>y a>z z>w a>m")
        for (id, layer) in [("x", LayerConstraint.first), ("y", .last), ("c", .same("s")), ("z", .same("s"))] {
            graph.nodes[try #require(graph.nodes.firstIndex { $0.id == id })].layer = layer
        }
        graph.links[graph.links.count - 1].constraint.minLength = 2
        let at = try centers(graph)
        #expect(at("x").y == at("a").y && at("y").y == at("d").y && at("z").y == at("c").y && at("m").y == at("c").y)
    }

    @Test(arguments: [true, false]) func aHeavyEdgeIsKeptShort(isFirstHeavy: Bool) throws {
        var graph = LayoutGraph("a>x>d a>b>c>d")
        graph.links[isFirstHeavy ? 0 : 1].constraint.weight = 5
        let at = try centers(graph)
        #expect(at("x").y == at(isFirstHeavy ? "b" : "c").y)
    }

    @Test func aGroupHasItsOwnDirection() throws {
        var graph = LayoutGraph("s>a>b>t g")
        (graph.nodes[1].parentId, graph.nodes[2].parentId, graph.nodes[4].metrics.direction) = ("g", "g", .right)
        let at = try centers(graph)
        #expect(at("a").y == at("b").y && at("a").x < at("b").x && at("s").y < at("a").y && at("b").y < at("t").y)
        #expect(at("s").x == at("a").x && at("b").x == at("t").x, "edges cross the border with the outer flow")
    }

    @Test func edgesToAGroupAndItsMemberStayApartInATurnedGroup() throws {
        var graph = LayoutGraph("s>a t>inner outer")
        (graph.nodes[1].parentId, graph.nodes[3].parentId, graph.nodes[4].metrics.direction) = (
            "inner", "outer", .right
        )
        #expect(Invariants(graph, try graph.laidOut()).faults == [])
    }

    @Test func theLastLayerIsThatOfAllComponents() throws {
        var graph = LayoutGraph("a>b>c d>e f")
        for node in [4, 5] { graph.nodes[node].layer = .last }
        let at = try centers(graph)
        #expect(at("e").y == at("c").y && at("f").y == at("c").y)
    }

    @Test func loneNodesFillAPage() throws {
        let frames = try LayoutGraph((0..<60).map { "n\($0)" }.joined(separator: " ")).laidOut().frames
        let bounds = try #require(FlowRect(enclosing: frames.values))
        #expect((1...2).contains(bounds.width / bounds.height))
    }

    @Test func aScrambledPlanarGraphHasNoCrossings() throws {
        var graph = LayoutGraph(
            (0..<20).map { "n\($0)>n\($0 + 5)" + ($0 % 5 < 4 ? " n\($0)>n\($0 + 6)" : "") }.joined(separator: " "))
        var random = SeededGenerator(seed: 3)
        random.shuffle(&graph.nodes)
        #expect(Invariants(graph, try graph.laidOut()).crossings == 0)
        let complete = LayoutGraph("a>c a>d b>c b>d")
        #expect(Invariants(complete, try complete.laidOut()).crossings == 1)
    }

    @Test(arguments: 0..<25) func siftingKnowsWhatEachMoveCosts(seed: Int) throws {
        let graph = LayoutGraph.random(seed: seed)
        let visible = try VisibleGraph(graph.flowDocument)
        let problem = Problem(
            nodes: visible.nodes.map { Problem.Box(size: LayoutGraph.box, parent: $0.parent, isGroup: $0.isGroup) },
            edges: visible.edges.map {
                Problem.Link(source: .init(node: $0.source, handle: $0.index % 2), target: .init(node: $0.target))
            })
        let setting = LayeredSetting(options: LayoutOptions(), direction: .down)
        let blocks = BlockGraph(LayeredGraph(problem, layers: Layers(problem, setting: setting), setting: setting))
        var random = SeededGenerator(seed: 1)
        let arrangement = Arrangement(blocks, order: blocks.order(by: (0..<blocks.count).map { _ in random.unit() }))
        for block in 0..<blocks.count where !blocks.blocks[block].closesGroup {
            let before = arrangement.cost()
            let change = arrangement.sift(block, ties: .random, noise: 600, random: &random)
            #expect(arrangement.cost() == before + change)
        }
    }

    @Test(arguments: 0..<25) func networkSimplexFindsTheOptimum(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        let required = (0..<3).map { _ in (low: random.below(2), high: 2 + random.below(2), distance: random.below(3)) }
        let pulls = (0..<6).map { _ in
            (low: random.below(4), high: random.below(4), distance: random.below(3), weight: 1 + random.below(4))
        }.filter { $0.low != $0.high }
        func cost(_ values: [Int]) -> Int {
            guard required.allSatisfy({ values[$0.high] - values[$0.low] >= $0.distance }) else { return .max }
            return pulls.reduce(0) { $0 + $1.weight * abs(values[$1.high] - values[$1.low] - $1.distance) }
        }
        var solver = NetworkSimplex(count: 4)
        for rule in required { solver.require(rule.high, above: rule.low, by: rule.distance) }
        for pull in pulls { solver.pull(pull.high, toward: pull.low, plus: pull.distance, weight: pull.weight) }
        solver.start(centered: false)
        let isSolved = solver.minimize(budget: 100_000)
        #expect(isSolved)
        #expect(cost(solver.values) == (0..<13 * 13 * 13).map { cost([6, $0 % 13, $0 / 13 % 13, $0 / 169]) }.min())
    }

    @Test func aChainOfAHundredThousandNodesFitsASmallStack() async {
        let count = 100_000
        let graph = LayoutGraph(
            nodes: (0..<count).map { .init(id: String($0), size: LayoutGraph.box) },
            links: (1..<count).map { .init(source: String($0 - 1), target: String($0)) })
        let last: FlowRect? = await withCheckedContinuation { continuation in
            let thread = Thread { continuation.resume(returning: try? graph.laidOut().frames[String(count - 1)]) }
            thread.stackSize = 512 << 10
            thread.start()
        }
        #expect(last?.origin == XYPosition(x: 0, y: 86 * Double(count - 1)))
    }
}
