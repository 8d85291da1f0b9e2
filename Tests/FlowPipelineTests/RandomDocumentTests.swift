import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

@testable import FlowLayout

/// Draws random documents in every format, with random options.
@Suite struct RandomDocumentTests {
    private static let labels = [
        #""plain""#, #""two\nlines""#, #""""#, #""é 数 אב""#, #""<&>]]>""#, "<<b>bold</b> <u>and</u> x<sub>2</sub>>",
        #"<<table><tr><td href="https://example.com/cell">a</td><td bgcolor="gold">b</td></tr></table>>"#,
    ]

    private func graph(_ random: inout SeededGenerator) -> String {
        func any(_ choices: [String]) -> String { choices[random.below(choices.count)] }
        let count = 1 + random.below(6)
        let nodes = (0..<count).map { index in
            let link = index == 0 ? #"URL="https://example.com/first""# : any(["", #"URL="https://example.com/(é)""#])
            let size = any(["", "width=1 height=1", "width=0.01 height=3 fixedsize=true"])
            let shape = any(["box", "oval", "cylinder", "star", "note", "plain", "doublecircle"])
            return "n\(index) [label=\(any(Self.labels)) shape=\(shape) \(link) \(size)]"
        }
        let edges = (0..<random.below(8)).map { _ in
            let look = any(["", "style=dashed", "dir=both arrowtail=odot", #"URL="https://example.com/edge""#])
            return "n\(random.below(count)) -> n\(random.below(count)) [label=\(any(Self.labels)) \(look)]"
        }
        let group = any(["", #"subgraph cluster { label=Group URL="https://example.com/group" n0 }"#])
        return "digraph { rankdir=\(any(["TB", "LR"])) \(group) \((nodes + edges).joined(separator: "\n")) }"
    }

    private func options(_ random: inout SeededGenerator) -> RenderOptions {
        var options = RenderOptions(
            scale: [0.5, 1, 1.5][random.below(3)], theme: [.light, .dark, .auto][random.below(3)])
        options.background = [nil, .white, .transparent][random.below(3)]
        options.pattern = RenderOptions.Pattern.allCases[random.below(RenderOptions.Pattern.allCases.count)]
        // Sides that are whole points in a PDF take a path of their own through Cairo.
        options.size = [nil, FlowSize(width: 200, height: 120), FlowSize(width: 131, height: 77)][random.below(3)]
        if options.size != nil, random.below(2) == 0 {
            let (x, y) = (Double(random.below(400) - 300), Double(random.below(400) - 300))
            options.viewport = .fixed(Viewport(x: x, y: y, zoom: [0.1, 1, 7][random.below(3)]))
        }
        return options
    }

    @Test(arguments: 0..<30) func everyFormatIsWrittenWhole(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let (source, options) = (graph(&random), options(&random))
        let scene = try Pipeline(renderOptions: options).scene(of: Data(source.utf8)).value
        let isAllInView = if case .fixed = options.viewport { false } else { true }
        for format in PictureFormat.allCases {
            let data = try scene.data(as: format)
            let text = String(decoding: data, as: UTF8.self)
            switch format {
            case .png: #expect(try PixelImage(png: data) == scene.pixels())
            case .pdf: #expect(text.hasSuffix("%%EOF\n") && (!isAllInView || text.contains("example.com/first")))
            case .geometry: #expect(try JSONValue(parsing: text)["nodes"]?.array?.count == scene.nodes.count)
            default: #expect(text.hasSuffix("</svg>\n") && !text.contains("nan") && !text.contains("<&>"))
            }
        }
    }
}
