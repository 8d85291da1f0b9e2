import FlowModel

extension MermaidChart {
    /// The direction in which Mermaid runs each subgraph, or nil where it follows what is round it.
    ///
    /// A stated direction holds. Without one, a subgraph takes the direction that `usual` gives for its surroundings,
    /// unless a link joins one of its members to something outside.
    func subgraphDirections(usual: (_ outer: FlowDirection) -> FlowDirection) -> [FlowDirection?] {
        guard vertices.contains(where: \.isSubgraph) else { return vertices.map { _ in nil } }
        func holders(of vertex: Int) -> [Int] { Array(sequence(first: vertex) { vertices[$0].parent }.dropFirst()) }
        var isOpen = vertices.map { _ in false }
        for edge in edges where vertices[edge.source].parent != vertices[edge.target].parent {
            for subgraph in Set(holders(of: edge.source)).symmetricDifference(holders(of: edge.target)) {
                isOpen[subgraph] = true
            }
        }
        var own = vertices.map(\.direction)
        let closed = vertices.indices.filter { vertices[$0].isSubgraph && !isOpen[$0] }.map { ($0, holders(of: $0)) }
        for (subgraph, holders) in closed.sorted(by: { $0.1.count < $1.1.count }) {
            let outer = holders.lazy.compactMap { own[$0] }.first ?? direction
            guard !vertices[subgraph].isRegion, usual(outer) != outer else { continue }
            own[subgraph] = own[subgraph] ?? usual(outer)
        }
        return own
    }
}
