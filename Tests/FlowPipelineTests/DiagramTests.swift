import FlowImport
import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

/// Mermaid's state, class and ER diagrams, its configuration, and the corners of its grammar.
@Suite struct DiagramTests {
    private func scene(_ path: String) throws -> Scene { try Pipeline(isStrict: true).scene(of: fixture(path)).value }

    @Test(
        arguments: ["checkout.sequence", "player.state", "shapes.class", "library.er"].map { "examples/diagrams/\($0)" }
            + ["formats/everything.sequence"])
    func aLayoutAndOtherLineEndsGiveTheSamePicture(name: String) throws {
        let source = try fixture("\(name).mmd")
        let svg = try Pipeline().render(source, as: .webSVG).value
        #expect(try Pipeline().render(Pipeline().layOut(source).value, as: .webSVG).value == svg)
        let saved =
            "\u{FEFF}"
            + String(decoding: source, as: UTF8.self).replacing("\n", with: " \r\n").replacing("    ", with: "\t")
        #expect(try Pipeline().render(Data(saved.utf8), as: .webSVG).value == svg)
    }

    @Test(arguments: [
        "erDiagram\nA ||--o{ B : has\nA {\nint id PK\n}", "classDiagram\nclass A\nA <|-- B : is",
        "stateDiagram\nstate A {\nB --> C : go\n}", "sequenceDiagram\nactor A as Al\nloop ever\nA ->> B : go\nend",
    ])
    func noBreakSpacesSeparateWordsToo(text: String) throws {
        let pictures = try [text, text.replacing(" ", with: "\u{A0}")].map {
            try Pipeline().render(Data($0.utf8), as: .webSVG).value
        }
        #expect(pictures[0] == pictures[1])
    }

    private func scene(text: String) throws -> Scene { try Pipeline(isStrict: true).scene(of: Data(text.utf8)).value }

    @Test(arguments: [
        "stateDiagram\n@direction LR\n@state \"One\" @as a {\nb --> c\n}\n@state d <<@choice>>\n@hide empty description",
        "stateDiagram\na --> b\n@note @right @of a : one\n@note @left @of b\ntwo\n@end @note",
        "stateDiagram\na --> b\n@classDef hot stroke:#f00\n@class a hot\n@style b fill:#0f0",
        "erDiagram\n@direction LR\na @only @one @optionally @to @zero or more b : has\n@classDef hot stroke:#f00\n@class a hot",
        "erDiagram\n@accTitle: Tables\n@subgraph s\na ||--o{ b : x\n@end",
    ])
    func statesAndEntitiesTakeKeywordsInAnyCase(template: String) throws {
        let spellings: [(Substring) -> String] = [{ String($0) }, { $0.capitalized }, { $0.uppercased() }]
        let pictures = try spellings.map { spell in
            try scene(text: template.replacing(/@(\w+)/) { spell($0.1) }).data(as: .webSVG)
        }
        #expect(Set(pictures).count == 1)
    }

    @Test(arguments: [
        ("stateDiagram\nNote --> State\nState : busy\nStyle\nClass:::hot", ["Note", "State", "Style", "Class"]),
        (
            "erDiagram\nCLASS ||--o{ Style : has\nCLASS one or more to many End : is\nStyle {\nint id\n}",
            ["CLASS", "Style", "End"]
        ),
        ("classDiagram\nOrder Item o-- order line\nclass OrderItem", ["OrderItem", "orderline"]),
        ("flowchart\nA --> B,C", ["A", "B,C"]),
        ("flowchart\nA --> B,C\nstyle B,C fill:#f00", ["A", "B,C"]),
        (
            "erDiagram\nManyToMany\nUtopia\nclassDef link fill:#f00\nclass ManyToMany link\nstyle Utopia fill:#f00",
            ["ManyToMany", "Utopia"]
        ),
        ("stateDiagram\nscale 350 width\nScale --> A\nScale Up", ["Scale", "A", "Up"]),
    ])
    func namesMayLookLikeKeywordsOrHaveSpaces(text: String, ids: [String]) throws {
        #expect(try scene(text: text).nodes.map(\.id) == ids)
    }

    @Test(arguments: [
        ("Box#1->>Note%: y", ["Box#1", "Note%"]), ("participant \"api\" as API\n\"api\"->>B: y", ["API", "B"]),
    ])
    func participantsMayLookLikeKeywordsOrBeQuoted(statements: String, ids: [String]) throws {
        // The other parts of a sequence have a colon in their ids.
        #expect(try scene(text: "sequenceDiagram\n" + statements).nodes.map(\.id).filter { !$0.contains(":") } == ids)
    }

    @Test func aCommaAfterAnIdIsRefused() {
        #expect(throws: FlowError.self) { try scene(text: "flowchart\nA --> B,\nB --> C") }
    }

    @Test(arguments: [
        ("style A fill:#f99 stroke:#00f", "comma"), ("classDef x stroke-width:4px color:red", "comma"),
        ("linkStyle 0 stroke:#12345", "colour"), ("style A fill:var(--accent)", "colour"),
    ])
    func aStyleValueThatSaysNothingEarnsAWarning(statement: String, reason: String) throws {
        let drawn = try Pipeline().scene(of: Data("flowchart\nA --> B\nstyle B color:inherit\n\(statement)".utf8))
        #expect(drawn.warnings.map { $0.message.contains(reason) } == [true])
    }

    @Test func looseWordsAreNoClass() throws {
        let drawn = try Pipeline().scene(of: Data("classDiagram\nabstract class Shape\nShape <|-- Circle".utf8))
        #expect(drawn.value.nodes.map(\.id) == ["Shape", "Circle"])
        #expect(drawn.warnings.map { $0.message.contains("abstract class Shape") } == [true])
    }

    @Test(arguments: [
        ("stateDiagram\n# one\nA --> B # two\n#B --> C\n% three", "stateDiagram\nA --> B"),
        (
            "sequenceDiagram\n# one\nautonumber # two\nloop x\nA->>B: y\n#A->>B: old\n% three\nend # four",
            "sequenceDiagram\nautonumber\nloop x\nA->>B: y\nend"
        ),
        (
            "sequenceDiagram\nloop: x\nopt(y)\nA->>B: z\nend\nend",
            "sequenceDiagram\nloop x\nopt (y)\nA->>B: z\nend\nend"
        ),
        (
            "sequenceDiagram\nparticipant \"Web App\" As W\nW->>D: x",
            "sequenceDiagram\nparticipant W as Web App\nW->>D: x"
        ),
        (
            "%%{init: {'themeVariables': {'tertiaryColor': 'red'}}}%%\nstateDiagram\nstate A {\nb\n}",
            "stateDiagram\nstate A {\nb\n}"
        ),
    ])
    func looseWritingGivesThePictureOfTheCleanText(loose: String, clean: String) throws {
        #expect(try scene(text: loose).data(as: .webSVG) == scene(text: clean).data(as: .webSVG))
    }

    @Test func aNamespacesTitleKeepsItsSpaces() throws {
        #expect(
            try scene(text: "classDiagram\nnamespace Module 2 {\nclass A\n}").nodes.first(where: \.isGroup)?.label?.text
                == "Module 2")
    }

    @Test(arguments: ["TB", "BT"]) func aChildThatPointsToItsParentStandsBelowIt(direction: String) throws {
        let scene = try scene(text: "classDiagram\nDog \"1\" --|> Animal\ndirection \(direction)")
        #expect(try scene.node("Animal").frame.maxY < scene.node("Dog").frame.y)
        let edge = try #require(scene.edges.first)
        #expect((edge.source == "Animal" ? edge.markerStart : edge.markerEnd) != nil)
    }

    @Test(arguments: [
        "erDiagram\nhub }o--o| a : \"\"\nhub }o--o| a : \"\"\nhub }o--o| a_long_name : x\nhub }|--|| another_long_name : \"\"",
        "digraph { node [shape=box] edge [dir=both arrowhead=crowodot arrowtail=teetee] hub -> {a b c d e f} }",
    ])
    func crowsFeetSitSquareOnTheirNodes(text: String) throws {
        let scene = try scene(text: text)
        #expect(scene.edges.count >= 4)
        for path in scene.edges.flatMap({ [$0.path, $0.path.reversed()] }) {
            #expect(abs(path.trimmed(start: 18).start.x - path.start.x) < 1.5)
        }
    }

    @Test func crowsFeetKeepApartAndFitOnALoop() throws {
        let relations = ["a", "b", "c", "an_entity_with_a_long_name"].map {
            "an_entity_with_a_long_name }o--o{ \($0) : x"
        }
        let paths = try scene(text: "erDiagram\n" + relations.joined(separator: "\n")).edges.map(\.path)
        let xs = paths.prefix(3).map(\.start.x).sorted()
        #expect(xs[1] - xs[0] >= 16 && xs[2] - xs[1] >= 16)
        #expect(paths[3].trimmed(start: 20).start.y == paths[3].start.y && paths[3].bounds.width > 30)
    }

    @Test func parallelEdgesDoNotPullAForkAside() throws {
        let scene = try scene(text: "flowchart\nhub --> a & a & b & c & d")
        let (hub, first, last) = try (scene.node("hub").frame, scene.node("a").frame, scene.node("d").frame)
        #expect(abs(hub.center.x - (first.center.x + last.center.x) / 2) <= 1)
    }

    @Test func membersWithoutEdgesKeepTheirWrittenPlaces() throws {
        let scene = try scene(text: "flowchart\nsubgraph L\na; b; c\nend\nsubgraph R\nx; y; z\nend\nb --> y")
        for ids in [["a", "b", "c"], ["x", "y", "z"]] {
            let xs = try ids.map { try scene.node($0).frame.x }
            #expect(xs == xs.sorted())
        }
    }

    @Test func slipsInHTMLAreReadAsABrowserReadsThem() throws {
        let scene = try scene(
            text:
                "flowchart\na[\"<small>two<small>\"]\nb[\"<font size=6em>six</font>\"]\nc[\"<font size=6>six</font>\"]")
        #expect(try scene.node("a").label?.text == "two")
        #expect(try scene.node("b").frame.size == scene.node("c").frame.size)
    }

    @Test func statesNestAndEachRegionHasItsOwnStart() throws {
        let scene = try scene("examples/diagrams/player.state.mmd")
        #expect(
            try ["Running", "Loud", "Playing:region 1"].map { try scene.node($0).parentId } == [
                "Playing:region 1", "Playing:region 2", "Playing",
            ])
        #expect(
            scene.nodes.count { $0.exactShape == .solidCircle } == 3
                && scene.nodes.count { $0.exactShape == .framedCircle } == 1)
        #expect(
            try scene.node("Off").label?.text == "Switched off"
                && scene.node("Empty").label?.text == "No disc\nentry / open the tray")
        #expect(try scene.node("loaded").exactShape == .diamond && scene.node("Empty").fill.hexText == "#fde2e2")
        #expect(
            try scene.node("Off").frame.maxX < scene.node("Playing").frame.x && scene.nodeTexts.contains("Draws 0.3 W"))
    }

    @Test func aForkStandsAcrossItsOwnFlow() throws {
        let scene = try drawn(
            text: "stateDiagram\nstate a <<fork>>\nstate S {\ndirection LR\nstate b <<join>>\nx --> b\n}")
        #expect(
            try scene.node("a").frame.width > scene.node("a").frame.height
                && scene.node("b").frame.width < scene.node("b").frame.height)
    }

    @Test func classesHaveCompartmentsAndParentsComeFirst() throws {
        let scene = try scene("examples/diagrams/shapes.class.mmd")
        #expect(
            try scene.node("Shape").label?.text == "«interface»\nShape\n+area() : double"
                && scene.node("Shape").words(where: \.isItalic) == ["+area() : double"])
        #expect(try scene.node("Circle").words(where: \.isUnderlined) == ["+unit() : Circle"])
        #expect(try scene.node("Polygon").label?.text == "Polygon<Point>\n-List<Point> corners\n+area() : double")
        #expect(try scene.node("Canvas").label?.text == "Drawing canvas\n~Map<String, List<Shape>> layers")
        for child in ["Circle", "Polygon"] {
            #expect(
                try scene.node("Shape").frame.maxY < scene.node(child).frame.y
                    && scene.edge(to: child).markerStart?.head?.name == "onormal")
            #expect(
                try !scene.edge(to: child).stroke.dash.isEmpty && scene.node(child).parentId == "namespace:Geometry")
        }
        let shows = try scene.edge(to: "Shape")
        #expect(
            [shows.startLabel, shows.label, shows.endLabel].map { $0?.text } == ["1", "shows", "0..*"]
                && shows.markerStart?.head?.name == "odiamond")
    }

    @Test func aMembersTextStaysText() throws {
        let scene = try drawn(text: "classDiagram\nclass A {\n+__init__(*args)\n-List<Item> items\n}\nA -- order")
        #expect(
            scene.nodeTexts == ["A\n-List<Item> items\n+__init__(*args)", "order"] && scene.edges[0].markerEnd == nil)
    }

    @Test func entitiesHaveTablesAndCrowsFeet() throws {
        let scene = try scene("examples/diagrams/library.er.mmd")
        #expect(try scene.node("MEMBER").label?.text == "Library member\nint\tid\tPK\nstring\temail\tUK\tfor reminders")
        #expect(try scene.node("LOAN").label?.text == "LOAN\nint\tmember\tPK,FK\nint\tcopy\tPK,FK\ndecimal(6, 2)\tfine")
        #expect(scene.edges.map { $0.markerStart?.head } == [.exactlyOne, .exactlyOne, .exactlyOne, .zeroOrMore])
        #expect(scene.edges.map { $0.markerEnd?.head } == [.zeroOrMore, .zeroOrMore, .oneOrMore, .zeroOrMore])
        #expect(scene.edges.map(\.stroke.dash.isEmpty) == [true, true, true, false])
    }

    @Test(arguments: [
        ("stateDiagram\nstate A {\nB", 2, "no \"}\""), ("stateDiagram\nnote left of A\ntext", 2, "end note"),
        ("stateDiagram\nA\n--", 3, "composite"),
        ("classDiagram\nA\nA => B", 3, "a relation"), ("classDiagram\nclass A {\n+x", 2, "no \"}\""),
        ("erDiagram\nA ||--x B : has", 2, "a cardinality"), ("erDiagram\nA {\nint\n}", 3, "name"),
        ("kanban", 1, "not supported"),
    ])
    func aFaultHasItsLineAndCause(text: String, line: Int, cause: String) {
        let error = #expect(throws: FlowError.self) { try drawn(text: text) }
        #expect(
            error?.diagnostic.location?.line == line && error?.diagnostic.message.contains(cause) == true,
            "\(String(describing: error))")
    }

    @Test(arguments: [
        "---\nconfig:\n  theme: dark\n  fontFamily: Courier\n  themeVariables:\n    lineColor: '#ff0000'\n  flowchart:\n    rankSpacing: 120\n    curve: stepAfter\n  gantt: {fontSize: 3}\n---",
        "%%{init: {'theme': 'dark', fontFamily: Courier, \"themeVariables\": {\"lineColor\": \"#ff0000\"},\n 'flowchart': {'rankSpacing': 120, 'curve': 'stepAfter'}} }%%",
    ])
    func configurationIsHonouredAndOnlyTheRestIsNamed(configuration: String) throws {
        let input = Data((configuration + "\nflowchart\nA --> B").utf8)
        let output = try Pipeline().scene(of: input)
        #expect(output.warnings.map(\.message) == [#"of Mermaid's configuration, this is ignored: "fontFamily""#])
        #expect(
            output.value.background == Palette.dark.background
                && output.value.edges[0].stroke.color.hexText == "#ff0000")
        #expect(output.value.nodes[1].frame.y - output.value.nodes[0].frame.maxY == 120)
        #expect(try ImportedFlow(input).document.edges[0].type == .step)
        #expect(
            try Pipeline().render(Pipeline().layOut(input).value, as: .geometry).value
                == Pipeline().render(input, as: .geometry).value)
        var chosen = RenderOptions()
        (chosen.isThemeStated, chosen.layout.layerSpacing) = (true, 70)
        let own = try Pipeline(renderOptions: chosen).scene(of: input).value
        #expect(own.background == .white && own.nodes[1].frame.y - own.nodes[0].frame.maxY == 70)
    }

    @Test func aWrappingWidthNarrowsLabels() throws {
        let chart = "flowchart\nA[one two three four five six]"
        #expect(
            try drawn(text: "%%{init: {flowchart: {wrappingWidth: 80}}}%%\n\(chart) --> B").nodes[0].frame.width
                < drawn(text: chart).nodes[0].frame.width - 40)
    }

    @Test(arguments: [
        ("amp-in-id", ["R&D", "Sales"]), ("style-semicolon", ["A", "B"]), ("auto-edge-id", ["A", "B"]),
        ("comment-brace", ["A", "B"]),
        ("subgraph-auto-id", ["Back end", "A", "X"]), ("style-only-node", ["A", "B", "C"]),
        ("yaml-block-label", ["first\nsecond", "B"]),
        ("yaml-comma", ["Hello, world"]), ("multiline-tooltip", ["A", "B"]),
    ])
    func aFlowchartHasJustItsOwnNodes(name: String, texts: [String]) throws {
        #expect(try scene("faults/mermaid-\(name).mmd").nodeTexts == texts)
    }

    @Test func stylesLinksAndIDsGoWhereMermaidPutsThem() throws {
        #expect(try scene("faults/mermaid-classdef-node.mmd").nodes.map(\.fill.hexText) == ["#ff9999", "#ff9999"])
        let both = try scene("faults/mermaid-class-list.mmd").node("A")
        #expect(both.fill.hexText == "#ff9999" && both.label?.fontSize == 20)
        #expect(try scene("faults/mermaid-style-semicolon.mmd").node("A").border.width == 2)
        #expect(try scene("faults/mermaid-click-list.mmd").nodes.allSatisfy { $0.href == "https://e.test" })
        #expect(
            try scene("faults/mermaid-edge-id-with-amp.mmd").edges.filter(\.isAnimated).map { $0.source + $0.target }
                == ["BC"])
        #expect(try scene("faults/mermaid-auto-edge-id.mmd").edges[0].isAnimated)
        let spaced = String(decoding: try fixture("faults/mermaid-nbsp.mmd"), as: UTF8.self)
        #expect(
            try drawn(text: spaced).text(as: .geometry)
                == drawn(text: spaced.replacing("\u{A0}", with: " ")).text(as: .geometry))
    }

    @Test func anEdgeEndsOnAClusterOnlyWhereGraphvizLetsIt() throws {
        #expect(try ImportedFlow(fixture("faults/dot-lhead-no-compound.dot")).document.edges.map(\.target) == ["x"])
        let scene = try Pipeline().scene(of: fixture("faults/dot-fdp-edge-to-cluster.dot")).value
        #expect(try scene.nodes.count == 3 && scene.node(scene.edges[0].target).isGroup)
    }
}
