import FlowLayout
import FlowModel
import FlowRender

/// A mark as the kind of shape that Graphviz would have drawn, which is what style sheets and scripts select.
enum Primitive {
    case polygon([XYPosition])
    case polyline([XYPosition])
    case ellipse(FlowRect)
    case spline(FlowPath)

    /// - Parameter isEdge: Whether the mark is an edge's line, which is a spline even where it is straight.
    init(_ mark: Mark, isEdge: Bool = false) {
        let path = mark.path
        if !isEdge, path.segments.allSatisfy({ if case .line = $0 { true } else { false } }) {
            let points = path.flattened()
            self =
                mark.fill == nil ? .polyline(points) : .polygon(points + (path.end == path.start ? [] : [path.start]))
        } else {
            self = !isEdge && mark.fill != nil && path.isEllipse ? .ellipse(path.bounds) : .spline(path)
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

    fileprivate var isEllipse: Bool {
        let frame = bounds
        return frame.width > 0 && frame.height > 0
            && flattened(steps: 2).allSatisfy { point in
                let offset = point - frame.center
                return abs(XYPosition(x: offset.x / frame.width, y: offset.y / frame.height).length - 0.5) < 0.002
            }
    }
}
