import CCairo
import FlowMarks
import FlowModel

/// A Cairo context that takes flow coordinates. Every path goes through the ``PathClipper``.
final class CairoCanvas {
    /// More dashes than this on one line cost seconds, and are too small a part of it to be seen.
    private static let mostDashes: Double = 50_000

    let context: OpaquePointer?
    /// From flow coordinates to the surface's.
    let transform: Viewport
    /// What the surface covers.
    let view: FlowRect
    /// The whole picture, of which the surface may be a tile.
    private let page: FlowRect

    init(_ surface: CairoSurface, transform: Viewport, pageSize: FlowSize, tile: FlowRect? = nil) {
        let tile = tile ?? FlowRect(origin: .zero, size: pageSize)
        context = cairo_create(surface.handle)
        self.transform = Viewport(x: transform.x - tile.x, y: transform.y - tile.y, zoom: transform.zoom)
        view = FlowRect(origin: .zero, size: tile.size)
        page = FlowRect(origin: .zero - tile.origin, size: pageSize)
        cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND)
    }

    deinit { cairo_destroy(context) }

    func checkStatus() throws { try CairoSurface.check(cairo_status(context)) }

    func shows(_ bounds: FlowRect) -> Bool { transform.apply(to: bounds).intersects(view.expanded(by: 1)) }

    func setColor(_ color: FlowColor) {
        cairo_set_source_rgba(context, color.red, color.green, color.blue, color.opacity)
    }

    func clear(to color: FlowColor) {
        guard color.opacity > 0 else { return }
        setColor(color)
        cairo_rectangle(context, 0, 0, view.width, view.height)
        cairo_fill(context)
    }

    /// Paints paths as one, with a mark's fill and stroke.
    func paint(_ paths: some Sequence<FlowPath>, like mark: ShapeMark) {
        let stroke = mark.stroke.flatMap { $0.width > 0 && $0.color.opacity > 0 ? $0 : nil }
        let width = min((stroke?.width ?? 0) * transform.zoom, 100_000)
        // A dashed line is clipped to the whole page, so that its dashes agree from tile to tile.
        let area = (stroke?.dash.isEmpty == false ? page : view).expanded(by: width + 1)
        let length = paths.reduce(0) { $0 + add($1, through: transform, within: area, isClosed: mark.fill != nil) }
        if case .compound(let others, let isEvenOdd) = mark.form {
            for other in others { add(other, through: transform, within: area, isClosed: true) }
            cairo_set_fill_rule(context, isEvenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
        }
        defer { if mark.part == .icon { cairo_set_fill_rule(context, CAIRO_FILL_RULE_WINDING) } }
        if let fill = mark.fill, fill.opacity > 0 {
            setColor(fill)
            cairo_fill_preserve(context)
        }
        guard let stroke else { return cairo_new_path(context) }
        let dash = stroke.dash.map { min($0 * transform.zoom, 1_000_000) }
        let period = dash.reduce(0, +)
        let isDashed = period >= 0.5 && length / period <= Self.mostDashes
        cairo_set_dash(context, dash, isDashed ? Int32(dash.count) : 0, 0)
        cairo_set_line_cap(context, stroke.hasRoundCaps ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT)
        cairo_set_line_width(context, width)
        setColor(stroke.color)
        cairo_stroke(context)
    }

    /// Adds a path to the current one, and returns roughly the length of what was kept.
    @discardableResult
    func add(_ path: FlowPath, through transform: Viewport, within area: FlowRect, isClosed: Bool) -> Double {
        let clipper = PathClipper(view: area)
        let context = context
        var cursor = transform.apply(to: path.start)
        var length = 0.0
        var isJoined = false
        cairo_new_sub_path(context)
        if isClosed, (cursor.x + cursor.y).isFinite {
            let start = clipper.nearestPoint(to: cursor)
            cairo_move_to(context, start.x, start.y)
            isJoined = start == cursor
        }
        func follow(_ segment: FlowPath.Segment) {
            let whole = PathClipper.Piece(from: cursor, segment, through: transform)
            cursor = whole.end
            clipper.clip(whole) { step in
                switch step {
                case .skip(let end):
                    if isClosed {
                        cairo_line_to(context, end.x, end.y)
                    } else {
                        cairo_new_sub_path(context)
                    }
                    isJoined = false
                case .draw(let piece):
                    if !isJoined { cairo_line_to(context, piece.start.x, piece.start.y) }
                    isJoined = true
                    let first = piece.control1
                    let second = piece.control2
                    let end = piece.end
                    length += abs(end.x - piece.start.x) + abs(end.y - piece.start.y)
                    if piece.isLine {
                        cairo_line_to(context, end.x, end.y)
                    } else {
                        cairo_curve_to(context, first.x, first.y, second.x, second.y, end.x, end.y)
                    }
                }
            }
        }
        for segment in path.segments { follow(segment) }
        if isClosed {
            if path.end != path.start { follow(.line(to: path.start)) }
            cairo_close_path(context)
        }
        return length
    }
}
