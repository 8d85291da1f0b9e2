import FlowRender
import Foundation
import Testing

/// Other programs' view of the vector formats.
@Suite struct ViewerTests {
    private let workspace: Workspace

    init() throws { workspace = try Workspace() }

    @Test(
        .enabled(if: Workspace.has("rsvg-convert") && Workspace.has("pdftoppm")),
        arguments: [
            "-o a.svg; rsvg-convert a.svg -o seen.png", "-o a.svg --svg-text; rsvg-convert a.svg -o seen.png",
            "-o a.pdf; pdftoppm -r 96 -png -singlefile a.pdf seen",
        ])
    func aViewerShowsWhatThePNGShows(ending: String) throws {
        let render = "flowpress render flow.json --size 960x200"
        #expect(try workspace.run("\(render) -o a.png; \(render) \(ending)").status == 0)
        let (ours, theirs) = (
            try PixelImage(png: workspace.data("a.png")), try PixelImage(png: workspace.data("seen.png"))
        )
        try #require(ours.width == theirs.width && ours.height == theirs.height)
        // Viewers smooth edges in their own ways, so the ink in each cell is compared and not each pixel.
        func ink(_ image: PixelImage) -> [Int] {
            (0..<960 * 200).reduce(into: Array(repeating: 0, count: 24 * 5)) { cells, pixel in
                cells[pixel / 960 / 40 * 24 + pixel % 960 / 40] += 255 - Int(image.rgba[pixel * 4 + 1])
            }
        }
        #expect(zip(ink(ours), ink(theirs)).allSatisfy { abs($0 - $1) <= max($0, $1) / 4 + 2000 })
    }

    @Test(.enabled(if: Workspace.has("rsvg-convert")), arguments: ["640x200", "700x333", "501x777"])
    func aViewerGivesAScaledWebSVGItsStatedSize(size: String) throws {
        try workspace.run(
            "flowpress render flow.json --size \(size) --svg-text -o a.svg; rsvg-convert a.svg -o seen.png")
        let seen = try PixelImage(png: workspace.data("seen.png"))
        #expect("\(seen.width)x\(seen.height)" == size)
    }

    @Test(.enabled(if: Workspace.has("rsvg-convert"))) func aLargeSVGHasTheRightGlyphsOnEverySheet() throws {
        // Each sheet meets the letters in another order, so Cairo gives them other ids.
        let nodes = (0..<900).map { index in
            let label = ["W.", ".W"][index / 450]
            return
                #"{"id": "\#(index)", "position": {"x": \#(index % 30 * 60), "y": \#(index / 30 * 40)}, "data": "\#(label)"}"#
        }
        try workspace.write(#"{"nodes": [\#(nodes.joined(separator: ","))], "edges": []}"#, to: "a.json")
        try #require(
            try workspace.run("flowpress render a.json -o a.svg --format svg,png; rsvg-convert a.svg -o b.png").status
                == 0)
        let ids = String(decoding: try workspace.data("a.svg"), as: UTF8.self).components(separatedBy: " id=\"")
            .dropFirst().map { $0.prefix { $0 != "\"" } }
        #expect(ids.contains { $0.hasPrefix("glyph2-") } && Set(ids).count == ids.count)
        let (ours, theirs) = (
            try PixelImage(png: workspace.data("a.png")), try PixelImage(png: workspace.data("b.png"))
        )
        try #require(ours.rgba.count == theirs.rgba.count)
        let differing = stride(from: 1, to: ours.rgba.count, by: 4 * 7).count {
            abs(Int(ours.rgba[$0]) - Int(theirs.rgba[$0])) > 150
        }
        #expect(differing < 100)
    }

    @Test(.enabled(if: Workspace.has("qpdf") && Workspace.has("pdftotext")))
    func aPDFIsSoundAndHasItsTextAndLinks() throws {
        try workspace.write(
            #"digraph { a [label="Größe first", URL="https://example.com/a(b'c"]; a -> b [URL="b"] }"#, to: "a.dot")
        let run = try workspace.run(
            "flowpress render a.dot -o a.pdf; qpdf --check a.pdf; pdftotext a.pdf -; qpdf --json a.pdf")
        #expect(run.status == 0)
        #expect(run.output.contains("Größe first") && run.output.contains("https://example.com/a%28b%27c"))
    }
}
