import FlowModel

/// Counts the places where two polylines cross. Lines that only share an end, or run together, do not cross.
///
/// - Returns: Nil once `budget` pairs of segments have been tried, since the count can be quadratic.
func countCrossings(_ lines: [[XYPosition]], budget: Int = 200_000_000) -> Int? {
    var segments: [(line: Int, start: XYPosition, end: XYPosition)] = []
    for (index, points) in lines.enumerated() {
        for (start, end) in zip(points, points.dropFirst()) where start != end { segments.append((index, start, end)) }
    }
    let boxes = segments.map { FlowRect(spanning: $0.start, $0.end) }
    let tree = BoxTree(boxes)
    var (count, work) = (0, 0)
    for (index, a) in segments.enumerated() {
        let gaveUp = tree.first(meeting: boxes[index]) { other in
            let b = segments[other]
            work += 1
            if b.line > a.line, let point = crossing(a.start, a.end, b.start, b.end) {
                // Edges that leave one port fan out there, and may touch as they do.
                func isAtEnd(of line: Int) -> Bool {
                    min(point.distance(to: lines[line][0]), point.distance(to: lines[line][lines[line].count - 1])) < 2
                }
                if !isAtEnd(of: a.line), !isAtEnd(of: b.line) { count += 1 }
            }
            return work > budget
        }
        if gaveUp != nil { return nil }
    }
    return count
}

/// A point on a line counts as lying to one side of it, so that a crossing at a vertex is counted once.
private func crossing(_ a: XYPosition, _ b: XYPosition, _ c: XYPosition, _ d: XYPosition) -> XYPosition? {
    let (first, second) = (b - a, d - c)
    let (fromA, fromB) = (second.cross(a - c), second.cross(b - c))
    guard (fromA > 0) != (fromB > 0), (first.cross(c - a) > 0) != (first.cross(d - a) > 0) else { return nil }
    return a.moved(toward: b, by: fromA / (fromA - fromB))
}
