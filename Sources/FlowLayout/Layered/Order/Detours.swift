import FlowModel

extension OrderedGraph {
    /// The graph with its vertices placed, and long edges in the nearest lanes that cost no more crossings.
    ///
    /// How far a lane leads aside shows only once the graph is placed, so it may be placed twice.
    func placedWithShortDetours() -> PlacedGraph {
        let first = PlacedGraph(SpreadGraph(flatteningArches()))
        guard !setting.options.isStable, setting.options.effort != .fast,
            let order = Detours(of: self, xs: first.xs)?.shortened()
        else { return first }
        let second = PlacedGraph(SpreadGraph(OrderedGraph(graph: graph, order: order).flatteningArches()))
        return second.sidewaysTravel < first.sidewaysTravel - Detours.leastGain ? second : first
    }
}

extension PlacedGraph {
    fileprivate var sidewaysTravel: Double { segments.indices.reduce(0) { $0 + abs(run(of: $1)) } }
}

/// The lanes of a placed graph that swing out beyond both of their ends.
private struct Detours {
    /// A place in the order next to another block, and about the x that a lane would have there.
    private struct Slot {
        let block: Int
        let isAfter: Bool
        let x: Double
    }

    /// The pixels of sideways travel that are worth another order.
    static let leastGain: Double = 60
    /// Each trial counts all crossings, so only small graphs get any, and each lane a few.
    private static let mostVertices: Int = 300
    private static let mostTrials: Int = 6

    private let ordered: OrderedGraph
    private let xs: [Double]
    /// One vertex of each lane, and the stretch between its ends.
    private var lanes: [(vertex: Int, between: ClosedRange<Double>)] = []

    init?(of ordered: OrderedGraph, xs: [Double]) {
        let graph = ordered.graph
        guard graph.vertices.count <= Self.mostVertices else { return nil }
        self.ordered = ordered
        self.xs = xs
        for (edge, chain) in graph.chains.enumerated() where chain.isVertical && chain.segments.count > 1 {
            let upper = xs[graph.vertex(at: .upper, of: edge)]
            let lower = xs[graph.vertex(at: .lower, of: edge)]
            let lane = (graph.segments[chain.segments.lowerBound].lower.vertex, min(upper, lower)...max(upper, lower))
            if Self.swing(at: xs[lane.0], beyond: lane.1) > Self.leastGain, graph.isDetour(edge) { lanes.append(lane) }
        }
        if lanes.isEmpty { return nil }
    }

    /// The way out and back.
    private static func swing(at x: Double, beyond ends: ClosedRange<Double>) -> Double {
        2 * abs(x - x.clamped(ends.lowerBound, ends.upperBound))
    }

    /// Nil if no lane has a nearer place.
    func shortened() -> VertexOrder? {
        let blocks = BlockGraph(ordered.graph)
        var order = [Int32](repeating: 0, count: blocks.count)
        for (block, place) in zip(blocks.blockOfVertex, ordered.order.blocks) { order[place] = Int32(block) }
        let start = order
        let ordering = Ordering(blocks, order: order)
        let cost = ordering.cost()
        for (lane, ends) in lanes {
            let block = blocks.blockOfVertex[lane]
            guard !ordered.problem.nodes.indices.contains(where: { blocks.blockOfVertex[$0] == block }) else {
                continue
            }
            let limit = Self.swing(at: xs[lane], beyond: ends) - Self.leastGain
            let nearer = slots(for: block, of: blocks).map { ($0, Self.swing(at: $0.x, beyond: ends)) }
                .filter { $0.1 < limit }.sorted { $0.1 < $1.1 }
            for (slot, _) in nearer.prefix(Self.mostTrials) {
                var trial = order.filter { $0 != block }
                let place = trial.firstIndex(of: Int32(slot.block)) ?? 0
                trial.insert(Int32(block), at: slot.isAfter ? place + 1 : place)
                ordering.snapshot = trial
                guard ordering.cost() <= cost else { continue }
                order = trial
                break
            }
        }
        return order == start ? nil : VertexOrder(blocks, order: order, hasCrossings: ordered.order.hasCrossings)
    }

    /// The places beside the vertices that share a group and a row with a lane.
    private func slots(for lane: Int, of blocks: BlockGraph) -> [Slot] {
        let own = blocks.blocks[lane]
        let clearance = ordered.setting.clearance
        var slots: [Slot] = []
        for (index, vertex) in ordered.vertices.enumerated()
        where vertex.kind != .lane && vertex.top <= own.bottom && vertex.bottom >= own.top {
            let block = blocks.blockOfVertex[index]
            guard block != lane, blocks.blocks[block].parent == own.parent else { continue }
            if vertex.kind != .rightBorder {
                slots.append(Slot(block: block, isAfter: false, x: xs[index] - vertex.left - clearance))
            }
            if vertex.kind != .leftBorder {
                slots.append(Slot(block: block, isAfter: true, x: xs[index] + vertex.right + clearance))
            }
        }
        return slots
    }
}
