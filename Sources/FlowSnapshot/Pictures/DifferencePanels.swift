import FlowModel
import FlowRender

/// The three pictures of a difference. The outer two are of one size, so that they can be laid over each other.
struct DifferencePanels {
    /// The longest side of a panel that is drawn from geometry, in pixels.
    private static let longestSide: Double = 2000

    let expected: PixelImage
    let difference: PixelImage
    let actual: PixelImage

    init(_ subject: FlowDifference) throws {
        let stage = subject.geometry.map(Stage.init)
        // The geometry shows what changed in a picture that is too large to hold.
        if let pixels = subject.pixels, stage == nil || pixels.width * pixels.height <= PixelRows.mostHeldPixels {
            expected = Bitmap(try PixelImage(png: pixels.old), width: pixels.width, height: pixels.height).image
            actual = Bitmap(try PixelImage(png: pixels.new), width: pixels.width, height: pixels.height).image
            let named = stage.flatMap { $0.highlights.bounds == nil ? nil : $0 }
            difference = try named?.highlightedPicture() ?? Bitmap(highlighting: pixels, on: actual).image
        } else if let stage {
            let comparison = stage.comparison
            expected = try Sketch(comparison.old, offset: comparison.shift).pixels(
                of: stage.area, zoom: stage.zoom, on: comparison.old)
            actual = try Sketch(comparison.new).pixels(of: stage.area, zoom: stage.zoom, on: comparison.new)
            difference = try stage.highlightedPicture()
        } else {
            throw FlowError(.usage, "there is no picture of two SVG files without FlowPress's geometry in them")
        }
    }

    /// The part of the flow that the panels show: all of it, or of a large one the part that changed.
    private struct Stage {
        let comparison: GeometryComparison
        let highlights: ChangeHighlights
        let area: FlowRect
        let zoom: Double

        init(_ comparison: GeometryComparison) {
            self.comparison = comparison
            highlights = ChangeHighlights(comparison)
            let both = [comparison.old.bounds?.offset(by: comparison.shift), comparison.new.bounds].compactMap { $0 }
            var shown = (FlowRect(enclosing: both) ?? .zero).expanded(by: 24)
            if max(shown.width, shown.height) > longestSide, let changed = highlights.bounds {
                shown = changed.expanded(by: 200)
            }
            // Whole pixels keep lines sharp.
            area = FlowRect(x: shown.x.rounded(), y: shown.y.rounded(), width: shown.width, height: shown.height)
            zoom = max(1e-6, min(1, longestSide / max(area.width, area.height, 1)))
        }

        func highlightedPicture() throws -> PixelImage {
            try highlights.sketch.pixels(of: area, zoom: zoom, on: comparison.new)
        }
    }

    /// The panels side by side, or one under another if they are wide.
    func strip() throws -> PixelImage {
        let gap = 12
        let captionHeight = 30
        let panels = [("Expected", expected), ("Difference", difference), ("Actual", actual)]
        let width = max(expected.width, difference.width, 120)
        let height = max(expected.height, difference.height) + captionHeight
        let (columns, rows) = width > 2 * height ? (1, 3) : (3, 1)
        let stripWidth = columns * (width + gap) + gap
        let stripHeight = rows * height + gap
        guard stripWidth * stripHeight <= Limits.pixels else {
            throw FlowError(.badInput, "the strip would be past the limit of 500 million pixels")
        }
        let paper = FlowColor(hex: 0xE5E7EB)
        var strip = Bitmap(width: stripWidth, height: stripHeight, color: paper)
        for (index, (title, image)) in panels.enumerated() {
            let x = gap + index % columns * (width + gap)
            let y = index / columns * height
            strip.paste(try Self.caption(title, height: captionHeight, on: paper), x: x, y: y)
            strip.paste(image, x: x, y: y + captionHeight)
        }
        return strip.image
    }

    private static func caption(_ text: String, height: Int, on paper: FlowColor) throws -> PixelImage {
        let size = FlowSize(width: 120, height: Double(height))
        let style = NodeStyle(backgroundColor: paper, borderWidth: 0, bold: true, textAlignment: .left)
        var sketch = Sketch()
        sketch.add(NodeAppearance(label: text, style: style), in: FlowRect(origin: .zero, size: size), zIndex: 0)
        return try sketch.pixels(RenderOptions(viewport: .fixed(.identity), size: size, background: paper))
    }
}
