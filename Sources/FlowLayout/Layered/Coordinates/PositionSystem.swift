import FlowModel

/// The requirements and wishes on the blocks' x, in half pixels.
struct PositionSystem {
    /// What each wish costs for each half pixel by which it is missed.
    enum Weight {
        /// The only edge that leads on from one node and into the next.
        static let chain: Int = 24
        /// Any other that runs forward to the next layer.
        static let step: Int = 8
        /// Such a step at a stated port, which must bend where a free one only slants.
        static let stepAtPort: Int = 10
        /// An edge that skips layers or runs back, and so gives way.
        static let detour: Int = 4
        static let groupWidth: Int = 6
        static let wholeWidthPerRow: Int = 1
        static let column: Int = 100
        static let previousPlace: Int = 30
        /// A fork or a join that is a node's alone reads as a family; others only break ties.
        static let family: Int = 16
        static let tie: Int = 1
        /// A join under the fork whose branches it gathers.
        static let join: Int = 40
        /// What moves a lane, and a step, far enough out to leave by a flank.
        static let laneToFlank: Int = 12
        static let stepToFlank: Int = 44
        /// What takes a kink out of a square edge.
        static let kink: Int = 100
        /// What moves a fork's nearer branch out to mirror the other.
        static let evenFork: Int = 60
        /// What widens a group into free room, and is too little to bend an edge for it.
        static let evenMargin: Int = 22
    }

    /// Where a node would stand if one of its edges were straight: at an offset from the vertex at the other end.
    private struct Plumb {
        let vertex: Int
        var offset: Double = 0
    }

    let graph: LayeredGraph
    let order: VertexOrder
    let offsets: [BothEnds<Double>]
    /// Each vertex's x relative to its block.
    private let inBlocks: [Double]
    /// One variable for each block, and then for the origin and the left and right of the whole.
    var solver: NetworkSimplex
    /// For each edge, whether it runs forward to the next layer, and for each vertex to how many others such lead.
    let isStep: [Bool]
    private(set) var stepCounts: [BothEnds<Int>]
    /// The last requirement on each block's left, since long blocks repeat theirs in every row.
    private var lastRequired: [(block: Int, distance: Int)]

    init(_ spread: SpreadGraph, inBlocks: [Double]) {
        graph = spread.graph
        order = spread.order
        offsets = spread.offsets
        self.inBlocks = inBlocks
        solver = NetworkSimplex(count: order.blockCount + 3)
        lastRequired = Array(repeating: (-1, 0), count: order.blockCount)
        let graph = spread.graph
        let layersBefore = graph.rows.reduce(into: [0]) { $0.append($0[$0.count - 1] + ($1.isThin ? 0 : 1)) }
        isStep = graph.chains.indices.map { edge in
            guard graph.isForward(edge) else { return false }
            let upper = graph.vertex(at: .upper, of: edge)
            let lower = graph.vertex(at: .lower, of: edge)
            return layersBefore[graph.vertices[lower].top] == layersBefore[graph.vertices[upper].bottom + 1]
        }
        stepCounts = graph.vertices.map { _ in BothEnds(upper: 0, lower: 0) }
        // Parallel edges make no fork.
        let repeats = Set(graph.problem.parallelEdges.flatMap { $0.filter { [isStep] in isStep[$0] }.dropFirst() })
        for edge in graph.chains.indices where isStep[edge] && !repeats.contains(edge) {
            for end in SegmentEnd.allCases { stepCounts[graph.vertex(at: end, of: edge)][end] += 1 }
        }
    }

    /// The distance between two vertices' blocks at which the vertices are `distance` apart.
    private func halfPixels(_ distance: Double, from left: Int, to right: Int) -> Double {
        2 * (distance + inBlocks[left] - inBlocks[right])
    }

    private mutating func require(_ right: Int, rightOf left: Int, by distance: Double) {
        let low = order.blocks[left]
        let high = order.blocks[right]
        let least = Int((halfPixels(distance, from: left, to: right) - 1e-6).rounded(.up))
        guard lastRequired[high].block != low || lastRequired[high].distance < least else { return }
        lastRequired[high] = (low, least)
        solver.require(high, above: low, by: least)
    }

    /// A vertex's x in the present solution.
    func x(of vertex: Int) -> Double { Double(solver.values[order.blocks[vertex]]) / 2 + inBlocks[vertex] }

    /// Charges for each half pixel by which two vertices are less than `distance` apart.
    mutating func push(_ right: Int, awayFrom left: Int, to distance: Double, weight: Int) {
        let least = Int(halfPixels(distance, from: left, to: right).rounded(.up))
        solver.limit(order.blocks[left], above: order.blocks[right], to: -least, weight: weight)
    }

    mutating func pull(_ vertex: Int, toward other: Int, plus distance: Double, weight: Int) {
        guard order.blocks[vertex] != order.blocks[other] else { return }
        solver.pull(
            order.blocks[vertex], toward: order.blocks[other],
            plus: Int(halfPixels(distance, from: other, to: vertex).rounded()), weight: weight)
    }

    mutating func separateRows() {
        let graph = graph
        let hasGroups = graph.problem.hasGroups
        var leftNeighbors = graph.vertices.map { _ in -1 }
        graph.forEachRow(order: order) { row, vertices in
            var previous = -1
            for vertex in vertices where !hasGroups || graph.vertices[vertex].kind != .outerAnchor {
                if previous >= 0, leftNeighbors[vertex] != previous {
                    require(vertex, rightOf: previous, by: graph.separation(previous, vertex))
                    if graph.shareLane(previous, vertex) {
                        pull(vertex, toward: previous, plus: 0, weight: Weight.column)
                    }
                }
                leftNeighbors[vertex] = previous
                previous = vertex
            }
            guard hasGroups else { return }
            for end in SegmentEnd.allCases { separateBorderLine(of: row, vertices: vertices, end: end) }
        }
        for (group, node) in graph.problem.nodes.enumerated() where node.isGroup {
            require(
                graph.rightBorders[group], rightOf: group,
                by: graph.setting.isTransposed ? node.headerHeight + node.footerHeight : node.titleWidth)
            solver.limit(
                order.blocks[graph.rightBorders[group]], above: order.blocks[group], to: 0, weight: Weight.groupWidth)
        }
    }

    /// Charges for the whole width. Else a few edges would pull a group aside and leave a hole as high as the group.
    mutating func narrowWhole() {
        guard graph.problem.hasGroups else { return }
        let left = order.blockCount + 1
        let right = order.blockCount + 2
        for (index, vertex) in graph.vertices.enumerated() where vertex.group == nil {
            solver.require(order.blocks[index], above: left, by: Int(2 * (vertex.left - inBlocks[index])))
            solver.require(right, above: order.blocks[index], by: Int(2 * (vertex.right + inBlocks[index])))
        }
        solver.limit(right, above: left, to: 0, weight: Weight.wholeWidthPerRow * graph.rows.count)
    }

    /// Keeps apart what crosses a row's bottom or top: edges, anchors, borders, and at the top titles.
    private mutating func separateBorderLine(of row: Int, vertices: [Int], end: SegmentEnd) {
        var previous: (vertex: Int, reach: Double)?
        var titles: [Int] = []
        for index in vertices {
            let vertex = graph.vertices[index]
            let isBorder = vertex.kind == .leftBorder || vertex.kind == .rightBorder
            let offsets = graph.segments(withEnd: end, at: index).map { self.offsets[$0][end] }
            guard isBorder || !offsets.isEmpty || [.lane, .innerAnchor].contains(vertex.kind) else { continue }
            let leftmost = offsets.min() ?? 0
            if let (other, reach) = previous, vertex.kind == .outerAnchor || graph.vertices[other].kind == .outerAnchor
            {
                require(index, rightOf: other, by: reach + GroupInsets.padding - leftmost)
            }
            previous = (index, offsets.max() ?? 0)
            guard end == .lower, !graph.setting.isTransposed else { continue }
            if vertex.kind == .leftBorder, vertex.top == row, graph.problem.nodes[index].title.width > 0 {
                titles.append(index)
            }
            if vertex.kind == .rightBorder { titles.removeAll { $0 == vertex.owner } }
            guard !isBorder else { continue }
            // An edge that ends on a group's own border stops short of that group's title.
            let spared = vertex.kind == .outerAnchor ? vertex.owner : -1
            for group in titles where group != spared {
                require(index, rightOf: group, by: graph.problem.nodes[group].titleWidth - leftmost)
            }
            titles.removeAll { $0 != spared }
        }
    }

    mutating func straightenSegments() {
        let weights = graph.chains.indices.map(weight(ofEdge:))
        for (index, segment) in graph.segments.enumerated() {
            // Nodes line up by their middles where they can; their ports slide into line afterwards.
            let isBetweenMiddles = segment.upper.isFree && segment.lower.isFree
            let isAimed =
                (graph.problem.edges[segment.edge].isFree || graph.problem.edges[segment.edge].isSquare)
                && isStep[segment.edge]
            func offset(_ end: SegmentEnd) -> Double {
                isBetweenMiddles || (isAimed && segment[end].isFree) ? 0 : offsets[index][end]
            }
            pull(
                segment.lower.vertex, toward: segment.upper.vertex, plus: offset(.upper) - offset(.lower),
                weight: weights[segment.edge] + (isKeptStraight(index) ? Weight.tie : 0))
        }
    }

    private func weight(ofEdge edge: Int) -> Int {
        guard graph.mirror(of: edge) == nil else { return Weight.step }
        let own = graph.problem.edges[edge].layoutWeight
        let isAlone =
            isStep[edge] && SegmentEnd.allCases.allSatisfy { stepCounts[graph.vertex(at: $0, of: edge)][$0] == 1 }
        let isAtPort = graph.problem.edges[edge].hasStatedPoint
        let usual =
            if isAlone || (own > 1 && isHeaviestAtItsEnds(edge)) {
                Weight.chain
            } else if isStep[edge] {
                isAtPort ? Weight.stepAtPort : Weight.step
            } else {
                Weight.detour
            }
        return max(1, Int(Double(usual) * own))
    }

    private func isHeaviestAtItsEnds(_ edge: Int) -> Bool {
        guard graph.isForward(edge) else { return false }
        let own = graph.problem.edges[edge].layoutWeight
        return SegmentEnd.allCases.allSatisfy { end in
            graph.segments(withEnd: end, at: graph.vertex(at: end, of: edge)).allSatisfy {
                graph.segments[$0].edge == edge || graph.problem.edges[graph.segments[$0].edge].layoutWeight < own
            }
        }
    }

    /// A square edge steps sideways once, at the end where more edges meet, and not a little in each gap.
    private func isKeptStraight(_ segment: Int) -> Bool {
        let edge = graph.segments[segment].edge
        let chain = graph.chains[edge]
        guard graph.problem.edges[edge].isSquare, chain.isVertical, chain.segments.count > 1 else { return false }
        func crowd(at end: SegmentEnd) -> Int {
            graph.segments(withEnd: end, at: graph.vertex(at: end, of: edge)).count
        }
        return segment != chain.segment(at: crowd(at: .lower) > crowd(at: .upper) ? .lower : .upper)
    }

    /// Draws each stacked leaf under the one before it.
    mutating func stackLeaves() {
        let graph = graph
        guard graph.problem.edges.contains(where: \.isStacked) else { return }
        func isLeaf(_ vertex: Int) -> Bool { graph.above.size(of: vertex) + graph.below.size(of: vertex) == 1 }
        for hub in graph.problem.nodes.indices {
            for end in SegmentEnd.allCases {
                let leaves = graph.segments(withEnd: end, at: hub).map { graph.segments[$0].edge }
                    .filter { graph.chains[$0].isVertical }
                    .map { (edge: $0, vertex: graph.vertex(at: end.opposite, of: $0)) }.filter { isLeaf($0.vertex) }
                for (first, second) in zip(leaves, leaves.dropFirst()) where graph.problem.edges[second.edge].isStacked
                {
                    pull(second.vertex, toward: first.vertex, plus: 0, weight: Weight.column)
                }
            }
        }
    }

    mutating func holdPreviousPlaces() {
        for (index, node) in graph.problem.nodes.enumerated() where !node.isGroup {
            guard let frame = node.previous else { continue }
            solver.pull(
                order.blocks[index], toward: order.blockCount,
                plus: Int((2 * (frame.center.x - inBlocks[index])).rounded()), weight: Weight.previousPlace)
        }
    }

    /// Given a first solution, draws both nodes of a mirrored pair to the middle between its labels.
    mutating func centerMirroredPairs() {
        for edge in graph.chains.indices where isStep[edge] {
            guard let other = graph.mirror(of: edge) else { continue }
            let labels = [edge, other].map { graph.segments[graph.chains[$0].segments.lowerBound].lower.vertex }
            let half = (x(of: labels[1]) - x(of: labels[0])) / 2
            for end in SegmentEnd.allCases {
                pull(graph.vertex(at: end, of: edge), toward: labels[0], plus: half, weight: Weight.family)
                pull(graph.vertex(at: end, of: edge), toward: labels[1], plus: -half, weight: Weight.family)
            }
        }
    }

    /// Only ports with a stated place on the facing side count, since free ones slide into line afterwards.
    private func plumb(for end: SegmentEnd, of edge: Int) -> Plumb {
        func offset(_ end: SegmentEnd) -> Double {
            let port = graph.segments[graph.chains[edge].segment(at: end)][end]
            return port.isFree || !port.lead.isEmpty ? 0 : port.statedOffset
        }
        return Plumb(vertex: graph.vertex(at: end.opposite, of: edge), offset: offset(end.opposite) - offset(end))
    }

    /// Given a first solution, draws each node to the middle of its own children and each anchor to that of its group.
    mutating func centerParents() {
        let graph = graph
        let values = solver.values
        let blocks = order.blocks
        let inBlocks = inBlocks
        func x(_ plumb: Plumb) -> Double {
            Double(values[blocks[plumb.vertex]]) / 2 + inBlocks[plumb.vertex] + plumb.offset
        }
        func center(_ vertex: Int, between left: Plumb, _ right: Plumb, weight: Int) {
            // So small a spread comes only from the slack between a node's own ports.
            let spread = x(right) - x(left)
            let half = spread > LayeredMeasures.portPitch ? spread / 2 : 0
            pull(vertex, toward: left.vertex, plus: left.offset + half, weight: weight)
            pull(right.vertex, toward: vertex, plus: half - right.offset, weight: weight)
        }
        // Branches that lie beside a node's group keep beyond its side, so following them would only stretch it.
        func withinReach(_ others: [Plumb], of vertex: Int) -> [Plumb] {
            let row = graph.vertices[others[0].vertex].top
            guard let group = graph.group(of: vertex, reaching: row) else { return others }
            let left = x(Plumb(vertex: group))
            let right = x(Plumb(vertex: graph.rightBorders[group]))
            let xs = others.map(x)
            let slack = graph.setting.options.nodeSpacing
            let middle = (xs.reduce(.infinity, min) + xs.reduce(-.infinity, max)) / 2
            if left - slack <= middle && middle <= right + slack { return others }
            return others.filter { left < x($0) && x($0) < right }
        }
        for (index, vertex) in graph.vertices.enumerated() {
            if vertex.kind == .outerAnchor {
                center(
                    index, between: Plumb(vertex: vertex.owner), Plumb(vertex: graph.rightBorders[vertex.owner]),
                    weight: Weight.step)
            }
            for end in SegmentEnd.allCases
            where stepCounts[index][end] > 0 && graph.segments(withEnd: end, at: index).count > 1 {
                let edges = graph.segments(withEnd: end, at: index).map { graph.segments[$0].edge }.filter {
                    isStep[$0]
                }
                guard edges.count > 1 else { continue }
                let others = withinReach(edges.map { plumb(for: end, of: $0) }, of: index)
                guard let left = others.min(by: { x($0) < x($1) }), let right = others.max(by: { x($0) < x($1) }) else {
                    continue
                }
                let isFamily = others.allSatisfy { stepCounts[$0.vertex][end.opposite] == 1 }
                if isFamily || others.count == 2 || left.vertex == right.vertex {
                    center(index, between: left, right, weight: isFamily ? Weight.family : Weight.tie)
                }
            }
        }
    }
}

extension LayeredGraph {
    /// The innermost group round a vertex that goes on into a row.
    fileprivate func group(of vertex: Int, reaching row: Int) -> Int? {
        var group = vertices[vertex].group
        while let outer = group, !(vertices[outer].top...vertices[outer].bottom).contains(row) {
            group = problem.nodes[outer].parent
        }
        return group
    }
}
