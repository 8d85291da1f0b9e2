import FlowModel

/// The guard before Cairo, whose coordinates wrap silently past 8.39 million and which may hang on NaN.
///
/// It passes on what can be seen unchanged, and collapses the rest onto the border of the view.
struct PathClipper {
    /// A cubic in device coordinates, or a line, whose control points mean nothing.
    struct Piece {
        var start: XYPosition
        var control1: XYPosition
        var control2: XYPosition
        var end: XYPosition
        var isLine: Bool
    }

    enum Step {
        case draw(Piece)
        /// Go unseen to a point on the view's border.
        case skip(to: XYPosition)
    }

    /// The longest side of a picture in device units, which leaves room for pieces that reach out of it.
    static let longestSide: Double = 4_000_000
    private static let reach: Double = 1_000_000

    let view: FlowRect

    func clip(_ piece: Piece, into emit: (Step) -> Void) {
        let a = piece.start
        let b = piece.control1
        let c = piece.control2
        let d = piece.end
        guard (a.x + a.y + b.x + b.y + c.x + c.y + d.x + d.y).isFinite else { return }
        let left = min(min(a.x, b.x), min(c.x, d.x))
        let right = max(max(a.x, b.x), max(c.x, d.x))
        let top = min(min(a.y, b.y), min(c.y, d.y))
        let bottom = max(max(a.y, b.y), max(c.y, d.y))
        if right < view.x || left > view.maxX || bottom < view.y || top > view.maxY {
            emit(.skip(to: nearestPoint(to: d)))
        } else if max(view.x - left, right - view.maxX) <= Self.reach,
            max(view.y - top, bottom - view.maxY) <= Self.reach
        {
            emit(.draw(piece))
        } else {
            func middle(_ p: XYPosition, _ q: XYPosition) -> XYPosition { (p + q) * 0.5 }
            let ab = middle(a, b)
            let bc = middle(b, c)
            let cd = middle(c, d)
            let abc = middle(ab, bc)
            let bcd = middle(bc, cd)
            let split = middle(abc, bcd)
            clip(Piece(start: a, control1: ab, control2: abc, end: split, isLine: piece.isLine), into: emit)
            clip(Piece(start: split, control1: bcd, control2: cd, end: d, isLine: piece.isLine), into: emit)
        }
    }

    func nearestPoint(to point: XYPosition) -> XYPosition {
        XYPosition(x: point.x.clamped(view.x, view.maxX), y: point.y.clamped(view.y, view.maxY))
    }
}

extension PathClipper.Piece {
    init(from start: XYPosition, _ segment: FlowPath.Segment, through transform: Viewport) {
        func device(_ point: XYPosition) -> XYPosition { transform.apply(to: point) }
        let end = device(segment.end)
        switch segment {
        case .line:
            self.init(start: start, control1: start, control2: end, end: end, isLine: true)
        case .quadratic(let control, _):
            let pull = device(control) * (2.0 / 3)
            self.init(
                start: start, control1: start * (1.0 / 3) + pull, control2: end * (1.0 / 3) + pull, end: end,
                isLine: false)
        case .cubic(let first, let second, _):
            self.init(start: start, control1: device(first), control2: device(second), end: end, isLine: false)
        }
    }
}

extension Viewport {
    func apply(to point: XYPosition) -> XYPosition { XYPosition(x: point.x * zoom + x, y: point.y * zoom + y) }

    func apply(to rectangle: FlowRect) -> FlowRect {
        FlowRect(
            x: rectangle.x * zoom + x, y: rectangle.y * zoom + y, width: rectangle.width * zoom,
            height: rectangle.height * zoom)
    }

    /// The mapping onto a picture that is `factor` times as large.
    package func scaled(by factor: Double) -> Viewport { Viewport(x: x * factor, y: y * factor, zoom: zoom * factor) }
}
