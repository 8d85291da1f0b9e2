import FlowMarks
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Paints a picture as one page of PostScript.
package enum PostScriptPainter {
    package static func file(of picture: Picture, isEncapsulated: Bool) throws -> Data {
        let scale = picture.scale * PDFPainter.pointsPerPixel
        let size = FlowSize(
            width: max(1, (picture.size.width * scale).rounded(.up)),
            height: max(1, (picture.size.height * scale).rounded(.up)))
        let surface = CairoSurface(postScript: size, isEncapsulated: isEncapsulated)
        let canvas = CairoCanvas(surface, transform: picture.viewport.scaled(by: scale), pageSize: size)
        try canvas.paint(picture, text: .embeddedFonts)
        var file = Data(try surface.finish())
        // Without its date, the file is the same on every run.
        if let date = file.firstRange(of: Data("%%CreationDate:".utf8)),
            let end = file[date.upperBound...].firstIndex(of: UInt8(ascii: "\n"))
        {
            file.removeSubrange(date.lowerBound...end)
        }
        return file
    }
}
