import FlowLayout
import FlowModel

/// A head at one end of an edge.
struct Arrowhead {
    private(set) var marks: [Mark] = []
    /// How far from the tip the edge's line must stop.
    private(set) var clearance: Double

    /// - Parameters:
    ///   - path: A line that starts at the tip.
    ///   - room: The most that the head may take of the line.
    init(_ marker: EdgeMarker, on path: FlowPath, stroke: Stroke, room: Double) {
        let stretch = marker.head?.length ?? 1
        let shrinking = (room / (marker.width * stretch)).clamped(0.4, 1)
        let (length, half) = (marker.width * stretch * shrinking, marker.height * shrinking / 2)
        // Aiming along the chord and not the tangent lets a curve enter the middle of the head's base.
        let chord = (path.trimmed(start: length).start - path.start).unit
        let back = chord == .zero ? XYPosition(x: 0, y: -1) : chord
        let color = marker.color ?? stroke.color
        let pen = Stroke(color: color, width: min(max(stroke.width, 1), half), isRounded: true)
        let inset = pen.width / 2
        func place(_ local: XYPosition) -> XYPosition { path.start + back * local.x + back.perpendicular * local.y }
        func line(_ points: (Double, Double)...) -> FlowPath {
            let placed = points.map { place(XYPosition(x: $0.0, y: $0.1)) }
            return FlowPath(start: placed[0], segments: placed.dropFirst().map { .line(to: $0) })
        }
        func circle(inset: Double) -> FlowPath {
            NodeShape.circle.outline(
                in: FlowRect(x: 0, y: -half, width: 2 * half, height: 2 * half).expanded(by: -inset)
            )
            .mapPoints(place)
        }
        func solid(_ outline: FlowPath) -> [Mark] { [Mark(path: outline, fill: color)] }
        func hollow(_ outline: FlowPath) -> [Mark] { [Mark(path: outline, fill: .transparent, stroke: pen)] }

        // A solid head overlaps the line a little, or a hairline would show between them.
        clearance = length - 0.4
        if let head = marker.head {
            var start = 0.0
            for part in head.parts {
                let drawn = HeadPartPen(part: part, size: FlowSize(width: length / stretch, height: 2 * half), pen: pen)
                for var mark in drawn.marks {
                    mark.path = mark.path.mapPoints { place(XYPosition(x: $0.x + start, y: $0.y)) }
                    marks.append(mark)
                }
                start += drawn.length
            }
            return
        }
        switch marker.shape {
        case nil where marker.type == .arrowClosed:
            marks = solid(line((0, 0), (length, half), (length, -half)))
        case nil:
            marks = [Mark(path: line((length, half), (inset, 0), (length, -half)), stroke: pen)]
            clearance = pen.width
        case .hollowArrow:
            marks = hollow(line((inset, 0), (length, half), (length, -half)))
        case .diamond:
            marks = solid(line((0, 0), (length / 2, half), (length, 0), (length / 2, -half)))
            clearance = length * 0.75
        case .hollowDiamond:
            marks = hollow(line((inset, 0), (length / 2, half), (length, 0), (length / 2, -half)))
        case .circle:
            marks = solid(circle(inset: 0))
            clearance = 2 * half - 0.4
        case .hollowCircle:
            marks = hollow(circle(inset: inset))
            clearance = 2 * half - 0.4
        case .bar:
            marks = [Mark(path: line((length / 3, half), (length / 3, -half)), stroke: pen)]
            clearance = 0
        case .cross:
            marks = [half, -half].map { Mark(path: line((inset + 1, $0), (inset + 1 + 2 * half, -$0)), stroke: pen) }
            clearance = inset + 1 + half
        }
    }
}
