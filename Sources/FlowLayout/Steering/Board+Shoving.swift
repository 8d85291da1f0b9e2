import FlowModel

extension Board {
    /// Moves some nodes one way, with whatever they would run into. Groups grow round their members.
    ///
    /// All go equally far, so those that move together keep their picture.
    ///
    /// - Parameters:
    ///   - seeds: The nodes that must move.
    ///   - side: The way that they go.
    ///   - distance: How far, at least.
    ///   - followers: Further nodes that must go with one that moves.
    /// - Returns: Nil if a fixed node would have to move.
    func shove(_ seeds: [Int], toward side: Position, by distance: Double, followers: (Int) -> [Int] = { _ in [] })
        -> Move?
    {
        let shift = side.normal * step(covering: distance)
        var changed: [Int: FlowRect] = [:]
        var moved = Set<Int>()
        var waiting = seeds
        while let node = waiting.popLast() {
            guard !moved.contains(node) else { continue }
            guard !isFixed[node] else { return nil }
            for member in subtree(of: node) where isPlaced[member] {
                changed[member] = frames[member].offset(by: shift)
                if moved.insert(member).inserted { waiting += followers(member) }
            }
            var frame = frames[node].offset(by: shift)
            waiting += siblings(of: node, inTheWayOf: frame, toward: side)
            for group in problem.ancestors(of: node) {
                if let corner = innerCorner(of: group), (corner - frame.origin).dot(shift) < 0, shift.x + shift.y < 0 {
                    return nil
                }
                let present = changed[group] ?? frames[group]
                frame = self.frame(present, of: group, holding: frame)
                guard frame != present else { break }
                changed[group] = frame
                waiting += siblings(of: group, inTheWayOf: frame, toward: side)
            }
        }
        return changed.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    }

    /// The siblings that lie ahead of a node, and that it would reach or come too close to on its way to a frame.
    func siblings(of node: Int, inTheWayOf frame: FlowRect, toward side: Position) -> [Int] {
        let swept = frames[node].union(frame)
        let reach = swept.union(swept.offset(by: side.normal * (spacing - leastGap))).expanded(by: leastGap - 0.01)
        var found: [Int] = []
        forEachNode(in: reach) { other in
            let gap = FlowDirection(leaving: side).gap(from: frames[node], to: frames[other])
            let isSibling = other != node && problem.nodes[other].parent == problem.nodes[node].parent
            let isReached = frames[other].intersects(frame) && !frames[other].intersects(frames[node])
            if isSibling, gap >= -0.01 || isReached { found.append(other) }
        }
        return found
    }
}
