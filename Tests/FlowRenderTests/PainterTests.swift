import FlowModel
import FlowRender
import Foundation
import Testing

@Suite struct PainterTests {
    private let red: [UInt8] = [255, 0, 0, 255]
    private let white: [UInt8] = [255, 255, 255, 255]

    private func box(_ id: String, x: Double = 0, width: Double, height: Double, _ hex: UInt32 = 0xFF0000) -> Node<
        JSONValue
    > {
        Sample.node(id, x: x, "", width: width, height: height, style: Sample.solid(FlowColor(hex: hex)))
    }

    @Test(arguments: PictureFormat.allCases) func manyThreadsGiveTheSameBytes(format: PictureFormat) async throws {
        let files = try await withThrowingTaskGroup(of: Data.self) { group in
            for _ in 0..<4 { group.addTask { try Sample.varied.rendered(as: format) } }
            return try await group.reduce(into: Set<Data>()) { $0.insert($1) }
        }
        #expect(files.count == 1)
    }

    @Test(arguments: [FlowColor.white, .transparent]) func aPNGDecodesToThePaintedPixels(background: FlowColor) throws {
        let scene = try Scene(Sample.varied, options: RenderOptions(scale: 0.5, background: background, pattern: .dots))
        let pixels = try scene.pixels()
        #expect(try PixelImage(png: scene.data(as: .png)) == pixels)
        #expect(try PixelImage(png: pixels.pngData()) == pixels)
        #expect(
            pixels.rgba.enumerated().contains { $0.offset % 4 == 3 && $0.element == 0 } == (background == .transparent))
    }

    @Test func aDamagedPNGIsRefused() throws {
        let png = try Sample.scene([]).data(as: .png)
        #expect(throws: FlowError.self) { try PixelImage(png: png.prefix(40)) }
    }

    @Test func sidesFallOnWholePixels() throws {
        let pixels = try Sample.scene([box("a", x: 0.3, width: 20, height: 20)], options: RenderOptions(padding: 4))
            .pixels()
        #expect((0..<pixels.width).map { pixels[$0, 14] }.count { $0 == red } == 20)
        #expect((0..<pixels.width).allSatisfy { [red, white].contains(pixels[$0, 14]) })
    }

    @Test func aHigherZIndexIsPaintedLater() throws {
        var nodes = [box("a", width: 20, height: 20), box("b", x: 1, width: 20, height: 20, 0x0000FF)]
        #expect(try Sample.scene(nodes).pixels()[34, 34] == [0, 0, 255, 255])
        nodes[0].zIndex = 1
        #expect(try Sample.scene(nodes).pixels()[34, 34] == red)
    }

    @Test(arguments: [(10.0, 2), (40.0, 1)]) func lookalikesShareAPathUnlessTheyOverlap(x: Double, paths: Int) throws {
        let svg = try Sample.scene([box("a", width: 20, height: 20), box("b", x: x, width: 20, height: 20)]).text(
            as: .svg)
        #expect(svg.components(separatedBy: "<path ").count - 1 == paths)
    }

    @Test func aPictureMayBeWiderThanCairosLimit() throws {
        let pixels = try Sample.scene([box("a", width: 40_000, height: 2)], options: RenderOptions(padding: 1)).pixels()
        #expect(pixels.width == 40_002)
        #expect((1...40_000).allSatisfy { pixels[$0, 1] == red } && pixels[40_001, 1] == white)
    }

    @Test func farCoordinatesDoNotWrapIntoView() throws {
        // 2^24 is where Cairo's fixed-point numbers come round to zero.
        let nodes = [
            box("a", x: -9e8, width: 9e8 + 10, height: 9e8), box("b", x: 16_777_216 + 20, width: 10, height: 30),
        ]
        let options = RenderOptions(viewport: .fixed(.identity), size: FlowSize(width: 40, height: 20))
        let pixels = try Sample.scene(nodes, options: options).pixels()
        #expect(
            (0..<40).map { pixels[$0, 10] } == Array(repeating: red, count: 10) + Array(repeating: white, count: 30))
    }

    @Test func leavingOutWhatIsOutOfViewChangesNoPixel() throws {
        let options = RenderOptions(
            viewport: .fixed(Viewport(x: -150, y: -100, zoom: 1.5)), size: FlowSize(width: 300, height: 200))
        #expect(
            try Sample.varied.rendered(as: .png, options: options)
                == Scene(Sample.varied, options: options).data(as: .png))
    }

    @Test func aPNGPastTheLimitIsScaledDownIfFittedAndRefusedIfStated() throws {
        let nodes = [box("a", width: 1e5, height: 1e5)]
        #expect(try Sample.scene(nodes).warnings(for: .png).count == 1)
        #expect(try Sample.scene(nodes).warnings(for: .svg).isEmpty)
        #expect(throws: FlowError.self) { try Sample.scene(nodes, options: RenderOptions(scale: 2)).data(as: .png) }
    }

    @Test(arguments: [0, -1, 1e-300, 1e300, Double.nan, .infinity]) func anyNumberInAStyleCanBePainted(number: Double)
        throws
    {
        let color = FlowColor(red: number, green: 0, blue: 0, opacity: number)
        let style = NodeStyle(
            backgroundColor: color, borderColor: color, borderWidth: number, borderRadius: number, opacity: number,
            fontSize: number, borderDash: [number])
        let edge = Edge<JSONValue>(
            id: "e", source: "a", target: "b", label: "x",
            markerEnd: EdgeMarker(type: .arrow, width: number, height: number),
            style: EdgeStyle(strokeColor: color, strokeWidth: number, dash: [number, 0], labelFontSize: number))
        let options = RenderOptions(size: FlowSize(width: 60, height: 60), theme: .auto)
        let scene = try Sample.scene(
            [Sample.node("a", style: style), Sample.node("b", y: 90)], [edge], options: options)
        for format in PictureFormat.allCases { #expect(try !scene.data(as: format).isEmpty) }
        #expect(try JSONValue(parsing: scene.text(as: .geometry))["nodes"]?.array?.count == 2)
    }
}
