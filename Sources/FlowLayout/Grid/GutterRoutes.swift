import FlowModel

/// Routes a large flat grid in linear time. An edge leaves its source downwards, follows that gutter to the one left
/// of its target, follows that to the one above the target, and enters from the top. Gutters grow to hold their tracks.
struct GutterRoutes {
    let problem: Problem
    let cells: GridCells
    let spacing: Double
    private static let pitch: Double = 5

    init(_ problem: Problem, cells: GridCells, spacing: Double) {
        (self.problem, self.cells, self.spacing) = (problem, cells, spacing)
    }

    /// A stretch of a gutter. Cell `n` is at `2n + 1`, and the gutters across lie at the even numbers between.
    private struct Stretch {
        var gutter: Int
        var from: Int
        var to: Int
    }

    func drawing() -> Drawing {
        var (horizontal, vertical) = ([Stretch](), [Stretch]())
        for edge in problem.edges {
            let (fromRow, toRow) = (cells.row(of: edge.source.node) + 1, cells.row(of: edge.target.node))
            let (from, to) = (2 * cells.column(of: edge.source.node) + 1, 2 * cells.column(of: edge.target.node) + 1)
            let isDirect = fromRow == toRow
            horizontal.append(Stretch(gutter: edge.isLoop ? -1 : fromRow, from: from, to: isDirect ? to : to - 1))
            horizontal.append(Stretch(gutter: edge.isLoop || isDirect ? -1 : toRow, from: to - 1, to: to))
            vertical.append(Stretch(gutter: edge.isLoop || isDirect ? -1 : to / 2, from: 2 * fromRow, to: 2 * toRow))
        }
        let (rows, columns) = (
            tracks(horizontal, gutters: cells.rows + 1), tracks(vertical, gutters: cells.columns + 1)
        )
        let fans = LoopFan.all(in: problem)
        var sizes = problem.nodes.map(\.size)
        for (node, fan) in fans {
            sizes[node] = FlowSize(
                width: sizes[node].width + 2 * fan.reach, height: max(sizes[node].height, 2 * fan.spread))
        }
        let margin = max(TrackGrid.comfort, spacing / 2) + (problem.edges.compactMap(\.label?.height).max() ?? 0)
        func widths(_ counts: [Int]) -> [Double] { counts.map { 2 * margin + Self.pitch * Double(max(0, $0 - 1)) } }
        let placed = cells.frames(sizes: sizes, columnGaps: widths(columns.counts), rowGaps: widths(rows.counts))
        var drawing = Drawing(blank: problem)
        drawing.frames = zip(placed.nodes, problem.nodes).map { FlowRect(center: $0.center, size: $1.size) }

        let offsets = portOffsets()
        for (index, edge) in problem.edges.enumerated() where !edge.isLoop {
            func y(_ stretch: Int) -> Double {
                placed.rowGaps[horizontal[stretch].gutter] + margin + Self.pitch * Double(rows.tracks[stretch])
            }
            let start = drawing.frames[edge.source.node].point(on: .bottom, offset: offsets[2 * index])
            let end = drawing.frames[edge.target.node].point(on: .top, offset: offsets[2 * index + 1])
            var points = [start, XYPosition(x: start.x, y: y(2 * index))]
            if vertical[index].gutter >= 0 {
                let x = placed.columnGaps[vertical[index].gutter] + margin + Self.pitch * Double(columns.tracks[index])
                points += [XYPosition(x: x, y: y(2 * index)), XYPosition(x: x, y: y(2 * index + 1))]
            }
            points += [XYPosition(x: end.x, y: points[points.count - 1].y), end]
            drawing.routes[index].path = FlowPath(through: points.corners, cornerRadius: edge.style.cornerRadius)
        }
        for (node, fan) in fans {
            for (edge, route) in fan.routes(at: drawing.frames[node].point(on: fan.side)) {
                drawing.routes[edge] = route
            }
        }
        drawing.extendRoutesToOutlines(of: problem)
        drawing.placeLabels(of: problem)
        return drawing
    }

    /// Ports are 6 pixels apart, and those on top lie between those below, so that no two meet in a gutter.
    private func portOffsets() -> [Double] {
        var counts = [Int](repeating: 0, count: 2 * problem.nodes.count)
        return (0..<2 * problem.edges.count).map { end in
            let node = problem[entry: end].node
            let places = max(1, Int(((2 * problem.nodes[node].portReach(on: .top) - 3) / 6).clamped(1, 1000)))
            let place = counts[2 * node + end % 2] % places
            counts[2 * node + end % 2] += 1
            return Double((place + 1) / 2) * (place % 2 == 0 ? 6 : -6) + (end % 2 == 0 ? 0 : 3)
        }
    }

    /// The fewest tracks in each gutter, by giving each stretch the track that has been free the longest.
    private func tracks(_ stretches: [Stretch], gutters: Int) -> (tracks: [Int], counts: [Int]) {
        let byGutter = Buckets(count: gutters, keys: stretches.map(\.gutter))
        var tracks = stretches.map { _ in 0 }
        let counts = (0..<gutters).map { gutter in
            var (ends, count) = (Heap(), 0)
            for index in byGutter[gutter].sorted(by: {
                min(stretches[$0].from, stretches[$0].to) < min(stretches[$1].from, stretches[$1].to)
            }) {
                let stretch = stretches[index]
                if let key = ends.lowestKey, Int(key) < min(stretch.from, stretch.to), let free = ends.popLowest() {
                    tracks[index] = free.item
                } else {
                    (tracks[index], count) = (count, count + 1)
                }
                ends.insert(tracks[index], key: Float(max(stretch.from, stretch.to)))
            }
            return count
        }
        return (tracks, counts)
    }
}
