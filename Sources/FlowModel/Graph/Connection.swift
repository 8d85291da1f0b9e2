/// The two ends of an edge that is yet to be made.
public struct Connection: Hashable, Sendable, Codable {
    /// The id of the node where the edge starts.
    public var source: String
    /// The id of the node where the edge ends.
    public var target: String
    /// The handle of the source.
    public var sourceHandle: String?
    /// The handle of the target.
    public var targetHandle: String?

    /// Creates a connection.
    public init(source: String, target: String, sourceHandle: String? = nil, targetHandle: String? = nil) {
        self.source = source
        self.target = target
        self.sourceHandle = sourceHandle
        self.targetHandle = targetHandle
    }
}

/// Appends an edge for a connection, unless one already joins the same nodes and handles.
///
/// The new id is repeatable: `a->b` for the first edge from `a` to `b`, then `a->b#2` and so on.
public func addEdge<EdgeData>(_ connection: Connection, edges: [Edge<EdgeData>]) -> [Edge<EdgeData>] {
    let twins = edges.filter { $0.source == connection.source && $0.target == connection.target }
    if twins.contains(where: {
        $0.sourceHandle == connection.sourceHandle && $0.targetHandle == connection.targetHandle
    }) {
        return edges
    }
    let edge = Edge<EdgeData>(
        id: edgeID(connection.source, connection.target, count: twins.count + 1, avoiding: Set(edges.map(\.id))),
        source: connection.source, target: connection.target, sourceHandle: connection.sourceHandle,
        targetHandle: connection.targetHandle)
    return edges + [edge]
}

/// Names each edge whose id is empty or repeated after its ends and its count among their edges, so that an edit
/// elsewhere never renames it.
@_specialize(where EdgeData == JSONValue)
package func assignMissingIDs<EdgeData>(_ edges: inout [Edge<EdgeData>]) {
    var taken = Set<String>(minimumCapacity: edges.count)
    let needsID = edges.map { $0.id.isEmpty || !taken.insert($0.id).inserted }
    guard needsID.contains(true) else { return }
    var counts = [Connection: Int](minimumCapacity: edges.count)
    for index in edges.indices {
        let ends = Connection(source: edges[index].source, target: edges[index].target)
        counts[ends, default: 0] += 1
        guard needsID[index] else { continue }
        edges[index].id = edgeID(ends.source, ends.target, count: counts[ends, default: 1], avoiding: taken)
        taken.insert(edges[index].id)
    }
}

private func edgeID(_ source: String, _ target: String, count: Int, avoiding taken: Set<String>) -> String {
    var id = count == 1 ? "\(source)->\(target)" : "\(source)->\(target)#\(count)"
    while taken.contains(id) { id += "'" }
    return id
}
