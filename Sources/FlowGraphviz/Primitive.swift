import FlowLayout
import FlowMarks
import FlowModel
import FlowRender

/// A mark as the kind of shape that Graphviz would have drawn, which is what style sheets and scripts select.
enum Primitive {
    case polygon([XYPosition])
    case polyline([XYPosition])
    case ellipse(FlowRect)
    case spline(FlowPath)

    init(_ shape: ShapeMark) {
        let path = shape.path
        if case .ellipse(let frame) = shape.form {
            self = .ellipse(frame)
        } else if shape.part == .line || !path.segments.allSatisfy({ if case .line = $0 { true } else { false } }) {
            // An edge's line is a spline even where it is straight.
            self = .spline(path)
        } else if shape.fill == nil {
            self = .polyline(path.flattened())
        } else {
            self = .polygon(path.flattened() + (path.end == path.start ? [] : [path.start]))
        }
    }
}

extension FlowPath {
    /// The start, and three points for each piece as a cubic curve.
    var splinePoints: [XYPosition] {
        segments.reduce(into: [start]) { points, segment in
            let from = points[points.count - 1]
            switch segment {
            case .line(let end):
                points += [from.moved(toward: end, by: 1 / 3), from.moved(toward: end, by: 2 / 3), end]
            case .quadratic(let control, let end):
                points += [from.moved(toward: control, by: 2 / 3), end.moved(toward: control, by: 2 / 3), end]
            case .cubic(let first, let second, let end): points += [first, second, end]
            }
        }
    }
}
