import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

@testable import FlowImport

@Suite struct CardTests {
    private let tasks: Data = Data(
        """
        {"nodes": [
          {"id": "a", "type": "task", "position": {"x": 0, "y": 0}, "width": 480, "height": 360,
           "data": {"name": "Bake", "owner": "Kitchen", "gives": [{"id": "x1", "label": "Bread"}, {"id": "x2", "label": "Heat"}]}},
          {"id": "b", "type": "task", "position": {"x": 700, "y": 0}, "data": {"name": "Sell", "needs": {"goods": 1}}},
          {"id": "n", "type": "memo", "position": {"x": 0, "y": 500}, "data": {"body": "Open at **six**"}}],
         "edges": [{"id": "e", "source": "a", "sourceHandle": "x2", "target": "b", "targetHandle": "goods"}]}
        """.utf8)

    private func describedPipeline() throws -> Pipeline {
        let description = """
            {"direction": "right", "nodes": {
              "task": {"title": "{data.name}", "fields": {"name": "Owner", "value": "{data.owner}"},
                "inputs": {"each": "data.needs", "id": "{@key}", "name": "{@key|words}"},
                "outputs": {"each": "data.gives", "id": "{id}", "name": "{label}"}},
              "memo": {"note": "{data.body}", "markdown": true}}}
            """
        var pipeline = Pipeline()
        pipeline.importOptions.cards = .described(by: try CardDescription(json: Data(description.utf8)))
        return pipeline
    }

    @Test(arguments: CardDescription.builtInTexts)
    func everyShippedDescriptionIsValid(text: String) {
        #expect(throws: Never.self) { try CardDescription(json: Data(text.utf8)) }
    }

    @Test func aDescriptionGivesTitlesPortsFieldsAndNotes() throws {
        let scene = try describedPipeline().scene(of: tasks).value
        #expect(
            scene.nodes.prefix(2).map(\.label?.lines) == [
                ["Bake", "Bread", "Heat", "Owner", "Kitchen"], ["Sell", "Goods"],
            ])
        #expect(try scene.node("n").words(where: \.isBold) == ["six"])
        #expect(try scene.edges[0].path.start.distance(to: scene.node("a").port("x2")) < 1)
        #expect(try scene.edges[0].path.end.distance(to: scene.node("b").port("goods")) < 1)
    }

    @Test func textGrowsInASavedBoxAndTheBoxShrinksToFit() throws {
        var pipeline = try describedPipeline()
        let saved = try pipeline.scene(of: tasks).value
        #expect(try #require(saved.nodes[0].label).fontSize > 1.5 * #require(saved.nodes[1].label).fontSize)
        pipeline.renderOptions.nodeSizes = .fit
        #expect(try pipeline.scene(of: tasks).value.nodes[0].frame.height < 140)
    }

    @Test func anApplicationIsKnownByItsFile() throws {
        let scene = try drawn(
            text: """
                {"nodes": [{"id": "m", "type": "genericNode", "position": {"x": 0, "y": 0}, "data": {"node": {
                  "display_name": "Model", "outputs": [{"name": "text", "display_name": "Reply"}], "template": {
                  "heat": {"display_name": "Heat", "type": "float", "value": 0.5, "show": true, "advanced": false},
                  "pin": {"display_name": "Pin", "type": "str", "value": "4711", "password": true, "show": true,
                    "advanced": false}}}}}], "edges": []}
                """)
        let lines = try #require(scene.nodes[0].label?.lines)
        #expect(
            lines.first == "Model" && Set(lines).isSuperset(of: ["Reply", "Heat", "0.5"]) && !lines.contains("4711"))
    }

    @Test(arguments: [
        ("api_key", "hunter2"), ("dbPassword", "hunter2"), ("ACCESS-TOKEN", "hunter2"), ("note", "sk-hunter2hunter2"),
        ("database", "postgres://me:hunter2@db/x"), ("query", "a=1&token=hunter2"),
    ])
    func aSecretIsInNoPicture(name: String, value: String) throws {
        let scene = try drawn(
            text:
                #"{"nodes": [{"id": "a", "data": {"fields": {"size": "large", "\#(name)": "\#(value)"}}}], "edges": []}"#
        )
        for format in [PictureFormat.geometry, .webSVG] {
            let text = try scene.text(as: format)
            #expect(text.contains("large") && !text.contains("hunter2"))
        }
    }

    @Test func aSlipInADescriptionHasItsLine() throws {
        let error = try #require(throws: FlowError.self) {
            try CardDescription(json: Data("{\"nodes\": {\"task\": {\n\"titel\": \"{data.name}\"}}}".utf8))
        }
        #expect(error.diagnostic.location?.line == 2 && error.diagnostic.message.contains("titel"))
    }
}
