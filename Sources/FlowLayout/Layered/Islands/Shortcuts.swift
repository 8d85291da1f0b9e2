import FlowModel

/// Straight ways from the members of an island to its border.
///
/// An edge that follows an island's own direction to the border has to turn outside, and the picture becomes a
/// staircase. So it takes the side that faces the outer flow wherever nothing lies between.
struct Shortcuts {
    /// The test is quadratic, and an island with more edges than this would have few that are clear.
    static let most: Int = 64
    private static let pitch: ClosedRange<Double> = 6...14
    private static let clearance: Double = 6

    let contents: Problem
    let drawing: Drawing

    /// For ends that state their side, the point on the node from which the way is clear, or nil.
    func starts(of ends: [Problem.End]) -> [XYPosition?] {
        guard !ends.isEmpty else { return [] }
        let bounds = drawing.bounds(of: contents)
        let lines = drawing.routes.map { $0.path.flattened() }
        return ends.indices.map { index in
            let end = ends[index]
            guard let side = end.side, let offset = end.offset ?? offset(of: index, among: ends, on: side) else {
                return nil
            }
            // A group's way could lie on that of one of its members.
            if ends.contains(where: { $0.side == side && contents.isAncestor(end.node, of: $0.node) }) { return nil }
            let start = drawing.frames[end.node].point(on: side, offset: offset)
            let beyond = start + side.normal * (bounds.width + bounds.height + 2 * Self.clearance)
            let way = FlowRect(spanning: start + side.normal * (Self.clearance + 1), beyond)
            return isClear(way.expanded(by: Self.clearance), from: end.node, lines: lines) ? start : nil
        }
    }

    /// Spreads the ends that share a side, or gives nil if it is too short for them.
    private func offset(of index: Int, among ends: [Problem.End], on side: Position) -> Double? {
        let node = ends[index].node
        let sharing = ends.indices.filter { ends[$0].node == node && ends[$0].side == side }
        guard sharing.count > 1 else { return 0 }
        let pitch = min(2 * contents.nodes[node].portReach(on: side) / Double(sharing.count - 1), Self.pitch.upperBound)
        guard pitch >= Self.pitch.lowerBound, sharing.allSatisfy({ ends[$0].offset == nil }) else { return nil }
        return pitch.rounded(.down) * (Double(sharing.count { $0 < index }) - Double(sharing.count - 1) / 2)
    }

    private func isClear(_ way: FlowRect, from node: Int, lines: [[XYPosition]]) -> Bool {
        for (other, frame) in drawing.frames.enumerated() {
            let obstacle = contents.isAncestor(other, of: node) ? contents.nodes[other].titleBox(in: frame) : frame
            if obstacle?.intersects(way) == true { return false }
        }
        for (edge, line) in lines.enumerated() {
            if line.polylineMeets(way) { return false }
            if drawing.labelBox(ofEdge: edge, in: contents)?.intersects(way) == true { return false }
        }
        return true
    }
}
