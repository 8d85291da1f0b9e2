import FlowModel

/// Rows and columns that fit their nodes, with groups as grids within the grid and edges in the gutters.
struct GridLayout {
    let options: LayoutOptions
    /// Beyond this many edges, a grid without groups or ports takes fixed ways through its gutters instead of searching.
    private static let mostSearchedEdges: Int = 1000
    /// The room round a group's members. An edge needs more to reach a handle that faces the group's title.
    private static let marginForEdges: Double = 8
    private static let marginForHandles: Double = TrackGrid.comfort + TrackGrid.clearance

    func solve(_ whole: Problem, progress: Progress) throws -> Outcome {
        var problem = whole
        for node in problem.nodes.indices {
            problem.nodes[node].previous = nil
            problem.nodes[node].isPinned = false
        }
        if problem.edges.count > Self.mostSearchedEdges, !problem.hasGroups,
            !problem.edges.contains(where: \.hasStatedPoint)
        {
            let cells = try GridCells(problem, options: options, progress: progress)
            return Outcome(drawing: GutterRoutes(problem, cells: cells, spacing: options.nodeSpacing).drawing())
        }
        let hasHandles = problem.edges.contains { $0.source.handle != nil || $0.target.handle != nil }
        let margin = hasHandles && problem.hasGroups ? Self.marginForHandles : Self.marginForEdges
        let frames = try Levels(problem: problem).frames(progress: progress.part(0, 0.2)) { level, leaving, progress in
            let cells = try GridCells(level, options: options, progress: progress)
            let gutter = gutter(for: level, cells: cells, leaving: leaving)
            let frames = cells.frames(
                sizes: level.nodes.map(\.size), columnGaps: Array(repeating: gutter.width, count: cells.columns + 1),
                rowGaps: Array(repeating: gutter.height, count: cells.rows + 1)
            ).nodes
            let bounds = FlowRect(enclosing: frames) ?? .zero
            return (frames, level.edges.count + leaving > 0 ? bounds.expanded(by: margin) : bounds)
        }
        return try Router.route(
            problem, frames: frames, curves: options.curves, manner: .gutters, placement: .layout,
            progress: progress.part(0.2, 1))
    }

    /// Gutters get a track for their share of the edges that cross the busiest cut, and room for labels.
    private func gutter(for level: Problem, cells: GridCells, leaving: Int) -> FlowSize {
        guard level.edges.count + leaving > 0 else {
            return FlowSize(width: options.nodeSpacing, height: options.nodeSpacing)
        }
        func tracks(cuts: Int, gutters: Int, place: (Int) -> Int) -> Double {
            var changes = [Int](repeating: 0, count: cuts + 1)
            for edge in level.edges {
                changes[min(place(edge.source.node), place(edge.target.node))] += 1
                changes[max(place(edge.source.node), place(edge.target.node))] -= 1
            }
            let busiest = changes.reduce((now: 0, most: 0)) { ($0.now + $1, max($0.most, $0.now + $1)) }.most
            return (1.5 * Double(busiest + leaving / 2) / Double(gutters)).rounded(.up).clamped(1, 30)
        }
        let labels = level.edges.compactMap(\.label) + level.edges.compactMap(\.endLabels)
        let across = tracks(cuts: cells.rows, gutters: cells.columns + 1, place: cells.row)
        let down = tracks(cuts: cells.columns, gutters: cells.rows + 1, place: cells.column)
        return FlowSize(
            width: max(options.nodeSpacing, 2 * TrackGrid.comfort + 8 * across + (labels.map(\.width).max() ?? 0))
                .rounded(),
            height: max(options.nodeSpacing, 2 * TrackGrid.comfort + 8 * down + (labels.map(\.height).max() ?? 0))
                .rounded())
    }
}
