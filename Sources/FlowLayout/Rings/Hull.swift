import FlowModel

/// A convex polygon round some nodes, which stands in for them while they are turned and moved as one.
struct Hull {
    private(set) var corners: [XYPosition]

    private static let mostCorners: Int = 64
    private static let octagon: [XYPosition] = polygon(sides: 8)
    private static let headings: [XYPosition] = (0..<32).map { XYPosition(turns: Double($0) / 32) }

    /// An octagon round a circle at the origin.
    init(radius: Double) { corners = Self.octagon.map { $0 * radius } }

    /// The hull of some points, by the monotone chain (Andrew, 1979).
    init(of points: [XYPosition]) {
        func chain(_ points: some Sequence<XYPosition>) -> ArraySlice<XYPosition> {
            var chain: [XYPosition] = []
            for point in points {
                while chain.count > 1, case let before = chain[chain.count - 2],
                    (chain[chain.count - 1] - before).cross(point - before) <= 0
                {
                    chain.removeLast()
                }
                chain.append(point)
            }
            return chain.dropLast()
        }
        let sorted = points.sorted { ($0.x, $0.y) < ($1.x, $1.y) }
        corners = Array(chain(sorted) + chain(sorted.reversed()))
        if corners.count > Self.mostCorners { coarsen() }
    }

    /// Takes the polygon of a few even directions that lies round this one.
    private mutating func coarsen() {
        let sides = Self.headings.map { heading in (heading, corners.lazy.map(heading.dot).max() ?? 0) }
        corners = zip(sides, sides.dropFirst() + [sides[0]]).map { side, next in
            (side.0.perpendicular * next.1 - next.0.perpendicular * side.1) * (1 / side.0.cross(next.0))
        }
    }

    private static func polygon(sides: Int) -> [XYPosition] {
        let corner = 1 / XYPosition(turns: 0.5 / Double(sides)).x
        return (0..<sides).map { XYPosition(turns: (Double($0) + 0.5) / Double(sides)) * corner }
    }
}

extension Sequence<XYPosition> {
    /// The angles from the x axis between which the points are seen from the origin.
    var view: ClosedRange<Double> {
        var low = 0.0
        var high = 0.0
        for point in self {
            let turns = point.turns
            low = Swift.min(low, turns)
            high = Swift.max(high, turns)
        }
        return low...high
    }
}

extension ClosedRange<Double> {
    var width: Double { upperBound - lowerBound }
}
