import FlowModel
import FlowPipeline
import FlowSnapshot
import Foundation
import Testing

@testable import FlowLayout
@testable import FlowRender

@Suite struct SquareEdgeTests {
    @Test func aDiamondsBranchesLeaveItsTipsOutwards() throws {
        let scene = try picture("branch-leaves-a-diamond-outwards.mmd")
        for (target, side) in [("A", Position.left), ("B", .right)] {
            let edge = try scene.edge("Q", target)
            #expect(try edge.path.start.distance(to: scene.frame("Q").point(on: side)) < 1)
            #expect(edge.departure == side.normal && edge.bendCount == 1)
        }
    }

    @Test func aLoopLeavesADiamondSideways() throws {
        let scene = try picture("loop-leaves-a-diamond-sideways.mmd")
        let back = try scene.edge("Q", "Mix")
        #expect(back.departure.y == 0 && back.bendCount == 2)
        #expect(try scene.edge("Q", "Serve").bendCount == 0)
    }

    @Test func aBackEdgeRunsInOneLaneOnTheNearSide() throws {
        let scene = try picture("back-edge-runs-in-a-side-lane.mmd")
        let back = try scene.edge("Test", "Plan")
        #expect(try back.bendCount == 2 && back.path.bounds.maxX < scene.frame("Sell").x)
    }

    @Test func lanesHaveNoKinks() throws {
        let scene = try picture("long-edge-does-not-lasso-labels.mmd")
        #expect(scene.edges.allSatisfy { $0.bendCount <= 3 })
    }

    @Test func branchesBesideALoopLeaveByTheFlanks() throws {
        let scene = try drawn(
            text: "flowchart LR\nrun -->|ok| done\nrun -->|error| fix -->|again| run -->|too often| stop")
        #expect(try scene.edge("run", "done").departure == Position.top.normal)
        #expect(try scene.edge("run", "stop").departure == Position.bottom.normal)
    }

    @Test func subclassesShareOneTriangle() throws {
        #expect(Set(try picture("subclasses-share-one-triangle.mmd").edges.map(\.path.start)).count == 1)
    }

    @Test func concentratedEdgesShareAHead() throws {
        func heads(concentrates: Bool) throws -> Int {
            let source = "digraph { splines=ortho concentrate=\(concentrates) node [shape=box] {a b c} -> z }"
            return Set(try drawn(text: source).edges.map(\.path.end)).count
        }
        #expect(try heads(concentrates: true) == 1 && heads(concentrates: false) == 3)
    }

    @Test func edgesThatLookDifferentShareNoTrunk() throws {
        let scene = try drawn(text: "flowchart\nroot[A wide root] --> a & b\nroot -.-> c & d")
        #expect(try scene.edge(to: "a").path.start != scene.edge(to: "d").path.start)
    }

    @Test func aTreesEdgesEnterTheFacingSide() throws {
        #expect(
            try picture("tree-edges-enter-the-facing-side.mmd").edges.allSatisfy { $0.arrival == Position.right.normal }
        )
    }

    @Test func aRequestAndItsReplyMirrorEachOther() throws {
        let scene = try picture("request-and-reply-are-a-mirrored-pair.mmd")
        let bounds = scene.edges.map(\.path.bounds)
        #expect(try isNear(bounds[0].union(bounds[1]).center.x, scene.frame("Shop").center.x))
    }

    @Test func edgesLeaveATurnedGroupByTheNearSide() throws {
        let scene = try picture("edges-leave-a-turned-group-by-the-near-side.mmd")
        let host = try scene.frame("Host")
        #expect(scene.edges.allSatisfy { $0.path.bounds.maxY < host.maxY })
        #expect(try scene.edge("Worker", "Logs").bendCount == 0)
    }

    @Test func linesHopOnlyOnRequest() throws {
        let source = String(decoding: try fixture("pictures/crossings-can-hop.mmd"), as: UTF8.self)
        let hopping = try drawn(text: source)
        let plain = try drawn(text: source.replacing("lineHops: true", with: "lineHops: false"))
        #expect(hopping.edges.map(\.path) == plain.edges.map(\.path))
        #expect(try hopping.text(as: .webSVG).count > plain.text(as: .webSVG).count)
    }

    @Test func aDenseChartGetsCurvesUnlessItAsksForSteps() throws {
        let chart = "flowchart\na & b & c --> w & x & y & z"
        #expect(try !drawn(text: chart).edges.allSatisfy(\.isSquare))
        #expect(try drawn(text: "%%{init: {'flowchart': {'curve': 'step'}}}%%\n" + chart).edges.allSatisfy(\.isSquare))
        #expect(try drawn(text: "flowchart\na & b & c --> x & y & z").edges.allSatisfy(\.isSquare))
    }

    private func randomChart(seed: UInt64) -> String {
        var random = SeededGenerator(seed: seed)
        func any(_ choices: String...) -> String { choices[random.below(choices.count)] }
        let count = 3 + random.below(9)
        var lines = ["flowchart " + any("TD", "TD", "LR", "BT", "RL")]
        lines += (0..<count).map { "n\($0)" + any("", "[A longer name]", "{Ready?}", "([Stop])", "[(Store)]", "((o))") }
        for index in Array(1..<count) + (0..<random.below(6)).map({ _ in 1 + random.below(count - 1) }) {
            let ends = random.below(6) == 0 ? (index, random.below(index)) : (random.below(index), index)
            lines.append("n\(ends.0) \(any("-->", "-->", "-.->", "-->|yes|", "-->|not quite yet|")) n\(ends.1)")
        }
        if random.below(3) == 0 { lines.append("subgraph Part of it\n\(any("", "", "direction LR"))\nn1\nn2\nend") }
        return lines.joined(separator: "\n")
    }

    @Test(arguments: 0..<UInt64(ProcessInfo.processInfo.environment["FLOWPRESS_SEEDS"].flatMap { Int($0) } ?? 40))
    func aRandomChartIsSquareAndFaultless(seed: UInt64) throws {
        let source = randomChart(seed: seed)
        let report = try Pipeline().reading(Data(source.utf8)) {
            (try CheckReport($0.file.diagram, options: RenderOptions()), [])
        }
        #expect(report.value.faults.isEmpty, "\(source)\n\(report.value)")
        #expect(try drawn(text: source).edges.allSatisfy(\.isSquare), "\(source)")
    }
}
