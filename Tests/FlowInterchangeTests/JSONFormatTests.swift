import FlowModel
import FlowRender
import Testing

@Suite struct JSONFormatTests {
    @Test func cytoscapeFollowsItsStyleSheet() throws {
        let scene = try draw(sample("cells.cyjs"))
        #expect(scene.texts == ["Cell", "DNA", "RNA", "Protein"])
        #expect(try scene.node("a").frame == FlowRect(x: -25, y: -25, width: 50, height: 50))
        #expect(try scene.node("a").exactShape == .diamond && scene.node("a").fill.hexText == "#ff0000")
        #expect(try scene.node("cell").frame.contains(scene.node("b").frame))
        #expect(
            scene.edges.map { $0.label?.text } == ["is copied", nil]
                && scene.edges.map { $0.markerEnd != nil } == [true, false])
    }

    @Test func aSelectorThatIsNotUnderstoodIsSaid() throws {
        let flow = try read(
            #"{"elements": [{"data": {"id": "a"}}], "style": [{"selector": "node > node", "style": {"label": "x"}}]}"#)
        #expect(try flow.warnings.count == 1 && Scene(flow.document).texts == ["a"])
    }

    @Test func elkEdgesEndOnPortsAtAnyLevel() throws {
        let flow = try read(sample("adder.elk.json"))
        #expect(flow.document.wires == ["in>add.add.a", "add.add.sum>flags"])
        let scene = try Scene(flow.document)
        #expect(scene.texts == ["Input register", "ALU", "Adder\na\tsum", "flags"])
        #expect(
            try scene.node("in").frame.maxX < scene.node("add").frame.x && scene.node("in").label?.isShortened == false)
    }

    @Test func whatELKLaidOutStaysAsItIs() throws {
        let scene = try draw(
            """
            {"id": "r", "children": [{"id": "g", "x": 100, "y": 100, "width": 300, "height": 200,
              "children": [{"id": "a", "x": 10, "y": 40, "width": 50, "height": 30}, {"id": "b", "x": 200, "y": 140, "width": 50, "height": 30}],
              "edges": [{"id": "e", "source": "a", "target": "b", "sections": [
                {"startPoint": {"x": 65, "y": 55}, "bendPoints": [{"x": 225, "y": 55}], "endPoint": {"x": 225, "y": 140}}]}]}]}
            """)
        #expect(try scene.node("a").frame == FlowRect(x: 110, y: 140, width: 50, height: 30))
        #expect(scene.edges[0].path.svgText == "M160,155 L165,155 L325,155 L325,240")
    }

    @Test func n8nConnectsByNameAndOutput() throws {
        let flow = try read(sample("triage.n8n.json"))
        #expect(flow.document.wires == ["4.top>3.Model", "1.right>2.left", "2.false>3.left"])
        let scene = try Scene(flow.document)
        #expect(scene.nodes.map(\.parentId) == [nil, "s", "s", nil, nil])
        #expect(scene.texts.prefix(3) == ["Intake", "Mail\nEmail Read Imap", "Urgent?\ntrue\nfalse\nIf"])
        #expect(
            try scene.node("2").frame.origin == XYPosition(x: 220, y: 0)
                && scene.texts[4].hasPrefix("Local model (deactivated)"))
    }

    @Test func n8nNodesInAColumnAreJoinedRoundThem() throws {
        let scene = try draw(
            """
            {"nodes": [{"name": "a", "type": "n.noOp", "position": [0, 0]}, {"name": "m", "type": "n.noOp", "position": [0, 200]},
            {"name": "b", "type": "n.noOp", "position": [0, 400]}], "connections": {"a": {"main": [[{"node": "b"}]]}}}
            """)
        let between = try scene.node("m").frame
        let points = scene.edges[0].path.flattened()
        #expect(zip(points, points.dropFirst()).allSatisfy { !FlowRect(spanning: $0, $1).intersects(between) })
    }

    @Test(arguments: [(1, "right"), (2, "loop"), (3, "done")])
    func anN8NLoopNamesItsOutputAndLeadsBackRoundItsNodes(version: Int, firstOutput: String) throws {
        let scene = try draw(
            """
            {"nodes": [{"name": "a", "type": "n.splitInBatches", "typeVersion": \(version), "position": [0, 0]},
            {"name": "b", "type": "n.noOp", "position": [220, 0]}],
            "connections": {"a": {"main": [[{"node": "b"}]]}, "b": {"main": [[{"node": "a"}]]}}}
            """)
        #expect(scene.edges[0].sourceHandle == firstOutput)
        let (back, frame) = (scene.edges[1].path.bounds, try scene.node("a").frame)
        #expect(back.y < frame.y || back.maxY > frame.maxY)
    }

    @Test func comfyUILinksEndOnTheirSlots() throws {
        let flow = try read(sample("upscale.comfyui.json"))
        #expect(flow.document.wires == ["1.vae>2.vae", "2.image>3.images"])
        let scene = try Scene(flow.document)
        #expect(
            scene.texts == [
                "Models", "Loader\nmodel\nvae\nbase.safetensors", "Decode\nsamples\timage\nvae", "SaveImage",
                "Keep the seed.",
            ])
        #expect(
            try scene.node("1").frame == FlowRect(x: 40, y: 70, width: 240, height: 130)
                && scene.node("1").parentId == "group-1")
        #expect(try scene.edges[0].path.end == scene.node("2").ports.first { $0.id == "vae" }?.point)
    }

    @Test func faultsHaveTheirLineAndCause() throws {
        expectRefusal(
            of: try sample("upscale.comfyui.json").replacing("[7, 1, 1, 2, 1, \"VAE\"]", with: "[7, 1]"), line: 12,
            saying: "a link")
        expectRefusal(
            of: try sample("triage.n8n.json").replacing("\"node\": \"Urgent?\", ", with: ""), line: 12,
            saying: #""node" is missing"#)
        expectRefusal(
            of: try sample("adder.elk.json").replacing("\"sources\": [\"in\"], ", with: ""), line: 18,
            saying: #""source" is missing"#)
        expectRefusal(
            of: try sample("cells.cyjs").replacing("\"source\": \"b\", ", with: ""), line: 9,
            saying: #""source" is missing"#)
    }
}
