import FlowModel

/// Hands out places for boxes so that no two overlap.
struct FreeSpace {
    private var taken: [FlowRect] = []
    private var index: SpatialIndex
    private var extent: FlowRect?
    private let spacing: Double

    init(fitting boxes: [FlowRect], spacing: Double) {
        index = SpatialIndex(fitting: boxes)
        self.spacing = spacing
    }

    func isFree(_ box: FlowRect) -> Bool {
        let padded = box.expanded(by: spacing - 1e-6)
        return !index.contains(near: padded) { taken[$0].intersects(padded) }
    }

    mutating func occupy(_ box: FlowRect) {
        index.insert(taken.count, in: box)
        taken.append(box)
        extent = extent?.union(box) ?? box
    }

    /// Takes the free place that is about nearest to `box`.
    mutating func claim(near box: FlowRect) -> FlowRect {
        let step = max(2, min(box.width, box.height) / 4)
        let place =
            Self.search(from: box, step: step, where: isFree)
            ?? FlowRect(origin: XYPosition(x: (extent?.maxX ?? 0) + spacing, y: box.y), size: box.size)
        occupy(place)
        return place
    }

    /// Tries `box`, and then places on ever wider rings round it, from the radius `nearest` on.
    static func search(
        from box: FlowRect, step: Double, nearest: Double = 0, tries: Int = 1500, where accepts: (FlowRect) -> Bool
    )
        -> FlowRect?
    {
        if accepts(box) { return box }
        // Steps of the golden angle cover every direction evenly.
        let turn = XYPosition(x: -0.737_368_878_078_319_7, y: 0.675_490_294_261_523_8)
        var heading = XYPosition(x: 1, y: 0)
        var radius = max(step, nearest)
        for _ in 0..<tries {
            let shift = heading * radius
            let candidate = box.offset(by: XYPosition(x: shift.x.rounded(), y: shift.y.rounded()))
            if accepts(candidate) { return candidate }
            heading = turn * heading.x + turn.perpendicular * heading.y
            radius += max(step / 12, radius / 120)
        }
        return nil
    }
}
