import FlowModel

extension NodeShape {
    /// The shape's border as a path that ends where it starts. `cornerRadius` applies to `rounded`.
    public func outline(in frame: FlowRect, cornerRadius: Double = 8) -> FlowPath {
        let (width, height) = (frame.width, frame.height)
        func polygon(_ points: [(Double, Double)]) -> FlowPath {
            FlowPath(through: (points + points.prefix(1)).map { XYPosition(x: frame.x + $0.0, y: frame.y + $0.1) })
        }
        let shortHalf = min(width, height) / 2
        let slant = Self.slant(in: frame.size)
        switch self {
        case .rectangle:
            return polygon([(0, 0), (width, 0), (width, height), (0, height)])
        case .rounded:
            let radius = cornerRadius.clamped(0, shortHalf)
            return Self.roundedBox(frame, across: radius, down: radius)
        case .stadium:
            return Self.roundedBox(frame, across: shortHalf, down: shortHalf)
        case .ellipse, .circle:
            return Self.roundedBox(frame, across: width / 2, down: height / 2)
        case .cylinder:
            return Self.roundedBox(frame, across: width / 2, down: Self.lidDepth(in: frame.size))
        case .diamond:
            return polygon([(width / 2, 0), (width, height / 2), (width / 2, height), (0, height / 2)])
        case .hexagon:
            return polygon([
                (slant, 0), (width - slant, 0), (width, height / 2), (width - slant, height), (slant, height),
                (0, height / 2),
            ])
        case .parallelogram:
            return polygon([(slant, 0), (width, 0), (width - slant, height), (0, height)])
        }
    }

    /// How far the slanted sides of a hexagon or parallelogram reach in.
    package static func slant(in size: FlowSize) -> Double { min(size.height / 3, size.width / 4) }

    /// Half the height of a cylinder's lid.
    package static func lidDepth(in size: FlowSize) -> Double { min(7, size.height / 4) }

    /// How far from a side's middle edges may attach and still meet the outline at a good angle.
    func portReach(on side: Position, of size: FlowSize) -> Double {
        let half = (side.isLateral ? size.height : size.width) / 2
        let reach: Double =
            switch self {
            case .rectangle, .rounded: half - 5
            case .diamond: half * 0.6
            case .ellipse, .circle, .cylinder: half * 0.7
            case .stadium, .hexagon, .parallelogram: half - (side.isLateral ? 6 : min(size.height / 3, half / 2) + 2)
            }
        return max(reach, half / 2)
    }

    /// Where a ray from `point` first meets the outline; `point` itself if it misses.
    func hit(from point: XYPosition, heading: XYPosition, in frame: FlowRect) -> XYPosition {
        if self == .rectangle || self == .rounded {
            let onSide = frame.clip(from: point, to: point + heading * (frame.width + frame.height))
            let hit = point + heading * ((frame.width + frame.height) * (onSide?.lowerBound ?? 0))
            let isInCorner =
                min(hit.x - frame.x, frame.maxX - hit.x) < 4 && min(hit.y - frame.y, frame.maxY - hit.y) < 4
            if self == .rectangle || !isInCorner { return hit }
        }
        let points = outline(in: frame).flattened()
        var nearest = Double.infinity
        for index in points.indices.dropFirst() {
            let (step, gap) = (points[index] - points[index - 1], points[index - 1] - point)
            let turn = heading.cross(step)
            guard abs(turn) > 1e-12 else { continue }
            let (distance, share) = (gap.cross(step) / turn, gap.cross(heading) / turn)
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

    private static func roundedBox(_ frame: FlowRect, across: Double, down: Double) -> FlowPath {
        // Control points this far toward the corner make a cubic very nearly a quarter of an ellipse.
        let pull = 0.5522847498
        var path = FlowPath(start: XYPosition(x: frame.x + across, y: frame.y))
        func corner(_ x: Double, _ y: Double, from: (Double, Double), to: (Double, Double)) {
            let tip = XYPosition(x: x, y: y)
            let (entry, exit) = (tip + XYPosition(x: from.0, y: from.1), tip + XYPosition(x: to.0, y: to.1))
            path.addLine(to: entry)
            guard entry != exit else { return }
            path.segments.append(
                .cubic(
                    control1: entry.moved(toward: tip, by: pull), control2: exit.moved(toward: tip, by: pull), to: exit)
            )
        }
        corner(frame.maxX, frame.y, from: (-across, 0), to: (0, down))
        corner(frame.maxX, frame.maxY, from: (0, -down), to: (-across, 0))
        corner(frame.x, frame.maxY, from: (across, 0), to: (0, -down))
        corner(frame.x, frame.y, from: (0, down), to: (across, 0))
        return path
    }
}
