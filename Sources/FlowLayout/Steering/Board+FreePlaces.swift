import FlowModel

extension Board {
    /// The most nodes that a box slides past one by one.
    private static let longestSlide: Int = 200
    /// How much worse it is to give way along the flow than across it, and against the flow than with it.
    private static let costAlongFlow: Double = 3
    private static let costAgainstFlow: Double = 12

    /// The place nearest to a wish at which a box can join a group, or nil if the group has no room.
    ///
    /// - Parameters:
    ///   - wish: The box, which only moves by whole cells of the grid.
    ///   - group: Nil for the top level.
    ///   - flow: The way of the layout. A box gives way across it if it can.
    func freePlace(near wish: FlowRect, in group: Int?, flow: FlowDirection?) -> FlowRect? {
        var start = wish
        if let corner = innerCorner(of: group) {
            start.x += step(covering: max(0, corner.x - wish.x))
            start.y += step(covering: max(0, corner.y - wish.y))
        }
        if hasRoom(for: start, in: group) { return start }
        let slides = [Position.bottom, .right, .top, .left].map { side in
            let place = slide(start, toward: side, in: group)
            let factor =
                side == flow?.sourceSide ? Self.costAlongFlow : side == flow?.targetSide ? Self.costAgainstFlow : 1
            return (place: place, cost: factor * place.origin.distance(to: start.origin))
        }
        if let best = slides.filter({ hasRoom(for: $0.place, in: group) }).min(by: { $0.cost < $1.cost }) {
            return best.place
        }
        // The group cannot grow that way, so any hole in it will do.
        let hole = group.map { FlowRect(center: frames[$0].center, size: start.size) } ?? start
        return [start, hole].lazy.compactMap { nearby($0, onGridOf: start) { hasRoom(for: $0, in: group) } }.first
    }

    /// The same, but beyond the group's other members if it has no room.
    func place(near wish: FlowRect, in group: Int?, flow: FlowDirection?) -> FlowRect {
        if let place = freePlace(near: wish, in: group, flow: flow) { return place }
        let corner = innerCorner(of: group) ?? wish.origin
        let shift = XYPosition(x: step(covering: corner.x - wish.x), y: step(covering: corner.y - wish.y))
        return slide(wish.offset(by: shift), toward: .bottom, in: group)
    }

    /// A place round a box that passes a test, a whole number of cells from `base`.
    func nearby(_ box: FlowRect, onGridOf base: FlowRect, tries: Int = 1500, where accepts: (FlowRect) -> Bool)
        -> FlowRect?
    {
        func onGrid(_ place: FlowRect) -> FlowRect {
            base.offset(by: XYPosition(x: step(covering: place.x - base.x), y: step(covering: place.y - base.y)))
        }
        return FreeSpace.search(from: box, step: spacing / 2, tries: tries) { accepts(onGrid($0)) }.map(onGrid)
    }

    /// The box moved one way until it is past each member of the group that it meets.
    func slide(_ start: FlowRect, toward side: Position, in group: Int?) -> FlowRect {
        var box = start
        func pass(_ obstacle: FlowRect) {
            let depth = (obstacle.point(on: side) - box.point(on: side.opposite)).dot(side.normal)
            box = box.offset(by: side.normal * step(covering: depth + spacing))
        }
        for _ in 0..<Self.longestSlide {
            guard let obstacle = member(of: group, in: box.expanded(by: leastGap - 0.01)) else { return box }
            pass(frames[obstacle])
        }
        let members = children[group ?? frames.count].lazy.filter { isPlaced[$0] }.map { frames[$0] }
        pass(FlowRect(enclosing: members) ?? box)
        return box
    }
}
