import FlowModel

/// What an edge's end aims at where that leaves a choice of sides: a cell, or a compass point of a cell or of the node.
struct Aim: Sendable {
    /// A cell this near to its node's border counts as lying on it.
    static let borderSlack: Double = 8
    /// How far from a cell's corner a way through the node meets it.
    private static let wayInset: Double = 5
    /// How much the side of the flow is preferred to one that faces the other node, as a cosine.
    private static let flowBonus: Double = 1

    let edge: Int
    /// 0 for the source, 1 for the target.
    let end: EdgeEnd
    /// From the node's top left corner. Nil for the whole node.
    let cell: FlowRect?
    let point: CompassPoint?

    /// The side of the node to use, and the distance from its middle.
    ///
    /// - Parameters:
    ///   - node: The node that the end is on.
    ///   - flow: The side that faces the way of the layout, if there is one.
    ///   - other: The middle of the edge's other node, from this node's top left corner, if that is known.
    func choose(on node: Problem.Box, flow: Position?, facing other: XYPosition?) -> (side: Position, offset: Double) {
        let frame = FlowRect(origin: .zero, size: node.size)
        let heading = other.map { ($0 - (cell ?? frame).center).unit } ?? XYPosition(x: 0.1, y: 0.1)
        func worth(_ side: Position) -> Double {
            let isAhead = flow.map { other == nil || heading.dot($0.normal) > 0 } ?? false
            let bonus =
                side == flow && isAhead ? Self.flowBonus : side == flow?.opposite && isAhead ? -Self.flowBonus : 0
            // A way through the node is the last resort, and the shorter the better.
            let depth = depth(on: side, of: frame)
            return side.normal.dot(heading) + bonus - (depth > Self.borderSlack ? 4 + depth / 16 : 0)
        }
        let side = (point?.sides ?? Position.allCases).max { worth($0) < worth($1) } ?? .bottom
        let offset = target(on: side, of: node) - frame.center
        return (side, (side.isLateral ? offset.y : offset.x).roundedToHalves)
    }

    /// How far inside a side of its node the cell lies.
    func depth(on side: Position, of frame: FlowRect) -> Double {
        cell.map { (frame.point(on: side) - frame.origin - $0.point(on: side)).dot(side.normal) } ?? 0
    }

    private func target(on side: Position, of node: Problem.Box) -> XYPosition {
        let frame = FlowRect(origin: .zero, size: node.size)
        let box = cell ?? frame
        guard let sides = point?.sides, sides.count == 2 else {
            // A way through other cells keeps to the padding, clear of their text.
            let isDeep = point == nil && depth(on: side, of: frame) > Self.borderSlack
            return box.point(
                on: side, offset: isDeep ? min(0, Self.wayInset - (side.isLateral ? box.height : box.width) / 2) : 0)
        }
        // Just short of the corner, where the end is still plainly this cell's.
        let inner = box.expanded(by: -min(3, box.width / 2, box.height / 2))
        let corner = XYPosition(x: inner.point(on: sides[1]).x, y: inner.point(on: sides[0]).y)
        guard cell == nil, !node.shape.isBox else { return corner }
        let outside = XYPosition(x: frame.point(on: sides[1]).x, y: frame.point(on: sides[0]).y)
        return node.shape.hit(from: outside, heading: (frame.center - outside).unit, in: frame)
    }
}

extension Problem {
    /// Gives each aimed end its side and point, and returns whether any changed.
    ///
    /// - Parameters:
    ///   - frames: Where the nodes are, if that is known yet.
    ///   - directions: The way of the layout at each node, if there is one.
    @discardableResult
    mutating func takeAim(frames: [FlowRect]?, directions: [FlowDirection]?) -> Bool {
        var hasChanged = false
        for aim in aims {
            let node = edges[aim.edge][aim.end].node
            let other = edges[aim.edge][aim.end.opposite].node
            let flow = directions.map { aim.end == .source ? $0[node].sourceSide : $0[node].targetSide }
            // A loop keeps beside the flow, where it is in no other edge's way.
            let beside = directions?[node].sourceSide.isLateral == true ? Position.bottom : .right
            let (side, offset) =
                node == other
                ? aim.choose(on: nodes[node], flow: beside, facing: nil)
                : aim.choose(on: nodes[node], flow: flow, facing: frames.map { $0[other].center - $0[node].origin })
            hasChanged = hasChanged || edges[aim.edge][aim.end].side != side
            edges[aim.edge][aim.end].side = side
            edges[aim.edge][aim.end].offset = offset
        }
        if hasChanged { rankHandles() }
        return hasChanged
    }

    /// Gives each aimed end its side and point, among nodes that stay where they are.
    mutating func takeAim(among frames: [FlowRect]) {
        guard !aims.isEmpty else { return }
        let direction = prevailingDirection(among: frames)
        takeAim(frames: frames, directions: nodes.map { _ in direction })
    }

    /// Whether a route's tip still meets what an aimed end aims at.
    func isOnTarget(_ tip: XYPosition, of aim: Aim, in frame: FlowRect) -> Bool {
        guard let cell = aim.cell else { return nodes[edges[aim.edge][aim.end].node].shape.touches(tip, in: frame) }
        return cell.offset(by: frame.origin).expanded(by: Aim.borderSlack + 1).contains(tip)
    }
}

extension Drawing {
    /// Carries the routes that aim at a cell deep inside their node on to that cell.
    mutating func extendRoutesToCells(of problem: Problem) {
        for aim in problem.aims {
            let end = problem.edges[aim.edge][aim.end]
            guard let cell = aim.cell, let side = end.side, let offset = end.offset else { continue }
            let frame = frames[end.node]
            let depth = aim.depth(on: side, of: frames[end.node])
            guard depth > Aim.borderSlack, cell.width > 0 else { continue }
            var path = routes[aim.edge].path.leading(to: aim.end)
            path.addLine(to: frame.point(on: side, offset: offset) - side.normal * depth)
            routes[aim.edge].path = path.leading(to: aim.end)
        }
    }
}
