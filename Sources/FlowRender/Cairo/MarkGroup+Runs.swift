import FlowMarks
import FlowModel

extension ArraySlice<MarkGroup> {
    /// The first group, and those after it that look the same whether they are painted one by one or mark by mark.
    var leadingRun: ArraySlice<MarkGroup> {
        // The test for overlaps is quadratic, and longer runs would save little more.
        let candidates = prefix(32)
        guard let first else { return self }
        let mayOverlap = first.isLineOfOneColor
        let end = candidates.indices.dropFirst().first { next in
            !self[next].looksLike(first)
                || (!mayOverlap && (startIndex..<next).contains { self[$0].bounds.intersects(self[next].bounds) })
        }
        return candidates[..<(end ?? candidates.endIndex)]
    }
}

extension MarkGroup {
    fileprivate var isLineOfOneColor: Bool {
        guard role == .edge, let color = shapes.first?.stroke?.color, color.opacity == 1 else { return false }
        return shapes.allSatisfy { ($0.fill ?? color) == color && ($0.stroke?.color ?? color) == color }
    }

    fileprivate func looksLike(_ other: MarkGroup) -> Bool {
        role == other.role
            && shapes.elementsEqual(other.shapes) { mine, theirs in
                // Heads of different shapes may wind opposite ways, and would then leave a hole where they overlap.
                mine.part != .icon && theirs.part != .icon && mine.fill == theirs.fill && mine.stroke == theirs.stroke
                    && mine.stroke?.dash.isEmpty != false
                    && (mine.fill == nil || mine.path.segments.count == theirs.path.segments.count)
            }
    }
}
