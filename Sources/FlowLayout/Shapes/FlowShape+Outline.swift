import FlowModel

extension NodeShape {
    /// The shape's border as a path that ends where it starts. `cornerRadius` applies to `rounded`.
    public func outline(in frame: FlowRect, cornerRadius: Double = 8) -> FlowPath {
        FlowShape(self).outline(in: frame, cornerRadius: cornerRadius)
    }
}

extension FlowShape {
    /// The outermost border, on which edges end, as a path that ends where it starts.
    ///
    /// `cornerRadius` applies to `rounded`.
    public func outline(in frame: FlowRect, cornerRadius: Double = 8) -> FlowPath {
        drawing(in: frame, cornerRadius: cornerRadius).outline
    }

    /// One outline with its details.
    package func drawing(in frame: FlowRect, cornerRadius: Double) -> ShapeDrawing {
        var pen = ShapePen(frame: frame, cornerRadius: cornerRadius)
        definition.draw(&pen)
        return pen.drawing
    }

    /// Whether the outline itself is stroked. A brace is only its details.
    package var isLined: Bool { definition.look == .outlined || definition.look == .solid }
    /// Whether the theme's fill applies.
    package var isFilled: Bool { definition.look != .bare }
    /// Whether the inside has the colour of the line.
    package var isSolid: Bool { definition.look == .solid }

    /// How far from a side's middle edges may attach and still meet the outline at a good angle.
    func portReach(on side: Position, of size: FlowSize) -> Double {
        let half = (side.isLateral ? size.height : size.width) / 2
        let reach: Double =
            switch definition.reach {
            case .box: half - 5
            case .share(let share): half * share
            case .band: half - (side.isLateral ? 6 : min(size.height / 3, half / 2) + 2)
            }
        return max(reach, half / 2)
    }

    /// Where a ray from `point` first meets the outline; `point` itself if it misses.
    func hit(from point: XYPosition, heading: XYPosition, in frame: FlowRect) -> XYPosition {
        if kind == .rectangle || kind == .rounded {
            let onSide = frame.clip(from: point, to: point + heading * (frame.width + frame.height))
            let hit = point + heading * ((frame.width + frame.height) * (onSide?.lowerBound ?? 0))
            let isInCorner =
                min(hit.x - frame.x, frame.maxX - hit.x) < 4 && min(hit.y - frame.y, frame.maxY - hit.y) < 4
            if kind == .rectangle || !isInCorner { return hit }
        }
        let points = outline(in: frame).flattened()
        var nearest = Double.infinity
        for index in points.indices.dropFirst() {
            let step = points[index] - points[index - 1]
            let gap = points[index - 1] - point
            let turn = heading.cross(step)
            guard abs(turn) > 1e-12 else { continue }
            let distance = gap.cross(step) / turn
            let share = gap.cross(heading) / turn
            if distance > -1e-6, share > -1e-9, share < 1 + 1e-9 { nearest = min(nearest, distance) }
        }
        return nearest.isFinite ? point + heading * nearest : point
    }

    /// Whether a point lies on the outline, or on the frame, to within a pixel or so.
    func touches(_ point: XYPosition, in frame: FlowRect) -> Bool {
        guard frame.expanded(by: 1.5).contains(point) else { return false }
        return !frame.expanded(by: -1.5).contains(point)
            || outline(in: frame).flattened().polylineDistance(to: point) <= 1.5
    }
}
