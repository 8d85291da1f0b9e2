import FlowMarks
import FlowModel

extension VectorImage {
    /// Its shapes in the middle of a frame, as large as they fit. `color` is that of the text round it.
    func marks(in frame: FlowRect, color: FlowColor) -> [ShapeMark] {
        let scale = min(frame.width / viewBox.width, frame.height / viewBox.height)
        guard scale.isFinite else { return [] }
        return shapes.flatMap { shape -> [ShapeMark] in
            let contours = shape.contours.map { $0.mapPoints { frame.center + ($0 - viewBox.center) * scale } }
            var marks: [ShapeMark] = []
            if let fill = shape.fill, let first = contours.first {
                let form = ShapeMark.Form.compound(Array(contours.dropFirst()), isEvenOdd: shape.isEvenOdd)
                marks.append(ShapeMark(path: first, form: form, fill: fill.color(beside: color), part: .icon))
            }
            guard let stroke = shape.stroke else { return marks }
            let pen = Pen(
                color: stroke.color(beside: color), width: shape.strokeWidth * scale, isRounded: shape.hasRoundCaps)
            return marks
                + contours.map {
                    ShapeMark(
                        path: $0, fill: $0.end == $0.start && $0.segments.count > 1 ? .transparent : nil, stroke: pen,
                        part: .icon)
                }
        }
    }
}
