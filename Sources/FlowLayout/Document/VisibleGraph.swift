import FlowModel

/// The part of a document that is drawn, by index. String ids stop here.
package struct VisibleGraph: Sendable {
    package struct Item: Sendable {
        /// The node's place in the document.
        package var index: Int
        /// The parent's place in ``VisibleGraph/nodes``.
        package var parent: Int?
        /// Whether the node has children that are drawn.
        package var isGroup: Bool
        /// Where the hidden groups that lie between the node and ``parent`` put the origin of its position.
        var hiddenOffset: XYPosition = .zero
    }

    package struct VisibleEdge: Sendable {
        /// The edge's place in the document.
        package var index: Int
        /// The places of its ends in ``VisibleGraph/nodes``.
        package var source: Int
        package var target: Int
        /// Whether a collapsed group stands in for the node at that end.
        package var isSourceFolded: Bool = false
        package var isTargetFolded: Bool = false
    }

    /// In the document's order, except that a parent comes before its children.
    package private(set) var nodes: [Item] = []
    package private(set) var edges: [VisibleEdge] = []
    package private(set) var warnings: [Diagnostic] = []
    /// The edges that name a node which does not exist.
    package private(set) var danglingEdges: [Connection] = []
    /// Whether it left out an edge that a collapsed group could take over.
    package private(set) var hasUnfoldedEdges: Bool = false

    /// Leaves out what is hidden, collapsed or dangling, and refuses repeated ids, parent cycles and values past a limit.
    ///
    /// A collapsed group takes over those edges of its members that have a route, or with `foldsAllEdges` all.
    /// It takes one for each neighbour and direction.
    @_specialize(where NodeData == JSONValue, EdgeData == JSONValue)
    package init<NodeData, EdgeData>(
        _ document: SwiftFlowDocument<NodeData, EdgeData>, hierarchy checked: Hierarchy? = nil,
        foldsAllEdges: Bool = false
    ) throws {
        guard document.nodes.count <= Limits.nodes else { throw FlowError(.badInput, Limits.nodesMessage) }
        guard document.edges.count <= Limits.edges else { throw FlowError(.badInput, Limits.edgesMessage) }
        let hierarchy = try checked ?? Hierarchy(document.nodes)
        let indexOfID = hierarchy.indexOfID
        for (node, parent) in zip(document.nodes, hierarchy.parents) {
            guard Limits.allows(node.position.x), Limits.allows(node.position.y), Limits.allows(node.width ?? 0),
                Limits.allows(node.height ?? 0), Limits.allows(node.origin.x), Limits.allows(node.origin.y)
            else { throw Self.error(node.id, Limits.coordinateMessage) }
            if parent == nil, let id = node.parentId, !id.isEmpty {
                warnings.append(
                    Diagnostic(
                        .warning,
                        "node \(node.id.quoted): its parent \(id.quoted) does not exist, so it is drawn at the top level",
                        subject: .node(node.id)))
            }
        }
        let places = addNodes(document.nodes, hierarchy: hierarchy, hidesMembers: !document.followsReactFlow)
        /// The place of a node, or of the collapsed group that hides it.
        func standIn(for node: Int) -> Int? {
            let line = sequence(first: node) { hierarchy.parents[$0] }
            guard let drawn = line.first(where: { places[$0] != nil || document.nodes[$0].hidden }) else { return nil }
            return drawn == node || (document.nodes[drawn].expandable && !document.nodes[drawn].expanded)
                ? places[drawn] : nil
        }
        var folded = Set<[Int]>()

        for (index, edge) in document.edges.enumerated() where !edge.hidden {
            guard let source = indexOfID[edge.source], let target = indexOfID[edge.target] else {
                danglingEdges.append(Connection(source: edge.source, target: edge.target))
                let missing =
                    indexOfID[edge.source] == nil ? "source \(edge.source.quoted)" : "target \(edge.target.quoted)"
                warnings.append(
                    Diagnostic(
                        .warning, "edge \(edge.id.quoted): its \(missing) does not exist, so the edge is not drawn",
                        subject: .edge(edge.id)))
                continue
            }
            if let source = places[source], let target = places[target] {
                edges.append(VisibleEdge(index: index, source: source, target: target))
            } else if let from = standIn(for: source), let to = standIn(for: target), from != to {
                guard foldsAllEdges || edge.route != nil else {
                    hasUnfoldedEdges = true
                    continue
                }
                guard folded.insert([from, to]).inserted else { continue }
                edges.append(
                    VisibleEdge(
                        index: index, source: from, target: to, isSourceFolded: places[source] == nil,
                        isTargetFolded: places[target] == nil))
            }
        }
    }

    /// Adds the visible nodes, parents first, and returns where each of the document's nodes went.
    private mutating func addNodes<NodeData>(_ all: [Node<NodeData>], hierarchy: Hierarchy, hidesMembers: Bool)
        -> [Int?]
    {
        var places = [Int?](repeating: nil, count: all.count)
        // What the members of each hidden group start from, where those are drawn.
        var hiddenGroups: [Int: Item] = [:]
        for index in hierarchy.parentsFirst {
            var item = Item(index: index, parent: nil, isGroup: false)
            if let parent = hierarchy.parents[index] {
                guard all[parent].expanded || !all[parent].expandable,
                    places[parent] != nil || hiddenGroups[parent] != nil
                else { continue }
                item.parent = places[parent] ?? hiddenGroups[parent]?.parent
                if places[parent] == nil, let group = hiddenGroups[parent] {
                    item.hiddenOffset = group.hiddenOffset + all[parent].position
                }
            }
            guard !all[index].hidden else {
                if !hidesMembers { hiddenGroups[index] = item }
                continue
            }
            if let parent = item.parent { nodes[parent].isGroup = true }
            places[index] = nodes.count
            nodes.append(item)
        }
        return places
    }

    private static func error(_ id: String, _ message: String) -> FlowError {
        FlowError(.badInput, "node \(id.quoted): \(message)", subject: .node(id))
    }
}
