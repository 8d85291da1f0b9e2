import FlowModel
import Foundation
import Testing

@Suite struct WithoutPayloadsTests {
    /// A payload of the user's own, which holds nothing.
    private struct Ignored: Codable, Hashable, Sendable {
        init(from decoder: any Decoder) {}
    }

    private func fields(of value: Any, but skipped: Set<String>) -> [String] {
        Mirror(reflecting: value).children.filter { !skipped.contains($0.label ?? "") }.map { "\($0)" }
    }

    @Test func everyOtherFieldIsKept() throws {
        let file = URL(filePath: #filePath + "/../../../Fixtures/swiftflow/every-field.json").standardized
        let typed = try JSONDecoder().decode(SwiftFlowDocument<Ignored, Ignored>.self, from: Data(contentsOf: file))
        let plain = typed.withoutPayloads
        try #require(!plain.nodes.isEmpty && !plain.edges.isEmpty)
        #expect(fields(of: typed, but: ["nodes", "edges"]) == fields(of: plain, but: ["nodes", "edges"]))
        #expect(typed.nodes.map { fields(of: $0, but: ["data"]) } == plain.nodes.map { fields(of: $0, but: ["data"]) })
        #expect(typed.edges.map { fields(of: $0, but: ["data"]) } == plain.edges.map { fields(of: $0, but: ["data"]) })
    }
}
