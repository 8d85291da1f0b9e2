import FlowImport
import FlowModel
import Foundation
import Testing

@Suite struct WritingTests {
    /// What a layout does to a document, without the need for one.
    private func rearranged(_ document: FlowDocument) -> FlowDocument {
        var result = document
        for index in result.nodes.indices {
            result.nodes[index].position = XYPosition(x: Double(index) + 0.25, y: 7)
            (result.nodes[index].width, result.nodes[index].height) = (
                Double(900 - 100 * index), Double(500 - 50 * index)
            )
            result.nodes[index].targetPosition = .top
            result.nodes[index].computed = ComputedValues(width: result.nodes[index].width, targetPosition: .top)
        }
        for index in result.edges.indices {
            let path = FlowPath(start: .zero, segments: [.line(to: XYPosition(x: 5, y: Double(index)))])
            result.edges[index].route = EdgeRoute(path: path, label: index == 0 ? .zero : nil)
        }
        return result
    }

    @Test(arguments: samples.filter { !$0.hasSuffix("canvas") })
    func aLayoutReadsBackWhole(path: String) throws {
        let flow = try read(fixture(path))
        let laidOut = rearranged(flow.document)
        let written = try flow.writingBack(laidOut)
        let again = try ImportedFlow(written)
        #expect(again.document == laidOut)
        #expect(try again.writingBack(laidOut) == written)
    }

    @Test func changesOnlyWhatMoved() throws {
        let text = try fixture("formats/orders.json")
        let flow = try read(text)
        var moved = flow.document
        moved.nodes[1].position.x = 190
        let expected = text.replacing(#""x": 180"#, with: #""x": 190"#).replacing(#""x": 200"#, with: #""x": 210"#)
        #expect(String(decoding: try flow.writingBack(moved), as: UTF8.self) == expected)
    }

    @Test func newMembersFollowTheFilesSpacing() throws {
        let flow = try read("{\"nodes\": [{\r\n\t\t\"id\" : \"a\", // mine\r\n\t}], \"edges\": []}")
        var placed = flow.document
        placed.nodes[0].position = XYPosition(x: 1, y: 2)
        #expect(
            String(decoding: try flow.writingBack(placed), as: UTF8.self) == """
                {"nodes": [{\r\n\t\t"id" : "a",\r\n\t\t"position" : {\r\n\t\t\t"x" : 1,\r\n\t\t\t"y" : 2\r\n\t\t}, \
                // mine\r\n\t}], "edges": []}
                """)
    }

    @Test func removesWhatALaterLayoutDropped() throws {
        let flow = try read(fixture("formats/orders.json"))
        let routed = try ImportedFlow(flow.writingBack(rearranged(flow.document)))
        var plain = routed.document
        for index in plain.edges.indices { plain.edges[index].route = nil }
        #expect(!String(decoding: try routed.writingBack(plain), as: UTF8.self).contains("route"))
    }

    @Test func aCanvasKeepsAbsolutePositions() throws {
        let flow = try read(fixture("formats/orders.canvas"))
        var moved = flow.document
        moved.nodes[0].position.x += 100
        let written = try flow.writingBack(moved)
        #expect(String(decoding: written, as: UTF8.self).contains(#""file":"stock.md","x":340,"y":20"#))
        #expect(try ImportedFlow(written).document == moved)
    }

    @Test func refusesAnotherDocument() throws {
        #expect(throws: FlowError.self) {
            try read(fixture("formats/orders.json")).writingBack(FlowDocument(nodes: [], edges: []))
        }
    }

    @Test(arguments: samples)
    func swiftFlowsDecoderTakesAConversion(path: String) throws {
        let flow = try read(fixture(path))
        let decoded: FlowDocument = try fromJSON(flow.converted(to: .swiftflow).data)
        #expect(decoded.nodes.allSatisfy { $0.isPlaced } && decoded.nodes.count == flow.document.nodes.count)
        #expect(decoded.edges.count == flow.document.edges.count)
        // A compass point is the one thing that is put in SwiftFlow's terms.
        for (edge, original) in zip(decoded.edges, flow.document.edges) where original.targetPoint == nil {
            #expect(edge == original)
        }
    }

    @Test func convertsForReactFlow() throws {
        let flow = try read(
            """
            {"nodes": [{"id": "c", "parentId": "g", "position": {"x": 1, "y": 2}, "data": "Child", "origin": {"x": 0.5, "y": 0},
               "extent": {"parent": {}}, "style": {"backgroundColor": {"red": 1, "green": 0, "blue": 0, "opacity": 1}}},
              {"id": "g", "position": {"x": 0, "y": 0}, "data": "Group"}],
             "edges": [{"source": "c", "target": "g", "sourceHandle": "out", "type": "bezier",
               "markerEnd": {"type": "arrow", "width": 12, "height": 12}}, {"source": "c", "target": "gone"}]}
            """)
        let (data, warnings) = try flow.converted(to: .reactflow)
        let json = try JSONValue(parsing: String(decoding: data, as: UTF8.self))
        #expect(
            json["nodes"]?.array?.last == [
                "id": "c", "parentId": "g", "position": ["x": 1, "y": 2], "data": ["label": "Child"],
                "origin": [0.5, 0],
                "extent": "parent", "style": ["backgroundColor": "#ff0000"],
            ])
        #expect(
            json["edges"] == [
                [
                    "id": "c->g", "source": "c", "target": "g",
                    "markerEnd": ["type": "arrow", "width": 32, "height": 20], "data": ["sourcePort": "out"],
                ]
            ])
        #expect(
            warnings.map(\.subject) == [.edge("c->g"), .edge("c->gone")] && warnings.allSatisfy { $0.location != nil })
        #expect(try ImportedFlow(data).document.edges[0].markerEnd == .arrow)
    }
}
