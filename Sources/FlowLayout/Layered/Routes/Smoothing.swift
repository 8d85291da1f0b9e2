import FlowModel

/// Lets edges cut their corners through free space, so that a long edge is one sweep instead of a staircase.
///
/// A change is taken only if the edge keeps its place and clearance in every row, and crosses no edge more often
/// than before, so the drawing has no more crossings than the order promised.
struct Smoothing {
    /// An edge's x at eight evenly spaced heights of a gap.
    private typealias Trace = SIMD8<Double>

    /// What something in a row takes up along the row's top, its middle and its bottom.
    private struct Slot {
        var low: SIMD3<Double>
        var high: SIMD3<Double>
        var isLine: Bool
    }

    private let graph: LayeredGraph
    private let xs: [Double]
    private let bands: [StackedGraph.Band]
    private(set) var courses: [Course?]
    private var slots: [[Slot]] = []
    private var traces: [[Trace]]
    /// For each edge, its first row, and from there its index in each row's slots and each gap's traces.
    private var firstRows: [Int]
    private var slotIndices: [[Int]]
    private var traceIndices: [[Int]]

    /// Checking a gap is quadratic in its edges, so the densest graphs keep their plain curves.
    static func isAffordable(for graph: LayeredGraph) -> Bool {
        var changes = [Int](repeating: 0, count: graph.rows.count + 1)
        for chain in graph.chains where !chain.segments.isEmpty {
            changes[graph.vertices[graph.segments[chain.segments.lowerBound].upper.vertex].bottom] += 1
            changes[graph.vertices[graph.segments[chain.segments.upperBound - 1].lower.vertex].top] -= 1
        }
        var width = 0
        var work = 0
        for change in changes {
            width += change
            work += width * (width + 200)
        }
        return work <= (graph.setting.options.effort == .best ? 200_000_000 : 10_000_000)
    }

    init(_ stacked: StackedGraph, courses: [Course?]) {
        let graph = stacked.graph
        let order = stacked.placed.order
        let xs = stacked.xs
        self.graph = graph
        self.xs = xs
        bands = stacked.bands
        self.courses = courses
        traces = Array(repeating: [], count: graph.rows.count)
        firstRows = graph.chains.map {
            $0.segments.first.map { graph.vertices[graph.segments[$0].upper.vertex].bottom } ?? 0
        }
        slotIndices = Array(repeating: [], count: courses.count)
        traceIndices = slotIndices
        graph.forEachRow(order: order) { _, vertices in
            var row: [Slot] = []
            for index in vertices where graph.vertices[index].kind != .outerAnchor {
                let vertex = graph.vertices[index]
                if vertex.kind == .lane || vertex.kind == .label { slotIndices[vertex.owner].append(row.count) }
                let header =
                    vertex.kind == .leftBorder && graph.setting.isTransposed
                    ? graph.problem.nodes[index].headerHeight - 8 : 0
                let title =
                    vertex.kind == .leftBorder && !graph.setting.isTransposed && vertex.top == slots.count
                    ? graph.problem.nodes[index].titleWidth - 8 : 0
                row.append(
                    Slot(
                        low: SIMD3(repeating: xs[index] - vertex.left),
                        high: SIMD3(repeating: xs[index] + vertex.right + header + title), isLine: vertex.kind == .lane)
                )
            }
            // A title may reach past the nodes under it.
            for place in row.indices.dropFirst() where !row[place].isLine {
                row[place].high = pointwiseMax(
                    row[place].high, row[place - 1].isLine ? row[place].high : row[place - 1].high)
            }
            slots.append(row)
        }
        for (edge, course) in courses.enumerated() {
            guard let course, let last = graph.chains[edge].segments.last else { continue }
            for gap in firstRows[edge]..<graph.vertices[graph.segments[last].lower.vertex].top {
                traceIndices[edge].append(traces[gap].count)
                traces[gap].append(trace(of: course, in: gap))
            }
        }
    }

    mutating func run() {
        // An edge on the outside of a bundle can follow only once those inside it have moved.
        var pending = courses.indices.filter {
            (traceIndices[$0].count > 1 || courses[$0]?.isStraight == true) && courses[$0]?.runs.count ?? 0 > 1
        }
        for _ in 0..<3 {
            var hasMoved = false
            for edge in pending where smooth(edge) { hasMoved = true }
            guard hasMoved else { break }
            pending.reverse()
        }
    }

    private mutating func smooth(_ edge: Int) -> Bool {
        var index = 1
        var hasMoved = false
        while let course = courses[edge], index < course.runs.count {
            if course.runs[index].kept == nil, index + 1 < course.runs.count, skipRun(index, of: edge, course: course) {
                hasMoved = true
                continue
            }
            if stretchSlope(into: index, of: edge, course: course) { hasMoved = true }
            index += 1
        }
        return hasMoved
    }

    private mutating func skipRun(_ index: Int, of edge: Int, course: Course) -> Bool {
        var shorter = course
        shorter.runs.remove(at: index)
        shorter.runs[index].isStretched = true
        return (course.isStraight ? [0.5] : [0.5, 0.3, 0.7]).contains { waist in
            shorter.runs[index].waist = waist
            return adopt(shorter, for: edge, between: shorter.runs[index - 1].bottom, and: shorter.runs[index].top)
        }
    }

    /// Lets a slope eat into the runs above and below it, until it is about as high as it is wide.
    private mutating func stretchSlope(into index: Int, of edge: Int, course: Course) -> Bool {
        let upper = course.runs[index - 1]
        let lower = course.runs[index]
        let wanted =
            course.isStraight
            ? Double.infinity
            : LayeredMeasures.slopeHeight + LayeredMeasures.slopeHeightPerWidth * abs(upper.x - lower.x)
                - (lower.top - upper.bottom)
        let middle = upper.bottom + (lower.top - upper.bottom) * lower.waist
        let above = min(wanted, upper.bottom - (upper.kept?.upperBound ?? upper.top))
        let below = min(
            wanted,
            (lower.kept?.lowerBound ?? (course.isStraight ? lower.bottom : (lower.top + lower.bottom) / 2)) - lower.top)
        for share in [1, 0.5, 0.25] {
            for (up, down) in [(0, below * share), (above * share, 0)]
            where up + down > (course.isStraight && share == 1 ? 0.01 : 12) {
                var longer = course
                longer.runs[index - 1].bottom -= up
                longer.runs[index].top += down
                longer.runs[index].isStretched = true
                let top = upper.bottom - up
                let bottom = lower.top + down
                for waist in course.isStraight ? [0.5] : [0.5, ((middle - top) / (bottom - top)).clamped(0.12, 0.88)] {
                    longer.runs[index].waist = waist
                    if adopt(longer, for: edge, between: top, and: bottom) { return true }
                }
            }
        }
        return false
    }

    private func trace(of course: Course, in gap: Int) -> Trace {
        let top = bands[gap].bottom
        let bottom = bands[gap + 1].top
        var trace = Trace()
        for level in 0..<8 { trace[level] = course.x(at: top + (bottom - top) * Double(level) / 7) }
        return trace
    }

    /// Takes a course that differs between two heights, if nothing is in its way.
    private mutating func adopt(_ course: Course, for edge: Int, between top: Double, and bottom: Double) -> Bool {
        let first = firstRows[edge]
        let gaps = (first..<first + traceIndices[edge].count).drop { bands[$0 + 1].top <= top }.prefix {
            bands[$0].bottom < bottom
        }
        let rows = (first + 1..<first + traceIndices[edge].count).drop { bands[$0].bottom <= top }.prefix {
            bands[$0].top < bottom
        }
        func xs(in row: Int) -> SIMD3<Double> {
            let band = bands[row]
            return SIMD3(course.x(at: band.top), course.x(at: (band.top + band.bottom) / 2), course.x(at: band.bottom))
        }
        guard leavesEndsInTheirOwnRoom(course, edge: edge),
            rows.allSatisfy({ fits(xs(in: $0), row: $0, place: slotIndices[edge][$0 - first - 1]) }),
            gaps.allSatisfy({
                addsNoCrossing(trace(of: course, in: $0), gap: $0, place: traceIndices[edge][$0 - first])
            })
        else { return false }
        for row in rows where slots[row][slotIndices[edge][row - first - 1]].isLine {
            slots[row][slotIndices[edge][row - first - 1]] = Slot(low: xs(in: row), high: xs(in: row), isLine: true)
        }
        for gap in gaps { traces[gap][traceIndices[edge][gap - first]] = trace(of: course, in: gap) }
        courses[edge] = course
        return true
    }

    /// A straight edge may slant already in the rows of its ends, as long as it stays clear of their neighbours.
    private func leavesEndsInTheirOwnRoom(_ course: Course, edge: Int) -> Bool {
        func holds(_ end: SegmentEnd) -> Bool {
            let index = graph.vertex(at: end, of: edge)
            let vertex = graph.vertices[index]
            let y = end == .upper ? bands[vertex.top].bottom : bands[vertex.top].top
            return abs(course.x(at: y) - xs[index]) <= max(vertex.left, vertex.right) + graph.setting.clearance / 2
        }
        return !course.isStraight || SegmentEnd.allCases.allSatisfy(holds)
    }

    private func fits(_ xs: SIMD3<Double>, row: Int, place: Int) -> Bool {
        // A slanted line needs more room sideways to look as far away.
        let slant = min(12, abs(xs.z - xs.x) / 8)
        func room(_ slot: Slot) -> Double {
            (slot.isLine ? graph.setting.laneSpacing : graph.setting.clearance) * LayeredMeasures.cutClearance + slant
        }
        if place > 0, any(xs .< slots[row][place - 1].high + room(slots[row][place - 1])) { return false }
        return place + 1 == slots[row].count || all(xs .<= slots[row][place + 1].low - room(slots[row][place + 1]))
    }

    private func addsNoCrossing(_ new: Trace, gap: Int, place: Int) -> Bool {
        func crossings(_ a: Trace, _ b: Trace) -> Int {
            let isLeft = a .< b
            var count = 0
            for level in 1..<8 where isLeft[level] != isLeft[level - 1] { count += 1 }
            return count
        }
        let old = traces[gap][place]
        let low = min(new[0], new[7])
        let high = max(new[0], new[7])
        for (index, other) in traces[gap].enumerated()
        where max(other[0], other[7]) >= low && min(other[0], other[7]) <= high && index != place {
            if crossings(new, other) > crossings(old, other) { return false }
        }
        return true
    }
}
