import FlowModel

/// The requirements and wishes on the blocks' x, in half pixels.
struct PositionSystem {
    let graph: LayeredGraph
    let order: VertexOrder
    private let offsets: [BothEnds<Double>]
    /// Each vertex's x relative to its block.
    private let inBlocks: [Double]
    /// One variable for each block, and a last one that stands for the origin.
    var solver: NetworkSimplex
    /// The last requirement on each block's left, since long blocks repeat theirs in every row.
    private var lastRequired: [(block: Int, distance: Int)]

    init(_ spread: SpreadGraph, inBlocks: [Double]) {
        (graph, order, offsets, self.inBlocks) = (spread.graph, spread.order, spread.offsets, inBlocks)
        solver = NetworkSimplex(count: order.blockCount + 1)
        lastRequired = Array(repeating: (-1, 0), count: order.blockCount)
    }

    /// The distance between two vertices' blocks at which the vertices are `distance` apart.
    private func halfPixels(_ distance: Double, from left: Int, to right: Int) -> Double {
        2 * (distance + inBlocks[left] - inBlocks[right])
    }

    private mutating func require(_ right: Int, rightOf left: Int, by distance: Double) {
        let (low, high) = (order.blocks[left], order.blocks[right])
        let least = Int((halfPixels(distance, from: left, to: right) - 1e-6).rounded(.up))
        guard lastRequired[high].block != low || lastRequired[high].distance < least else { return }
        lastRequired[high] = (low, least)
        solver.require(high, above: low, by: least)
    }

    private mutating func pull(_ vertex: Int, toward other: Int, plus distance: Double, weight: Int) {
        guard order.blocks[vertex] != order.blocks[other] else { return }
        solver.pull(
            order.blocks[vertex], toward: order.blocks[other],
            plus: Int(halfPixels(distance, from: other, to: vertex).rounded()), weight: weight)
    }

    mutating func separateRows() {
        let graph = graph
        let hasGroups = graph.problem.nodes.contains(where: \.isGroup)
        var leftNeighbors = graph.vertices.map { _ in -1 }
        graph.forEachRow(order: order) { row, vertices in
            var previous = -1
            for vertex in vertices where !hasGroups || graph.vertices[vertex].kind != .outerAnchor {
                if previous >= 0, leftNeighbors[vertex] != previous {
                    require(vertex, rightOf: previous, by: graph.separation(previous, vertex))
                }
                (leftNeighbors[vertex], previous) = (previous, vertex)
            }
            guard hasGroups else { return }
            for end in SegmentEnd.allCases { separateBorderLine(of: row, vertices: vertices, end: end) }
        }
        for (group, node) in graph.problem.nodes.enumerated() where node.isGroup {
            require(
                graph.rightBorders[group], rightOf: group,
                by: graph.setting.isTransposed ? node.headerHeight + GroupInsets.padding : node.titleWidth)
            solver.limit(order.blocks[graph.rightBorders[group]], above: order.blocks[group], to: 0, weight: 3)
        }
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
        for (segment, offsets) in zip(graph.segments, offsets) {
            let weight = max(1, Int(4 * graph.problem.edges[segment.edge].layoutWeight))
            // Nodes line up by their middles where they can; their ports slide into line afterwards.
            let isBetweenMiddles = segment.upper.isFree && segment.lower.isFree
            pull(
                segment.lower.vertex, toward: segment.upper.vertex,
                plus: isBetweenMiddles ? 0 : offsets.upper - offsets.lower, weight: weight)
        }
    }

    mutating func holdPreviousPlaces() {
        for (index, node) in graph.problem.nodes.enumerated() where !node.isGroup {
            guard let frame = node.previous else { continue }
            solver.pull(
                order.blocks[index], toward: order.blockCount,
                plus: Int((2 * (frame.center.x - inBlocks[index])).rounded()), weight: 6)
        }
    }

    /// Given a first solution, draws each node to the middle of its own children and each anchor to that of its group.
    mutating func centerParents() {
        let (graph, values, blocks, inBlocks) = (graph, solver.values, order.blocks, inBlocks)
        func x(_ vertex: Int) -> Double { Double(values[blocks[vertex]]) / 2 + inBlocks[vertex] }
        func center(_ vertex: Int, between left: Int, _ right: Int, weight: Int) {
            pull(vertex, toward: left, plus: (x(right) - x(left)) / 2, weight: weight)
            pull(right, toward: vertex, plus: (x(right) - x(left)) / 2, weight: weight)
        }
        for (index, vertex) in graph.vertices.enumerated() {
            if vertex.kind == .outerAnchor {
                center(index, between: vertex.owner, graph.rightBorders[vertex.owner], weight: 1)
            }
            for end in SegmentEnd.allCases where graph.segments(withEnd: end, at: index).count > 1 {
                let others = graph.segments(withEnd: end, at: index).map { graph.segments[$0][end.opposite].vertex }
                guard let left = others.min(by: { x($0) < x($1) }), let right = others.max(by: { x($0) < x($1) }) else {
                    continue
                }
                // A fan that is the node's alone reads as a family; other fans only break ties.
                let isFamily = others.allSatisfy {
                    graph.segments(withEnd: end.opposite, at: $0).count == 1 && graph.vertices[$0].kind != .lane
                }
                if isFamily || others.count == 2 { center(index, between: left, right, weight: isFamily ? 3 : 1) }
            }
        }
    }
}
