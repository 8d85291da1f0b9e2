import FlowLayout
import FlowModel
import FlowRender
import Foundation
import Testing

@Suite struct ContentTests {
    private func image(_ source: String, options: RenderOptions = RenderOptions()) throws -> Scene {
        let document = FlowDocument(nodes: [Sample.node("a")], edges: [])
        return try Scene(document, options: options) { _ in
            NodeAppearance(content: .image(FlowImage(source: source, width: 40, height: 40)))
        }
    }

    private func redPNG() throws -> Data {
        let red = FlowColor(hex: 0xFF0000)
        return try Sample.scene([], options: RenderOptions(size: FlowSize(width: 4, height: 4), background: red))
            .data(as: .png)
    }

    /// An edge's ends are on ink, which for a concave shape is not on its box or its hull.
    @Test(arguments: FlowShape.all.filter(\.isFilled))
    func edgesEndOnTheDrawnOutline(shape: FlowShape) throws {
        let style = NodeStyle(backgroundColor: .black, borderColor: .black)
        var document = FlowDocument(
            nodes: [Sample.node("m", ["label": "Some words", "shape": .string(shape.name)], style: style)], edges: [])
        for (x, y) in [(0.0, -300.0), (300, 0), (0, 300), (-300, 0), (300, 300)] {
            let id = "\(x) \(y)"
            document.nodes.append(Sample.node(id, x: x, y: y))
            document.edges.append(Edge(id: id, source: id, target: "m", style: EdgeStyle(opacity: 0)))
        }
        let scene = try Scene(document)
        let pixels = try scene.pixels()
        func isInk(at point: XYPosition) -> Bool {
            let view = scene.viewport
            return pixels[Int(point.x * view.zoom + view.x), Int(point.y * view.zoom + view.y)][0] < 200
        }
        let steps = stride(from: -2.0, through: 2, by: 1)
        for edge in scene.edges {
            let near = steps.flatMap { x in steps.map { isInk(at: edge.path.end + XYPosition(x: x, y: $0)) } }
            #expect(near.contains(true) && near.contains(false), "from \(edge.source)")
        }
        #expect(scene.nodes[0].label?.isShortened != true)
    }

    @Test func closuresGiveContentToNodesAndEdges() throws {
        let document = FlowDocument(
            nodes: [Sample.node("a"), Sample.node("b", x: 300)],
            edges: [Edge(id: "e", source: "a", target: "b", sourceHandle: "out", targetHandle: "in")])
        let scene = try Scene(
            document,
            appearance: {
                NodeAppearance(content: FlowCard(title: $0.id, ports: [.input("in"), .output("out")]).content)
            },
            edgeAppearance: { EdgeAppearance(label: FlowContent($0.id), endLabel: "1") })
        #expect(scene.nodes[0].label?.lines == ["a", "in", "out"])
        #expect(scene.edges[0].label?.text == "e" && scene.edges[0].endLabel?.text == "1")
        #expect(scene.edges[0].path.end == scene.nodes[1].ports.first { $0.id == "in" }?.point)
    }

    @Test func anImageIsPainted() throws {
        let scene = try image("data:image/png;base64," + redPNG().base64EncodedString())
        let pixels = try scene.pixels()
        #expect(scene.warnings.isEmpty && pixels[pixels.width / 2, pixels.height / 2] == [255, 0, 0, 255])
        for format in [PictureFormat.svg, .webSVG] { #expect(try scene.text(as: format).contains("<image")) }
    }

    @Test(arguments: [
        "a.png", "https://example.com/a.png", "data:image/gif;base64,R0lGODlh", "data:image/png;base64,AAAA",
    ])
    func anImageThatCannotBeHadLeavesAFrameAndAWarning(source: String) throws {
        let scene = try image(source)
        #expect(scene.warnings.count == 1 && scene.nodes[0].frame.height >= 40)
    }

    @Test func anImageBeyondTheLimitIsNotDecoded() throws {
        var png = try redPNG()
        // The width and the height in the header become 65,536.
        png.replaceSubrange(16..<24, with: [0, 1, 0, 0, 0, 1, 0, 0])
        let scene = try image("data:image/png;base64," + png.base64EncodedString())
        #expect(scene.warnings.map { $0.message.contains("pixels") } == [true])
    }

    @Test func strandsRunSideBySideOnTheFilesOwnPage() throws {
        var style = EdgeStyle(strokeWidth: 4)
        style.strands = [FlowColor(hex: 0xFF0000), FlowColor(hex: 0x00FF00)]
        var document = FlowDocument(
            nodes: [Sample.node("a", width: 40, height: 40), Sample.node("b", x: 200, width: 40, height: 40)],
            edges: [Edge(id: "e", source: "a", target: "b", style: style)])
        document.picture.background = .black
        let pixels = try Scene(document).pixels()
        let column = [-8, -2, 2].map { pixels[pixels.width / 2, pixels.height / 2 + $0] }
        #expect(column == [[0, 0, 0, 255], [255, 0, 0, 255], [0, 255, 0, 255]])
    }
}
