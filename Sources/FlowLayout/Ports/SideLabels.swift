import FlowModel

/// Places the labels that stand beside an end of an edge or beside a node, each as near as there is room.
///
/// The places follow from the frames and routes alone, so a document need not store them.
struct SideLabels {
    /// The room between a label and the line or node that it belongs to.
    private static let gap: Double = 3
    /// The steps in which a label moves away from its end when the nearest place is taken.
    private static let step: Double = 6
    private static let mostSteps: Int = 24

    private var clutter: Clutter

    init(_ problem: Problem, drawing: Drawing) {
        clutter = Clutter(problem, frames: drawing.frames, keepsLines: true)
        for (edge, route) in drawing.routes.enumerated() {
            clutter.add(route.path, edge: edge)
            if let center = route.label, let size = problem.edges[edge].label {
                clutter.add(FlowRect(center: center, size: size))
            }
        }
    }

    /// The middle of a label at the start of a path.
    mutating func place(_ size: FlowSize, atStartOf path: FlowPath) -> XYPosition {
        let points = path.flattened()
        let steps = Int((points.polylineLength / 2 / Self.step).clamped(1, Double(Self.mostSteps)))
        let places = (0...steps).lazy.flatMap { step in
            let (point, direction) = points.station(at: Self.step * Double(step))
            func extent(along way: XYPosition) -> Double { (abs(way.x) * size.width + abs(way.y) * size.height) / 2 }
            let across = direction.perpendicular
            // To the right of the line or above it first, and clear of a head.
            let first = across.x - across.y > 0 ? across : across * -1
            let ahead = point + direction * (extent(along: direction) + Self.gap)
            return [first, first * -1].map { ahead + $0 * (extent(along: across) + 2 * Self.gap) }
        }
        return claim(size, among: Array(places))
    }

    /// The middle of a label beside a node.
    mutating func place(_ size: FlowSize, beside frame: FlowRect) -> XYPosition {
        let ways: [(Double, Double)] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1)]
        let places = ways.map { x, y in
            frame.center
                + XYPosition(
                    x: x * ((frame.width + size.width) / 2 + Self.gap),
                    y: y * ((frame.height + size.height) / 2 + Self.gap))
        }
        return claim(size, among: places)
    }

    private mutating func claim(_ size: FlowSize, among centers: [XYPosition]) -> XYPosition {
        let boxes = centers.map { FlowRect(center: $0, size: size) }
        func isFree(_ box: FlowRect, avoidsLines: Bool) -> Bool {
            clutter.isFree(box, for: -1, margin: Self.gap - 1, avoidsLines: avoidsLines)
        }
        let box =
            boxes.first { isFree($0, avoidsLines: true) } ?? boxes.first { isFree($0, avoidsLines: false) }
            ?? FreeSpace.search(from: boxes[0], step: 4) { isFree($0, avoidsLines: false) } ?? boxes[0]
        clutter.add(box)
        return box.center.roundedToHundredths
    }
}
