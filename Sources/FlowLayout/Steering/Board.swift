import FlowModel

/// Nodes that take their places one after another, each clear of those beside it and inside its groups.
struct Board {
    /// The frames that change together, by node.
    typealias Move = [(node: Int, frame: FlowRect)]

    let problem: Problem
    let children: Buckets
    let grid: SnapGrid?
    /// The room that a node is given, and the least that it is left with.
    let spacing: Double
    let leastGap: Double
    private(set) var frames: [FlowRect]
    private(set) var isPlaced: [Bool]
    /// The nodes that must not move. Such a group may still grow to the right and down.
    var isFixed: [Bool]
    /// It also lists a node where it once was, so each find is checked against `frames`.
    private var index: SpatialIndex

    init(_ problem: Problem, options: LayoutOptions, grid: SnapGrid?) {
        self.problem = problem
        self.grid = grid
        children = problem.children
        spacing = max(1, options.nodeSpacing)
        leastGap = options.method == .layered ? min(spacing, options.layerSpacing) / 2 : spacing / 8
        frames = problem.nodes.map { FlowRect(origin: .zero, size: $0.size) }
        isPlaced = frames.map { _ in false }
        isFixed = isPlaced
        index = SpatialIndex(fitting: frames, others: frames.count)
    }

    mutating func set(_ node: Int, to frame: FlowRect) {
        frames[node] = frame
        isPlaced[node] = true
        index.insert(node, in: frame)
    }

    mutating func apply(_ move: Move) {
        for (node, frame) in move { set(node, to: frame) }
    }

    /// A node and all that it holds, parents first.
    func subtree(of node: Int) -> [Int] {
        var nodes = [node]
        var next = 0
        while next < nodes.count {
            nodes += children[nodes[next]]
            next += 1
        }
        return nodes
    }

    /// Calls `body` for the placed nodes that overlap a box, for some more than once.
    func forEachNode(in box: FlowRect, _ body: (Int) -> Void) {
        index.forEach(near: box) { if frames[$0].intersects(box) { body($0) } }
    }

    /// The first placed member of a group, or of the top level, that overlaps a box.
    func member(of group: Int?, in box: FlowRect, besides node: Int? = nil) -> Int? {
        index.first(near: box) { $0 != node && problem.nodes[$0].parent == group && frames[$0].intersects(box) }
    }

    func snapped(_ frame: FlowRect, of node: Int) -> FlowRect { grid?.snapped(frame, of: node) ?? frame }

    /// A distance that keeps a node on the grid.
    func step(covering length: Double) -> Double { grid?.covering(length) ?? length }

    /// A group's frame once it also holds a box.
    func frame(_ frame: FlowRect, of group: Int, holding box: FlowRect) -> FlowRect {
        let node = problem.nodes[group]
        let needed = FlowRect(
            x: box.x - node.padding, y: box.y - node.headerHeight, width: box.width + 2 * node.padding,
            height: box.height + node.headerHeight + node.footerHeight)
        guard !frame.expanded(by: 0.01).contains(needed) else { return frame }
        let grown = frame.union(grid?.covering(needed) ?? needed)
        return isFixed[group] ? FlowRect(spanning: frame.origin, XYPosition(x: grown.maxX, y: grown.maxY)) : grown
    }

    /// The top left corner that the members of a fixed group must keep within.
    func innerCorner(of group: Int?) -> XYPosition? {
        guard let group, isFixed[group] else { return nil }
        return frames[group].origin + XYPosition(x: problem.nodes[group].padding, y: problem.nodes[group].headerHeight)
    }

    /// How a group and those round it grow to hold a box.
    func growth(of group: Int?, holding box: FlowRect) -> Move {
        var move: Move = []
        var current = group
        while let group = current {
            let grown = frame(frames[group], of: group, holding: move.last?.frame ?? box)
            guard grown != frames[group] else { break }
            move.append((group, grown))
            current = problem.nodes[group].parent
        }
        return move
    }

    /// Whether a box can join a group: clear of its members, and with room for the groups to grow round it.
    func hasRoom(for box: FlowRect, in group: Int?) -> Bool {
        if let corner = innerCorner(of: group), box.x < corner.x - 0.01 || box.y < corner.y - 0.01 { return false }
        return member(of: group, in: box.expanded(by: leastGap - 0.01)) == nil
            && growth(of: group, holding: box).allSatisfy { group, grown in
                !reachesSibling(group, growingTo: grown)
            }
    }

    /// Whether a group would touch a sibling, or come close to one, that it does not yet.
    private func reachesSibling(_ group: Int, growingTo grown: FlowRect) -> Bool {
        index.contains(near: grown.expanded(by: leastGap)) { other in
            other != group && problem.nodes[other].parent == problem.nodes[group].parent
                && [0, leastGap / 2].contains { margin in
                    let near = frames[other].expanded(by: margin)
                    return near.intersects(grown) && !near.intersects(frames[group])
                }
        }
    }

    /// The pairs of fixed siblings that overlap, of which one is pinned or holds a pin.
    var overlapsOfFixedNodes: [(node: Int, other: Int)] {
        let isPinned = problem.includingAncestors(problem.nodes.map(\.isPinned))
        return frames.indices.filter { isPinned[$0] }.compactMap { node in
            let inner = frames[node].expanded(by: -0.01)
            let other = index.first(near: inner) {
                $0 != node && isFixed[$0] && ($0 < node || !isPinned[$0])
                    && problem.nodes[$0].parent == problem.nodes[node].parent && frames[$0].intersects(inner)
            }
            return other.map { (node, $0) }
        }
    }
}
