import FlowModel

extension LayeredGraph {
    /// Gives every row its y and every node its frame. A gap grows where its edges need more room.
    mutating func stackRows() {
        // How far each vertex, and each group with its title and padding, reaches above and below its rows' middles.
        var (ups, downs) = (vertices.map(\.halfHeight), vertices.map(\.halfHeight))
        let inward = vertices.indices.filter { vertices[$0].kind != .rightBorder }.reversed()
        for index in inward {
            if vertices[index].kind == .leftBorder {
                ups[index] += setting.isTransposed ? GroupInsets.padding : problem.nodes[index].headerHeight
            }
            if let group = vertices[index].group, vertices[group].top == vertices[index].top {
                ups[group] = max(ups[group], ups[index])
            }
        }
        let starting = Buckets(count: rows.count, keys: vertices.map(\.top))
        let ending = Buckets(count: rows.count, keys: vertices.map { $0.kind == .rightBorder ? -1 : $0.bottom })
        let gaps = gaps
        let titles = Buckets(count: rows.count, keys: problem.nodes.indices.map { lastRowForTitle(of: $0, gaps: gaps) })
        var strip = 0.0
        for row in rows.indices {
            let core = starting[row].reduce(0) { max($0, vertices[$1].halfHeight) }
            let up = starting[row].reduce(core) { max($0, ups[$1]) }
            if row > 0 {
                rows[row].top =
                    rows[row - 1].bottom
                    + heightOfGap(below: row - 1, segments: gaps[row - 1], strips: strip + up - core)
            }
            rows[row].y = rows[row].top + up
            func titleEnd(_ group: Int) -> Double {
                rows[vertices[group].top].y - ups[group] + problem.nodes[group].titleWidth - rows[row].y
            }
            var down = titles[row].reduce(core) { max($0, titleEnd($1)) }
            for index in ending[row].reversed() {
                if vertices[index].kind == .leftBorder {
                    downs[index] = max(downs[index] + GroupInsets.padding, setting.isTransposed ? titleEnd(index) : 0)
                }
                if let group = vertices[index].group, vertices[group].bottom == row {
                    downs[group] = max(downs[group], downs[index])
                }
                down = max(down, downs[index])
            }
            (rows[row].bottom, strip) = (rows[row].y + down, down - core)
        }
        frames = problem.nodes.indices.map { index in
            let vertex = vertices[index]
            guard problem.nodes[index].isGroup else {
                return FlowRect(center: XYPosition(x: vertex.x, y: rows[vertex.top].y), size: problem.nodes[index].size)
            }
            return FlowRect(
                spanning: XYPosition(x: vertex.x, y: rows[vertex.top].y - ups[index]),
                XYPosition(x: vertices[rightBorders[index]].x, y: rows[vertex.bottom].y + downs[index]))
        }
    }

    /// Sideways, a title lies along its group's left border. It must end before the first gap in which an edge
    /// crosses that border. Returns -1 where that does not apply.
    private func lastRowForTitle(of group: Int, gaps: Buckets) -> Int {
        guard setting.isTransposed, problem.nodes[group].isGroup, problem.nodes[group].title.width > 0 else {
            return -1
        }
        let border = vertices[group]
        let last = min(border.bottom, border.top + 6)
        return (border.top..<last).first { row in
            gaps[row].contains { (x(of: segments[$0].upper) < border.x) != (x(of: segments[$0].lower) < border.x) }
        } ?? last
    }

    /// `strips` is the room that titles and padding already put between the two rows' nodes.
    private func heightOfGap(below row: Int, segments gap: ArraySlice<Int>, strips: Double) -> Double {
        let spacing = setting.options.layerSpacing
        let share = rows[row].isThin && rows[row + 1].isThin ? 0.25 : rows[row].isThin || rows[row + 1].isThin ? 0.6 : 1
        // Several edges that run far sideways need height, or they would lie flat on top of each other.
        var widest: (first: Double, second: Double, third: Double) = (0, 0, 0)
        for index in gap
        where !problem.edges[segments[index].edge].style.isOrthogonal && chains[segments[index].edge].shape != .flat {
            let width = abs(x(of: segments[index].upper) - x(of: segments[index].lower))
            widest = (
                max(widest.first, width), width.clamped(widest.second, widest.first),
                width.clamped(widest.third, widest.second)
            )
        }
        let slopes = max(min(0.06 * widest.first.squareRoot(), 1), min(0.06 * widest.third.squareRoot(), 1.5))
        let forSlopes = (slopes * spacing).rounded()
        let forTracks =
            rows[row].tracks == 0
            ? 0 : Self.trackPitch(for: rows[row].tracks) * Double(rows[row].tracks + 1) + 2 * LayeredSetting.stub
        let forLines = max(
            spacing * share - strips, spacing * min(share, 0.6), forSlopes, forTracks, 2 * LayeredSetting.stub + 2)
        return forLines + roomForEndLabels(in: gap)
    }

    /// What a gap needs beyond its usual height, for the labels at the ends of the edges that start or stop in it.
    private func roomForEndLabels(in gap: ArraySlice<Int>) -> Double {
        gap.reduce(0) { most, index in
            let (edge, chain) = (problem.edges[segments[index].edge], chains[segments[index].edge].segments)
            guard let labels = edge.endLabels, index == chain.first || index == chain.last else { return most }
            return max(most, (labels.height / (chain.count > 1 ? 2 : 1)).rounded(.up))
        }
    }
}
