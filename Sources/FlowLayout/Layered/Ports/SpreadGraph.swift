import FlowModel

/// An ordered graph whose ports have their places on their vertices.
///
/// Stated ports are where they were. The free ones of each side are evenly spread, in the order of the vertices that they
/// lead to, so two edges of a node cross only if they must keep their written order.
struct SpreadGraph: LayeredStage {
    let graph: LayeredGraph
    let order: VertexOrder
    /// For each segment, how far its ports lie to the right of their vertices' middles.
    private(set) var offsets: [BothEnds<Double>]

    init(_ ordered: OrderedGraph) {
        graph = ordered.graph
        order = ordered.order
        offsets = graph.segments.map { BothEnds(upper: $0.upper.statedOffset, lower: $0.lower.statedOffset) }
        for vertex in vertices.indices {
            for end in SegmentEnd.allCases where graph.segments(withEnd: end, at: vertex).count > 1 {
                spreadFreePorts(of: vertex, end: end)
            }
        }
    }

    private mutating func spreadFreePorts(of vertex: Int, end: SegmentEnd) {
        // The keys of an arch are only a wish.
        func key(_ segment: Int) -> Int { vertices[vertex].kind == .node ? segments[segment][end].key : 0 }
        let free = graph.segments(withEnd: end, at: vertex).filter { segments[$0][end].isFree }.sorted { a, b in
            let first = segments[a][end.opposite]
            let second = segments[b][end.opposite]
            return (key(a), order.places[first.vertex], first.key, a) < (
                key(b), order.places[second.vertex], second.key, b
            )
        }
        guard free.count > 1 else { return }
        let length = 2 * graph.portReach(of: vertex, end: end)
        let roomy =
            vertices[vertex].kind == .arch ? length : max(vertices[vertex].portPitch, length / Double(free.count + 1))
        let widest = min(roomy, length / Double(free.count - 1))
        let pitch = widest < 3 ? widest : widest.rounded(.down)
        for (place, segment) in free.enumerated() {
            offsets[segment][end] = pitch * (Double(place) - Double(free.count - 1) / 2)
        }
    }
}

extension LayeredGraph {
    /// How far from a vertex's middle its ports may lie.
    func portReach(of vertex: Int, end: SegmentEnd) -> Double {
        vertices[vertex].kind == .node ? problem.nodes[vertex].portReach(on: end.side) : vertices[vertex].right
    }
}
