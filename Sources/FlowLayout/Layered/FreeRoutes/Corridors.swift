import FlowModel

/// The room that each free edge has between the nodes, labels and borders of the rows that it passes.
///
/// Every row is cut just above and below, and again round its low nodes if some are much higher. At a cut, a line keeps clear of the solid things beside it, and leaves room for
/// each line between. So its openings lie to the right of those of the lines before it, and taut lines through them
/// cross no more often than the order says.
struct Corridors {
    /// An edge where it meets a cut.
    private struct Line {
        let edge: Int
        /// Where it would be if it cut no corner. That is always in its opening.
        let x: Double
        var low: Double
        var high: Double
        /// For one that ends in this row, the vertex that it meets in the next.
        var next: Int?
    }

    /// The openings of each free edge, from the top.
    private(set) var openings: [[Opening]]

    private let stacked: StackedGraph
    private let isFree: [Bool]
    private let courses: [Course?]
    /// The middle of each vertex, with labels where they have slid to.
    private let xs: [Double]
    private var lines: [Line] = []

    /// - Parameters:
    ///   - stacked: The graph.
    ///   - isFree: For each edge, whether it is free. The others stay where they are.
    ///   - courses: The ways of those others that are not vertical in each row.
    ///   - xs: The middle of each vertex.
    init(_ stacked: StackedGraph, isFree: [Bool], courses: [Course?], xs: [Double]) {
        (self.stacked, self.isFree, self.courses, self.xs) = (stacked, isFree, courses, xs)
        openings = isFree.map { _ in [] }
        let bands = stacked.bands
        func margin(below row: Int) -> Double {
            min(LayeredMeasures.cutMargin, (bands[row + 1].top - bands[row].bottom) / 4)
        }
        stacked.graph.forEachRow(order: stacked.placed.order) { row, vertices in
            let (band, low) = (bands[row], halfHeightOfLowNodes(among: vertices, row: row))
            let inner = low.map { $0 + LayeredMeasures.cutMargin }
            if row > 0 {
                cut(row, at: band.top - margin(below: row - 1), vertices: vertices, ends: .lower, passingOver: low)
                // Titles reach down to the nodes.
                if band.top < band.y - band.core {
                    cut(row, at: band.y - band.core - 1, vertices: vertices, ends: .lower, passingOver: low)
                }
                if let inner { cut(row, at: band.y - inner, vertices: vertices, ends: .lower) }
            }
            if row + 1 < bands.count {
                if let inner { cut(row, at: band.y + inner, vertices: vertices, ends: .upper) }
                cut(row, at: band.bottom + margin(below: row), vertices: vertices, ends: .upper, passingOver: low)
            }
        }
    }

    /// Half the height of a row's middling node, if the highest leaves much room above and below it.
    private func halfHeightOfLowNodes(among vertices: [Int], row: Int) -> Double? {
        let limit = stacked.bands[row].core - LayeredMeasures.cutMargin - LayeredMeasures.leastHeadroom
        guard
            vertices.contains(where: { stacked.vertices[$0].kind == .node && stacked.vertices[$0].halfHeight <= limit })
        else { return nil }
        let halves = vertices.filter { stacked.vertices[$0].kind == .node }.map { stacked.vertices[$0].halfHeight }
            .sorted()
        return halves[...((halves.count - 1) / 2)].last { $0 <= limit }
    }

    /// Nodes whose half height is at most `low` do not reach this cut.
    private mutating func cut(
        _ row: Int, at y: Double, vertices: [Int], ends end: SegmentEnd, passingOver low: Double? = nil
    ) {
        lines.removeAll(keepingCapacity: true)
        let clearance = stacked.setting.clearance
        // The left borders since the last other solid thing, after that thing, and the lines with nothing on their right yet.
        var (walls, unbounded) = ([(vertex: Int, x: Double)](), [Int]())
        for vertex in vertices {
            let isPassedOver =
                stacked.vertices[vertex].kind == .node && stacked.vertices[vertex].halfHeight <= low ?? -1
            let extent = isPassedOver ? nil : extent(of: vertex)
            if let extent {
                unbounded.removeAll { line in
                    guard !leaves(line, through: vertex, on: .right) else { return false }
                    lines[line].high = min(lines[line].high, extent.lowerBound - clearance)
                    return true
                }
            }
            let titles = end == .lower ? stacked.placed.endOfTitles(above: vertex, row: row) : -.infinity
            let first = lines.count
            addLines(of: vertex, row: row, at: y, ends: end)
            for line in first..<lines.count {
                let wall = walls.last { !leaves(line, through: $0.vertex, on: .left) }
                lines[line].low = max(lines[line].low, wall?.x ?? -.infinity, titles + LayeredMeasures.titleSlack)
                unbounded.append(line)
            }
            guard let extent else { continue }
            if stacked.vertices[vertex].kind != .leftBorder { walls.removeAll(keepingCapacity: true) }
            walls.append((vertex, extent.upperBound + clearance))
        }
        leaveRoomForNeighbors()
        for line in lines where isFree[line.edge] {
            openings[line.edge].append(Opening(y: y, low: line.low, high: line.high))
        }
    }

    /// Whether a vertex is the side of a group through which a line leaves it anyway, in the gap on its way.
    private func leaves(_ line: Int, through index: Int, on side: Position) -> Bool {
        let border = stacked.vertices[index]
        guard let next = lines[line].next, border.kind == (side == .left ? .leftBorder : .rightBorder),
            border.top <= stacked.vertices[next].bottom, stacked.vertices[next].top <= border.bottom
        else { return false }
        // Sideways, the title lies along the left border.
        return side == .left ? !stacked.setting.isTransposed && xs[next] < xs[index] : xs[next] > xs[index]
    }

    /// What a vertex takes up of its row, or nil if lines may pass where it is.
    private func extent(of index: Int) -> ClosedRange<Double>? {
        let vertex = stacked.vertices[index]
        switch vertex.kind {
        case .lane, .outerAnchor: return nil
        case .arch where stacked.chains[vertex.owner].isFlat: return nil
        case .leftBorder where stacked.setting.isTransposed:
            return xs[index]...xs[index] + stacked.problem.nodes[index].headerHeight - GroupInsets.padding
        default: return xs[index] - vertex.left...xs[index] + vertex.right
        }
    }

    private mutating func addLines(of index: Int, row: Int, at y: Double, ends end: SegmentEnd) {
        let vertex = stacked.vertices[index]
        func add(_ edge: Int, x: Double, low: Double, high: Double, next: Int? = nil) {
            let x = isFree[edge] ? x : courses[edge]?.x(at: y) ?? x
            lines.append(Line(edge: edge, x: x, low: isFree[edge] ? low : x, high: isFree[edge] ? high : x, next: next))
        }
        if vertex.kind == .lane || vertex.kind == .label {
            return add(vertex.owner, x: xs[index], low: -.infinity, high: .infinity)
        }
        guard !stacked.graph.segments(withEnd: end, at: index).isEmpty else { return }
        // A node's own edges keep off its loops, and off the edges that wrap round it.
        var (low, high) = (-Double.infinity, Double.infinity)
        if vertex.kind == .node {
            let frame = stacked.frames[index]
            if !stacked.graph.isBare(index, on: .left) { low = frame.x }
            if !stacked.graph.isBare(index, on: .right) { high = frame.maxX }
        }
        for segment in stacked.placed.sortedSegments(withEnd: end, at: index)
        where !stacked.chains[stacked.segments[segment].edge].isFlat {
            let x = stacked.placed.x(of: segment, end)
            // An edge may come to its point on a group's border at a slant.
            let slides = vertex.kind == .outerAnchor || stacked.graph.slides(stacked.segments[segment][end])
            add(
                stacked.segments[segment].edge, x: x, low: slides ? low : x, high: slides ? high : x,
                next: stacked.segments[segment][end.opposite].vertex)
        }
    }

    private mutating func leaveRoomForNeighbors() {
        let pitch = stacked.setting.laneSpacing
        var (low, high) = (-Double.infinity, Double.infinity)
        for index in lines.indices {
            low = min(lines[index].x, max(lines[index].low, low + pitch))
            lines[index].low = low
        }
        for index in lines.indices.reversed() {
            high = max(lines[index].x, min(lines[index].high, high - pitch))
            lines[index].high = high
        }
    }
}

extension LayeredGraph {
    /// Whether a free edge may end anywhere on the outline, and not only at this port.
    func slides(_ port: Port) -> Bool {
        port.isFree && vertices[port.vertex].kind == .node && !problem.nodes[port.vertex].isGate
    }
}
