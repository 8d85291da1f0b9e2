import FlowModel
import FlowRender
import Foundation
import Testing

@Suite struct SceneTests {
    private let pair: [Node<JSONValue>] = [
        Sample.node("a", x: -100, y: -50, width: 80, height: 40),
        Sample.node("b", x: 20, y: 110, width: 80, height: 40),
    ]
    private let edge: Edge<JSONValue> = Edge(id: "e", source: "a", target: "b")

    @Test func aFittedPictureIsTheGraphAndItsPadding() throws {
        let scene = try Sample.scene(pair, options: RenderOptions(padding: 10))
        #expect(scene.size == FlowSize(width: 220, height: 220))
        #expect(scene.viewport == Viewport(x: 110, y: 60, zoom: 1))
    }

    @Test func aStatedSizeCentresTheGraph() throws {
        let scene = try Sample.scene(pair, options: RenderOptions(size: FlowSize(width: 400, height: 120), padding: 10))
        #expect(scene.viewport == Viewport(x: 200, y: 35, zoom: 0.5))
    }

    @Test func theSavedViewportIsUsedOrMissed() throws {
        let (options, saved) = (RenderOptions(viewport: .document), Viewport(x: 5, y: 6, zoom: 2))
        #expect(try Scene(FlowDocument(nodes: pair, edges: [], viewport: saved), options: options).viewport == saved)
        #expect(try Sample.scene(pair, options: options).warnings.count == 1)
    }

    @Test func aViewportThatShowsNothingWarns() throws {
        let options = RenderOptions(
            viewport: .fixed(Viewport(x: 9000, y: 0, zoom: 1)), size: FlowSize(width: 50, height: 50))
        #expect(try Sample.scene(pair, options: options).warnings.count == 1)
    }

    @Test(arguments: [RenderOptions(scale: 0), RenderOptions(padding: .nan), RenderOptions(size: .zero)])
    func senselessOptionsAreRefused(options: RenderOptions) {
        #expect(throws: FlowError.self) { try Sample.scene(pair, options: options) }
    }

    @Test func arrowsAreAddedOnlyToADirectedGraphThatWasLaidOut() throws {
        func hasHead(_ options: RenderOptions, isDirected: Bool = true) throws -> Bool {
            var document = FlowDocument(nodes: pair, edges: [edge])
            document.isDirected = isDirected
            return try Scene(document, options: options).edges[0].markerEnd != nil
        }
        #expect(try !hasHead(RenderOptions()))
        #expect(try hasHead(RenderOptions(arrows: .all)))
        #expect(try hasHead(RenderOptions(layoutMode: .always)))
        #expect(try !hasHead(RenderOptions(layoutMode: .always), isDirected: false))
        #expect(try !hasHead(RenderOptions(layoutMode: .always, arrows: .none)))
    }

    @Test(arguments: [Theme.light, .dark]) func textIsReadableOnAnyFill(theme: Theme) throws {
        let levels = ["0", "5", "a", "f"]
        let colors = levels.flatMap { red in
            levels.flatMap { green in levels.compactMap { FlowColor(css: "#\(red)\(green)\($0)") } }
        }
        let nodes = colors.enumerated().flatMap { index, color in
            [
                Sample.node("fill\(index)", x: Double(index), style: NodeStyle(backgroundColor: color)),
                Sample.node("text\(index)", style: NodeStyle(textColor: color)),
                Sample.node("tint\(index)", ["color": .string(color.hexText)]),
            ]
        }
        let scene = try Sample.scene(nodes, options: RenderOptions(theme: theme))
        #expect(try #require(scene.nodes.compactMap(\.label?.contrast).min()) >= 4.5)
    }

    @Test(arguments: [Theme.light, .dark]) func aStatedTextColourKeepsItsHue(theme: Theme) throws {
        let node = Sample.node("a", style: NodeStyle(textColor: FlowColor(hex: 0xFF0000)))
        let color = try #require(Sample.scene([node], options: RenderOptions(theme: theme)).nodes[0].label?.color)
        #expect(color.red > color.green + 0.5 && color.green == color.blue)
    }

    @Test func aLabelHeadsRowsThatDoNotHoldIt() throws {
        let node = Sample.node("a", ["label": "users", "rows": ["id", "name"]])
        #expect(try Sample.scene([node]).nodes[0].label?.text == "users\nid\nname")
    }

    @Test func theGeometrySaysWhereRowsDivide() throws {
        let scene = try Sample.scene([Sample.node("a", ["rows": ["x\nz", "y"]])])
        #expect(try scene.text(as: .geometry).contains(#""rowLines": [2, 1]"#))
    }

    @Test func aClosureGivesATypedNodeItsLook() throws {
        struct Step: Equatable, Sendable { var number: Int }
        let document = SwiftFlowDocument<Step, EmptyEdgeData>(
            nodes: [Node(id: "a", position: .zero, data: Step(number: 7))], edges: [])
        let node = try Scene(document) { NodeAppearance(label: "Step \($0.data.number)", shape: .diamond) }.nodes[0]
        #expect(node.label?.text == "Step 7" && node.shape == .diamond)
    }

    @Test func geometryIsJSONWithOneElementALine() throws {
        let text = try Sample.scene(pair, [edge]).text(as: .geometry)
        let geometry = try JSONValue(parsing: text)
        #expect(geometry["nodes"]?.array?.map { $0["x"] } == [-100, 20])
        #expect(geometry["edges"]?.array?.first?["path"] == "M-60,-10 C-60,50 60,50 60,110")
        #expect(text.split(separator: "\n").count { $0.contains("\"id\"") } == 3)
    }

    @Test func aThemeFileChangesItsBaseAndNamesItsFaults() throws {
        let theme = try Theme(
            json: Data(#"{"base": "dark", "edge": "red", "fontSize": 20, "dark": {"text": "blue"}}"#.utf8))
        #expect(theme.colors.edge == FlowColor(hex: 0xFF0000) && theme.colors.text == Palette.dark.text)
        #expect(theme.fontSize == 20 && theme.darkColors?.text == FlowColor(hex: 0x0000FF))
        do {
            _ = try Theme(json: Data("{\n\"egde\": \"red\"}".utf8))
            Issue.record("an unknown key was accepted")
        } catch let error as FlowError {
            #expect(error.diagnostic.location?.line == 2)
        }
    }
}
