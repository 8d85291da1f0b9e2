extension PositionSystem {
    /// Given a solution, pulls hard on the square edges that step sideways by a little, where no port can slide instead.
    ///
    /// The usual pull charges by the pixel, but a short step costs the reader two bends like any other.
    /// Those that are straight are held too, or the step would only move to them. Returns whether there are any steps.
    mutating func straightenKinks() -> Bool {
        let candidates = graph.segments.indices.filter { isRigid($0) && abs(step(of: $0)) < longestKink(of: $0) }
        guard candidates.contains(where: { step(of: $0) != 0 }) else { return false }
        for index in candidates {
            let segment = graph.segments[index]
            pull(segment.lower.vertex, toward: segment.upper.vertex, plus: drift(of: index), weight: Weight.kink)
        }
        return true
    }

    /// Whether a segment of a square edge bends unless its vertices are exactly in line.
    private func isRigid(_ index: Int) -> Bool {
        let segment = graph.segments[index]
        let edge = graph.problem.edges[segment.edge]
        guard edge.isSquare, graph.chains[segment.edge].isVertical else { return false }
        return edge.hasStatedPoint
            || SegmentEnd.allCases.allSatisfy {
                graph.vertices[segment[$0].vertex].kind != .node || graph.isPointed(segment[$0].vertex)
            }
    }

    private func longestKink(of index: Int) -> Double {
        let isMiddleBranch = SegmentEnd.allCases.contains { end in
            let vertex = graph.segments[index][end].vertex
            return graph.vertices[vertex].kind == .node && graph.isPointed(vertex)
                && graph.segments(withEnd: end, at: vertex).count == 3
        }
        return isMiddleBranch ? LayeredMeasures.longestKinkAtTip : LayeredMeasures.longestKink
    }

    /// How far to the right of its upper vertex a straight segment has its lower one.
    private func drift(of index: Int) -> Double {
        func offset(_ end: SegmentEnd) -> Double { graph.segments[index][end].isFree ? 0 : offsets[index][end] }
        return offset(.upper) - offset(.lower)
    }

    private func step(of index: Int) -> Double {
        x(of: graph.segments[index].lower.vertex) - x(of: graph.segments[index].upper.vertex) - drift(of: index)
    }
}
