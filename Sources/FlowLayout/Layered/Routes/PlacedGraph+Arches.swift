extension PlacedGraph {
    /// Comparing arches is quadratic, and nobody follows more than this many in one row.
    private static let mostNestedArches: Int = 200

    /// For each free arch without a label, how many levels of other arches pass over it. For other edges, 0.
    func archDepths() -> [Int] {
        var depths = chains.map { _ in 0 }
        func span(of edge: Int) -> ClosedRange<Double> {
            let feet = chains[edge].segments.map { x(of: $0, .lower) }
            return min(feet[0], feet[1])...max(feet[0], feet[1])
        }
        let arches = chains.indices.filter { chains[$0].shape == .arch && !chains[$0].isFlat }
        let rows = Dictionary(grouping: arches) { vertices[graph.vertex(at: .upper, of: $0)].top }
        for row in rows.values where row.count <= Self.mostNestedArches {
            let fromLeft = row.map { (edge: $0, span: span(of: $0)) }.sorted { $0.span.lowerBound < $1.span.lowerBound }
            for (place, arch) in fromLeft.enumerated()
            where problem.edges[arch.edge].isFree && problem.edges[arch.edge].label == nil {
                let over = fromLeft[..<place].filter { $0.span.contains(arch.span.upperBound) }
                depths[arch.edge] = over.reduce(0) { max($0, depths[$1.edge] + 1) }
            }
        }
        return depths
    }
}
