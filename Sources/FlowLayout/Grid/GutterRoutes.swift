import FlowModel

/// Routes a large flat grid in linear time. An edge leaves its source downwards, follows that gutter to the one left
/// of its target, follows that to the one above the target, and enters from the top. Gutters grow to hold their tracks.
struct GutterRoutes {
    let problem: Problem
    let cells: GridCells
    let spacing: Double
    /// The distance between two tracks of a gutter.
    private static let pitch: Double = 5
    /// The distance between two ports of a side.
    private static let portPitch: Double = 6
    private static let mostPorts: Double = 1000

    init(_ problem: Problem, cells: GridCells, spacing: Double) {
        self.problem = problem
        self.cells = cells
        self.spacing = spacing
    }

    /// A stretch of a gutter. Cell `n` is at `2n + 1`, and the gutters across lie at the even numbers between.
    private struct Stretch {
        var gutter: Int
        var from: Int
        var to: Int
    }

    func drawing() -> Drawing {
        var horizontal: [Stretch] = []
        var vertical: [Stretch] = []
        for edge in problem.edges {
            let fromRow = cells.row(of: edge.source.node) + 1
            let toRow = cells.row(of: edge.target.node)
            let from = 2 * cells.column(of: edge.source.node) + 1
            let to = 2 * cells.column(of: edge.target.node) + 1
            let isDirect = fromRow == toRow
            horizontal.append(Stretch(gutter: edge.isLoop ? -1 : fromRow, from: from, to: isDirect ? to : to - 1))
            horizontal.append(Stretch(gutter: edge.isLoop || isDirect ? -1 : toRow, from: to - 1, to: to))
            vertical.append(Stretch(gutter: edge.isLoop || isDirect ? -1 : to / 2, from: 2 * fromRow, to: 2 * toRow))
        }
        let rows = tracks(horizontal, gutters: cells.rows + 1)
        let columns = tracks(vertical, gutters: cells.columns + 1)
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
            let start = drawing.frames[edge.source.node].point(on: .bottom, offset: offsets[index].start)
            let end = drawing.frames[edge.target.node].point(on: .top, offset: offsets[index].end)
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

    /// How far each edge's ports are from the middles of their sides.
    ///
    /// Those on top lie between those below, so that no two meet in a gutter.
    private func portOffsets() -> [(start: Double, end: Double)] {
        let stagger = Self.portPitch / 2
        /// A side is filled from its middle outwards, left and right in turn, and then over again.
        func nextOffset(on node: Int, counting used: inout [Int]) -> Double {
            let room = 2 * problem.nodes[node].portReach(on: .top) - stagger
            let place = used[node] % Int((room / Self.portPitch).clamped(1, Self.mostPorts))
            used[node] += 1
            let distance = Double((place + 1) / 2) * Self.portPitch
            return place.isMultiple(of: 2) ? distance : -distance
        }
        var starts = problem.nodes.map { _ in 0 }
        var ends = starts
        return problem.edges.map {
            (
                nextOffset(on: $0.source.node, counting: &starts),
                nextOffset(on: $0.target.node, counting: &ends) + stagger
            )
        }
    }

    /// The fewest tracks in each gutter, by giving each stretch the track that has been free the longest.
    private func tracks(_ stretches: [Stretch], gutters: Int) -> (tracks: [Int], counts: [Int]) {
        let byGutter = Buckets(count: gutters, keys: stretches.map(\.gutter))
        var tracks = stretches.map { _ in 0 }
        let counts = (0..<gutters).map { gutter in
            var ends = Heap()
            var count = 0
            for index in byGutter[gutter].sorted(by: {
                min(stretches[$0].from, stretches[$0].to) < min(stretches[$1].from, stretches[$1].to)
            }) {
                let stretch = stretches[index]
                if let key = ends.lowestKey, Int(key) < min(stretch.from, stretch.to), let free = ends.popLowest() {
                    tracks[index] = free.item
                } else {
                    tracks[index] = count
                    count = count + 1
                }
                ends.insert(tracks[index], key: Float(max(stretch.from, stretch.to)))
            }
            return count
        }
        return (tracks, counts)
    }
}
