import FlowModel

extension LayeredGraph {
    /// Gives every vertex its x, so that edges are as near to vertical as the order and the spacing allow.
    mutating func assignCoordinates(order: VertexOrder) {
        alignWithinBlocks(order: order)
        let positions = TidyTree(self, order: order)?.positions() ?? solvePositions(order: order)
        for vertex in vertices.indices { vertices[vertex].x += positions[order.blocks[vertex]] }
    }

    /// Sets each vertex's x relative to its block, so that the block's own segments are vertical.
    private mutating func alignWithinBlocks(order: VertexOrder) {
        for index in gaps.items {
            let (upper, lower) = (segments[index].upper, segments[index].lower)
            if order.blocks[upper.vertex] == order.blocks[lower.vertex] {
                vertices[lower.vertex].x = x(of: upper) - lower.offset
            }
        }
    }

    private func solvePositions(order: VertexOrder) -> [Double] {
        var system = PositionSystem(graph: self, order: order)
        system.separateRows()
        system.straightenSegments()
        if setting.options.isStable { system.holdPreviousPlaces() }
        system.solver.start(centered: true)
        system.solver.relax(sweeps: 2)
        let budget = setting.solverBudget(for: segments.count)
        if system.solver.minimize(budget: budget) {
            system.centerParents()
            _ = system.solver.minimize(budget: budget / 2)
            system.solver.relax(sweeps: 3)
        } else {
            system.solver.relax(sweeps: 24)
        }
        return system.solver.values.map { Double($0) / 2 }
    }

    /// The least distance between the middles of two neighbours in a row.
    func separation(_ left: Int, _ right: Int) -> Double {
        let (a, b) = (vertices[left], vertices[right])
        func isSolid(_ vertex: Vertex) -> Bool {
            vertex.kind == .leftBorder || vertex.kind == .rightBorder
                || (vertex.kind == .node && !problem.nodes[vertex.owner].isGate)
        }
        let room =
            if a.kind == .leftBorder {
                setting.isTransposed ? problem.nodes[a.owner].headerHeight : GroupInsets.padding
            } else if b.kind == .rightBorder {
                GroupInsets.padding
            } else if isSolid(a) && isSolid(b) {
                setting.options.nodeSpacing
            } else {
                isSolid(a) || isSolid(b) ? setting.clearance : setting.laneSpacing
            }
        return a.right + room + b.left
    }
}
