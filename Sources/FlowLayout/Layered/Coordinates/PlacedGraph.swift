import FlowModel

/// A graph whose vertices have their x.
///
/// Neighbours in a row are at least their separation apart, no edge comes down on a group's title, and edges are as near
/// to vertical as that allows (Gansner and others, 1993).
struct PlacedGraph: LayeredStage {
    let graph: LayeredGraph
    let order: VertexOrder
    /// The middle of each vertex.
    let xs: [Double]
    /// For each segment, how far its ports lie to the right of their vertices' middles.
    var offsets: [BothEnds<Double>]
    /// The segments of square edges that leave a node by its flank, and those that run together with others.
    var flanks: [Int: Flank] = [:]
    var trunks: [Int: Trunk] = [:]

    init(_ spread: SpreadGraph) {
        graph = spread.graph
        order = spread.order
        offsets = spread.offsets
        let inBlocks = spread.placesInBlocks()
        let blocks = TidyTree(spread, inBlocks: inBlocks)?.positions() ?? spread.solvePositions(inBlocks: inBlocks)
        xs = zip(inBlocks, order.blocks).map { $0 + blocks[$1] }
    }

    func x(of segment: Int, _ end: SegmentEnd) -> Double { xs[segments[segment][end].vertex] + offsets[segment][end] }

    /// How far a segment runs to the right.
    func run(of segment: Int) -> Double { x(of: segment, .lower) - x(of: segment, .upper) }
}

extension SpreadGraph {
    /// Each vertex's x relative to its block, so that the block's own segments are vertical.
    fileprivate func placesInBlocks() -> [Double] {
        var places = vertices.map { _ in 0.0 }
        for index in graph.gaps.items {
            let upper = segments[index].upper.vertex
            let lower = segments[index].lower.vertex
            if order.blocks[upper] == order.blocks[lower] {
                places[lower] = places[upper] + offsets[index].upper - offsets[index].lower
            }
        }
        return places
    }

    /// The x of each block.
    fileprivate func solvePositions(inBlocks: [Double]) -> [Double] {
        var system = PositionSystem(self, inBlocks: inBlocks)
        system.separateRows()
        system.straightenSegments()
        system.stackLeaves()
        system.narrowWhole()
        if setting.options.isStable { system.holdPreviousPlaces() }
        system.solver.start(centered: true)
        system.solver.relax(sweeps: 2)
        let budget = setting.solverBudget(for: segments.count)
        if system.solver.minimize(budget: budget, monitor: setting.monitor) {
            system.centerParents()
            system.centerMirroredPairs()
            system.alignJoinsWithForks()
            func solveAgain() -> Bool { system.solver.minimize(budget: budget / 2, monitor: setting.monitor) }
            var isSolved = solveAgain()
            if isSolved, system.makeRoomForFlanks() { isSolved = solveAgain() }
            if isSolved, system.straightenKinks() { isSolved = solveAgain() }
            if isSolved, system.evenOutForks() { isSolved = solveAgain() }
            if isSolved, system.evenOutMargins() { _ = solveAgain() }
            system.solver.relax(sweeps: 3)
        } else {
            system.solver.relax(sweeps: 24)
        }
        return system.solver.values.map { Double($0) / 2 }
    }
}

extension LayeredGraph {
    /// The least distance between the middles of two neighbours in a row.
    func separation(_ left: Int, _ right: Int) -> Double {
        vertices[left].right + room(between: left, and: right, ifSolid: setting.options.nodeSpacing)
            + vertices[right].left
    }

    private func joinSameNodes(_ edge: Int, _ other: Int) -> Bool {
        SegmentEnd.allCases.allSatisfy { vertex(at: $0, of: edge) == vertex(at: $0, of: other) }
    }

    /// The least room between two neighbours in a row, which is `ifSolid` between nodes and groups.
    func room(between left: Int, and right: Int, ifSolid: Double) -> Double {
        let a = vertices[left]
        let b = vertices[right]
        func isSolid(_ vertex: Vertex) -> Bool {
            vertex.kind == .leftBorder || vertex.kind == .rightBorder
                || (vertex.kind == .node && !problem.nodes[vertex.owner].isGate)
        }
        return if a.kind == .leftBorder {
            setting.isTransposed ? problem.nodes[a.owner].headerHeight : problem.nodes[a.owner].padding
        } else if b.kind == .rightBorder {
            setting.isTransposed ? problem.nodes[b.owner].footerHeight : problem.nodes[b.owner].padding
        } else if isSolid(a) && isSolid(b) {
            ifSolid
        } else if setting.isTransposed, a.kind == .label, b.kind == .label, joinSameNodes(a.owner, b.owner) {
            min(setting.laneSpacing, LayeredMeasures.betweenTwinLabels)
        } else {
            isSolid(a) || isSolid(b) ? setting.clearance : shareLane(left, right) ? 0 : setting.laneSpacing
        }
    }
}
