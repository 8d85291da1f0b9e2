import FlowImport
import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

/// What a file says is drawn, or else a message tells of it.
@Suite struct SilentLossTests {
    private func texts(_ source: String) throws -> [String] {
        try Pipeline(isStrict: true).scene(of: Data(source.utf8)).value.marks.compactMap { $0.label?.text }
    }

    @Test(arguments: [
        ("gantt\ntickInterval 9223372036854775807month\na : 2024-01-01, 3d", "is ignored"),
        ("gantt\na : 2024-01-01, 3d\nclick b href \"b.html\"", "no task has the id"),
        ("gantt\na : x, 2024-01-01, 3d\nb : x, 2024-02-01, 3d\nc : after x, 1d", "several tasks"),
        ("xychart\nx-axis 5 --> 5\nbar [1]", "ends where it starts"),
        ("%%{init: {\"themeVariables\": {\"pie1\": \"nothing\"}}}%%\npie\n\"a\": 1", "pie1"),
        ("C4Context\nPerson(a, \"Guest\")\nSystem(a, \"Bank\")", "is taken"),
        ("C4Context\nPerson(a, \"Guest\")\nRelease(a, a)", "is ignored"),
        ("a,b\nparent,child\nc,d", "taken for a title"),
        ("source,target\n# 1,x\na,b", "taken for a comment"),
        ("id,name,parent\n1,Root,\n2,Leaf,Root", "no row has"),
    ])
    func aWarningTells(source: String, words: String) throws {
        #expect(try Pipeline().scene(of: Data(source.utf8)).warnings.contains { $0.message.contains(words) })
    }

    @Test(arguments: ["a : 24-01-05, 3d", "dateFormat HH:mm\na : 10:75, 1h"])
    func anImpossibleDateIsRefused(task: String) {
        #expect(throws: FlowError.self) { try texts("gantt\n" + task) }
    }

    @Test(arguments: [
        ("gantt\nclick tracking : 2024-01-01, 3d", "click tracking"),
        ("xychart\ny-axis 1700000000000 --> 1700000001000\nline [1700000000500]", "1700000001000"),
        ("xychart\nx-axis [a, b]\ny-axis -13 --> 20\nbar [5, -12.5]", "-12.5"),
    ])
    func itIsDrawn(source: String, text: String) throws {
        #expect(try texts(source).contains(text))
    }

    @Test func geometryIsNoGraph() throws {
        let geometry = try Pipeline().render(Data("digraph { a -> b }".utf8), as: .geometry).value
        #expect(try Pipeline().scene(of: geometry).warnings.contains { $0.message.contains("geometry of a drawing") })
    }

    @Test func theEndsOfATableAreFoundByTheirExactNames() throws {
        var options = ImportOptions()
        options.endColumns = ImportOptions.EndColumns(source: "C", target: "C++")
        let edge = try ImportedFlow(Data("C,C++\nx,y".utf8), options: options).document.edges[0]
        #expect(edge.source == "x" && edge.target == "y")
    }
}
