import FlowModel
import Foundation
import Testing

@testable import FlowLayout

/// `FLOWPRESS_SEEDS` asks for a longer run.
let seeds = Int(ProcessInfo.processInfo.environment["FLOWPRESS_SEEDS"] ?? "") ?? 48

@Suite struct InvariantTests {
    private func check(_ count: Int, _ options: LayoutOptions) throws {
        for seed in 0..<count {
            let graph = LayoutGraph.random(seed: seed)
            var laws = Invariants(graph, try graph.laidOut(options))
            laws.checksTypes = options.algorithm != .force || options.edgeType == .step
            laws.allowsEdgesThrough = options.algorithm == .force && !options.routesAroundNodes
            let faults = laws.faults
            #expect(faults.isEmpty, "seed \(seed): \(faults)")
        }
    }

    @Test(arguments: FlowDirection.allCases) func layered(direction: FlowDirection) throws {
        try check(seeds, LayoutOptions(direction: direction))
    }

    @Test(arguments: [FlowDirection.right, .left]) func folded(direction: FlowDirection) throws {
        var options = LayoutOptions(direction: direction)
        options.pageFit = PageFit(width: 400)
        options.pageFit?.folds = true
        try check(seeds, options)
    }

    @Test(arguments: [false, true]) func force(routed: Bool) throws {
        try check(seeds / 2, LayoutOptions(algorithm: .force, effort: .fast, routesAroundNodes: routed))
    }

    @Test(arguments: [EdgeType.bezier, .smoothstep, .step]) func routing(type: EdgeType) throws {
        try check(seeds / 3, LayoutOptions(algorithm: .force, effort: .fast, edgeType: type, routesAroundNodes: true))
    }

    @Test(arguments: LayoutOptions.GridOrder.allCases) func grid(order: LayoutOptions.GridOrder) throws {
        try check(seeds / 3, LayoutOptions(algorithm: .grid, gridOrder: order, effort: .fast))
    }

    @Test(arguments: [603, 1013, 1704, 2123, 2391], LayoutOptions.GridOrder.allCases)
    func anEdgeThatOthersHemInGoesFirst(seed: Int, order: LayoutOptions.GridOrder) throws {
        let graph = LayoutGraph.random(seed: seed)
        let layout = try graph.laidOut(LayoutOptions(algorithm: .grid, gridOrder: order, effort: .fast))
        #expect(Invariants(graph, layout).faults == [])
    }

    @Test func aLabelDoesNotWallInAHandle() throws {
        let graph = LayoutGraph.random(seed: 404)
        let layout = try graph.laidOut(LayoutOptions(algorithm: .grid, gridOrder: .input, effort: .fast))
        #expect(Invariants(graph, layout).faults == [])
    }

    /// In the first an edge leaves an island at the height of its loop, and in the second a port could slide to where
    /// another edge ends on its group.
    @Test(arguments: [(1327, FlowDirection.up), (1623, .right)])
    func edgesKeepApartAtAGroupsBorder(seed: Int, direction: FlowDirection) throws {
        let graph = LayoutGraph.random(seed: seed)
        #expect(Invariants(graph, try graph.laidOut(LayoutOptions(direction: direction))).faults == [])
    }

    @Test func aLabelDoesNotSlideOntoACurve() throws {
        let graph = LayoutGraph.random(seed: 994, type: .default)
        #expect(Invariants(graph, try graph.laidOut(LayoutOptions(direction: .right))).faults == [])
    }

    /// In these, an edge leaves a group's border on the line by which another reaches a member.
    @Test(arguments: [143, 1504]) func aDoorIsNotOpenedOntoATakenTrack(seed: Int) throws {
        let graph = LayoutGraph.random(seed: seed)
        let options = LayoutOptions(algorithm: .force, effort: .fast, edgeType: .step, routesAroundNodes: true)
        #expect(Invariants(graph, try graph.laidOut(options)).faults == [])
    }

    @Test func stepEdgesOfADenseGraphKeepToTheirOwnTracks() throws {
        for seed in 0..<6 {
            var random = SeededGenerator(seed: UInt64(seed))
            let graph = LayoutGraph(
                (0..<70).map { _ in "a\(random.below(12))>b\(random.below(12))" }.joined(separator: " "))
            let layout = try graph.laidOut(LayoutOptions(effort: .fast, edgeType: .step))
            #expect(Invariants(graph, layout).faults == [], "seed \(seed)")
        }
    }

    @Test func gutterRoutesOfLargeGrids() throws {
        let graph = LayoutGraph.sparse(count: 40, seed: 1)
        let problem = Problem(
            nodes: graph.nodes.map { Problem.Box(size: $0.metrics.size) },
            edges: try VisibleGraph(graph.flowDocument).edges.map {
                Problem.Connector(source: .init(node: $0.source), target: .init(node: $0.target))
            })
        let cells = try GridCells(problem, options: LayoutOptions(), progress: FlowLayout.Progress())
        let drawing = GutterRoutes(problem, cells: cells, spacing: 30).drawing()
        let frames = Dictionary(uniqueKeysWithValues: zip(graph.nodes.map(\.id), drawing.frames))
        #expect(Invariants(graph, .init(frames: frames, routes: drawing.routes, ports: [:], warnings: [])).faults == [])
    }

    @Test func theCheckerSeesFaults() {
        let frames = ["a": 0, "b": 100, "c": 120].mapValues {
            FlowRect(origin: XYPosition(x: 0, y: $0), size: LayoutGraph.box)
        }
        let route = EdgeRoute(path: FlowPath(through: [XYPosition(x: 30, y: 50), XYPosition(x: 30, y: 120)]))
        var graph = LayoutGraph("a b c")
        graph.links = [.init(source: "a", target: "c")]
        let faults = Invariants(graph, .init(frames: frames, routes: [route], ports: [:], warnings: [])).faults
        #expect(faults == ["c overlaps b", "edge 0 ends off the outline of a", "edge 0 passes through b"])
    }

    @Test(arguments: LayoutOptions.Algorithm.allCases) func oneThreadGivesTheSameResult(
        algorithm: LayoutOptions.Algorithm
    ) throws {
        let graph = LayoutGraph.sparse(count: 30, seed: 2)
        let options = LayoutOptions(algorithm: algorithm)
        #expect(try Threads.$limit.withValue(1) { try graph.laidOut(options) } == graph.laidOut(options))
    }

    @Test(arguments: LayoutOptions.Algorithm.allCases, [0, 0.01, 1e7]) func extremeSizesDoNotTrap(
        algorithm: LayoutOptions.Algorithm, scale: Double
    ) throws {
        for seed in 0..<8 {
            var graph = LayoutGraph.random(seed: seed)
            for node in graph.nodes.indices where node % 2 == 0 {
                graph.nodes[node].metrics.size = FlowSize(width: scale, height: scale)
            }
            let layout = try graph.laidOut(
                LayoutOptions(algorithm: algorithm, nodeSpacing: 0, layerSpacing: 0, edgeLength: 0, effort: .fast))
            #expect(layout.routes.allSatisfy { $0.path.isWithinLimits })
        }
    }
}
