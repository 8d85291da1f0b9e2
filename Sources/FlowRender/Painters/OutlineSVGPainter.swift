import FlowLayout
import FlowMarks
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Paints a picture as Cairo's SVG, whose text is outlines and so needs no font.
///
/// Cairo spends its time printing numbers. So groups that look alike share one style, and a large picture is painted on
/// several sheets at once. The sheets depend only on the picture, so the bytes never depend on the number of threads.
enum OutlineSVGPainter {
    private static let leastGroupsPerSheet: Int = 300
    /// Each sheet holds its own copy of the glyphs that it uses.
    private static let mostSheets: Int = 8

    static func file(of picture: Picture) throws -> Data {
        let scale = min(picture.scale, PathClipper.longestSide / max(picture.size.width, picture.size.height))
        let size = FlowSize(width: max(1, picture.size.width * scale), height: max(1, picture.size.height * scale))
        let groups = picture.groups
        let count = (groups.count / leastGroupsPerSheet).clamped(1, mostSheets)
        let sheets = parallelMap(count: count) { sheet in
            Result {
                let surface = CairoSurface(svg: size)
                let canvas = CairoCanvas(surface, transform: picture.viewport.scaled(by: scale), pageSize: size)
                // Cairo keeps the union of all that is painted, which takes quadratic time unless one thing covers it all.
                let needsCover = sheet > 0 || (count > 1 && picture.background.opacity == 0)
                canvas.clear(to: needsCover ? .white : picture.background)
                try canvas.paintInRuns(groups[groups.count * sheet / count..<groups.count * (sheet + 1) / count])
                var svg = try surface.finish()
                if needsCover { SVGSheet.removeFirstShape(from: &svg) }
                return SVGSheet(svg, number: sheet)
            }
        }
        return SVGSheet.stacked(try sheets.map { try $0.get() }, under: svgImages(of: picture, scale: scale))
    }

    /// Cairo cannot embed an SVG image, so those lie over all that it paints.
    private static func svgImages(of picture: Picture, scale: Double) -> String {
        picture.groups.lazy.flatMap(\.images).filter { $0.image is SVGImage }.map { placed in
            let frame = picture.viewport.scaled(by: scale).apply(to: placed.frame)
            let numbers = zip(["x", "y", "width", "height"], [frame.x, frame.y, frame.width, frame.height])
            let place = numbers.map { "\($0)=\"\($1.roundedToHundredths.shortText)\"" }.joined(separator: " ")
            return "<image \(place) xlink:href=\"\(placed.image.dataAddress)\"/>\n"
        }.joined()
    }
}
