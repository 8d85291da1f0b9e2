import FlowModel

/// The cell of each node of a flat problem.
struct GridCells {
    let columns: Int
    let rows: Int
    /// Cells are numbered in reading order.
    private var cells: [Int]

    func row(of node: Int) -> Int { cells[node] / columns }
    func column(of node: Int) -> Int { cells[node] % columns }

    init(_ level: Problem, options: LayoutOptions, progress: Progress) throws {
        let count = level.nodes.count
        var order = Array(0..<count)
        if options.gridOrder == .label { order.sort { level.nodes[$0].label.precedesNaturally(level.nodes[$1].label) } }
        columns =
            options.columns?.clamped(1, count)
            ?? Self.pageLikeColumns(order.map { level.nodes[$0].size }, spacing: options.nodeSpacing)
        rows = (count + columns - 1) / columns
        cells = Buckets(count: count, keys: order).items
        guard options.gridOrder == .connection, !level.edges.isEmpty else { return }

        // A force layout of equal boxes says who should be near whom; its rows are then cut to the grid's.
        let dots = Problem(
            nodes: level.nodes.map { _ in Problem.Box(size: .zero) },
            edges: level.edges.map { .init(source: $0.source, target: $0.target) })
        let places = try ForceLayout(options: LayoutOptions(seed: options.seed, effort: options.effort)).frames(
            of: dots, progress: progress)
        order.sort { places[$0].y < places[$1].y }
        for start in stride(from: 0, to: count, by: columns) {
            order[start..<min(count, start + columns)].sort { places[$0].x < places[$1].x }
        }
        cells = Buckets(count: count, keys: order).items
        shortenEdges(of: level, occupants: &order)
    }

    /// Of the counts near the ideal one, the one that wastes the least of a 3:2 page.
    private static func pageLikeColumns(_ sizes: [FlowSize], spacing: Double) -> Int {
        guard !sizes.isEmpty else { return 1 }
        var mean = FlowSize(width: 1, height: 1)
        for size in sizes {
            mean.width += size.width + spacing
            mean.height += size.height + spacing
        }
        let count = Double(sizes.count)
        let squared: Double = 1.5 * count * mean.height / mean.width
        let ideal = Int(squared.squareRoot().clamped(1, count))
        func page(_ columns: Int) -> Double {
            var widths = [Double](repeating: 0, count: columns)
            var heights = [Double](repeating: 0, count: (sizes.count - 1) / columns + 1)
            for (cell, size) in sizes.enumerated() {
                widths[cell % columns] = max(widths[cell % columns], size.width + spacing)
                heights[cell / columns] = max(heights[cell / columns], size.height + spacing)
            }
            return max(widths.reduce(0, +), 1.5 * heights.reduce(0, +))
        }
        return (max(1, ideal - 2)...min(sizes.count, ideal + 2)).map { ($0, page($0)) }.min { $0.1 < $1.1 }?.0 ?? 1
    }

    /// Swaps nodes with those near their neighbours for as long as that shortens the edges.
    private mutating func shortenEdges(of level: Problem, occupants: inout [Int]) {
        let ends = Buckets(count: cells.count, keys: level.edges.flatMap { [$0.source.node, $0.target.node] })
        let neighbors = ends.mapItems { level.node(opposite: $0) }
        func length(_ node: Int) -> Int {
            neighbors[node].reduce(0) { $0 + abs(row(of: $1) - row(of: node)) + abs(column(of: $1) - column(of: node)) }
        }
        for _ in 0..<6 {
            for node in cells.indices where neighbors.size(of: node) < 64 {
                for neighbor in neighbors[node].prefix(4) {
                    for cell in [-1, 1, -columns, columns].map({ cells[neighbor] + $0 })
                    where cells.indices.contains(cell) && neighbors.size(of: occupants[cell]) < 64 {
                        let other = occupants[cell]
                        let before = length(node) + length(other)
                        cells.swapAt(node, other)
                        if length(node) + length(other) < before {
                            occupants.swapAt(cells[node], cells[other])
                        } else {
                            cells.swapAt(node, other)
                        }
                    }
                }
            }
        }
    }

    /// Each node in the middle of its cell, and where each gap begins. There is a gap before and after every row and column.
    func frames(sizes: [FlowSize], columnGaps: [Double], rowGaps: [Double]) -> (
        nodes: [FlowRect], columnGaps: [Double], rowGaps: [Double]
    ) {
        var widths = [Double](repeating: 0, count: columns)
        var heights = [Double](repeating: 0, count: rows)
        for (node, size) in sizes.enumerated() {
            widths[column(of: node)] = max(widths[column(of: node)], size.width)
            heights[row(of: node)] = max(heights[row(of: node)], size.height)
        }
        func starts(_ extents: [Double], _ gaps: [Double]) -> [Double] {
            extents.indices.reduce(into: [-gaps[0]]) { $0.append($0[$1] + gaps[$1] + extents[$1]) }
        }
        let xs = starts(widths, columnGaps)
        let ys = starts(heights, rowGaps)
        let nodes = sizes.enumerated().map { node, size in
            let column = column(of: node)
            let row = row(of: node)
            return FlowRect(
                center: XYPosition(x: xs[column + 1] - widths[column] / 2, y: ys[row + 1] - heights[row] / 2),
                size: size)
        }
        return (nodes, xs, ys)
    }
}
