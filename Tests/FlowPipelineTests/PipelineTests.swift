import FlowLayout
import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

@Suite struct PipelineTests {
    private let graph: Data = Data(
        """
        digraph { subgraph cluster_a { label="A group"; a -> b [label="a rather long label on an edge"] }
          c [shape=diamond, label="Is it done yet?"]; b -> c -> a; c -> c; c -> d }
        """.utf8)
    private let dangling: Data = Data(
        """
        {"nodes": [{"id": "a", "position": {"x": 0, "y": 0}, "data": "A"}],
         "edges": [{"id": "e", "source": "a", "target": "gone"}]}
        """.utf8)

    @Test(arguments: LayoutOptions.Algorithm.allCases)
    func drawingAStoredLayoutGivesTheSamePicture(algorithm: LayoutOptions.Algorithm) throws {
        let pipeline = Pipeline(renderOptions: RenderOptions(layout: LayoutOptions(algorithm: algorithm)))
        let stored = try pipeline.layOut(graph).value
        let (direct, indirect) = (
            try pipeline.render(graph, as: .geometry), try Pipeline().render(stored, as: .geometry)
        )
        #expect(String(decoding: direct.value, as: UTF8.self) == String(decoding: indirect.value, as: UTF8.self))
    }

    @Test(arguments: ["library.dot", "library.mmd", "library.json"])
    func aStoredLayoutKeepsAllContent(file: String) throws {
        let (pipeline, input) = (Pipeline(isStrict: true), try fixture("formats/" + file))
        let stored = try pipeline.layOut(input).value
        #expect(
            try pipeline.scene(of: input).value.text(as: .webSVG) == pipeline.scene(of: stored).value.text(as: .webSVG))
    }

    @Test func aWarningHasItsLineAndTheRestIsDrawn() throws {
        let scene = try Pipeline().scene(of: dangling)
        #expect(scene.warnings.map(\.location?.line) == [2])
        #expect(scene.value.nodes.count == 1 && scene.value.edges.isEmpty)
    }

    @Test func strictnessTurnsAWarningIntoAnError() {
        #expect(throws: FlowError.self) { try Pipeline(isStrict: true).render(dangling, as: .svg) }
    }

    @Test func convertingPlacesTheNodes() throws {
        let document: FlowDocument = try fromJSON(Pipeline().convert(graph, to: .swiftflow).value)
        #expect(document.nodes.count == 5 && !document.needsLayout)
    }
}
