import FlowModel

extension FlowPath {
    /// The smallest rectangle that holds the line itself; control points may lie outside.
    public var bounds: FlowRect {
        var low = start
        var high = start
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
                let before = points[max(index - 1, 0)]
                let after = points[min(index + 1, points.count - 1)]
                let way = (points[index] - before).unit + (after - points[index]).unit
                return points[index] + way.unit.perpendicular * distance
            })
    }

    /// The path up to where it passes some line, in the first segment that ends beyond it.
    func prefix(until isBeyond: (XYPosition) -> Bool) -> FlowPath? {
        guard !isBeyond(start), let index = segments.firstIndex(where: { isBeyond($0.end) }) else { return nil }
        let back = FlowPath(start: start, segments: Array(segments[...index])).reversed()
        return back.droppingStart(inSegment: 0) { !isBeyond($0) }.reversed()
    }

    private func droppingStart(_ distance: Double) -> FlowPath {
        guard let index = segments.firstIndex(where: { $0.end.distance(to: start) >= distance }) else {
            return FlowPath(start: end)
        }
        if index == 0, case .line(let first) = segments[0] {
            return FlowPath(
                start: start.moved(toward: first, by: distance / start.distance(to: first)), segments: segments)
        }
        return droppingStart(inSegment: index) { $0.distance(to: start) >= distance }
    }

    /// The path from the point of one segment at which `isKept` turns true.
    private func droppingStart(inSegment index: Int, isKept: (XYPosition) -> Bool) -> FlowPath {
        let from = index == 0 ? start : segments[index - 1].end
        let segment = segments[index]
        let curve = Cubic(from: from, segment)
        func point(_ t: Double) -> XYPosition { curve?.point(at: t) ?? from.moved(toward: segment.end, by: t) }
        var dropped = 0.0
        var kept = 1.0
        for _ in 0..<24 {
            let t = (dropped + kept) / 2
            if isKept(point(t)) { kept = t } else { dropped = t }
        }
        return FlowPath(start: point(kept), segments: [curve?.rest(after: kept) ?? segment] + segments[(index + 1)...])
    }

    private func forEachPiece(_ body: (_ from: XYPosition, Segment) -> Void) {
        var from = start
        for segment in segments {
            body(from, segment)
            from = segment.end
        }
    }
}
