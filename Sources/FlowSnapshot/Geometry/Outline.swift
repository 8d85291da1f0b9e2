import FlowLayout
import FlowModel
import FlowRender

/// A node's real outline as a polygon, which may be concave.
struct Outline {
    private let frame: FlowRect
    /// The last is the first again.
    private let corners: [XYPosition]

    init(_ node: SceneNode) { self.init(node.exactShape, in: node.frame, cornerRadius: node.cornerRadius) }

    init(_ shape: FlowShape, in frame: FlowRect, cornerRadius: Double = 0) {
        self.frame = frame
        corners = shape.outline(in: frame, cornerRadius: cornerRadius).flattened(steps: 4)
    }

    /// Whether the two reach into each other by more than `depth`.
    func overlaps(_ other: Outline, by depth: Double) -> Bool {
        func enters(_ a: Outline, _ b: Outline) -> Bool {
            zip(a.corners, a.corners.dropFirst()).contains { b.isEntered(from: $0, to: $1, by: depth) }
        }
        // Outlines that coincide enter each other nowhere, but share their middles.
        return [frame.center, other.frame.center].contains { holds($0, by: depth) && other.holds($0, by: depth) }
            || enters(self, other) || enters(other, self)
    }

    /// Whether some part of a line lies deeper inside than `depth`.
    func isEntered(from start: XYPosition, to end: XYPosition, by depth: Double) -> Bool {
        guard let inFrame = frame.expanded(by: -depth).clip(from: start, to: end) else { return false }
        // The outline cuts the line into pieces that are each wholly inside or outside.
        let way = end - start
        let cuts = zip(corners, corners.dropFirst()).compactMap { from, to -> Double? in
            let turn = way.cross(to - from)
            guard turn != 0, (0...1).contains((from - start).cross(way) / turn) else { return nil }
            return (from - start).cross(to - from) / turn
        }
        let stops = ([inFrame.lowerBound, inFrame.upperBound] + cuts.filter(inFrame.contains)).sorted()
        return zip(stops, stops.dropFirst()).contains { low, high in
            [0.5, 0, 1, 0.25, 0.75].contains { holds(start + way * (low + (high - low) * $0), by: depth) }
        }
    }

    private func holds(_ point: XYPosition, by depth: Double) -> Bool {
        corners.polygonContains(point) && corners.polylineDistance(to: point) > depth
    }
}
