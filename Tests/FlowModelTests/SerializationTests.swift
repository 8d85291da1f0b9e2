import FlowModel
import Foundation
import Testing

@Suite struct SerializationTests {
    private func fixture(_ name: String) throws -> String {
        let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
        return try String(
            contentsOf: folder.appendingPathComponent("../../Fixtures/swiftflow/\(name).json"), encoding: .utf8)
    }

    private func failure(_ text: String) throws -> Diagnostic {
        try #require(throws: FlowError.self) { try fromJSONString(text) as FlowDocument }.diagnostic
    }

    @Test(arguments: ["empty", "every-field", "string-payloads-no-viewport", "typed-payloads"])
    func writesWhatSwiftFlowWrote(name: String) throws {
        let text = try fixture(name)
        let document: FlowDocument = try fromJSONString(text)
        let written = try toJSONString(document)
        #expect(try JSONValue(parsing: written) == JSONValue(parsing: text))
        #expect(try JSONDecoder().decode(FlowDocument.self, from: Data(text.utf8)) == document)
        #expect(try fromJSON(JSONEncoder().encode(document)) == document)
    }

    @Test func keepsTypedPayloads() throws {
        struct Step: Codable, Equatable, Sendable {
            var label: String
            var retries: Int?
            var link: URL?
        }
        let step = Step(label: "Fetch \"all\"\n", retries: 3, link: URL(string: "https://example.com/a"))
        let nodes = [Node(id: "a", position: XYPosition(x: 0.1, y: -2), data: step)]
        let edges = [FlowEdge<EmptyEdgeData>(id: "e", source: "a", target: "a", markerEnd: .arrow)]
        let decoded: SwiftFlowDocument<Step, EmptyEdgeData> = try fromJSON(toJSON(nodes: nodes, edges: edges))
        #expect(decoded.nodes == nodes && decoded.edges == edges && decoded.viewport == .identity)
        #expect(NodeAppearance(of: nodes[0]).label == step.label)
    }

    @Test func decodesOptionalsInCollections() throws {
        #expect(try JSONValue(parsing: "[1, null]").decode([Int?].self) == [1, nil])
        #expect(try JSONValue(parsing: #"{"a": "x"}"#).decode([String: String?].self) == ["a": "x"])
    }

    @Test func aPayloadCanCatchATypeMismatch() throws {
        struct Count: Decodable {
            let value: Int

            init(from decoder: any Decoder) throws {
                do {
                    value = try Int(from: decoder)
                } catch DecodingError.typeMismatch {
                    value = try String(from: decoder).count
                }
            }
        }
        #expect(try JSONValue(parsing: #"[7, "abc"]"#).decode([Count].self).map(\.value) == [7, 3])
    }

    @Test func anApplicationMayUseOurKeysForItself() throws {
        let document: FlowDocument = try fromJSONString(
            """
            {"nodes": [{"id": "a", "data": "", "layer": 2, "handles": ["x"], "pinned": "top", "computed": 1}],
             "edges": [{"id": "e", "source": "a", "target": "a", "route": "/home", "layout": "x"}]}
            """)
        #expect(document.nodes[0].layer == nil && document.nodes[0].handles.isEmpty && document.edges[0].route == nil)
    }

    @Test func aWrongValueHasItsPlaceAndKeyPath() throws {
        let diagnostic = try failure(
            "{\"edges\": [],\n \"nodes\": [{\"id\": \"é\", \"data\": 1, \"position\": {\"x\": true}}]}")
        #expect(diagnostic.message == "nodes[0].position.x: expected a finite number, found true")
        #expect(diagnostic.location?.line == 2 && diagnostic.location?.column == 53)
    }

    @Test(arguments: [
        (#"{"nodes": []}"#, #"the key "edges" is missing"#), (#"{"nodes": [1 2]}"#, #"expected "," or "]""#),
        (
            #"{"nodes": [], "edges": [{"id": "e", "source": "a", "target": "b", "type": "wavy"}]}"#,
            "one of default, bezier"
        ),
        (#"{"a": "\q"}"#, "an escape"), (#"{"nodes": ["#, "truncated"),
        (String(repeating: "[", count: 513), "limit of 256"),
    ])
    func saysWhatIsWrong(text: String, cause: String) throws {
        #expect(try failure(text).message.contains(cause))
    }

    @Test func keepsKeyOrderBigNumbersAndEscapes() throws {
        let text = #"{"z":9007199254740993,"a":[1.50,null,"\"\n\u0001"]}"#
        #expect(try JSONValue(parsing: text).serialized() == text)
        #expect(try JSONValue(parsing: #""\ud83d\ude00 \ud83d""#) == "😀 \u{FFFD}")
    }
}
