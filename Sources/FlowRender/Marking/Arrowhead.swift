import FlowLayout
import FlowMarks
import FlowModel

/// A head at one end of an edge.
struct Arrowhead {
    private(set) var marks: [ShapeMark] = []
    /// How far from the tip the edge's line must stop.
    private(set) var clearance: Double

    /// - Parameters:
    ///   - path: A line that starts at the tip.
    ///   - room: The most that the head may take of the line.
    init(_ marker: EdgeMarker, on path: FlowPath, stroke: Pen, room: Double) {
        let stretch = marker.head?.length ?? 1
        let shrinking = (room / (marker.width * stretch)).clamped(0.4, 1)
        let length = marker.width * stretch * shrinking
        let half = marker.height * shrinking / 2
        // Aiming along the chord and not the tangent lets a curve enter the middle of the head's base.
        let chord = (path.trimmed(start: length).start - path.start).unit
        let back = chord == .zero ? XYPosition(x: 0, y: -1) : chord
        let color = marker.color ?? stroke.color
        let pen = Pen(color: color, width: min(max(stroke.width, 1), half), isRounded: true)
        let inset = pen.width / 2
        func place(_ local: XYPosition) -> XYPosition { path.start + back * local.x + back.perpendicular * local.y }
        func line(_ points: (Double, Double)...) -> FlowPath {
            let placed = points.map { place(XYPosition(x: $0.0, y: $0.1)) }
            return FlowPath(start: placed[0], segments: placed.dropFirst().map { .line(to: $0) })
        }
        func circle(inset: Double, fill: FlowColor, stroke: Pen? = nil) -> [ShapeMark] {
            let frame = FlowRect(x: 0, y: -half, width: 2 * half, height: 2 * half).expanded(by: -inset)
            return [ShapeMark(circle: frame, fill: fill, stroke: stroke).turned(by: place)]
        }
        func solid(_ outline: FlowPath) -> [ShapeMark] { [ShapeMark(path: outline, fill: color)] }
        func hollow(_ outline: FlowPath) -> [ShapeMark] { [ShapeMark(path: outline, fill: .transparent, stroke: pen)] }

        // A solid head overlaps the line a little, or a hairline would show between them.
        clearance = length - 0.4
        if let head = marker.head {
            var start = 0.0
            for part in head.parts {
                let drawn = HeadPartPen(part: part, size: FlowSize(width: length / stretch, height: 2 * half), pen: pen)
                marks += drawn.marks.map { $0.turned { place(XYPosition(x: $0.x + start, y: $0.y)) } }
                start += drawn.length
            }
            return
        }
        switch marker.shape {
        case nil where marker.type == .arrowClosed:
            marks = solid(line((0, 0), (length, half), (length, -half)))
        case nil:
            marks = [ShapeMark(path: line((length, half), (inset, 0), (length, -half)), stroke: pen)]
            clearance = pen.width
        case .hollowArrow:
            marks = hollow(line((inset, 0), (length, half), (length, -half)))
        case .diamond:
            marks = solid(line((0, 0), (length / 2, half), (length, 0), (length / 2, -half)))
            clearance = length * 0.75
        case .hollowDiamond:
            marks = hollow(line((inset, 0), (length / 2, half), (length, 0), (length / 2, -half)))
        case .circle:
            marks = circle(inset: 0, fill: color)
            clearance = 2 * half - 0.4
        case .hollowCircle:
            marks = circle(inset: inset, fill: .transparent, stroke: pen)
            clearance = 2 * half - 0.4
        case .bar:
            marks = [ShapeMark(path: line((length / 3, half), (length / 3, -half)), stroke: pen)]
            clearance = 0
        case .cross:
            marks = [half, -half].map {
                ShapeMark(path: line((inset + 1, $0), (inset + 1 + 2 * half, -$0)), stroke: pen)
            }
            clearance = inset + 1 + half
        }
    }
}

extension ShapeMark {
    init(circle frame: FlowRect, fill: FlowColor, stroke: Pen? = nil) {
        self.init(path: FlowShape.circle.outline(in: frame), form: .ellipse(frame), fill: fill, stroke: stroke)
    }

    /// The shape moved and turned, by which a circle stays one.
    fileprivate func turned(by place: (XYPosition) -> XYPosition) -> ShapeMark {
        var turned = self
        turned.path = path.mapPoints(place)
        if case .ellipse(let frame) = form {
            turned.form = .ellipse(FlowRect(center: place(frame.center), size: frame.size))
        }
        return turned
    }
}
