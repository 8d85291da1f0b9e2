import FlowLayout
import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

@Suite struct PageWidthTests {
    private static let chain: String = (1...16).map { "n\($0)[Step number \($0)]" }.joined(separator: " -->|then| ")
    private static let leaves: String = (1...30).map { "root --> n\($0)[Leaf \($0)]" }.joined(separator: "\n")
    private static let wordy: String = (1...6).map {
        "root -->|is asked for by the part| n\($0)[The part with number \($0)]"
    }
    .joined(separator: "\n")

    /// No place in the middle is free of an edge that comes from behind other nodes.
    private static let bypassed: String = chain + "\nn3 -->|skips| n14\nn5 --> side[Beside it] --> n12"
    private static let boxed: String = "start --> box\nsubgraph box\n" + chain + "\nend"

    private func hasEdgeThroughNode(_ scene: Scene) -> Bool {
        scene.edges.contains { edge in
            scene.nodes.contains { !$0.isGroup && edge.path.flattened().polylineMeets($0.frame.expanded(by: -2)) }
        }
    }

    private func pipeline(width: Double?) -> Pipeline {
        var pipeline = Pipeline()
        pipeline.renderOptions.maxWidth = width
        return pipeline
    }

    @Test(
        arguments: ["LR\n" + chain, "RL\n" + chain, "TD\n" + leaves, "BT\n" + leaves, "TD\n" + wordy, "TD\n" + boxed],
        [900.0, 1100])
    func aWideGraphFitsAndIsStoredAsItIsDrawn(chart: String, width: Double) throws {
        let input = Data(("flowchart " + chart).utf8)
        #expect(try pipeline(width: nil).scene(of: input).value.size.width > width)
        let scene = try pipeline(width: width).scene(of: input)
        #expect(scene.warnings.isEmpty && scene.value.size.width <= width + 2)
        let frames =
            scene.value.nodes.filter { !$0.isGroup }.map(\.frame) + scene.value.edges.compactMap(\.label?.frame)
        #expect(
            frames.indices.allSatisfy { a in (0..<a).allSatisfy { !frames[a].expanded(by: -1).intersects(frames[$0]) } }
        )
        #expect(!hasEdgeThroughNode(scene.value))
        let stored = try Pipeline().scene(of: pipeline(width: width).layOut(input).value).value
        #expect(try stored.text(as: .geometry) == scene.value.text(as: .geometry))
    }

    @Test func aCutEdgeKeepsItsWayRoundOtherNodes() throws {
        let scene = try pipeline(width: 1400).scene(of: Data(("flowchart LR\n" + Self.bypassed).utf8))
        #expect(scene.warnings.isEmpty && scene.value.size.width <= 1402)
        #expect(!hasEdgeThroughNode(scene.value))
    }

    @Test func noLineEndsAtAnEdgeWithEndLabels() throws {
        let source = "digraph { rankdir=LR; a -> b -> c -> d; d -> e [headlabel=head]; e -> f -> g -> h }"
        let scene = try pipeline(width: 400).scene(of: Data(source.utf8)).value
        #expect(scene.size.width <= 402 && scene.nodes[3].frame.y == scene.nodes[4].frame.y)
    }

    @Test func aSidewaysGroupIsTightenedBeforeItIsFolded() throws {
        let input = Data(("flowchart TD\n" + Self.boxed).utf8)
        let roomy = try pipeline(width: nil).scene(of: input).value.size
        let tight = try pipeline(width: roomy.width - 40).scene(of: input).value.size
        #expect(tight.width <= roomy.width - 38 && tight.height <= roomy.height)
    }

    @Test func aGraphThatFitsIsLeftAlone() throws {
        let input = try fixture("examples/graphs/checkout.mmd")
        #expect(
            try pipeline(width: 2000).render(input, as: .geometry).value
                == Pipeline().render(input, as: .geometry).value)
    }

    @Test func aGraphThatCannotFitSaysSo() throws {
        let scene = try pipeline(width: 100).scene(of: Data(("flowchart TD\n" + Self.leaves).utf8))
        #expect(scene.warnings.map { $0.message.hasPrefix("the graph cannot be laid out 100 pixels wide") } == [true])
    }

    @Test func orderingInDOTOverridesTheFewestCrossings() throws {
        let scene = try drawn(text: "digraph { ordering=out; s -> { a b c }; a -> x; c -> x; b -> y -> z; x -> z }")
        let starts = scene.edges.prefix(3).map(\.path.start.x)
        #expect(starts == starts.sorted())
    }
}
