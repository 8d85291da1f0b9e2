extension PositionSystem {
    /// Given a solution, pulls hard on the square edges that step sideways by a little, where no port can slide instead.
    ///
    /// The usual pull charges by the pixel, but a short step costs the reader two bends like any other.
    /// Returns whether there are any.
    mutating func straightenKinks() -> Bool {
        var hasPulled = false
        for (index, segment) in graph.segments.enumerated() {
            let edge = graph.problem.edges[segment.edge]
            let slides = SegmentEnd.allCases.contains { graph.vertices[segment[$0].vertex].kind == .node }
            guard edge.isSquare, graph.chains[segment.edge].isVertical, !slides || edge.hasStatedPoint else { continue }
            func offset(_ end: SegmentEnd) -> Double { segment[end].isFree ? 0 : offsets[index][end] }
            let distance = offset(.upper) - offset(.lower)
            let step = abs(x(of: segment.lower.vertex) - x(of: segment.upper.vertex) - distance)
            guard step > 0, step < LayeredMeasures.longestKink else { continue }
            pull(segment.lower.vertex, toward: segment.upper.vertex, plus: distance, weight: Weight.kink)
            hasPulled = true
        }
        return hasPulled
    }
}
