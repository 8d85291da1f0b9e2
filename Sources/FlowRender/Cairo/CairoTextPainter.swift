import CCairo
import FlowMarks
import FlowModel

/// Paints shaped text on a canvas.
final class CairoTextPainter {
    enum Method {
        /// Filled paths, which give the same pixels whatever Cairo's version and FreeType's settings.
        case outlines
        /// Glyphs of an embedded font, with the text that they stand for.
        case embeddedFonts
        /// Glyphs of an embedded font alone. They are gathered until ``flush()``, or until their style changes.
        case glyphs
    }

    private struct Style: Equatable {
        let font: OpaquePointer
        let size: Double
        let color: FlowColor
    }

    /// Font sizes in device units that Cairo's fonts take. Text outside them is filled as paths.
    private static let embeddedSizes: ClosedRange<Double> = 0.05...2000

    private let canvas: CairoCanvas
    private let method: Method
    private let fonts: CairoFonts = CairoFonts()
    private var pendingStyle: Style?
    private var pendingGlyphs: [cairo_glyph_t] = []

    init(canvas: CairoCanvas, method: Method) {
        self.canvas = canvas
        self.method = method
        guard method != .outlines else { return }
        let options = cairo_font_options_create()
        defer { cairo_font_options_destroy(options) }
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_set_font_options(canvas.context, options)
    }

    func paint(_ text: TextMark) {
        let size = text.block.style.size * canvas.transform.zoom
        text.block.forEachLine(in: text.frame) { index, baseline in
            let line = text.block.lines[index]
            var origin = canvas.transform.apply(to: baseline)
            // A baseline on a pixel boundary keeps the feet of the letters sharp.
            if method == .outlines, size >= 8 { origin.y = (origin.y + 0.5).rounded(.down) }
            let height = size * line.scale
            let ink = FlowRect(x: origin.x, y: origin.y - height, width: line.width * size, height: height)
            guard ink.expanded(by: height).intersects(canvas.view) else { return }
            for run in line.runs {
                paint(
                    run, of: line, at: Viewport(x: origin.x, y: origin.y, zoom: size),
                    color: text.color(of: run, onLine: index))
            }
        }
    }

    private func paint(_ run: GlyphRun, of line: ShapedLine, at placement: Viewport, color: FlowColor) {
        guard let face = run.face as? FontFace else { return }
        guard !face.hasBitmaps else { return paintBitmaps(run, in: face, at: placement, opacity: color.opacity) }
        let size = placement.zoom * run.scale
        guard method != .outlines, Self.embeddedSizes.contains(size), line.width * placement.zoom < 1_000_000,
            let font = fonts.handle(for: face)
        else {
            canvas.setColor(color)
            return fillOutlines(run, in: face, at: placement)
        }
        let style = Style(font: font, size: size, color: color)
        let glyphs = run.glyphs.map { glyph in
            let place = placement.moved(to: glyph, of: run)
            return cairo_glyph_t(index: UInt(glyph.id), x: place.x, y: place.y)
        }
        if method == .glyphs { gather(glyphs, in: style) } else { show(glyphs, of: run, on: line, in: style) }
    }

    /// Paints the glyphs that were gathered.
    func flush() {
        guard let style = pendingStyle else { return }
        select(style)
        cairo_show_glyphs(canvas.context, pendingGlyphs, Int32(pendingGlyphs.count))
        pendingStyle = nil
        pendingGlyphs.removeAll(keepingCapacity: true)
    }

    private func gather(_ glyphs: [cairo_glyph_t], in style: Style) {
        if style != pendingStyle { flush() }
        pendingStyle = style
        pendingGlyphs += glyphs
    }

    private func select(_ style: Style) {
        canvas.setColor(style.color)
        cairo_set_font_face(canvas.context, style.font)
        cairo_set_font_size(canvas.context, style.size)
    }

    private func fillOutlines(_ run: GlyphRun, in face: FontFace, at placement: Viewport) {
        let area = canvas.view.expanded(by: 1)
        for glyph in run.glyphs {
            let transform = placement.moved(to: glyph, of: run)
            for contour in face.contours(of: glyph.id) {
                canvas.add(contour, through: transform, within: area, isClosed: true)
            }
        }
        cairo_fill(canvas.context)
    }

    private func show(_ glyphs: [cairo_glyph_t], of run: GlyphRun, on line: ShapedLine, in style: Style) {
        let starts = (run.isRightToLeft ? run.glyphs.reversed() : run.glyphs).map { Int($0.cluster) }
        var clusters: [cairo_text_cluster_t] = []
        var text: [CChar] = []
        var first = 0
        while first < starts.count {
            let next = starts[first...].firstIndex { $0 > starts[first] } ?? starts.count
            let end = next < starts.count ? starts[next] : run.range.upperBound
            let countBefore = text.count
            for scalar in line.scalars[starts[first]..<end] {
                UTF8.encode(scalar) { text.append(CChar(truncatingIfNeeded: $0)) }
            }
            clusters.append(
                cairo_text_cluster_t(num_bytes: Int32(text.count - countBefore), num_glyphs: Int32(next - first)))
            first = next
        }
        select(style)
        cairo_show_text_glyphs(
            canvas.context, text, Int32(text.count), glyphs, Int32(glyphs.count), clusters, Int32(clusters.count),
            run.isRightToLeft ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t(0))
    }

    private func paintBitmaps(_ run: GlyphRun, in face: FontFace, at placement: Viewport, opacity: Double) {
        for glyph in run.glyphs {
            guard let bitmap = face.bitmap(of: glyph.id) else { continue }
            let frame = placement.moved(to: glyph, of: run).apply(to: bitmap.frame)
            guard frame.intersects(canvas.view), (0.5...30_000).contains(frame.width), frame.height > 0 else {
                continue
            }
            let image = CairoSurface(png: bitmap.png)
            guard image.isValid else { continue }
            cairo_save(canvas.context)
            cairo_translate(canvas.context, frame.x, frame.y)
            cairo_scale(canvas.context, frame.width / Double(image.width), frame.height / Double(image.height))
            cairo_set_source_surface(canvas.context, image.handle, 0, 0)
            cairo_paint_with_alpha(canvas.context, opacity)
            cairo_restore(canvas.context)
        }
    }
}

extension Viewport {
    /// From a line's ems to the device becomes from a glyph's ems to the device.
    fileprivate func moved(to glyph: Glyph, of run: GlyphRun) -> Viewport {
        Viewport(x: x + glyph.x * zoom, y: y + glyph.y * zoom, zoom: zoom * run.scale)
    }
}
