import FlowModel

/// Lets the overfull parts of a picture swell like a fluid, so that everything round them gives way smoothly and
/// neighbours stay neighbours. Pushing pairs apart cannot do that where there is simply too little room.
struct Decrowding {
    /// The area that each box needs, with its spacing.
    let areas: [Double]
    private static let fullness: Double = 0.7
    private static let mostCells: Double = 40

    /// Moves the points once, and returns whether any part was overfull.
    func swell(_ centers: inout [XYPosition]) -> Bool {
        guard let bounds = FlowRect(enclosing: centers.lazy.map { FlowRect(origin: $0, size: .zero) }) else {
            return false
        }
        let typical = (areas.reduce(0, +) / Double(areas.count)).squareRoot()
        let cell = max(3 * typical, max(bounds.width, bounds.height) / Self.mostCells, 1)
        let columns = Int(bounds.width / cell) + 2
        let count = columns * (Int(bounds.height / cell) + 2)
        func corner(_ index: Int) -> XYPosition {
            XYPosition(x: Double(index % columns), y: Double(index / columns)) * cell
        }
        /// The four corners of the cell round a point, each with its share of the point.
        func forEachCorner(of point: XYPosition, _ body: (Int, Double) -> Void) {
            let x = (point.x - bounds.x) / cell
            let y = (point.y - bounds.y) / cell
            let right = x - x.rounded(.down)
            let down = y - y.rounded(.down)
            let first = Int(y) * columns + Int(x)
            body(first, (1 - right) * (1 - down))
            body(first + 1, right * (1 - down))
            body(first + columns, (1 - right) * down)
            body(first + columns + 1, right * down)
        }

        var excess = [Double](repeating: -cell * cell, count: count)
        for (center, area) in zip(centers, areas) {
            forEachCorner(of: center) { excess[$0] += $1 * min(area, cell * cell / 4) / Self.fullness }
        }
        let sources = excess.indices.filter { excess[$0] > 0.1 * cell * cell }.map {
            (place: corner($0), area: excess[$0])
        }
        guard !sources.isEmpty else { return false }
        // Area that wells up at a point moves a ring of radius r outwards by area / 2πr. Half is taken at a time.
        let flow = (0..<count).map { index in
            sources.reduce(XYPosition.zero) { sum, source in
                let away = corner(index) - source.place
                return sum + away * (source.area / (4 * Double.pi * (away.dot(away) + cell * cell / 8)))
            }
        }
        for node in centers.indices {
            forEachCorner(of: centers[node]) { centers[node] = centers[node] + flow[$0] * $1 }
        }
        return true
    }
}
