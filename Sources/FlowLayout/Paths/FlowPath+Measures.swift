import FlowModel

extension FlowPath {
    /// The smallest rectangle that holds the line itself; control points may lie outside.
    public var bounds: FlowRect {
        var (low, high) = (start, start)
        func include(_ point: XYPosition) {
            low = XYPosition(x: min(low.x, point.x), y: min(low.y, point.y))
            high = XYPosition(x: max(high.x, point.x), y: max(high.y, point.y))
        }
        forEachPiece { from, segment in
            include(segment.end)
            guard let curve = Cubic(from: from, segment), !curve.staysBetweenItsEnds else { return }
            for t in curve.turningPoints { include(curve.point(at: t)) }
        }
        return FlowRect(spanning: low, high)
    }

    /// The unit vector along which the path leaves its start, or zero if it has no length.
    public var startTangent: XYPosition {
        for segment in segments {
            let ahead: [XYPosition] =
                switch segment {
                case .line(let end): [end]
                case .quadratic(let control, let end): [control, end]
                case .cubic(let first, let second, let end): [first, second, end]
                }
            if let point = ahead.first(where: { $0.distance(to: start) > 1e-9 }) { return (point - start).unit }
        }
        return .zero
    }

    /// The unit vector along which the path arrives at its end, or zero if it has no length.
    public var endTangent: XYPosition { .zero - reversed().startTangent }

    /// The path as a polyline, with each curve cut into `steps` lines.
    public func flattened(steps: Int = 12) -> [XYPosition] {
        var points = [start]
        forEachPiece { from, segment in
            if steps > 1, let curve = Cubic(from: from, segment) {
                for step in 1..<steps { points.append(curve.point(at: Double(step) / Double(steps))) }
            }
            points.append(segment.end)
        }
        return points
    }

    /// The path without the parts that lie within the given distances of its start and its end.
    public func trimmed(start startDistance: Double = 0, end endDistance: Double = 0) -> FlowPath {
        let path = startDistance > 0 ? droppingStart(startDistance) : self
        return endDistance > 0 ? path.reversed().droppingStart(endDistance).reversed() : path
    }

    /// A path of short lines that runs beside this one, on its right if the distance is positive.
    package func shifted(sideways distance: Double) -> FlowPath {
        let points = flattened(steps: 24)
        return FlowPath(
            through: points.indices.map { index in
                let (before, after) = (points[max(index - 1, 0)], points[min(index + 1, points.count - 1)])
                let way = (points[index] - before).unit + (after - points[index]).unit
                return points[index] + way.unit.perpendicular * distance
            })
    }

    private func droppingStart(_ distance: Double) -> FlowPath {
        for (index, segment) in segments.enumerated() where segment.end.distance(to: start) >= distance {
            let from = index == 0 ? start : segments[index - 1].end
            let curve = Cubic(from: from, segment)
            func point(_ t: Double) -> XYPosition { curve?.point(at: t) ?? from.moved(toward: segment.end, by: t) }
            var (inside, outside) = (0.0, 1.0)
            if curve == nil, index == 0 {
                outside = distance / from.distance(to: segment.end)
            } else {
                for _ in 0..<24 {
                    let t = (inside + outside) / 2
                    if point(t).distance(to: start) < distance { inside = t } else { outside = t }
                }
            }
            return FlowPath(
                start: point(outside), segments: [curve?.rest(after: outside) ?? segment] + segments[(index + 1)...])
        }
        return FlowPath(start: end)
    }

    private func forEachPiece(_ body: (_ from: XYPosition, Segment) -> Void) {
        var from = start
        for segment in segments {
            body(from, segment)
            from = segment.end
        }
    }
}
