import FlowLayout
import FlowModel

/// Finds each point's label a place near it that covers no point, no line and no other label.
struct PointLabels {
    private enum Obstacle {
        case box(FlowRect)
        case line(XYPosition, XYPosition)
    }

    private static let gap: Double = 4
    /// How much further than that a label may stand. From there a line leads to its point.
    private static let reaches: [Double] = [0, 12, 22, 34, 48, 66, 90, 120]
    /// In the order of preference: beside a point, above and below it, and then at its corners.
    private static let ways: [XYPosition] = [
        (1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1),
    ].map(point)
    /// Labels at one place that may fail before the next ones there no longer try.
    private static let mostFailures: Int = 2

    private var obstacles: [Obstacle] = []
    private var index: SpatialIndex
    private var failures: [XYPosition: Int] = [:]

    init(count: Int) { index = SpatialIndex(cellSize: 48, capacity: 4 * count + 16) }

    mutating func avoid(_ box: FlowRect) {
        index.insert(obstacles.count, in: box)
        obstacles.append(.box(box))
    }

    mutating func avoidLine(from start: XYPosition, to end: XYPosition) {
        index.insert(obstacles.count, from: start, to: end)
        obstacles.append(.line(start, end))
    }

    /// Nil if there is no room. A label lies wholly inside one of the areas.
    mutating func place(_ size: FlowSize, by center: XYPosition, radius: Double, inside areas: [FlowRect]) -> (
        frame: FlowRect, leader: (from: XYPosition, to: XYPosition)?
    )? {
        let spot = point((center.x / Self.gap).rounded(), (center.y / Self.gap).rounded())
        guard failures[spot, default: 0] < Self.mostFailures else { return nil }
        for reach in Self.reaches {
            for way in Self.ways {
                let tip = center + way.unit * (radius + Self.gap + reach)
                let centered = ChartCanvas.Anchor(x: (1 - way.x) / 2, y: (1 - way.y) / 2).frame(of: size, at: tip)
                for area in areas {
                    // A label above or below may slide sideways, to stay inside.
                    var frame = centered
                    if way.x == 0 { frame.x = frame.x.clamped(area.x, area.maxX - size.width) }
                    guard area.contains(frame), way.x != 0 || (frame.x...frame.maxX).contains(tip.x), isFree(frame)
                    else { continue }
                    let leader = (from: center + way.unit * (radius + 1), to: tip - way.unit * 2)
                    guard reach == 0 || isFree(from: leader.from, to: leader.to, of: center) else { continue }
                    avoid(frame)
                    if reach > 0 { avoidLine(from: leader.from, to: leader.to) }
                    return (frame, reach > 0 ? leader : nil)
                }
            }
        }
        failures[spot, default: 0] += 1
        return nil
    }

    private func isFree(_ frame: FlowRect) -> Bool {
        let area = frame.expanded(by: 1.5)
        return index.first(near: area) { number in
            switch obstacles[number] {
            case .box(let box): box.intersects(area)
            case .line(let start, let end): area.clip(from: start, to: end) != nil
            }
        } == nil
    }

    private func isFree(from start: XYPosition, to end: XYPosition, of center: XYPosition) -> Bool {
        index.first(along: start, end) { number in
            switch obstacles[number] {
            case .box(let box): !box.contains(center) && box.clip(from: start, to: end) != nil
            case .line(let a, let b):
                (b - a).cross(start - a) * (b - a).cross(end - a) < 0
                    && (end - start).cross(a - start) * (end - start).cross(b - start) < 0
            }
        } == nil
    }
}
