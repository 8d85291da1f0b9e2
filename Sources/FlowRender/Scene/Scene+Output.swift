import FlowMarks
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Scene {
    /// The scene as a file. Equal scenes give equal bytes.
    ///
    /// - Throws: `FlowError` if a PNG's stated size or scale is past `Limits.pixels`.
    public func data(as format: PictureFormat) throws -> Data {
        switch format {
        case .png: Data(try RasterPainter(picture, scale: rasterScale()).png())
        case .svg: try OutlineSVGPainter.file(of: picture)
        case .webSVG: WebSVGPainter.file(of: picture, description: statedDescription ?? summary)
        case .pdf: Data(try PDFPainter.file(of: picture))
        case .geometry: Geometry(self).data
        }
    }

    /// The pixels that the PNG would hold.
    ///
    /// - Throws: `FlowError` if the stated size or scale is past `Limits.pixels`.
    public func pixels() throws -> PixelImage { try RasterPainter(picture, scale: rasterScale()).pixels() }

    /// ``warnings``, and those that only concern one format.
    public func warnings(for format: PictureFormat) -> [Diagnostic] {
        let warnings = warnings + (format == .png || format == .pdf ? warningsWithoutSVG : [])
        guard format == .png, let used = try? rasterScale(), used < scale else { return warnings }
        return warnings + [
            Diagnostic(.warning, "\(oversizeMessage), so it is scaled down; SVG and PDF have no such limit")
        ]
    }

    /// The scale at which a PNG is painted, which is less than ``scale`` for a fitted picture past the limit.
    package func rasterScale() throws -> Double {
        let width = size.width * scale
        let height = size.height * scale
        if width.rounded() * height.rounded() <= Double(Limits.pixels), max(width, height) <= PathClipper.longestSide {
            return scale
        }
        guard !isSizeStated else { throw FlowError(.badInput, oversizeMessage) }
        // This leaves room for rounding the sides.
        let area = Double(Limits.pixels) - PathClipper.longestSide
        return min((area / (size.width * size.height)).squareRoot(), PathClipper.longestSide / max(width, height))
    }

    private var oversizeMessage: String {
        let sides = [size.width, size.height].map { ($0 * scale).rounded().shortText }.joined(separator: "×")
        return "a PNG of \(sides) pixels is past the limit of 500 million pixels, or 4 million a side"
    }
}
