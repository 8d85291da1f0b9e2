import FlowLayout
import FlowMarks
import FlowModel

extension MarkGroup {
    /// The group as if drawn by hand. Its wobbles follow from its element's index, and its text stays as it is.
    func sketched() -> MarkGroup {
        var hand = Hand(random: SeededGenerator(seed: role == .edge ? 1 : 2, stream: owner?.index ?? 0))
        var group = self
        group.bounds = bounds.expanded(by: Hand.mostBow)
        group.shapes = shapes.flatMap { shape -> [ShapeMark] in
            guard shape.part != .plate, shape.part != .icon else { return [shape] }
            var first = ShapeMark(
                path: hand.redraw(shape.path), fill: shape.fill, stroke: shape.stroke, part: shape.part)
            first.isAnimated = shape.isAnimated
            // A hand goes round an outline twice. Dashes would fill each other's gaps.
            guard shape.part == .body, var pen = shape.stroke, pen.dash.isEmpty else { return [first] }
            pen.color = pen.color.faded(by: Hand.secondStroke)
            return [
                first,
                ShapeMark(path: hand.redraw(shape.path), fill: shape.fill.map { _ in .transparent }, stroke: pen),
            ]
        }
        return group
    }
}

/// Draws a path again, a little off.
private struct Hand {
    /// The most that a line's control points stray, and the share of its length that they do up to there.
    static let mostBow: Double = 3.5
    private static let bowForLength: Double = 0.045
    /// The same for its corners.
    private static let mostSlip: Double = 1.2
    private static let slipForLength: Double = 0.03
    /// The opacity of the second line round an outline.
    static let secondStroke: Double = 0.55

    var random: SeededGenerator

    /// Both ends stay, so that lines still meet their heads and outlines close.
    mutating func redraw(_ path: FlowPath) -> FlowPath {
        var result = FlowPath(start: path.start)
        var from = path.start
        for (index, segment) in path.segments.enumerated() {
            let length = from.distance(to: segment.end)
            let bow = min(Self.mostBow, Self.bowForLength * length)
            let slip = index == path.segments.count - 1 ? 0 : min(Self.mostSlip, Self.slipForLength * length)
            let (first, second) =
                switch segment {
                case .line(let end): (from.moved(toward: end, by: 1 / 3), from.moved(toward: end, by: 2 / 3))
                case .quadratic(let control, let end):
                    (from.moved(toward: control, by: 2 / 3), end.moved(toward: control, by: 2 / 3))
                case .cubic(let first, let second, _): (first, second)
                }
            result.segments.append(
                .cubic(control1: near(first, by: bow), control2: near(second, by: bow), to: near(segment.end, by: slip))
            )
            from = segment.end
        }
        return result
    }

    private mutating func near(_ point: XYPosition, by reach: Double) -> XYPosition {
        point + XYPosition(x: 2 * random.unit() - 1, y: 2 * random.unit() - 1) * reach
    }
}
