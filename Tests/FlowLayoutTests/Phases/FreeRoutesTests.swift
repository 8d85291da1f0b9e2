import FlowModel
import Testing

@testable import FlowLayout

@Suite struct FreeRoutesTests {
    @Test(arguments: FlowDirection.allCases) func freeEdgesKeepTheLaws(direction: FlowDirection) throws {
        // In the last, a crowd pushes a tip onto a flank that its edge cannot reach.
        for seed in Array(0..<seeds) + [1265] {
            let graph = LayoutGraph.random(seed: seed, type: .default)
            let faults = Invariants(graph, try graph.laidOut(LayoutOptions(direction: direction))).faults
            #expect(faults.isEmpty, "seed \(seed): \(faults)")
        }
    }

    @Test func aTautLineBendsOnlyRoundWhatIsInItsWay() {
        let (start, end) = (XYPosition.zero, XYPosition(x: 0, y: 40))
        let openings = [
            Opening(y: 10, low: -9, high: 9), Opening(y: 20, low: 8, high: 20), Opening(y: 30, low: 1, high: 9),
        ]
        #expect([XYPosition](tautFrom: start, to: end, through: openings) == [start, XYPosition(x: 8, y: 20), end])
    }

    @Test func edgesUseTheRoomAboveLowNodes() throws {
        var graph = LayoutGraph("s>a s>b s>c s>d s>e")
        graph.nodes[5].metrics.size.height = 300
        #expect(try graph.laidOut().routes.prefix(4).allSatisfy { $0.path.flattened().count == 2 })
    }

    @Test func aFanLeavesItsGroupWithoutHooks() throws {
        let graph = LayoutGraph("s>t s>a s>b s>c s>d s>e s>f").grouping(["g": "s t"])
        // The far ones lie almost level with their source, so they set out sideways.
        for route in try graph.laidOut().routes.suffix(3) {
            #expect(route.path.startTangent.x > abs(route.path.startTangent.y))
        }
    }

    @Test func aOneSidedFanDoesNotPushItsFirstEdgeRoundTheFarFlank() throws {
        var graph = LayoutGraph("s>t s>a s>b s>c s>d s>e s>f").grouping(["g": "s t"])
        graph.nodes[0].metrics.size = FlowSize(width: 50, height: 36)
        #expect(try graph.laidOut().routes[0].path.flattened().count == 2)
    }

    @Test func aForkIsStraightLinesUnlessItAsksForBeziers() throws {
        let graph = LayoutGraph("s>a s>b s>c")
        #expect(try graph.laidOut().routes.allSatisfy { $0.path.flattened().count == 2 })
        let curve = try graph.laidOut(LayoutOptions(edgeType: .bezier)).routes[0].path
        #expect(abs(curve.endTangent.x) < 1e-9 && curve.flattened().count > 2)
    }

    @Test(arguments: 0..<10) func pullingTautAddsNoCrossing(seed: Int) throws {
        let graph = LayoutGraph.sparse(count: 30, seed: seed)
        let (free, curved) = (try graph.laidOut(), try graph.laidOut(LayoutOptions(edgeType: .bezier)))
        #expect(Invariants(graph, free).crossings <= Invariants(graph, curved).crossings)
    }

    @Test(arguments: [3, 8, 30]) func headsAreApartOrOne(count: Int) throws {
        let tips = try LayoutGraph((0..<count).map { "n\($0)>hub" }.joined(separator: " ")).laidOut().routes.map(
            \.path.end)
        let distinct = Array(Set(tips))
        #expect(distinct.count >= min(count, 8))
        #expect(distinct.indices.allSatisfy { a in (0..<a).allSatisfy { distinct[a].distance(to: distinct[$0]) >= 7 } })
    }

    @Test func aTipAHairInsideAnOutlineIsNotCarriedToItsFarSide() {
        let size = FlowSize(width: 60, height: 40)
        let problem = Problem(
            nodes: [Problem.Box(size: size), Problem.Box(size: size, shape: .ellipse)],
            edges: [Problem.Connector(source: .init(node: 0), target: .init(node: 1))])
        let path = FlowPath(through: [XYPosition(x: 30, y: 40), XYPosition(x: 30, y: 100.005)])
        var drawing = Drawing(
            frames: [0, 100].map { FlowRect(origin: XYPosition(x: 0, y: $0), size: size) },
            routes: [EdgeRoute(path: path)])
        drawing.extendRoutesToOutlines(of: problem)
        #expect(drawing.routes[0].path == path)
    }

    @Test func branchesLeaveADecisionsCornersWithTheirLabelsNear() throws {
        var graph = LayoutGraph("d>a d>b d>c b>e>f>c")
        graph.nodes[0].metrics.shape = .diamond
        for link in 0..<3 { graph.links[link].labelSize = FlowSize(width: 30, height: 16) }
        let layout = try graph.laidOut()
        let frame = try #require(layout.frames["d"])
        let branches = layout.routes.prefix(3).sorted { $0.path.start.x < $1.path.start.x }
        for (route, side) in zip(branches, [Position.left, .bottom, .right]) {
            #expect(route.path.start.distance(to: frame.point(on: side)) < 0.1, "\(side)")
            #expect(try #require(route.label).y < frame.maxY + 60)
        }
    }
}
