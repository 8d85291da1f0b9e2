import CCairo
import FlowMarks
import FlowModel

/// Paints images on a canvas.
final class CairoImagePainter {
    private let canvas: CairoCanvas
    /// Cairo embeds a surface once however often it is painted, but it notes that in the surface. So each canvas has
    /// surfaces of its own over the shared pixels.
    private var surfaces: [ObjectIdentifier: CairoSurface] = [:]

    /// False for SVG output, which embeds an SVG image as it is.
    private let paintsVectors: Bool

    init(canvas: CairoCanvas, paintsVectors: Bool) {
        self.canvas = canvas
        self.paintsVectors = paintsVectors
    }

    func paint(_ placed: ImageMark) {
        let frame = canvas.transform.apply(to: placed.frame)
        let sides = 0.5...PathClipper.longestSide
        guard canvas.shows(placed.frame), sides.contains(frame.width), sides.contains(frame.height),
            paintsVectors || placed.image is DecodedImage
        else { return }
        let context = canvas.context
        cairo_save(context)
        defer { cairo_restore(context) }
        canvas.add(
            FlowShape.rectangle.outline(in: placed.frame), through: canvas.transform,
            within: canvas.view.expanded(by: 1), isClosed: true)
        cairo_clip(context)
        for mark in (placed.image as? SVGImage)?.marks(in: placed.frame) ?? [] { canvas.paint([mark.path], like: mark) }
        guard let image = placed.image as? DecodedImage else { return }
        let surface = surfaces[ObjectIdentifier(image)] ?? CairoSurface(sharing: image.surface)
        surfaces[ObjectIdentifier(image)] = surface
        cairo_translate(context, frame.x, frame.y)
        cairo_scale(context, frame.width / image.size.width, frame.height / image.size.height)
        cairo_set_source_surface(context, surface.handle, 0, 0)
        cairo_paint_with_alpha(context, placed.opacity)
    }
}
