import FlowModel
import Foundation
import Testing

@Suite struct ContentTests {
    private static var varied: FlowContent {
        let style = FlowText.Style {
            ($0.isBold, $0.isItalic, $0.isUnderlined, $0.isOverlined, $0.isStruck) = (true, true, true, true, true)
            ($0.family, $0.size, $0.scale, $0.script) = (.serif, 9, 1.5, .sub)
            ($0.color, $0.highlight, $0.href) = (.black, .white, "a.html")
        }
        let text = FlowText(lines: [.init(spans: [.init("a"), .init("b", style: style)], alignment: .right)])
        var cell = FlowTable.Cell(.text(text), port: "p|q")
        (cell.columnSpan, cell.rowSpan, cell.alignment, cell.verticalAlignment) = (2, 2, .left, .top)
        (cell.isHeader, cell.padding, cell.box) = (true, FlowSize(width: 1, height: 2), .rule(on: .left))
        let image = FlowContent.image(FlowImage(source: "a.png", width: 20))
        let card = FlowCard(title: "T", ports: [.input("in"), .output("out")], fields: [.init("n", "v")])
        return .table(FlowTable(rows: [[cell, .init(image)], [.init(card.content)]]))
    }

    @Test func contentSurvivesItsJSON() throws {
        #expect(try JSONDecoder().decode(FlowContent.self, from: JSONEncoder().encode(Self.varied)) == Self.varied)
    }

    @Test func tablesNestOnlySoDeep() {
        func nested(_ depth: Int) -> Data {
            let (open, close) = (#"{"rows": [[{"content": "#, "}]]}")
            return Data((String(repeating: open, count: depth) + "\"x\"" + String(repeating: close, count: depth)).utf8)
        }
        #expect(throws: Never.self) { try JSONDecoder().decode(FlowContent.self, from: nested(8)) }
        #expect(throws: (any Error).self) { try JSONDecoder().decode(FlowContent.self, from: nested(40)) }
    }

    @Test func everyShapeIsFoundByItsName() {
        #expect(FlowShape.all.map { FlowShape(name: $0.name) } == FlowShape.all)
    }

    @Test(arguments: ["normal", "olnormal", "crowodot", "teetee", "nonenonerbox", "invdot", "icurve"])
    func aHeadKeepsItsName(name: String) { #expect(FlowHead(name: name)?.name == name) }

    @Test(arguments: ["", "o", "normals", "dotdotdotdotdot"])
    func otherNamesAreNoHeads(name: String) { #expect(FlowHead(name: name) == nil) }
}
