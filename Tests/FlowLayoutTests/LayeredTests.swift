import FlowModel
import Foundation
import Testing

@testable import FlowLayout

@Suite struct LayeredTests {
    @Test(arguments: FlowDirection.allCases) func chainsAreStraightAndRunInTheDirection(direction: FlowDirection) throws
    {
        let at = try LayoutGraph("a>b>c").centers(LayoutOptions(direction: direction))
        let step = direction.sourceSide.normal * (direction.sourceSide.isLateral ? 110 : 86)
        #expect(at("b") - at("a") == step)
        #expect(at("c") - at("b") == step)
    }

    @Test func treesKeepTheirOrderAndCenterTheirParents() throws {
        let at = try LayoutGraph("r>a r>b r>c a>d a>e a>f c>g").centers()
        #expect(at("a").x < at("b").x && at("b").x < at("c").x && at("d").x < at("e").x)
        #expect(at("r").x == (at("a").x + at("c").x) / 2)
        #expect(at("a").x == at("e").x && at("c").x == at("g").x)
    }

    @Test func aLeafLiesHalfwayBetweenTwoSubtrees() throws {
        let at = try LayoutGraph("r>a r>b r>c a>d a>e a>f c>g c>h c>i").centers()
        #expect(at("b").x == (at("a").x + at("c").x) / 2)
    }

    @Test func aWaypointLiesHalfwayAlongItsLongEdge() throws {
        let at = try LayoutGraph("a>b>c>d>e a>x>e").centers()
        #expect(at("x").y == at("c").y)
    }

    @Test func aDiamondIsSymmetric() throws {
        let at = try LayoutGraph("a>b>d a>c>d").centers()
        #expect(at("a").x == at("d").x && at("a").x == (at("b").x + at("c").x) / 2)
    }

    @Test func onlyTheEdgeThatGoesBackIsTurned() throws {
        let at = try LayoutGraph("s>a>b>c>a c>t").centers()
        #expect(["s", "a", "b", "c", "t"].map { at($0).y } == [18, 104, 190, 276, 362])
    }

    @Test func targetsFollowTheNaturalOrderOfHandles() throws {
        var graph = LayoutGraph("s>c s>a s>b")
        for (link, handle) in ["out-10", "out-1", "out-2"].enumerated() {
            graph.links[link].connection.sourceHandle = handle
        }
        let at = try graph.centers()
        #expect(at("a").x < at("b").x && at("b").x < at("c").x)
    }

    @Test func layerConstraintsHold() throws {
        var graph = LayoutGraph("a>b>c>d x>d a>y a>z z>w a>m")
        for (id, layer) in [("x", LayerConstraint.first), ("y", .last), ("c", .same("s")), ("z", .same("s"))] {
            graph.nodes[try #require(graph.nodes.firstIndex { $0.id == id })].layer = layer
        }
        graph.links[graph.links.count - 1].constraint.minLength = 2
        let at = try graph.centers()
        #expect(at("x").y == at("a").y && at("y").y == at("d").y && at("z").y == at("c").y && at("m").y == at("c").y)
    }

    @Test(arguments: [true, false]) func aHeavyEdgeIsKeptShort(isFirstHeavy: Bool) throws {
        var graph = LayoutGraph("a>x>d a>b>c>d")
        graph.links[isFirstHeavy ? 0 : 1].constraint.weight = 5
        let at = try graph.centers()
        #expect(at("x").y == at(isFirstHeavy ? "b" : "c").y)
    }

    @Test func aGroupHasItsOwnDirection() throws {
        var graph = LayoutGraph("s>a>b>t g")
        (graph.nodes[1].parentId, graph.nodes[2].parentId, graph.nodes[4].metrics.direction) = ("g", "g", .right)
        let at = try graph.centers()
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
        let at = try graph.centers()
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
