import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

/// Icons and SVG images.
@Suite struct IconTests {
    private let pipeline: Pipeline

    init() {
        var pipeline = Pipeline()
        let folder = URL(filePath: #filePath + "/../../../Fixtures/icons").standardized.path
        pipeline.iconPaths = [folder, folder + "/set.json"]
        self.pipeline = pipeline
    }

    func redPixels(_ text: String) throws -> Int {
        let image = try pipeline.scene(of: Data(text.utf8)).value.pixels()
        return stride(from: 0, to: image.rgba.count, by: 4).count { image.rgba[$0..<$0 + 3] == [255, 0, 0] }
    }

    func node(showing svg: String) -> String {
        "flowchart\na@{ img: \"data:image/svg+xml;base64,\(Data("<svg viewBox='0 0 40 40'>\(svg)</svg>".utf8).base64EncodedString())\" }"
    }

    @Test(arguments: [
        "flowchart\na[fa:fa-ring Reader]", "flowchart\na@{ icon: \"own:square\" }", "mindmap\nRoot\n::icon(fa fa-ring)",
        "architecture-beta\nservice a(own:tile)[A]",
    ])
    func anIconIsDrawnInEveryFormat(text: String) throws {
        #expect(try redPixels(text) > 80)
        let output = try pipeline.render(Data(text.utf8), as: .webSVG)
        #expect(String(decoding: output.value, as: UTF8.self).contains(##"fill="#ff0000""##) && output.warnings.isEmpty)
    }

    @Test(arguments: ["flipped", "turned"]) func anAliasMayTurnItsIcon(name: String) throws {
        let pictures = try [name, "right", "left"].map {
            try pipeline.scene(of: Data("flowchart\na@{ icon: \"own:\($0)\" }".utf8)).value.pixels().rgba
        }
        #expect(pictures[0] == pictures[1] && pictures[0] != pictures[2])
    }

    @Test func aHoleStaysOpen() throws {
        let (ring, tile) = try (
            redPixels("flowchart\na@{ icon: \"fa:ring\", h: 100 }"),
            redPixels("flowchart\na@{ icon: \"own:tile\", h: 100 }")
        )
        #expect(abs(Double(tile - ring) - 25 * 25 * .pi) < 120)
    }

    @Test(arguments: ["a[fa:fa-none Reader]", "a@{ icon: \"../icons/solid/ring\", label: Reader }"])
    func aMissingIconWarnsAndLeavesTheText(statement: String) throws {
        let output = try pipeline.scene(of: Data("flowchart\n\(statement)".utf8))
        #expect(output.value.nodes[0].label?.lines == ["Reader"] && output.warnings.map(\.location?.line) == [2])
    }

    @Test func anSVGImageOfPlainShapesIsPainted() throws {
        #expect(
            try abs(
                redPixels(node(showing: "<g transform='scale(2)'><rect width='10' height='10' style='fill:red'/></g>"))
                    - 400) < 50)
    }

    @Test func anyOtherIsEmbeddedInSVGAndWarnedOfElsewhere() throws {
        let source = Data(node(showing: "<text>Hi</text><script>alert(1)</script>").utf8)
        for format in [PictureFormat.svg, .webSVG] {
            let output = try pipeline.render(source, as: format)
            let svg = String(decoding: output.value, as: UTF8.self)
            #expect(svg.contains("data:image/svg+xml;base64,") && !svg.contains("alert") && output.warnings.isEmpty)
        }
        for format in [PictureFormat.png, .pdf] { #expect(try pipeline.render(source, as: format).warnings.count == 1) }
    }
}
