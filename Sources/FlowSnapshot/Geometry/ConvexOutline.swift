import FlowModel
import FlowRender

/// A node's real outline as a polygon. Every shape is convex, which keeps the tests simple.
struct ConvexOutline {
    private let corners: [XYPosition]
    /// Each side as its outward normal and its distance from the origin along that.
    private let sides: [(normal: XYPosition, offset: Double)]

    init(_ node: SceneNode) { self.init(node.shape, in: node.frame, cornerRadius: node.cornerRadius) }

    init(_ shape: NodeShape, in frame: FlowRect, cornerRadius: Double = 0) {
        corners = shape.outline(in: frame, cornerRadius: cornerRadius).flattened(steps: 4)
        sides = zip(corners, corners.dropFirst()).filter { $0.distance(to: $1) > 1e-6 }.map { start, end in
            let normal = (end - start).unit.perpendicular
            let outward = normal.dot(start - frame.center) < 0 ? normal * -1 : normal
            return (outward, outward.dot(start))
        }
    }

    /// Whether the two reach into each other by more than `depth`, by the separating axis theorem.
    func overlaps(_ other: ConvexOutline, by depth: Double) -> Bool {
        func separates(_ a: ConvexOutline, _ b: ConvexOutline) -> Bool {
            a.sides.isEmpty
                || a.sides.contains { side in b.corners.allSatisfy { side.normal.dot($0) >= side.offset - depth } }
        }
        return !separates(self, other) && !separates(other, self)
    }

    /// Whether some part of a line lies deeper inside than `depth`, by Cyrus and Beck's clipping.
    func isEntered(from start: XYPosition, to end: XYPosition, by depth: Double) -> Bool {
        var (low, high) = (0.0, 1.0)
        for side in sides {
            let (room, approach) = (side.offset - depth - side.normal.dot(start), side.normal.dot(end - start))
            if approach > 0 { high = min(high, room / approach) }
            if approach < 0 { low = max(low, room / approach) }
            if approach == 0, room <= 0 { return false }
        }
        return !sides.isEmpty && low < high
    }
}
