import FlowModel

/// The top or the bottom half of a node's outline, along which edges may end.
///
/// Points are relative to the node's middle, with y growing outwards. A place is a length along it from its left end.
struct Rim {
    private let points: [XYPosition]
    private let places: [Double]
    private let isBox: Bool

    var length: Double { places[places.count - 1] }

    init(of node: Problem.Box, facing side: Position) {
        let x = node.size.width / 2
        let y = node.size.height / 2
        var points =
            node.shape.isBox ? Self.box(x, y, isRounded: node.shape.kind == .rounded) : Self.half(of: node, side)
        if points.count < 2 { points = Self.box(x, y, isRounded: false) }
        var places: [Double] = []
        places.reserveCapacity(points.count)
        places.append(0)
        for (from, to) in zip(points, points.dropFirst()) {
            places.append(places[places.count - 1] + from.distance(to: to))
        }
        self.points = points
        self.places = places
        isBox = node.shape.isBox
    }

    /// Where a ray from inside leaves.
    func place(from start: XYPosition, heading: XYPosition) -> Double {
        func side(_ point: XYPosition) -> Double { (point - start).cross(heading) }
        guard let next = points.firstIndex(where: { side($0) >= 0 }) else { return length }
        guard next > 0 else { return 0 }
        let before = side(points[next - 1])
        let after = side(points[next])
        return places[next - 1] + (places[next] - places[next - 1]) * before / (before - after)
    }

    /// Where it is straight out from an x.
    func place(atX x: Double) -> Double { place(from: XYPosition(x: x, y: 0), heading: XYPosition(x: 0, y: 1)) }

    /// The point at a place, and the way that the outline faces there.
    func point(at place: Double) -> (point: XYPosition, normal: XYPosition) {
        func point(_ place: Double) -> XYPosition {
            let next = places.partitionPoint { $0 >= place }.clamped(1, points.count - 1)
            let step = places[next] - places[next - 1]
            return points[next - 1].moved(toward: points[next], by: step > 0 ? (place - places[next - 1]) / step : 0)
        }
        // Over a short stretch, so that a corner faces between its sides.
        let normal = (point(min(place + 2, length)) - point(max(place - 2, 0))).unit.perpendicular
        guard isBox else { return (point(place), normal) }
        // A head at a box's corner must not lie along the nearer side.
        let nearerSide: Position = abs(normal.x) <= abs(normal.y) ? .bottom : normal.x < 0 ? .left : .right
        return (point(place), nearerSide.normal)
    }

    private static func box(_ x: Double, _ y: Double, isRounded: Bool) -> [XYPosition] {
        let radius = isRounded ? min(8, x, y) : 0
        // The middle of a quarter circle lies this share of its radius inside the corner.
        let inset = 0.293 * radius
        return [
            XYPosition(x: -x, y: 0), XYPosition(x: -x, y: y - radius), XYPosition(x: inset - x, y: y - inset),
            XYPosition(x: radius - x, y: y), XYPosition(x: x - radius, y: y), XYPosition(x: x - inset, y: y - inset),
            XYPosition(x: x, y: y - radius), XYPosition(x: x, y: 0),
        ]
    }

    /// The longest run of the outline on one side of the middle.
    private static func half(of node: Problem.Box, _ side: Position) -> [XYPosition] {
        let frame = FlowRect(center: .zero, size: node.isTransposed ? node.size.transposed : node.size)
        let ring = node.shape.outline(in: frame).flattened(steps: 6).map { drawn in
            let point = node.isTransposed ? drawn.transposed : drawn
            return XYPosition(x: point.x, y: point.y * side.normal.y)
        }
        guard let first = ring.indices.min(by: { ring[$0].y < ring[$1].y }) else { return [] }
        let walk = ring[first...] + ring[...first]
        var runs: [[XYPosition]] = []
        for (from, to) in zip(walk, walk.dropFirst()) where from.y > 0 || to.y > 0 {
            func crossing() -> XYPosition { from.moved(toward: to, by: from.y / (from.y - to.y)) }
            if from.y <= 0 || runs.isEmpty { runs.append([from.y <= 0 ? crossing() : from]) }
            runs[runs.count - 1].append(to.y <= 0 ? crossing() : to)
        }
        guard let run = runs.max(by: { $0.polylineLength < $1.polylineLength }) else { return [] }
        return run[0].x <= run[run.count - 1].x ? run : run.reversed()
    }
}
