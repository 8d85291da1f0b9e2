import FlowImport
import FlowLayout
import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

/// What an editor saved is drawn as it draws it, and what we write for one it can draw.
@Suite struct EditorTests {
    private let always = Pipeline(renderOptions: RenderOptions(layoutMode: .always))

    private func fault(_ name: String) throws -> Data { try fixture("faults/" + name) }

    private func drawn(_ data: Data, by pipeline: Pipeline = Pipeline()) throws -> Scene {
        try pipeline.scene(of: data).value
    }

    private func json(_ data: Data) throws -> JSONValue {
        try JSONValue(parsing: String(decoding: data, as: UTF8.self))
    }

    /// Three nodes from left to right. `first` and `wire` are more keys for the first node and the first edge.
    private func row(first: String = "", wire: String = "") -> Data {
        Data(
            """
            {"nodes": [{"id": "a", "position": {"x": 0, "y": 0}\(first)}, {"id": "b", "position": {"x": 250, "y": 30}},
                       {"id": "c", "position": {"x": 500, "y": 0}}],
             "edges": [{"id": "ab", "source": "a", "target": "b"\(wire)}, {"id": "bc", "source": "b", "target": "c"}]}
            """.utf8)
    }

    private func runsRight(_ scene: Scene) -> Bool {
        zip(scene.nodes, scene.nodes.dropFirst()).allSatisfy { $0.frame.maxX < $1.frame.x }
    }

    @Test(arguments: [false, true]) func aFlowSavedLeftToRightIsLaidOutSo(isStable: Bool) throws {
        var pipeline = always
        pipeline.renderOptions.layout.isStable = isStable
        #expect(runsRight(try drawn(pipeline.layOut(row()).value)))
    }

    @Test func swiftFlowGetsALayoutToTheRightUnlessAskedOtherwise() throws {
        let dot = Data("digraph { a -> b -> c }".utf8)
        #expect(runsRight(try drawn(Pipeline().convert(dot, to: .swiftflow).value)))
        let down = Pipeline(renderOptions: RenderOptions(layout: LayoutOptions(direction: .down)))
        #expect(!runsRight(try drawn(down.convert(dot, to: .swiftflow).value)))
    }

    @Test func aSideThatContradictsThePictureIsNotObeyed() throws {
        let input = row(first: #", "type": "begin", "sourcePosition": "left""#)
        for scene in [try drawn(input), try drawn(input, by: always)] {
            #expect(scene.edges[0].path.start.x == scene.nodes[0].frame.maxX && runsRight(scene))
        }
        let builtIn = try drawn(row(first: #", "sourcePosition": "left""#))
        #expect(builtIn.edges[0].path.start.x == builtIn.nodes[0].frame.x)
    }

    @Test func freeSidesAreChosenAndWrittenBack() throws {
        let input = row(wire: #", "sourceHandle": "top", "targetHandle": "bottom""#)
        var free = always
        (free.renderOptions.layout.sides, free.renderOptions.layout.direction) = (.free, .right)
        let written = try free.layOut(input).value
        let edge = try json(written)["edges"]?.array?.first
        #expect(edge?["sourceHandle"] == "right" && edge?["targetHandle"] == "left")
        #expect(try drawn(written).edges[0].path.svgText == edge?["route"]?["path"]?.string)
        #expect(try json(always.layOut(input).value)["edges"]?.array?.first?["sourceHandle"] == "top")
    }

    @Test func anotherTypeOrHandleMakesARouteStale() throws {
        let document = try ImportedFlow(always.layOut(Data("flowchart LR\n a --> b & c".utf8)).value).document
        var (stepped, turned) = (document, document)
        stepped.edges[0].type = .step
        turned.edges[0].sourceHandle = "bottom"
        #expect(try Scene(stepped).edges[0].path != Scene(document).edges[0].path)
        #expect(try Scene(turned).edges[0].path.start.y == Scene(turned).nodes[0].frame.maxY)
        #expect(try Scene(turned).edges[1].path == Scene(document).edges[1].path)
    }

    @Test func movingANodeKeepsTheArrowheads() throws {
        var document = try ImportedFlow(always.layOut(row()).value).document
        document.nodes[1].position.y += 200
        #expect(try Scene(document).edges.allSatisfy { $0.markerEnd != nil })
    }

    @Test func aRoutesLabelWidthIsWrittenBack() throws {
        let flow = try ImportedFlow(row())
        var document = try flow.document.laidOut().document
        document.edges[0].route?.labelWidth = 80
        #expect(try ImportedFlow(flow.writingBack(document)).document.edges.map(\.route) == document.edges.map(\.route))
    }

    @Test func convertSaysWhenAnEditorsEdgesWillCrossNodes() throws {
        let converted = try Pipeline().convert(Data("digraph { a -> b -> c -> d -> a }".utf8), to: .reactflow)
        #expect(converted.warnings.contains { $0.message.contains("does not read routes") })
        #expect(try Pipeline().convert(Data("flowchart\n a(a) --> b(b)".utf8), to: .reactflow).warnings.isEmpty)
        var stock = Pipeline()
        stock.renderOptions.routes = .ignore
        let back = try #require(drawn(converted.value, by: stock).edges.last)
        #expect(back.path.segments.count == 1 && back.path.start.y > back.path.end.y)
        #expect(try back.path != drawn(converted.value).edges.last?.path)
    }

    @Test func reactFlowGetsTitlesLineBreaksAndOnlyHandlesThatExist() throws {
        let canvas = """
            {"nodes": [{"id": "g", "type": "group", "label": "Ideas", "x": 0, "y": 0, "width": 200, "height": 200},
              {"id": "a", "type": "text", "text": "one\\n\\ntwo", "x": 20, "y": 50, "width": 100, "height": 80},
              {"id": "b", "type": "file", "file": "b.md", "x": 300, "y": 50, "width": 100, "height": 80}],
             "edges": [{"id": "e", "fromNode": "a", "fromSide": "right", "toNode": "b", "toSide": "left"}]}
            """
        let flow = try json(Pipeline().convert(Data(canvas.utf8), to: .reactflow).value)
        let (nodes, edge) = (try #require(flow["nodes"]?.array), try #require(flow["edges"]?.array?.first))
        #expect(nodes.allSatisfy { $0["type"] == nil } && nodes[0]["data"]?["label"] == "Ideas")
        #expect(nodes[1]["style"]?["whiteSpace"] == "pre-line")
        #expect(edge["sourceHandle"] == nil && edge["targetHandle"] == nil)
        #expect(nodes[1]["sourcePosition"] == "right" && nodes[2]["targetPosition"] == "left")
    }

    @Test func aHiddenGroupOfReactFlowHidesOnlyItself() throws {
        let scene = try drawn(fault("rf-hidden-parent.json"))
        #expect(scene.nodes.map(\.id) == ["c", "d"] && scene.edges.count == 1)
        var moved = try ImportedFlow(fault("rf-hidden-parent.json")).document
        moved.nodes[0].position = XYPosition(x: 100, y: 50)
        #expect(try Scene(moved).nodes[0].frame.origin == XYPosition(x: 110, y: 60))
        let laidOut = try Scene(moved, options: always.renderOptions)
        #expect(laidOut.nodes[0].frame.expanded(by: 1).contains(laidOut.edges[0].path.start) && runsRight(laidOut))
    }

    @Test func reactFlowsSizesAndExtentsApply() throws {
        #expect(try drawn(fault("rf-default-width.json")).nodes.map(\.frame.width) == [150, 150])
        #expect(try drawn(fault("rf-default-width.json"), by: always).nodes[0].frame.width < 60)
        #expect(try drawn(fault("rf-initial-size.json")).nodes[0].frame.size == FlowSize(width: 300, height: 80))
        #expect(try drawn(fault("rf-extent.json")).nodes[1].frame.origin == XYPosition(x: 150, y: 180))
    }

    @Test func pathOptionsShapeTheLine() throws {
        var document = try ImportedFlow(fault("rf-pathoptions.json")).document
        for index in document.nodes.indices {
            (document.nodes[index].sourcePosition, document.nodes[index].targetPosition) = (.bottom, .top)
        }
        func path(_ edge: Int) throws -> FlowPath {
            var alone = document
            alone.edges = [document.edges[edge]]
            return try Scene(alone).edges[0].path
        }
        // 60 clear of each node leaves 100 to 140, and the step is a tenth of the way along that.
        #expect(try path(0).segments.contains { $0.end.y == 104 } && path(1).segments.contains { $0.end.y == 120 })
        #expect(try path(2).bounds.height > path(3).bounds.height + 50)
    }

    @Test func reactFlowsStylesApply() throws {
        let plates = try ImportedFlow(fault("rf-labelshowbg.json")).document.edges.map {
            $0.style?.labelBackgroundColor?.opacity
        }
        #expect(plates == [0, 0.1])
        let output = try Pipeline().scene(of: fault("rf-oklch.json"))
        #expect(output.value.nodes.map(\.fill.hexText) == ["#de3e2d", "#090909", "#ff0000", "#ff000080"])
        #expect(output.warnings.map { $0.message.contains("gradient") } == [true])
    }

    @Test(arguments: ["nx-attr-height.json", "nx-attr-position.json", "nx-nan.json", "nx-type-file.json"])
    func nodeLinkAttributesAreTheUsersData(name: String) throws {
        let scene = try drawn(fault(name))
        #expect(
            scene.nodes.count == 2 && scene.edges.count == 1
                && scene.nodes.allSatisfy { $0.frame.height > 30 && $0.label != nil })
        let written = try always.layOut(fault(name)).value
        for kept in ["\"height\": 1.7", "\"manager\"", "NaN", "\"file\""] {
            #expect(
                try String(decoding: fault(name), as: UTF8.self).contains(kept)
                    == String(decoding: written, as: UTF8.self).contains(kept))
        }
        #expect(try drawn(written).nodes.map(\.frame) == drawn(fault(name), by: always).nodes.map(\.frame))
    }

    @Test func unitPositionsAreScaledUpAndAnEmptyCanvasOpens() throws {
        let nodes = try drawn(fault("nx-unit-xy.json")).nodes
        #expect(
            nodes[0].frame.maxX < nodes[1].frame.x && nodes[0].frame.maxY < nodes[1].frame.y
                && nodes[0].frame.y == nodes[2].frame.y)
        #expect(try drawn(fault("canvas-empty.canvas")).nodes.isEmpty)
        #expect(try always.layOut(fault("canvas-empty.canvas")).value == fault("canvas-empty.canvas"))
    }
}
