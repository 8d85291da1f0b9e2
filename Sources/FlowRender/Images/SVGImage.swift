import FlowLayout
import FlowMarks
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// An image that was read, of either kind.
protocol StoredImage: MarkImage {
    var size: FlowSize { get }
    /// Stands for the image in geometry.
    var fingerprint: String { get }
}

/// An SVG file. SVG output embeds it as an image, in which a browser runs and fetches nothing.
final class SVGImage: StoredImage {
    let vectors: VectorImage
    private let file: [UInt8]

    init(file: [UInt8], vectors: VectorImage) {
        self.file = file
        self.vectors = vectors
    }

    var size: FlowSize { vectors.size }
    var dataAddress: String { "data:image/svg+xml;base64," + Data(file).base64EncodedString() }
    var fingerprint: String { DecodedImage.fingerprint(of: file) }

    /// What PNG and PDF show: its shapes, or an empty frame if those are not all of it.
    func marks(in frame: FlowRect) -> [ShapeMark] {
        guard vectors.unsupported != nil else { return vectors.marks(in: frame, color: .black) }
        let pen = Pen(color: Palette.light.nodeBorder, width: 1, dash: [3, 3])
        return [ShapeMark(path: FlowShape.rectangle.outline(in: frame), fill: .transparent, stroke: pen)]
    }
}
