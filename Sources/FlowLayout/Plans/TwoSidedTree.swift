import FlowModel

/// A tidy tree about its root. Branches run down the right side in written order, and then down the left.
struct TwoSidedTree {
    /// Between two leaves, and between two branches that have more.
    private static let leafGap: Double = 6
    private static let branchGap: Double = 14
    /// The gap between two columns grows by a share of the height that its lines must climb.
    private static let columnGaps: ClosedRange<Double> = 34...84
    private static let gapForClimb: Double = 0.22

    private(set) var drawing: Drawing
    private let problem: Problem
    private var parents: [Int?]
    private var children: [[Int]]
    /// How far a node's subtree reaches above and below its middle, and where that middle lies from its parent's.
    private var extents: [(above: Double, below: Double)]
    private var offsets: [Double]

    /// With a `width` that both sides would pass, all branches go to the right.
    init(_ problem: Problem, width: Double?) {
        self.problem = problem
        parents = problem.nodes.map { _ in nil }
        children = problem.nodes.map { _ in [] }
        extents = problem.nodes.map { ($0.size.height / 2, $0.size.height / 2) }
        offsets = problem.nodes.map { _ in 0 }
        drawing = Drawing(frames: problem.nodes.map { FlowRect(center: .zero, size: $0.size) }, routes: [])
        guard !problem.nodes.isEmpty else { return }
        for edge in problem.edges {
            parents[edge.target.node] = edge.source.node
            children[edge.source.node].append(edge.target.node)
        }
        for node in problem.nodes.indices.dropFirst().reversed() { stack(children[node], on: node) }
        arrange(onRight: evenSplit)
        if let width, FlowRect(enclosing: drawing.frames)?.width ?? 0 > width { arrange(onRight: children[0].count) }
    }

    /// The number of branches on the right at which the two sides are most alike in height.
    private var evenSplit: Int {
        let heights = children[0].map { extents[$0].above + extents[$0].below }
        var excess = heights.reduce(0, +)
        return heights.prefix { height in
            defer { excess -= 2 * height }
            return height <= excess
        }.count.clamped(min(1, heights.count), heights.count)
    }

    /// Sets subtrees under each other, with a node level with the middle of the first and the last.
    private mutating func stack(_ branches: [Int], on node: Int) {
        guard let first = branches.first, let last = branches.last else { return }
        offsets[first] = 0
        for (upper, lower) in zip(branches, branches.dropFirst()) {
            let gap = children[upper].isEmpty && children[lower].isEmpty && node > 0 ? Self.leafGap : Self.branchGap
            offsets[lower] = offsets[upper] + extents[upper].below + gap + extents[lower].above
        }
        let middle = (offsets[last] / 2).rounded()
        for branch in branches { offsets[branch] -= middle }
        extents[node].above = max(extents[node].above, extents[first].above - offsets[first])
        extents[node].below = max(extents[node].below, extents[last].below + offsets[last])
    }

    private mutating func arrange(onRight count: Int) {
        stack(Array(children[0].prefix(count)), on: 0)
        stack(Array(children[0].dropFirst(count)), on: 0)
        // A column is a depth: positive on the right, and negative on the left.
        var columns = problem.nodes.map { _ in 0 }
        for (rank, branch) in children[0].enumerated() { columns[branch] = rank < count ? 1 : -1 }
        var widths: [Int: Double] = [0: problem.nodes[0].size.width / 2]
        var gaps: [Int: Double] = [:]
        for case (let node, let parent?) in parents.enumerated() {
            if parent > 0 { columns[node] = columns[parent] + columns[parent].signum() }
            widths[columns[node]] = max(widths[columns[node], default: 0], problem.nodes[node].size.width)
            let gap = (Self.columnGaps.lowerBound / 2 + Self.gapForClimb * abs(offsets[node])).rounded()
            gaps[columns[node]] = max(
                gaps[columns[node], default: 0], gap.clamped(Self.columnGaps.lowerBound, Self.columnGaps.upperBound))
        }
        var starts: [Int: Double] = [0: 0]
        for case (let node, let parent?) in parents.enumerated() {
            let (column, inner, size) = (columns[node], columns[parent], problem.nodes[node].size)
            let start = starts[inner, default: 0] + widths[inner, default: 0] + gaps[column, default: 0]
            starts[column] = start
            let center = XYPosition(
                x: Double(column.signum()) * (start + size.width / 2),
                y: drawing.frames[parent].center.y + offsets[node])
            drawing.frames[node] = FlowRect(center: center, size: size)
        }
        drawing.routes = problem.edges.map { edge in
            let column = columns[edge.target.node]
            return route(of: edge, toward: column > 0 ? .right : .left, gap: gaps[column, default: 0])
        }
        drawing.extendRoutesToOutlines(of: problem)
    }

    /// A line runs level to the end of its parent's column, so that it passes no wider neighbour, and then curves.
    private func route(of edge: Problem.Connector, toward side: Position, gap: Double) -> EdgeRoute {
        let start = drawing.frames[edge.source.node].point(on: side)
        let end = drawing.frames[edge.target.node].point(on: side.opposite)
        let fork = XYPosition(x: end.x - side.normal.x * gap, y: start.y)
        let pull = side.normal * (gap / 2)
        let curve = FlowPath.Segment.cubic(control1: fork + pull, control2: end - pull, to: end)
        return EdgeRoute(
            path: FlowPath(start: start, segments: (fork == start ? [] : [.line(to: fork)]) + [curve]), label: nil)
    }
}
