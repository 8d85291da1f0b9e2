import FlowModel

/// The room that each free edge has between the nodes, labels and borders of the rows that it passes.
///
/// Every row is cut just above and below, and again round its low nodes if some are much higher. At a cut, a line keeps
/// clear of the solid things beside it, and leaves room for each line between. So its openings lie to the right of
/// those of the lines before it, and taut lines through them cross no more often than the order says.
struct Corridors {
    /// A level at which a row is cut.
    private struct Cut {
        let row: Int
        let y: Double
        /// The end at which the segments that cross it meet the row.
        let end: SegmentEnd
        /// Nodes whose half height is at most this do not reach the cut.
        let lowNodes: Double?
    }

    /// An edge where it meets a cut.
    private struct Line {
        let edge: Int
        /// Where it would be if it cut no corner. That is always in its opening.
        let x: Double
        var low: Double
        var high: Double
        /// For one that ends in this row, the vertex that it meets in the next.
        var next: Int?
        /// Whether it ends at a fixed point of a group's border, which no other line may pass.
        var isAnchored: Bool = false
    }

    /// The openings of each free edge, from the top.
    private(set) var openings: [[Opening]]

    private let stacked: StackedGraph
    /// Those of `stacked`, which would be copied for each look at them.
    private let vertices: [LayeredGraph.Vertex]
    private let isFree: [Bool]
    private let courses: [Course?]
    /// The middle of each vertex, with labels where they have slid to.
    private let xs: [Double]
    /// The lines at the present cut.
    private var lines: [Line] = []
    /// What may hold one of them on its left: the last solid thing, and the groups' left sides since.
    private var walls: [(vertex: Int, x: Double)] = []
    /// Those with nothing on their right yet.
    private var unbounded: [Int] = []

    /// - Parameters:
    ///   - stacked: The graph.
    ///   - isFree: For each edge, whether it is free. The others stay where they are.
    ///   - courses: The ways of those others that are not vertical in each row.
    ///   - xs: The middle of each vertex.
    init(_ stacked: StackedGraph, isFree: [Bool], courses: [Course?], xs: [Double]) {
        self.stacked = stacked
        vertices = stacked.vertices
        self.isFree = isFree
        self.courses = courses
        self.xs = xs
        openings = isFree.map { _ in [] }
        let bands = stacked.bands
        func margin(below row: Int) -> Double {
            min(LayeredMeasures.cutMargin, (bands[row + 1].top - bands[row].bottom) / 3)
        }
        stacked.graph.forEachRow(order: stacked.placed.order) { row, members in
            let band = bands[row]
            let low = halfHeightOfLowNodes(among: members, row: row)
            let inner = low.map { $0 + LayeredMeasures.cutMargin }
            func cut(at y: Double, _ end: SegmentEnd, lowNodes: Double? = nil) {
                addOpenings(at: Cut(row: row, y: y, end: end, lowNodes: lowNodes), among: members)
            }
            if row > 0 {
                cut(at: band.top - margin(below: row - 1), .lower, lowNodes: low)
                // Titles reach down to the nodes.
                if band.top < band.y - band.core { cut(at: band.y - band.core - 1, .lower, lowNodes: low) }
                if let inner { cut(at: band.y - inner, .lower) }
            }
            if row + 1 < bands.count {
                if let inner { cut(at: band.y + inner, .upper) }
                cut(at: band.bottom + margin(below: row), .upper, lowNodes: low)
            }
        }
    }

    /// Half the height of a row's middling node, if the highest leaves much room above and below it.
    private func halfHeightOfLowNodes(among members: [Int], row: Int) -> Double? {
        let limit = stacked.bands[row].core - LayeredMeasures.cutMargin - LayeredMeasures.leastHeadroom
        guard
            members.contains(where: { vertices[$0].kind == .node && vertices[$0].halfHeight <= limit })
        else { return nil }
        let halves = members.filter { vertices[$0].kind == .node }.map { vertices[$0].halfHeight }
            .sorted()
        return halves[...((halves.count - 1) / 2)].last { $0 <= limit }
    }

    private mutating func addOpenings(at cut: Cut, among members: [Int]) {
        lines.removeAll(keepingCapacity: true)
        let clearance = stacked.setting.clearance
        walls.removeAll(keepingCapacity: true)
        unbounded.removeAll(keepingCapacity: true)
        for vertex in members {
            let extent = extent(of: vertex, at: cut)
            if let extent {
                bound(by: vertex, at: extent.lowerBound - clearance, cut: cut)
            }
            let passesTitles = cut.end == .lower && vertices[vertex].group != nil
            let titles = passesTitles ? stacked.placed.endOfTitles(above: vertex, row: cut.row) : -.infinity
            let first = lines.count
            addLines(of: vertex, at: cut)
            for line in first..<lines.count {
                let wall = walls.last { !mayLeave(line, through: $0.vertex, on: .left, at: cut) }
                lines[line].low = max(lines[line].low, wall?.x ?? -.infinity, titles + LayeredMeasures.titleSlack)
                unbounded.append(line)
            }
            guard let extent else { continue }
            if vertices[vertex].kind != .leftBorder { walls.removeAll(keepingCapacity: true) }
            walls.append((vertex, extent.upperBound + clearance))
        }
        leaveRoomForNeighbors()
        for line in lines where isFree[line.edge] {
            openings[line.edge].append(Opening(y: cut.y, low: line.low, high: line.high))
        }
    }

    /// Holds the unbounded lines to the left of a vertex, but for those that may leave through it.
    private mutating func bound(by vertex: Int, at x: Double, cut: Cut) {
        var kept = 0
        for index in unbounded.indices {
            let line = unbounded[index]
            if mayLeave(line, through: vertex, on: .right, at: cut) {
                unbounded[kept] = line
                kept += 1
            } else {
                lines[line].high = min(lines[line].high, x)
            }
        }
        unbounded.removeLast(unbounded.count - kept)
    }

    /// Whether a vertex is the side of a group that a line is leaving, and that need not hold it at this cut.
    private func mayLeave(_ line: Int, through index: Int, on side: Position, at cut: Cut) -> Bool {
        let border = vertices[index]
        guard let next = lines[line].next, border.kind == (side == .left ? .leftBorder : .rightBorder),
            side == .left ? xs[next] < xs[index] : xs[next] > xs[index]
        else { return false }
        let frame = stacked.frames[border.owner].expanded(by: LayeredMeasures.cutMargin + LayeredMeasures.leastHeadroom)
        // Sideways, the title lies along the left side, from its start.
        guard side == .right || !stacked.setting.isTransposed else {
            let title = stacked.problem.nodes[border.owner].title
            let endOfTitle = stacked.frames[border.owner].y + GroupInsets.titleOrigin.x + title.width
            let lastInside = stacked.bands[cut.row].y + (cut.lowNodes.map { $0 + LayeredMeasures.cutMargin } ?? 0)
            return cut.y > frame.maxY && endOfTitle <= lastInside
        }
        // A side that goes on into the next row must be crossed anyway.
        let goesOn = border.top <= vertices[next].bottom && vertices[next].top <= border.bottom
        return goesOn || cut.y < frame.y || cut.y > frame.maxY
    }

    /// What a vertex takes up of a cut, or nil if lines may pass where it is.
    private func extent(of index: Int, at cut: Cut) -> ClosedRange<Double>? {
        let vertex = vertices[index]
        switch vertex.kind {
        case .lane, .outerAnchor: return nil
        case .node where vertex.halfHeight <= cut.lowNodes ?? -.infinity: return nil
        case .leftBorder where stacked.setting.isTransposed:
            return xs[index]...xs[index] + stacked.problem.nodes[index].headerHeight - GroupInsets.padding
        default: return xs[index] - vertex.left...xs[index] + vertex.right
        }
    }

    private mutating func addLines(of index: Int, at cut: Cut) {
        let vertex = vertices[index]
        let end = cut.end
        func add(_ edge: Int, x: Double, low: Double, high: Double, next: Int? = nil) {
            let x = isFree[edge] ? x : courses[edge]?.x(at: cut.y) ?? x
            lines.append(
                Line(
                    edge: edge, x: x, low: isFree[edge] ? low : x, high: isFree[edge] ? high : x, next: next,
                    isAnchored: vertex.kind == .outerAnchor))
        }
        if vertex.kind == .lane || vertex.kind == .label {
            return add(vertex.owner, x: xs[index], low: -.infinity, high: .infinity)
        }
        guard (end == .upper ? stacked.graph.below : stacked.graph.above).size(of: index) > 0 else { return }
        // A node's own edges keep off its loops, and off the edges that wrap round it.
        var low = -Double.infinity
        var high = Double.infinity
        if vertex.kind == .node {
            let frame = stacked.frames[index]
            if !stacked.graph.isBare(index, on: .left) { low = frame.x }
            if !stacked.graph.isBare(index, on: .right) { high = frame.maxX }
        }
        for segment in stacked.placed.sortedSegments(withEnd: end, at: index)
        where !stacked.chains[stacked.segments[segment].edge].isFlat {
            let x = stacked.placed.x(of: segment, end)
            let slides = vertex.kind == .outerAnchor || stacked.graph.slides(stacked.segments[segment][end])
            add(
                stacked.segments[segment].edge, x: x, low: slides ? low : x, high: slides ? high : x,
                next: stacked.segments[segment][end.opposite].vertex)
        }
    }

    private mutating func leaveRoomForNeighbors() {
        let pitch = stacked.setting.laneSpacing
        let anchored = lines.enumerated().filter(\.element.isAnchored)
        for (index, line) in anchored { (lines[index].low, lines[index].high) = (line.x, line.x) }
        var low = -Double.infinity
        var high = Double.infinity
        for index in lines.indices {
            low = min(lines[index].x, max(lines[index].low, low + pitch))
            lines[index].low = low
        }
        for index in lines.indices.reversed() {
            high = max(lines[index].x, min(lines[index].high, high - pitch))
            lines[index].high = high
        }
        // An anchored line may come in at a slant through the room that its neighbours cannot take.
        for (index, line) in anchored {
            let left = index > 0 ? lines[index - 1].high + pitch : -.infinity
            let right = index + 1 < lines.count ? lines[index + 1].low - pitch : .infinity
            lines[index].low = min(line.x, max(line.low, left))
            lines[index].high = max(line.x, min(line.high, right))
        }
    }
}

extension LayeredGraph {
    /// Whether a free edge may end anywhere on the outline, and not only at this port.
    func slides(_ port: Port) -> Bool {
        port.isFree && vertices[port.vertex].kind == .node && !problem.nodes[port.vertex].isGate
    }
}
