import FlowModel
import FlowPipeline
import FlowRender
import FlowSnapshot
import Foundation
import Testing

@testable import FlowLayout

/// The kinds of Mermaid diagram that are graphs with places of their own, and C4.
@Suite struct PlannedDiagramTests {
    static let samples = ["shop.c4", "garden.mindmap", "layers.block", "site.architecture", "print.swimlane"]

    func frames(_ text: String) throws -> [String: FlowRect] {
        Dictionary(try drawn(text: text).nodes.map { ($0.label?.text.trimmed.nilIfEmpty ?? $0.id, $0.frame) }) {
            first, _ in first
        }
    }

    @Test(arguments: samples) func itHasNoFaultsAndItsLayoutDrawsTheSame(name: String) throws {
        let (source, pipeline) = (Data(try ChartTests.source(name).utf8), Pipeline(isStrict: true))
        let scene = try pipeline.scene(of: source).value
        #expect(CheckReport(scene, of: nil).faults.map(\.message) == [])
        #expect(
            try pipeline.scene(of: pipeline.layOut(source).value).value.text(as: .webSVG) == scene.text(as: .webSVG))
    }

    @Test func aMindMapGoesToBothSidesInWrittenOrder() throws {
        let frames = try frames(ChartTests.source("garden.mindmap"))
        let centers = try ["Garden", "Vegetables", "Fruit", "Flowers", "Tools"].map { try #require(frames[$0]).center }
        #expect(centers.map { ($0.x - centers[0].x).sign } == [.plus, .plus, .plus, .minus, .minus])
        #expect(centers[1].y < centers[2].y && centers[3].y < centers[4].y)
    }

    @Test func blocksKeepTheirCells() throws {
        let frames = try frames("block-beta\ncolumns 3\na space b\nc:2 d")
        let (a, b, c, d) = try (
            #require(frames["a"]), #require(frames["b"]), #require(frames["c"]), #require(frames["d"])
        )
        #expect(a.y == b.y && c.y == d.y && a.maxY < c.y && a.x == c.x && b.x == d.x && c.width > 2 * a.width)
    }

    @Test(arguments: [("R", "L", Position.right), ("L", "R", .left), ("T", "B", .top), ("B", "T", .bottom)])
    func aServiceLiesOnTheSideThatItsEdgeNames(from: String, to: String, side: Position) throws {
        let scene = try drawn(text: "architecture-beta\ngroup g\nservice a in g\nservice b\na:\(from) --> \(to):b")
        let (a, b) = (try scene.node("a").frame, try scene.node("b").frame)
        #expect((b.center - a.center).unit == side.normal && scene.edges[0].path.start == a.point(on: side))
    }

    @Test func lanesHaveOneLengthAndTheirWrittenOrder() throws {
        let lanes = try drawn(text: ChartTests.source("print.swimlane")).nodes.filter(\.isGroup).map(\.frame)
        #expect(
            lanes.count == 3
                && zip(lanes, lanes.dropFirst()).allSatisfy { $0.x == $1.x && $0.width == $1.width && $0.maxY <= $1.y })
    }

    @Test func theRelationsOfC4PlaceItsBoxes() throws {
        let scene = try drawn(text: "C4Dynamic\nSystem(b, \"B\")\nPerson(a, \"A\")\nRel(a, b, \"Asks\")")
        #expect(try scene.node("a").frame.maxY < scene.node("b").frame.y && scene.edges[0].label?.text == "1: Asks")
    }

    @Test(arguments: 0..<40) func nothingOverlapsAndEdgesGoRound(seed: Int) throws {
        var random = SeededGenerator(seed: UInt64(seed))
        let count = 3 + random.below(9)
        let pairs = (1..<count).map { (random.below($0), $0) } + [(count - 1, random.below(count - 1))]
        let links = pairs.map { "n\($0) --> n\($1)" }
        func side() -> String { ["L", "R", "T", "B"][random.below(4)] }
        let lines: [String] =
            switch seed % 4 {
            case 0:
                ["block-beta", "columns \(2 + random.below(3))"] + (0..<count).map { "n\($0):\(1 + random.below(2))" }
                    + links
            case 1:
                ["architecture-beta", "group g0", "group g1"]
                    + (0..<count).map { "service n\($0)(disk)[N]" + ($0 % 3 < 2 ? " in g\($0 % 3)" : "") }
                    + pairs.map { "n\($0):\(side()) --> \(side()):n\($1)" }
            case 2:
                ["swimlane-beta " + ["LR", "TB", "RL"][seed % 3]]
                    + (0..<3).map { lane in
                        "subgraph l\(lane)\n" + stride(from: lane, to: count, by: 3).map { "n\($0)\n" }.joined() + "end"
                    } + links
            default:
                ["mindmap", "root"]
                    + (0..<3 * count).map { String(repeating: " ", count: 1 + random.below(4)) + "Topic \($0 * $0)" }
            }
        let text = lines.joined(separator: "\n")
        let faults = CheckReport(try drawn(text: text), of: nil).ignoring(named: ["lineClash"]).faults
        #expect(faults.map(\.message) == [], "\(text)")
    }

    @Test(arguments: [
        (
            "classDiagram\nnamespace shop.cart {\nclass A\n}\nnamespace shop {\nclass B\n}",
            "A in cart, B in shop, cart in shop, shop"
        ),
        ("erDiagram\nJAR ||--o{ LID : has SHELF ||--o{ JAR : holds", "JAR, LID, SHELF"),
        ("erDiagram\nA zero\u{A0}or more to zero or\u{A0}more B : has", "A, B"),
        ("flowchart\ngate --> wash\nsubgraph wash [Laundry]\nsoak\nend\nwash@{ view: collapsed }", "Laundry, gate"),
    ])
    func theOlderKindsMeanWhatMermaidMeans(text: String, expected: String) throws {
        let nodes = try Pipeline(isStrict: true).scene(of: Data(text.utf8)).value.nodes
        func name(_ id: String?) -> String? { nodes.first { $0.id == id }?.label?.text }
        #expect(
            nodes.map { [name($0.id), name($0.parentId)].compactMap(\.self).joined(separator: " in ") }.sorted().joined(
                separator: ", ") == expected)
    }

    @Test func eachBranchOfAnAltKeepsItsActivation() throws {
        let scene = try drawn(
            text: "sequenceDiagram\nA->>+B: ask\nalt\nB-->>-A: no\nelse\nB-->>-A: yes\nend\nstyle B fill:#ffd8a8")
        #expect(scene.nodes.count { $0.role == .activation } == 2)
        #expect(try scene.node("B").fill == FlowColor(hex: 0xFFD8A8))
    }

    @Test func aStateThatMovesIsNamedInAWarning() throws {
        let output = try Pipeline().scene(of: Data("stateDiagram\nstate K {\nA --> B\n}\nstate H {\nB --> C\n}".utf8))
        #expect(
            try output.value.node("B").parentId == "H" && output.warnings.first?.message.contains(#"state "B""#) == true
        )
    }

    @Test func newerSettingsAndShapesAreKnown() throws {
        let text =
            "---\nconfig:\n  theme: redux-dark\n  flowchart:\n    minNodeWidth: 200\n---\nflowchart\na@{ shape: person } --> b@{ shape: bucket }"
        let scene = try Pipeline(isStrict: true).scene(of: Data(text.utf8)).value
        #expect(
            scene.nodes.map(\.exactShape) == [.person, .bucket] && scene.nodes.allSatisfy { $0.frame.width == 200 })
        #expect(scene.background == Palette.dark.background)
    }
}
