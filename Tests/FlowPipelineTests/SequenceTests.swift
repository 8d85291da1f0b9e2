import FlowModel
import FlowPipeline
import FlowSnapshot
import Foundation
import Testing

@testable import FlowRender

@Suite struct SequenceTests {
    private func sequence(_ body: String, options: RenderOptions = RenderOptions()) throws -> Scene {
        try Pipeline(renderOptions: options).scene(of: Data(("sequenceDiagram\n" + body).utf8)).value
    }

    private func messages(_ scene: Scene) -> [SceneEdge] { scene.edges.filter { $0.role == .message } }

    /// A diagram with every kind of step, nested at random.
    private func random(seed: UInt64) -> String {
        var state = seed
        func pick(_ count: Int) -> Int {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(state >> 33) % count
        }
        func text() -> String {
            (0...pick(7)).map { _ in ["go", "retry", "acknowledgement", "of", "<br>x"][pick(5)] }.joined(separator: " ")
        }
        var (lines, depth, active) = (["actor A", "box \(text())", "participant B as \(text())", "end"], 0, [String]())
        for _ in 0..<30 {
            let (from, to) = (["A", "B", "C", "D"][pick(4)], ["A", "B", "C", "D"][pick(4)])
            switch pick(10) {
            case 0: (lines, depth) = (lines + ["alt \(text())"], depth + 1)
            case 1 where depth > 0: lines.append("else \(text())")
            case 2 where depth > 0: (lines, depth) = (lines + ["end"], depth - 1)
            case 3:
                lines.append(
                    "note \(["left of \(from)", "right of \(from)", "over \(from),\(to)"][pick(3)]): \(text())")
            case 4: (lines, active) = (lines + ["\(from)->>+\(to): \(text())"], active + [to])
            case 5 where !active.isEmpty: lines.append("\(active.removeLast())-->>-\(to): \(text())")
            default: lines.append("\(from)->>\(to): \(text())")
            }
        }
        return (lines + Array(repeating: "end", count: depth)).joined(separator: "\n")
    }

    @Test(arguments: 1...25 as ClosedRange<UInt64>) func nothingClashesOrLeavesItsFrame(seed: UInt64) throws {
        let input = Data(("sequenceDiagram\n" + random(seed: seed)).utf8)
        let scene = try Pipeline().scene(of: input).value
        let report = try Pipeline().reading(input) { (try CheckReport($0.file.diagram, options: RenderOptions()), []) }
            .value
        #expect(report.faults.isEmpty, "\(report)")
        let lines = messages(scene)
        #expect(zip(lines, lines.dropFirst()).allSatisfy { $0.path.end.y < $1.label?.frame.y ?? 0 })
        let parts =
            scene.nodes.filter { [.note, .tag, .frame].contains($0.role) }.map(\.frame)
            + lines.compactMap { $0.label?.frame }
        for frame in scene.nodes.filter({ $0.role == .frame }).map(\.frame) {
            #expect(parts.filter { $0.y > frame.y && $0.y < frame.maxY }.allSatisfy(frame.expanded(by: 0.02).contains))
        }
        let bars = scene.nodes.filter { $0.role == .activation }
        for line in lines {
            for (id, tip) in [(line.source, line.path.start), (line.target, line.path.end)] {
                #expect(
                    try abs(scene.node(id).frame.center.x - tip.x) < 0.02
                        || bars.contains { $0.frame.expanded(by: 0.02).contains(tip) })
            }
        }
    }

    @Test func aNodeThatWasAddedToAStoredSequenceLeavesItsMessagesInPlace() throws {
        let scene = try Pipeline().scene(of: fixture("faults/sequence-with-an-added-node.json")).value
        let heads = try [scene.node("A"), scene.node("B")].map(\.frame)
        let heights = messages(scene).map(\.path.start.y)
        try #require(heights.count == 2)
        #expect(heads.allSatisfy { $0.maxY < heights[0] } && heights[0] < heights[1])
        #expect(try heights[1] < scene.node("foot:A").frame.y)
    }

    /// A stored sequence with more nodes and edges, and perhaps without the route of its first message.
    private func edited(
        nodes: [Node<JSONValue>] = [], edges: [FlowModel.Edge<JSONValue>] = [], losesRoute: Bool = false
    )
        throws -> Data
    {
        let stored = try Pipeline().layOut(Data("sequenceDiagram\nA->>B: ask\nB->>A: tell".utf8)).value
        var document = try JSONDecoder().decode(FlowDocument.self, from: stored)
        document.nodes[0].position.x = -300
        document.nodes += nodes
        document.edges += edges
        if losesRoute { document.edges[try #require(document.edges.firstIndex { $0.id == "message:1" })].route = nil }
        return try JSONEncoder().encode(document)
    }

    @Test func whatAnEditorAddsIsDrawnAsInAGraph() throws {
        let group = Node<JSONValue>(id: "g", position: XYPosition(x: 300, y: 0), data: .null, width: 200, height: 120)
        let member = Node<JSONValue>(id: "m", position: XYPosition(x: 20, y: 50), data: .null, parentId: "g")
        let loop = FlowModel.Edge<JSONValue>(id: "loop", source: "m", target: "m")
        let scene = try Pipeline().scene(of: edited(nodes: [member, group], edges: [loop])).value
        #expect(try scene.node("g").isGroup && scene.node("g").frame.contains(scene.node("m").frame))
        #expect(try scene.edge(to: "m").path.bounds.width > 10)
    }

    @Test func aMissingRouteMovesNoBoxInSilence() throws {
        let input = try edited(losesRoute: true)
        let kept = try Pipeline(renderOptions: RenderOptions(layoutMode: .never)).scene(of: input).value
        #expect(try kept.node("A").frame.x == -300 && messages(kept).count == 2)
        #expect(try Pipeline().scene(of: input).warnings.contains { $0.message.contains("laid out again") })
    }

    @Test func aStoredSequenceWrapsAsItsSourceDoes() throws {
        let source = try fixture("faults/sequence-wraps-differently-after-layout.mmd")
        let stored = try Pipeline().layOut(source).value
        #expect(try Pipeline().render(stored, as: .geometry).value == Pipeline().render(source, as: .geometry).value)
    }

    @Test func theWholeGrammarIsRead() throws {
        let output = try Pipeline().scene(of: fixture("formats/everything.sequence.mmd"))
        let scene = output.value
        #expect(
            output.warnings.isEmpty && scene.heading?.text == "All of the grammar" && scene.title == "Every statement")
        #expect(scene.nodeTexts.prefix(6) == ["Gate", "Control", "E", "Q", "L", "Worker"])
        #expect(
            scene.nodes.prefix(5).map(\.exactShape) == [
                .boundary, .control, .entity, .horizontalCylinder, .stackedRectangle,
            ])
        #expect(
            messages(scene).map { $0.label?.text }.prefix(10) == [
                "no head", "dotted", "both ways ♥", "top half", "bottom stick", "reversed", "rings", "outer", "inner",
                "List<Item> for #42",
            ])
        #expect(
            messages(scene).prefix(7).map { $0.markerEnd.map { $0.head?.name ?? "arrow" } } == [
                nil, nil, "arrow", "lnormal", "rvee", nil, "odotnormal",
            ])
        #expect(
            scene.nodes.filter { $0.role == .tag }.map { $0.label?.text } == [
                "par  [first]", "[second]", "opt  [maybe]", "critical  [connect]", "[timeout]", "break  [gave up]",
            ])
        let (worker, birth) = (try scene.node("W"), try scene.edge(to: "W"))
        #expect(birth.path.end == XYPosition(x: worker.frame.x, y: worker.frame.center.y))
        #expect(
            try scene.edges.first { $0.id == "lifeline:W" }?.markerEnd?.shape == .cross
                && scene.node("C").href == "https://example.com/manual")
        #expect(!scene.nodes.contains { $0.role == .foot })
    }

    @Test func numbersCountAsAskedAndOnThroughAPause() throws {
        let scene = try sequence("autonumber 10 5\nA->>B: a\nautonumber off\nA->>B: b\nautonumber\nA->>B:")
        #expect(messages(scene).map { $0.label?.text } == ["10\u{A0}\u{A0}a", "b", "20"])
    }

    @Test func aNumberStaysWithItsWordAndWrittenLinesStay() throws {
        let lines = "A server's answer with Content-type: application/json<br>and more"
        let scene = try sequence("autonumber\nA->>A: deliverToRegisteredReceiverLocked\nA->>B: \(lines)")
        let heights = messages(scene).compactMap(\.label?.frame.height)
        #expect(heights.count == 2 && heights[0] < 20 && heights[1] < 35)
    }

    @Test func textCanBeReadOnAndBesideADarkBox() throws {
        let scene = try sequence("box navy Back\nactor A\nend\nA->>A: short text\nA->>B: a message that leaves the box")
        #expect(try scene.node("A").label?.color == .white)
        #expect(messages(scene).map(\.text?.plate.opacity) == [1, 1])
    }

    @Test func columnsAreAsNarrowAsTheirMessages() throws {
        let scene = try sequence("A->>B: a message of some length\nB->>C: hi")
        let heads = scene.nodes.filter { ["A", "B", "C"].contains($0.id) }.map(\.frame)
        #expect(try heads[1].center.x - heads[0].center.x < #require(messages(scene)[0].label).frame.width + 25)
        #expect(heads[2].x - heads[1].maxX < 22)
    }

    @Test func aLargestWidthWrapsMessagesAndSurvivesALayout() throws {
        let body = ["A->>B", "B->>C", "C->>D"].map { $0 + ": please send the next page" }.joined(separator: "\n")
        var options = RenderOptions()
        options.maxWidth = 480
        let narrow = try sequence(body, options: options)
        #expect(try narrow.size.width <= 480 && sequence(body).size.width > 480)
        let stored = try Pipeline(renderOptions: options).layOut(Data(("sequenceDiagram\n" + body).utf8)).value
        #expect(try Pipeline().scene(of: stored).value.text(as: .webSVG) == narrow.text(as: .webSVG))
    }

    @Test(arguments: [
        ("A->>B: ask\nB->>C: get\nC->>A: tell", ["message 2 now goes to C"]),
        ("A->>B: ask\nB->>A: get\nA->>C: new\nC->>A: tell", [#"message 3 was added (A → C: "new")"#]),
        ("A->>B: ask\nB->>A: fetch it all\nC->>A: tell", [#"message 2 is now labelled "fetch it all", not "get""#]),
        ("A->>B: ask\nC->>A: tell\nB->>A: get", ["message 2 now comes after message 3"]),
        ("A->>B: ask\nnote over A: why\nB->>A: get\nC->>A: tell", [#"note "why" was added"#]),
    ])
    func aChangeIsNamedWithoutAllThatItMoves(body: String, expected: [String]) throws {
        let old = try Snapshot(sequence("A->>B: ask\nB->>A: get\nC->>A: tell"))
        #expect(try FlowDifference(from: old, to: Snapshot(sequence(body))).changes.map(\.description) == expected)
    }

    @Test(arguments: [
        ("A->>B: x\nloop\nA->>B: y", 3, "no \"end\""), ("A->>B: x\nelse", 3, "inside \"alt\""),
        ("A-->>-B: x", 2, "not active"),
        ("A => B", 2, "expected a message"), ("create participant C\nA->>B: x", 3, "must go to \"C\""),
        ("note under A: x", 2, "left of"),
    ])
    func aFaultHasItsLineAndCause(body: String, line: Int, cause: String) {
        let error = #expect(throws: FlowError.self) { try sequence(body) }
        #expect(
            error?.diagnostic.location?.line == line && error?.diagnostic.message.contains(cause) == true,
            "\(String(describing: error))")
    }
}
