import FlowLayout
import FlowModel

/// Paints a scene as Cairo's SVG, whose text is outlines and so needs no font.
///
/// Cairo spends its time printing numbers. So figures that look alike share one style, and a large scene is painted on
/// several sheets at once. The sheets depend only on the scene, so the bytes never depend on the number of threads.
enum OutlineSVGPainter {
    private static let leastFiguresPerSheet: Int = 300
    /// Each sheet holds its own copy of the glyphs that it uses.
    private static let mostSheets: Int = 8

    static func file(of scene: Scene) throws -> [UInt8] {
        let scale = min(scene.scale, PathClipper.longestSide / max(scene.size.width, scene.size.height))
        let size = FlowSize(width: max(1, scene.size.width * scale), height: max(1, scene.size.height * scale))
        let figures = scene.figures
        let count = (figures.count / leastFiguresPerSheet).clamped(1, mostSheets)
        let sheets = parallelMap(count: count) { sheet in
            Result {
                let surface = CairoSurface(svg: size)
                let canvas = CairoCanvas(surface, transform: scene.viewport.scaled(by: scale), pageSize: size)
                if sheet == 0 { canvas.clear(to: scene.background) }
                try canvas.paintInRuns(figures[figures.count * sheet / count..<figures.count * (sheet + 1) / count])
                return SVGSheet(try surface.finish(), number: sheet)
            }
        }
        return SVGSheet.stacked(try sheets.map { try $0.get() })
    }
}
