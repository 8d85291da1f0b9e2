import FlowModel
import Testing

@testable import FlowLayout

@Suite struct ForceAndGridTests {
    @Test func aPathIsLaidFlatAtTheEdgeLength() throws {
        let frames = try LayoutGraph("a>b>c>d>e").laidOut(LayoutOptions(algorithm: .force, edgeLength: 150)).frames
        let span = try #require(frames["e"]).center - #require(frames["a"]).center
        #expect(abs(span.x - 600) < 20 && abs(span.y) < 20)
    }

    @Test func pivotsUnfoldALattice() throws {
        let side = 18
        let links = (0..<side * side).flatMap { cell in
            [cell % side > 0 ? cell - 1 : -1, cell - side].filter { $0 >= 0 }.map {
                LayoutGraph.Link(source: "\($0)", target: "\(cell)")
            }
        }
        let graph = LayoutGraph(
            nodes: (0..<side * side).map { .init(id: "\($0)", size: FlowSize(width: 20, height: 20)) }, links: links)
        #expect(Invariants(graph, try graph.laidOut(LayoutOptions(algorithm: .force, effort: .fast))).crossings == 0)
    }

    @Test(arguments: FlowDirection.allCases) func stepsBetweenNearNodesDoNotDoubleBack(direction: FlowDirection) throws
    {
        for seed in 0..<6 {
            let options = LayoutOptions(
                algorithm: .force, direction: direction, edgeLength: 40, effort: .fast, edgeType: .step)
            for route in try LayoutGraph.sparse(count: 10, seed: seed).laidOut(options).routes {
                let corners = route.path.flattened(steps: 1)
                let ways = zip(corners, corners.dropFirst()).map { ($1 - $0).unit }.filter { $0 != .zero }
                #expect(zip(ways, ways.dropFirst()).allSatisfy { $0.dot($1) > -0.99 }, "seed \(seed): \(corners)")
            }
        }
    }

    @Test func theSeedChoosesThePicture() throws {
        let graph = LayoutGraph.sparse(count: 20, seed: 1)
        #expect(
            try graph.laidOut(LayoutOptions(algorithm: .force, seed: 1))
                != graph.laidOut(LayoutOptions(algorithm: .force, seed: 2)))
    }

    @Test func pinnedNodesStay() throws {
        var graph = LayoutGraph("a>b>c>d e>f g")
        let pins = [(0, XYPosition(x: 500, y: -200)), (3, XYPosition(x: 900, y: 100)), (4, XYPosition(x: -300, y: 40))]
        for (node, position) in pins { (graph.nodes[node].position, graph.nodes[node].pinned) = (position, true) }
        (graph.nodes[4].parentId, graph.nodes[5].parentId) = ("g", "g")
        let layout = try graph.laidOut(LayoutOptions(algorithm: .force))
        for (node, position) in pins {
            #expect(try #require(layout.frames[graph.nodes[node].id]).origin.distance(to: position) < 0.02)
        }
    }

    @Test func aGridReadsInNaturalOrder() throws {
        let frames = try LayoutGraph("n10 n2 N1 n3").laidOut(
            LayoutOptions(algorithm: .grid, columns: 3, gridOrder: .label)
        ).frames
        #expect(
            ["N1", "n2", "n3", "n10"].map { frames[$0]?.origin }
                == [(0, 0), (90, 0), (180, 0), (0, 66)].map { XYPosition(x: $0.0, y: $0.1) })
    }

    @Test func orderingByConnectionShortensEdges() throws {
        let graph = LayoutGraph.sparse(count: 36, seed: 4)
        func length(_ order: LayoutOptions.GridOrder) throws -> Double {
            try graph.laidOut(LayoutOptions(algorithm: .grid, gridOrder: order)).routes.reduce(0) {
                $0 + $1.path.flattened().polylineLength
            }
        }
        #expect(try length(.connection) < 0.6 * length(.input))
    }
}
