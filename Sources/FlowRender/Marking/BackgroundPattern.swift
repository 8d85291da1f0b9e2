import FlowMarks
import FlowModel

extension RenderOptions.Pattern {
    /// The pattern over a part of the flow. Dots and crosses are dashed lines, which keeps files small.
    func marks(over area: FlowRect, zoom: Double, color: FlowColor) -> MarkGroup? {
        guard self != .none else { return nil }
        // The editors' gap, widened where it would be a grey haze or thousands of lines.
        var gap = 20.0
        while gap * zoom < 10 || max(area.width, area.height) / gap > 1000 { gap *= 2 }
        let unit = max(1, 1 / zoom)
        let arm = self == .cross ? 3 * unit : 0
        let stroke =
            switch self {
            case .none, .lines: Pen(color: color, width: unit)
            case .dots: Pen(color: color, width: 2 * unit, dash: [0, gap])
            case .cross: Pen(color: color, width: unit, dash: [2 * arm + unit, gap - 2 * arm - unit])
            }
        let shift = self == .dots ? 0 : unit / 2
        func rows(over area: FlowRect) -> [FlowPath] {
            let first = XYPosition(x: (area.x / gap).rounded(.down), y: (area.y / gap).rounded(.down)) * gap
            return (0...Int(area.height / gap) + 1).map { row in
                let y = first.y + Double(row) * gap + shift
                return FlowPath(
                    start: XYPosition(x: first.x - arm, y: y),
                    segments: [.line(to: XYPosition(x: area.maxX + gap, y: y))])
            }
        }
        let columns = self == .dots ? [] : rows(over: area.transposed).map { $0.mapPoints(\.transposed) }
        let marks = (rows(over: area) + columns).map { ShapeMark(path: $0, stroke: stroke) }
        return MarkGroup(.pattern, of: nil, shapes: marks, bounds: area)
    }
}
