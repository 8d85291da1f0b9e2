import FlowModel

/// The stretch of a horizontal line through which an edge must pass.
struct Opening {
    var y: Double
    var low: Double
    var high: Double
}

extension [XYPosition] {
    /// The shortest line down through openings, which are sorted from the top. It bends only at their ends.
    ///
    /// This is the funnel algorithm (Lee and Preparata, 1984). Openings that are not between the ends are passed over.
    init(tautFrom start: XYPosition, to end: XYPosition, through all: [Opening]) {
        var openings: [Opening] = []
        openings.reserveCapacity(all.count + 1)
        for opening in all where opening.y > start.y + 1e-6 && opening.y < end.y - 1e-6 { openings.append(opening) }
        openings.append(Opening(y: end.y, low: end.x, high: end.x))
        self = []
        reserveCapacity(openings.count + 1)
        append(start)
        var apex = start
        var index = 0
        // The slopes between which the apex sees through every opening so far, and the openings that set them.
        var left = (slope: -Double.infinity, index: 0)
        var right = (slope: Double.infinity, index: 0)
        while index < openings.count {
            let opening = openings[index]
            let drop = openings[index].y - apex.y
            defer { index += 1 }
            guard drop > 1e-9 else { continue }
            let low = (opening.low - apex.x) / drop
            let high = (opening.high - apex.x) / drop
            let turnsRight = low > right.slope + 1e-9
            if turnsRight || high < left.slope - 1e-9 {
                index = turnsRight ? right.index : left.index
                apex = XYPosition(x: turnsRight ? openings[index].high : openings[index].low, y: openings[index].y)
                append(apex)
                left.slope = -.infinity
                right.slope = .infinity
                continue
            }
            if low >= left.slope { left = (low, index) }
            if high <= right.slope { right = (high, index) }
        }
        append(end)
    }

    /// The line with a bend before each tip that it would else meet almost along the outline, as it does in a crowd.
    func facing(_ tips: BothEnds<Tip>) -> [XYPosition] {
        var line = self
        if let bend = tips.upper.bend(toward: self[1]) { line.insert(bend, at: 1) }
        if let bend = tips.lower.bend(toward: self[count - 2]) { line.insert(bend, at: line.count - 1) }
        return line
    }

    /// Where a line that runs downwards is at a height.
    func x(at y: Double) -> Double {
        let next = partitionPoint { $0.y >= y }.clamped(1, count - 1)
        let from = self[next - 1]
        let to = self[next]
        return to.y > from.y ? from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y) : to.x
    }
}

extension FlowPath {
    /// A line through points, whose bends are as round as they can be without straying more than `leeway` from them.
    ///
    /// Its first and last few pixels stay straight, for the heads, unless it goes on at that end.
    init(sweepingThrough points: [XYPosition], leeway: Double, goesOnAt open: SegmentEnd? = nil) {
        self.init(start: points[0])
        segments.reserveCapacity(2 * points.count)
        func share(ofLegTo index: Int) -> Double {
            let length = points[index - 1].distance(to: points[index])
            if index == (open == .upper ? 1 : points.count - 1), open != nil { return length }
            return index == 1 || index == points.count - 1 ? max(length / 2, length - LayeredMeasures.stub) : length / 2
        }
        for index in points.indices.dropFirst().dropLast() {
            let before = points[index - 1]
            let bend = points[index]
            let after = points[index + 1]
            // The middle of a curve of some reach lies this share of that reach from the bend.
            let bulge = ((before - bend).unit + (after - bend).unit).length / 4
            let roomiest = leeway / max(bulge, 1e-9)
            let reach = min(share(ofLegTo: index), share(ofLegTo: index + 1), roomiest)
            // Where a short leg limits it, the curve keeps close to the long one, and may follow that further.
            let longest = min(roomiest * roomiest / max(reach, 1e-9), LayeredMeasures.mostLopsidedBend * reach)
            func extent(onLegTo next: Int) -> Double { min(share(ofLegTo: next), longest) }
            addLine(to: bend + (before - bend).unit * extent(onLegTo: index))
            segments.append(.quadratic(control: bend, to: bend + (after - bend).unit * extent(onLegTo: index + 1)))
        }
        addLine(to: points[points.count - 1])
    }
}
