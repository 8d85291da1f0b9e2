import FlowModel

/// Places each node on the side of its neighbour that their edge names. A group is laid out first, and then counts as one box.
struct SidedLayout {
    /// An edge as one of the two members of a group sees it.
    private struct Tie {
        /// The member that it leads to, and the nodes at its two ends, which may lie inside the members.
        let other: Int
        let near: Int
        let far: Int
        /// Where the other lies: -1, 0 or 1 on each axis.
        let way: XYPosition
        let label: FlowSize
    }

    private static let gap: Double = 52
    /// Between boxes that no edge joins.
    private static let spacing: Double = 28
    private static let tallestColumn: Int = 6
    /// How much wider than a square the rows of loose parts are.
    private static let widthOverSquare: Double = 1.4
    /// Edges pass between a group's border and its members.
    private static let extraPadding: Double = 6

    /// While a group is being laid out, its members' frames are relative to it.
    private(set) var frames: [FlowRect]
    private let problem: Problem
    private var ties: [[Tie]]
    private var isPlaced: [Bool]
    /// For each group, how many more edges leave it at its sides than at its top and bottom.
    private var leanings: [Int]

    init(_ problem: Problem) {
        self.problem = problem
        let boxes = problem.nodes.filter { !$0.isGroup && !$0.shape.isSymbol }.map(\.size)
        let common = FlowSize(width: boxes.map(\.width).max() ?? 0, height: boxes.map(\.height).max() ?? 0)
        // A junction takes the height of a row, so that what hangs from it lines up.
        frames = problem.nodes.map {
            FlowRect(
                x: 0, y: 0, width: $0.shape.isSymbol ? $0.size.width : common.width,
                height: max($0.size.height, common.height))
        }
        leanings = problem.nodes.map { _ in 0 }
        ties = problem.nodes.map { _ in [] }
        isPlaced = problem.nodes.map { _ in false }
        for edge in problem.edges { tie(edge) }
        let children = problem.children
        for group in problem.nodes.indices.reversed() where problem.nodes[group].isGroup {
            let members = Array(children[group])
            let frame = problem.nodes[group].frame(
                around: place(members, inColumn: leanings[group] > 0).expanded(by: Self.extraPadding))
            for member in members { frames[member] = frames[member].offset(by: .zero - frame.origin) }
            frames[group] = FlowRect(origin: .zero, size: frame.size)
        }
        _ = place(Array(children[problem.nodes.count]), inColumn: false)
        for (node, box) in problem.nodes.enumerated() {
            if let parent = box.parent { frames[node] = frames[node].offset(by: frames[parent].origin) }
            if box.shape.isSymbol { frames[node] = FlowRect(center: frames[node].center, size: box.size) }
        }
    }

    private mutating func tie(_ edge: Problem.Connector) {
        let (source, target) = (edge.source.node, edge.target.node)
        let group = problem.commonGroup(problem.nodes[source].parent, problem.nodes[target].parent)
        let (from, to) = (problem.member(of: group, holding: source), problem.member(of: group, holding: target))
        guard from != to else { return }
        for end in [edge.source, edge.target] {
            for holder in problem.ancestors(of: end.node).prefix(while: { $0 != group }) {
                leanings[holder] += end.side?.isLateral == true ? 1 : -1
            }
        }
        let leaving = edge.source.side ?? .right
        let sum = leaving.normal - (edge.target.side ?? .left).normal
        // Two ends on one side need their nodes abreast.
        let way =
            sum == .zero
            ? (leaving.isLateral ? Position.bottom : .right).normal : sum * (1 / max(abs(sum.x), abs(sum.y)))
        ties[from].append(Tie(other: to, near: source, far: target, way: way, label: edge.label ?? .zero))
        ties[to].append(Tie(other: from, near: target, far: source, way: .zero - way, label: edge.label ?? .zero))
    }

    /// Places the members of one group, and returns the box round them.
    private mutating func place(_ members: [Int], inColumn: Bool) -> FlowRect {
        let ranks = ranks(of: members)
        var parts: [(members: [Int], frame: FlowRect)] = []
        for start in members where !isPlaced[start] {
            let part = grow(from: start, ranks: ranks)
            parts.append((part, FlowRect(enclosing: part.map { frames[$0] }) ?? .zero))
        }
        // Parts that no edge joins stand in rows in written order, or in a column if edges reach them from the side.
        let area = parts.reduce(0) { $0 + ($1.frame.width + Self.spacing) * ($1.frame.height + Self.spacing) }
        let width = parts.reduce(
            inColumn && parts.count <= Self.tallestColumn ? 0 : Self.widthOverSquare * area.squareRoot()
        ) {
            max($0, $1.frame.width)
        }
        var corner = XYPosition.zero
        var bounds = FlowRect.zero
        for (part, frame) in parts {
            if corner.x > 0, corner.x + frame.width > width { corner = XYPosition(x: 0, y: bounds.maxY + Self.spacing) }
            for member in part { frames[member] = frames[member].offset(by: corner - frame.origin) }
            bounds = bounds.union(FlowRect(origin: corner, size: frame.size))
            corner.x += frame.width + Self.spacing
        }
        return bounds
    }

    /// The longest chain of members that lies left of each, and above it. A cycle counts as no chain.
    private func ranks(of members: [Int]) -> [Int: XYPosition] {
        var ranks = Dictionary(uniqueKeysWithValues: members.map { ($0, XYPosition.zero) })
        for axis in [\XYPosition.x, \XYPosition.y] {
            var waiting = Dictionary(
                uniqueKeysWithValues: members.map { ($0, ties[$0].count { $0.way[keyPath: axis] < 0 }) })
            var ready = members.filter { waiting[$0] == 0 }[...]
            while let node = ready.popFirst() {
                for tie in ties[node] where tie.way[keyPath: axis] > 0 {
                    let rank = ranks[node, default: .zero][keyPath: axis] + 1
                    ranks[tie.other, default: .zero][keyPath: axis] = max(
                        ranks[tie.other, default: .zero][keyPath: axis], rank)
                    waiting[tie.other, default: 0] -= 1
                    if waiting[tie.other] == 0 { ready.append(tie.other) }
                }
            }
        }
        return ranks
    }

    /// Places all that hangs together with a member. A tie that skips others of a chain waits for those.
    private mutating func grow(from start: Int, ranks: [Int: XYPosition]) -> [Int] {
        var placed: [Int] = []
        var (next, later) = ([start][...], [Int]()[...])
        var index = SpatialIndex(cellSize: 256, capacity: 16)
        // How far the last node with each wish had to go. The next need not search so near again.
        var reaches: [XYPosition: Double] = [:]
        while let node = next.popFirst() ?? later.popFirst() {
            guard !isPlaced[node] else { continue }
            if let (wish, way) = wish(for: node) {
                frames[node] = slide(wish, across: way, among: index, from: &reaches[wish.origin, default: 0])
            }
            isPlaced[node] = true
            placed.append(node)
            index.insert(node, in: frames[node])
            for tie in ties[node] where !isPlaced[tie.other] {
                let skip = ranks[tie.other, default: .zero] - ranks[node, default: .zero]
                if max(skip.x * tie.way.x, skip.y * tie.way.y) > 1 {
                    later.append(tie.other)
                } else {
                    next.append(tie.other)
                }
            }
            // An index does not grow, so a larger one takes over now and then.
            guard placed.count.nonzeroBitCount == 1, placed.count >= 16 else { continue }
            index = SpatialIndex(cellSize: 256, capacity: 2 * placed.count)
            for member in placed { index.insert(member, in: frames[member]) }
        }
        return placed
    }

    /// The middle of a node that is a member, or lies inside one, from that member's corner.
    private func anchor(of node: Int, in member: Int) -> XYPosition {
        let holders = sequence(first: node) { problem.nodes[$0].parent }.prefix { $0 != member }
        return holders.reduce(frames[node].center - frames[node].origin) { $0 + frames[$1].origin }
    }

    /// Past each placed neighbour on the side that their tie names, and else in line with the nearest of them.
    private func wish(for node: Int) -> (frame: FlowRect, way: XYPosition)? {
        let wishes = ties[node].filter { isPlaced[$0.other] }.map { tie -> (corner: XYPosition, way: XYPosition) in
            let (other, own, way) = (frames[tie.other], frames[node].size, XYPosition.zero - tie.way)
            var corner = other.origin + anchor(of: tie.far, in: tie.other) - anchor(of: tie.near, in: node)
            let isBent = way.x != 0 && way.y != 0
            let gap = FlowSize(
                width: Self.gap + tie.label.width, height: (isBent ? Self.spacing : Self.gap) + tie.label.height)
            if way.x != 0 { corner.x = way.x > 0 ? other.maxX + gap.width : other.x - gap.width - own.width }
            if isBent {
                corner.y += way.y * (frames[tie.far].height / 2 + frames[tie.near].height / 2 + gap.height)
            } else if way.y != 0 {
                corner.y = way.y > 0 ? other.maxY + gap.height : other.y - gap.height - own.height
            }
            return (corner, way)
        }
        guard let first = wishes.first else { return nil }
        let lead =
            wishes.filter { $0.way == first.way }.max { $0.corner.dot(first.way) < $1.corner.dot(first.way) } ?? first
        var corner = lead.corner
        for axis in [\XYPosition.x, \XYPosition.y] {
            // Straight ties along the other axis may contradict the lead, and then give way.
            let bound = wishes.filter { $0.way[keyPath: axis] != 0 && $0.way.dot(lead.way) > 0 }
            guard let sign = (lead.way[keyPath: axis] != 0 ? lead : bound.first)?.way[keyPath: axis] else { continue }
            let limits = bound.filter { $0.way[keyPath: axis] == sign }.map { $0.corner[keyPath: axis] * sign }
            corner[keyPath: axis] = sign * limits.reduce(corner[keyPath: axis] * sign, max)
        }
        return (FlowRect(origin: corner, size: frames[node].size), lead.way)
    }

    /// The nearest free place across the way that a node lies from its neighbour, by turns after and before the wish.
    private func slide(_ wish: FlowRect, across way: XYPosition, among index: SpatialIndex, from reached: inout Double)
        -> FlowRect
    {
        let axis = (way.x == 0 ? Position.right : .bottom).normal
        let signs = way.x != 0 && way.y != 0 ? [way.y] : [1, -1]
        let tries = signs.map { sign in
            var frame = wish.offset(by: axis * (sign * reached))
            while let blocker = index.first(
                near: frame.expanded(by: Self.spacing),
                where: { frames[$0].intersects(frame.expanded(by: Self.spacing - 1)) })
            {
                let reach =
                    (wish.size.reach(along: axis) + frames[blocker].size.reach(along: axis) + Self.spacing) * sign
                frame = frame.offset(by: axis * ((frames[blocker].center - frame.center).dot(axis) + reach))
            }
            return frame
        }
        let best = tries.min { $0.origin.distance(to: wish.origin) < $1.origin.distance(to: wish.origin) - 0.5 } ?? wish
        reached = best.origin.distance(to: wish.origin)
        return best
    }
}
