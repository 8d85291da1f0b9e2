/// The nodes with an edge to `node`, in the order of `nodes`.
public func getIncomers<NodeData, EdgeData>(
    node: Node<NodeData>, nodes: [Node<NodeData>], edges: [Edge<EdgeData>]
) -> [Node<NodeData>] {
    let sources = Set(edges.lazy.filter { $0.target == node.id }.map(\.source))
    return nodes.filter { sources.contains($0.id) }
}

/// The nodes with an edge from `node`, in the order of `nodes`.
public func getOutgoers<NodeData, EdgeData>(
    node: Node<NodeData>, nodes: [Node<NodeData>], edges: [Edge<EdgeData>]
) -> [Node<NodeData>] {
    let targets = Set(edges.lazy.filter { $0.source == node.id }.map(\.target))
    return nodes.filter { targets.contains($0.id) }
}

/// The edges that start or end at any of `nodes`, in their own order.
public func getConnectedEdges<NodeData, EdgeData>(nodes: [Node<NodeData>], edges: [Edge<EdgeData>]) -> [Edge<EdgeData>]
{
    let ids = Set(nodes.map(\.id))
    return edges.filter { ids.contains($0.source) || ids.contains($0.target) }
}

/// The edges that start or end at `node`, in their own order.
public func getConnectedEdges<NodeData, EdgeData>(node: Node<NodeData>, edges: [Edge<EdgeData>]) -> [Edge<EdgeData>] {
    getConnectedEdges(nodes: [node], edges: edges)
}
