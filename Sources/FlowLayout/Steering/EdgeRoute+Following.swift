import FlowModel

extension EdgeRoute {
    /// The curve with its start and its end moved, and each point between by its share. Nil if that distorts it much.
    func sheared(_ first: XYPosition, _ last: XYPosition) -> EdgeRoute? {
        let mostDistortion = 0.3
        let chord = path.end - path.start
        let change = last - first
        guard change.length > 1e-6 else { return mapPoints { $0 + first } }
        let square = chord.dot(chord)
        guard abs(chord.cross(change)) < mostDistortion * square || chord.unit.dot(change.unit) > 0.7,
            chord.dot(change) > -mostDistortion * square
        else { return nil }
        return mapPoints { $0 + first + change * (($0 - path.start).dot(chord) / square).clamped(0, 1) }
    }

    /// The same for a square line, whose longest run along each axis takes up the difference.
    func withRunsStretched(_ first: XYPosition, _ last: XYPosition) -> EdgeRoute? {
        let points = [path.start] + path.segments.map(\.end)
        /// The shift of each coordinate along one axis.
        func shifts(along axis: (XYPosition) -> Double) -> ((Double) -> Double)? {
            let (from, to, change) = (axis(path.start), axis(path.end), axis(last) - axis(first))
            let (near, far) = (axis(first), axis(last))
            guard abs(change) > 1e-6 else { return { _ in near } }
            let between = points.map(axis).filter { (min(from, to)...max(from, to)).contains($0) }.sorted()
            guard let (low, high) = zip(between, between.dropFirst()).max(by: { $0.1 - $0.0 < $1.1 - $1.0 }),
                high - low > 1, (to > from ? change : -change) > (low - high) / 2
            else { return nil }
            return { ($0 < (low + high) / 2) == (from < to) ? near : far }
        }
        guard let across = shifts(along: \.x), let down = shifts(along: \.y) else { return nil }
        return mapPoints { $0 + XYPosition(x: across($0.x), y: down($0.y)) }
    }
}
