import FlowModel

/// The way of a curved or straight edge down through the rows: vertical runs, with a slope from each to the next.
struct Course {
    struct Run {
        var x: Double
        var top: Double
        var bottom: Double
        /// The part that must stay vertical, because a node or a label is there.
        var kept: ClosedRange<Double>?
        /// Where the slope that leads into this run has its control points, from 0 at its top to 1 at its bottom.
        var waist: Double = 0.5
        /// Whether that slope reaches beyond one gap.
        var isStretched: Bool = false
    }

    var runs: [Run] = []
    var isStraight: Bool

    mutating func add(_ run: Run) {
        guard let last = runs.last, abs(last.x - run.x) < 0.01 else { return runs.append(run) }
        runs[runs.count - 1].bottom = run.bottom
        runs[runs.count - 1].kept = run.kept.map { (last.kept ?? $0).lowerBound...$0.upperBound } ?? last.kept
    }

    /// The slope that leads into a run.
    func slope(into index: Int) -> Cubic {
        let (start, end) = (
            XYPosition(x: runs[index - 1].x, y: runs[index - 1].bottom),
            XYPosition(x: runs[index].x, y: runs[index].top)
        )
        let waist = start.y + (end.y - start.y) * runs[index].waist
        return Cubic(
            start: start, first: XYPosition(x: start.x, y: waist), second: XYPosition(x: end.x, y: waist), end: end)
    }

    func x(at y: Double) -> Double {
        let index = min(runs.partitionPoint { $0.bottom >= y }, runs.count - 1)
        guard index > 0, y < runs[index].top else { return runs[index].x }
        let from = runs[index - 1]
        let to = runs[index]
        let share = (y - from.bottom) / (to.top - from.bottom)
        guard !isStraight else { return from.x + (to.x - from.x) * share }
        // Newton's method on y(t) = 3wt(1 − t) + t³.
        var t = share
        for _ in 0..<4 {
            t = (t - (3 * to.waist * t * (1 - t) + t * t * t - share) / (3 * to.waist * (1 - 2 * t) + 3 * t * t))
                .clamped(0, 1)
        }
        return from.x + (to.x - from.x) * t * t * (3 - 2 * t)
    }

    var path: FlowPath {
        var path = FlowPath(start: XYPosition(x: runs[0].x, y: runs[0].top))
        for (index, run) in runs.enumerated() {
            if index > 0, isStraight { path.addLine(to: XYPosition(x: run.x, y: run.top)) }
            if index > 0, !isStraight {
                // A reader that flattens each curve in a few steps would cut a very long one through the nodes beside it.
                let pieces = run.isStretched ? (abs(run.x - runs[index - 1].x) / 300).squareRoot().rounded(.up) : 1
                path.segments += slope(into: index).split(into: Int(pieces.clamped(1, 16)))
            }
            path.addLine(to: XYPosition(x: run.x, y: run.bottom))
        }
        return path
    }
}
