import FlowModel

extension ArraySlice<Figure> {
    /// The first figure, and those after it that look the same whether they are painted one by one or mark by mark.
    var leadingRun: ArraySlice<Figure> {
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

extension Figure {
    fileprivate var isLineOfOneColor: Bool {
        guard role == .edge, let color = marks.first?.stroke?.color, color.opacity == 1 else { return false }
        return marks.allSatisfy { ($0.fill ?? color) == color && ($0.stroke?.color ?? color) == color }
    }

    fileprivate func looksLike(_ other: Figure) -> Bool {
        role == other.role
            && marks.elementsEqual(other.marks) { mine, theirs in
                // Heads of different shapes may wind opposite ways, and would then leave a hole where they overlap.
                mine.fill == theirs.fill && mine.stroke == theirs.stroke && mine.stroke?.dash.isEmpty != false
                    && (mine.fill == nil || mine.path.segments.count == theirs.path.segments.count)
            }
    }
}
