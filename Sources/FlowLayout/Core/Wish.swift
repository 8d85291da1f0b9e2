import FlowModel

/// Where something would like to be along a line.
struct Wish {
    /// A firm wish gives way only to another.
    static let firm: Double = 100

    var place: Double
    var weight: Double = 1
}

extension [Wish] {
    /// The places nearest to the wishes that keep their order and are `pitch` apart, or as far as the range allows.
    ///
    /// Neighbours that are too close are pooled, and a pool lies at the mean of its wishes (Ayer and others, 1955).
    func spread(within range: ClosedRange<Double>, pitch wanted: Double) -> [Double] {
        guard !isEmpty else { return [] }
        let pitch = Swift.min(wanted, (range.upperBound - range.lowerBound) / Double(Swift.max(1, count - 1)))
        var pools: [(start: Double, weight: Double, count: Int)] = []
        for (index, wish) in enumerated() {
            var pool = (start: wish.place - pitch * Double(index), weight: wish.weight, count: 1)
            while let last = pools.last, last.start > pool.start {
                let weight = last.weight + pool.weight
                let isLastFirm = last.weight >= Wish.firm
                let start =
                    isLastFirm == (pool.weight >= Wish.firm)
                    ? (last.start * last.weight + pool.start * pool.weight) / weight
                    : isLastFirm ? last.start : pool.start
                pool = (start, weight, last.count + pool.count)
                pools.removeLast()
            }
            pools.append(pool)
        }
        let latest = range.upperBound - pitch * Double(count - 1)
        var places: [Double] = []
        places.reserveCapacity(count)
        for pool in pools {
            let start = pool.start.clamped(range.lowerBound, latest)
            for _ in 0..<pool.count { places.append(start + pitch * Double(places.count)) }
        }
        return places
    }
}
