import FlowLayout
import FlowModel
import FlowPipeline
import FlowRender
import Testing

@Suite struct LineBreakTests {
    /// The lines of a file's one label, at each of many widths.
    private func breaks(in name: String) throws -> [[String]] {
        let text = try #require(Pipeline().scene(of: fixture("faults/" + name)).value.nodes[0].label).text
        return try stride(from: 110.0, to: 200, by: 9).map { width in
            let node = Node<JSONValue>(id: "a", position: .zero, data: .string(text), width: width, height: 400)
            return try #require(Scene(FlowDocument(nodes: [node], edges: [])).nodes[0].label).lines
        }
    }

    @Test func thaiBreaksBetweenWords() throws {
        for lines in try breaks(in: "text-thai-break.mmd") {
            #expect(lines.count > 2)
            for word in ["ข้อมูล", "ชำระ", "ลูกค้า", "ยืนยัน", "อัตโนมัติ"] {
                #expect(lines.contains { $0.contains(word) }, "\(word) in \(lines)")
            }
        }
    }

    @Test func noLineStartsWithASmallKana() throws {
        for lines in try breaks(in: "text-small-kana.mmd") {
            #expect(lines.count > 2 && !lines.compactMap(\.first).contains(where: "ョッャー".contains), "\(lines)")
        }
    }
}
