import FlowModel

/// A graph whose rows have their y, and whose nodes and groups have their frames.
///
/// Rows do not overlap, each group holds its members and its title, and a gap is higher where its edges need room.
/// It is a class, since every part of routing holds it, and is never changed after it is made.
final class StackedGraph: LayeredStage {
    /// The heights of a row.
    struct Band {
        /// The middle of its nodes.
        var y: Double = 0
        /// Half the height of its highest node.
        var core: Double = 0
        /// With the titles and padding of the groups that start or end there.
        var top: Double = 0
        var bottom: Double = 0
    }

    let tracked: TrackedGraph
    /// These three are the tracked graph's. Reaching them through it would copy each stage on the way.
    let placed: PlacedGraph
    let graph: LayeredGraph
    let xs: [Double]
    private(set) var bands: [Band]
    private(set) var frames: [FlowRect] = []

    init(_ tracked: TrackedGraph) {
        self.tracked = tracked
        placed = tracked.placed
        graph = tracked.placed.graph
        xs = tracked.placed.xs
        bands = tracked.graph.rows.map { _ in Band() }
        // How far each vertex, and each group with its title and padding, reaches above and below its rows' middles.
        let lifts = graph.lifts()
        var ups = zip(vertices, lifts).map { $0.halfHeight + $1 }
        var downs = zip(vertices, lifts).map { $0.halfHeight - $1 }
        let inward = vertices.indices.filter { vertices[$0].kind != .rightBorder }.reversed()
        for index in inward {
            if vertices[index].kind == .leftBorder {
                ups[index] += setting.isTransposed ? problem.nodes[index].padding : problem.nodes[index].headerHeight
            }
            if let group = vertices[index].group, vertices[group].top == vertices[index].top {
                ups[group] = max(ups[group], ups[index])
            }
        }
        let starting = Buckets(count: bands.count, keys: vertices.map(\.top))
        let ending = Buckets(count: bands.count, keys: vertices.map { $0.kind == .rightBorder ? -1 : $0.bottom })
        let gaps = graph.gaps
        let titles = Buckets(
            count: bands.count, keys: problem.nodes.indices.map { lastRowForTitle(of: $0, gaps: gaps) })
        var strip = 0.0
        for row in bands.indices {
            let core = starting[row].reduce(0) { max($0, vertices[$1].halfHeight) }
            let up = starting[row].reduce(core) { max($0, ups[$1]) }
            if row > 0 {
                bands[row].top =
                    bands[row - 1].bottom
                    + heightOfGap(below: row - 1, segments: gaps[row - 1], strips: strip + up - core)
            }
            bands[row].y = bands[row].top + up
            bands[row].core = core
            func titleEnd(_ group: Int) -> Double {
                bands[vertices[group].top].y - ups[group] + problem.nodes[group].titleWidth - bands[row].y
            }
            var down = titles[row].reduce(core) { max($0, titleEnd($1)) }
            for index in ending[row].reversed() {
                if vertices[index].kind == .leftBorder {
                    let foot = setting.isTransposed ? problem.nodes[index].padding : problem.nodes[index].footerHeight
                    downs[index] = max(downs[index] + foot, setting.isTransposed ? titleEnd(index) : 0)
                }
                if let group = vertices[index].group, vertices[group].bottom == row {
                    downs[group] = max(downs[group], downs[index])
                }
                down = max(down, downs[index])
            }
            bands[row].bottom = bands[row].y + down
            strip = down - core
        }
        frames = problem.nodes.indices.map { index in
            let vertex = vertices[index]
            guard problem.nodes[index].isGroup else {
                return FlowRect(
                    center: XYPosition(x: xs[index], y: bands[vertex.top].y - lifts[index]),
                    size: problem.nodes[index].size)
            }
            return FlowRect(
                spanning: XYPosition(x: xs[index], y: bands[vertex.top].y - ups[index]),
                XYPosition(x: xs[graph.rightBorders[index]], y: bands[vertex.bottom].y + downs[index]))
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
            gaps[row].contains { (placed.x(of: $0, .upper) < xs[group]) != (placed.x(of: $0, .lower) < xs[group]) }
        } ?? last
    }

    /// `strips` is the room that titles and padding already put between the two rows' nodes.
    private func heightOfGap(below row: Int, segments gap: ArraySlice<Int>, strips: Double) -> Double {
        let spacing = setting.options.layerSpacing
        let thinRows = graph.rows[row...row + 1].count(where: \.isThin)
        let share = [1, LayeredMeasures.besideThinRow, LayeredMeasures.betweenThinRows][thinRows]
        // Edges that run far sideways need height, or they would lie flat on top of each other.
        let runs = gap.filter {
            !problem.edges[segments[$0].edge].style.isOrthogonal && !chains[segments[$0].edge].isFlat
        }.map { abs(placed.run(of: $0)) }
        let slope = min(LayeredMeasures.heightForSlope * (runs.max() ?? 0).squareRoot(), 1)
        let crowd = LayeredMeasures.heightForCrowd * runs.reduce(0, +).squareRoot()
        let unit = max(spacing, min(LayeredMeasures.usualSlopeRoom, LayeredMeasures.slopeRoomForSpacing * spacing))
        let most = setting.isTransposed ? LayeredMeasures.mostForCrowdSideways : LayeredMeasures.mostForCrowd
        let forSlopes = min(max(slope, crowd) * unit - strips, most * unit).rounded()
        let forTracks = tracked.roomForTracks(below: row)
        let forLines = max(
            spacing * share - strips, spacing * min(share, LayeredMeasures.besideThinRow), forSlopes, forTracks,
            roomForCrossings(in: gap),
            2 * LayeredMeasures.stub + 2)
        let archDepth = gap.reduce(0) { max($0, tracked.archDepths[segments[$1].edge]) }
        return forLines + roomForEndLabels(in: gap) + LayeredMeasures.archPitch * Double(archDepth)
    }

    /// The height at which the longest curves between stated ports cross at a readable angle, if they do cross.
    private func roomForCrossings(in gap: ArraySlice<Int>) -> Double {
        let curves = gap.filter {
            problem.edges[segments[$0].edge].hasStatedPoint && problem.edges[segments[$0].edge].style == .curved
        }
        guard let leftward = curves.min(by: { placed.run(of: $0) < placed.run(of: $1) }),
            let rightward = curves.max(by: { placed.run(of: $0) < placed.run(of: $1) }),
            placed.x(of: rightward, .upper) < placed.x(of: leftward, .upper),
            placed.x(of: rightward, .lower) > placed.x(of: leftward, .lower)
        else { return 0 }
        let run = min(placed.run(of: rightward), -placed.run(of: leftward))
        return min(LayeredMeasures.heightForCrossing * run, LayeredMeasures.mostForCrossing).rounded()
    }

    /// What a gap needs beyond its usual height, for the labels at the ends of the edges that start or stop in it.
    private func roomForEndLabels(in gap: ArraySlice<Int>) -> Double {
        gap.reduce(0) { most, index in
            let edge = problem.edges[segments[index].edge]
            let chain = chains[segments[index].edge].segments
            guard let labels = edge.endLabels, index == chain.first || index == chain.last else { return most }
            return max(most, (labels.height / (chain.count > 1 ? 2 : 1)).rounded(.up))
        }
    }
}

extension LayeredGraph {
    /// How far above its row's middle each vertex stands, so that tables share their top.
    ///
    /// Curves and the lines between neighbours count on the middle, so nothing is lifted among them.
    fileprivate func lifts() -> [Double] {
        var lifts = vertices.map { _ in 0.0 }
        guard !setting.isTransposed, problem.nodes.contains(where: \.sharesTop), usesFlanks else { return lifts }
        let tables = problem.nodes.indices.filter { problem.nodes[$0].sharesTop && vertices[$0].kind == .node }
        var tallest = rows.map { _ in 0.0 }
        var cores = tallest
        for vertex in vertices { cores[vertex.top] = max(cores[vertex.top], vertex.halfHeight) }
        for node in tables {
            tallest[vertices[node].top] = max(tallest[vertices[node].top], problem.nodes[node].size.height)
        }
        for node in tables where flatNeighbors(of: node).isEmpty {
            let row = vertices[node].top
            lifts[node] = min(
                (tallest[row] - problem.nodes[node].size.height) / 2, cores[row] - vertices[node].halfHeight)
        }
        return lifts
    }
}
