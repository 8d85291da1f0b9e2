import FlowLayout
import FlowMarks
import FlowModel

/// Draws one part of a head. Along x it starts at 0, nearest the tip, and y is 0 on the edge's line.
struct HeadPartPen {
    let part: FlowHead.Part
    /// The marker's size.
    let size: FlowSize
    let pen: Pen

    var length: Double { part.kind.length * size.width }

    var marks: [ShapeMark] {
        let half = size.height / 2
        switch part.kind {
        case .normal: return body([(0, 0), (length, half), (length, 0)])
        case .inv: return body([(0, 0), (0, half), (length, 0)]) + stem(from: part.isHollow ? length : length / 2)
        case .vee: return body([(0, 0), (length, half * 1.15), (length * 0.6, 0)]) + stem(from: length * 0.55)
        case .crow where part.isHollow: return lines([(0, half * 1.3), (length, 0)]) + stem(from: 0)
        case .crow: return body([(length * 0.45, 0), (0, half * 1.3), (length, 0)]) + stem(from: 0)
        case .box: return body([(0, 0), (0, length / 2), (length, length / 2), (length, 0)])
        case .diamond:
            return body([(0, 0), (length / 2, half), (length, 0)]) + stem(from: length * (part.isHollow ? 1 : 0.7))
        case .tee: return lines([(length / 2, 0), (length / 2, half * 1.15)]) + stem(from: 0)
        case .none: return stem(from: 0)
        case .dot:
            let frame = FlowRect(x: 0, y: -length / 2, width: length, height: length)
            guard part.isHollow else { return [ShapeMark(circle: frame, fill: pen.color)] }
            return [ShapeMark(circle: frame.expanded(by: -pen.width / 4), fill: .transparent, stroke: pen)]
        case .curve: return arcs(from: length * 0.7, to: 0) + stem(from: 0)
        case .icurve: return arcs(from: 0, to: length * 0.7) + stem(from: length * 0.7)
        }
    }

    /// The signs of y on which the part is drawn.
    private var signs: [Double] { part.half.map { $0 == .left ? [1] : [-1] } ?? [1, -1] }

    /// A polygon from its corners on one side of the line.
    private func body(_ corners: [(Double, Double)]) -> [ShapeMark] {
        let sides = signs.map { sign in corners.map { XYPosition(x: $0.0, y: $0.1 * sign) } }
        let outline = FlowPath(through: sides[0] + (sides.dropFirst().first?.reversed() ?? []))
        return [painted(outline)] + (part.half == nil ? [] : stem(from: 0))
    }

    private func painted(_ outline: FlowPath) -> ShapeMark {
        part.isHollow
            ? ShapeMark(path: outline, fill: .transparent, stroke: pen) : ShapeMark(path: outline, fill: pen.color)
    }

    private func lines(_ points: [(Double, Double)]) -> [ShapeMark] {
        signs.map { sign in
            ShapeMark(path: FlowPath(through: points.map { XYPosition(x: $0.0, y: $0.1 * sign) }), stroke: pen)
        }
    }

    /// Quarters of an ellipse, from beside the line onto it.
    private func arcs(from start: Double, to end: Double) -> [ShapeMark] {
        signs.map { sign in
            let y = size.height * 0.7 * sign
            var path = FlowPath(start: XYPosition(x: start, y: y))
            path.addArc(round: XYPosition(x: end, y: y), to: XYPosition(x: end, y: 0))
            return ShapeMark(path: path, stroke: pen)
        }
    }

    /// The edge's line, as far as the part does not cover it.
    private func stem(from start: Double) -> [ShapeMark] {
        start < length
            ? [
                ShapeMark(
                    path: FlowPath(through: [XYPosition(x: start, y: 0), XYPosition(x: length, y: 0)]), stroke: pen)
            ]
            : []
    }
}
