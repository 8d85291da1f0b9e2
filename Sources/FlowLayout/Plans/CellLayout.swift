import FlowModel

/// Blocks in stated cells. Each fills its cell, and a group is a grid of its own.
struct CellLayout {
    private struct Grid {
        var widths: [Double] = []
        var heights: [Double] = []
        var gap: FlowSize
        var size: FlowSize {
            FlowSize(
                width: widths.reduce(-gap.width) { $0 + $1 + gap.width },
                height: heights.reduce(-gap.height) { $0 + $1 + gap.height })
        }
    }

    private static let gap: Double = 8
    /// A gap that edges cross, and what it needs beside a label or for each further edge.
    private static let gapForEdges: Double = 36
    private static let gapForPassingEdges: Double = 27
    private static let gapForMoreEdges: Double = 6
    private static let mostEdgesInGap: Int = 6
    /// The padding of a group that has neither a title nor edges inside.
    private static let tightPadding: Double = 8
    private static let emptyCell: FlowSize = FlowSize(width: 24, height: 12)
    /// Columns are made equal if the grid is then no wider than this, or not much wider than it was.
    private static let widestEvenGrid: Double = 760
    private static let mostGrowth: Double = 1.15

    private(set) var frames: [FlowRect]
    private let problem: Problem
    private let cells: [LayoutPlan.Cells.Cell]
    /// By group, and last the top level's.
    private var grids: [Grid]

    init(_ problem: Problem, _ plan: LayoutPlan.Cells, ids: [String]) {
        self.problem = problem
        cells = ids.map { plan.cells[$0] ?? .init(row: 0, columns: 0..<1) }
        frames = problem.nodes.map { FlowRect(origin: .zero, size: $0.size) }
        grids = Array(repeating: Grid(gap: FlowSize(width: Self.gap, height: Self.gap)), count: ids.count + 1)
        widenGapsForEdges()
        let children = problem.children
        for group in ids.indices.reversed() where problem.nodes[group].isGroup {
            measure(group, members: Array(children[group]), columns: plan.widths[ids[group]])
            let (size, insets) = (grids[group].size, insets(of: group))
            frames[group].width = max(size.width + 2 * insets.side, problem.nodes[group].titleWidth)
            frames[group].height = size.height + insets.top + insets.side
        }
        measure(ids.count, members: Array(children[ids.count]), columns: plan.widths[nil])
        fill(FlowRect(origin: .zero, size: grids[ids.count].size), with: ids.count, members: Array(children[ids.count]))
        for group in ids.indices where problem.nodes[group].isGroup {
            let (frame, insets) = (frames[group], insets(of: group))
            let inside = FlowRect(
                x: frame.x + insets.side, y: frame.y + insets.top, width: frame.width - 2 * insets.side,
                height: frame.height - insets.top - insets.side)
            fill(inside, with: group, members: Array(children[group]))
        }
    }

    private func insets(of group: Int) -> (top: Double, side: Double) {
        let side = problem.edges.isEmpty ? Self.tightPadding : problem.nodes[group].padding
        return (problem.nodes[group].title.width > 0 ? problem.nodes[group].headerHeight : side, side)
    }

    private mutating func widenGapsForEdges() {
        var slanted: [[Int]: Int] = [:]
        for edge in problem.edges {
            let group = problem.commonGroup(
                problem.nodes[edge.source.node].parent, problem.nodes[edge.target.node].parent)
            let from = cells[problem.member(of: group, holding: edge.source.node)]
            let to = cells[problem.member(of: group, holding: edge.target.node)]
            let level = group ?? cells.count
            let label = edge.label ?? .zero
            var needs = FlowSize.zero
            if from.row == to.row {
                needs.width = Self.gapForEdges + label.width
                if from.columns.upperBound != to.columns.lowerBound, to.columns.upperBound != from.columns.lowerBound {
                    needs.height = Self.gapForEdges
                }
            } else {
                let key = [level, min(from.row, to.row)]
                if from.columns != to.columns { slanted[key, default: 0] += 1 }
                let more = Double(slanted[key, default: 0].clamped(0, Self.mostEdgesInGap)) * Self.gapForMoreEdges
                // Empty rows between the two give room too.
                needs.height =
                    (Self.gapForEdges + label.height + more)
                    / (label == .zero ? 1 : Double(min(2, abs(from.row - to.row))))
                if abs(from.row - to.row) > 1 { needs.width = Self.gapForPassingEdges }
            }
            grids[level].gap = FlowSize(
                width: max(grids[level].gap.width, needs.width).rounded(),
                height: max(grids[level].gap.height, needs.height).rounded())
        }
    }

    private mutating func measure(_ level: Int, members: [Int], columns: Int?) {
        let gap = grids[level].gap.width
        let count = members.reduce(columns ?? 1) { max($0, cells[$1].columns.upperBound) }
        var widths = [Double](repeating: Self.emptyCell.width, count: count)
        var heights = [Double](
            repeating: Self.emptyCell.height, count: members.reduce(1) { max($0, cells[$1].row + 1) })
        for node in members.sorted(by: { (cells[$0].columns.count, $0) < (cells[$1].columns.count, $1) }) {
            let span = cells[node].columns
            let lack = frames[node].width - widths[span].reduce(-gap) { $0 + $1 + gap }
            for column in span where lack > 0 { widths[column] += (lack / Double(span.count)).rounded(.up) }
            heights[cells[node].row] = max(heights[cells[node].row], frames[node].height)
        }
        let widest = widths.max() ?? 0
        if widest * Double(count) <= max(Self.widestEvenGrid, Self.mostGrowth * widths.reduce(0, +)) {
            widths = widths.map { _ in widest }
        }
        grids[level].widths = widths
        grids[level].heights = heights
    }

    private mutating func fill(_ area: FlowRect, with level: Int, members: [Int]) {
        let grid = grids[level]
        /// Where each track starts, once all have had their share of the spare room.
        func starts(_ lengths: [Double], gap: Double, spare: Double) -> [Double] {
            lengths.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1 + gap + spare / Double(lengths.count)) }.map {
                $0.rounded()
            }
        }
        let xs = starts(grid.widths, gap: grid.gap.width, spare: area.width - grid.size.width)
        let ys = starts(grid.heights, gap: grid.gap.height, spare: area.height - grid.size.height)
        for node in members {
            let row = cells[node].row
            let span = cells[node].columns
            let box = problem.nodes[node]
            let cell = FlowRect(
                x: area.x + xs[span.lowerBound], y: area.y + ys[row],
                width: xs[span.upperBound] - xs[span.lowerBound] - grid.gap.width,
                height: ys[row + 1] - ys[row] - grid.gap.height)
            let keepsSize =
                !box.isGroup
                && (box.shape.isRegular || box.shape.isArrow || box.shape.isSymbol || box.shape == .diamond)
            frames[node] = keepsSize ? FlowRect(center: cell.center, size: box.size) : cell
        }
    }
}
