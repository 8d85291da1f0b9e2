import FlowModel

/// What the options and a document ask a layout to hold to.
extension SwiftFlowDocument {
    /// Up to this many new nodes are fitted in one by one, and more only among as many known ones.
    private static var fewNewNodes: Int { 8 }
    /// Applications call their notes so.
    private static var wordsForNotes: [String] { ["note", "sticky", "comment", "annotation"] }

    /// Marks the root in the problem, and takes the places of new nodes away.
    ///
    /// - Throws: `FlowError` for an id that names no node.
    @_specialize(where NodeData == JSONValue, EdgeData == JSONValue)
    func steering(_ problem: inout Problem, options: LayoutOptions, graph: VisibleGraph) throws -> Steering {
        var steering = Steering(suitsEditorEdges: options.suitsEditorEdges ?? holdsNoRoutes)
        if let pitch = options.snap ?? gridPitch, pitch > 0 {
            steering.grid = SnapGrid(pitch: pitch)
            for (place, item) in graph.nodes.enumerated()
            where usesOrigins(with: options) && !item.isGroup && nodes[item.index].origin != .topLeft {
                steering.grid?.origins[place] = nodes[item.index].origin
            }
        }
        if let root = options.root {
            let isRoot = problem.includingAncestors(try marks(for: [root], as: "the root", in: graph))
            for place in isRoot.indices { problem.nodes[place].isRoot = isRoot[place] }
        }
        if let only = options.only {
            problem.placeUnplacedGroups()
            let isNamed = try marks(for: only, as: "the selection", in: graph)
            steering.scope = .selection(
                problem.includingDescendants(zip(isNamed, problem.nodes).map { $0 || $1.previous == nil }))
        } else if options.isStable || options.newNodes != nil, options.method != .grid {
            let isAtOrigin = graph.nodes.map { nodes[$0.index].position == .zero && nodes[$0.index].computed == nil }
            let isNamed = try options.newNodes.map { try marks(for: $0, as: "the new nodes", in: graph) }
            problem.forgetPlaces(of: isNamed.map(problem.includingDescendants) ?? problem.nodesLeftAtOrigin(isAtOrigin))
            problem.placeUnplacedGroups()
            let isNew = problem.nodes.map { $0.previous == nil }
            let count = isNew.count { $0 }
            if count > 0, count < isNew.count, count <= max(Self.fewNewNodes, isNew.count - count),
                options.method != .force, !hasGrownNodes(in: graph, problem)
            {
                steering.scope = .newcomers(isNew)
            }
        } else {
            steering.notes = looseNotes(in: graph, problem)
        }
        return steering
    }

    /// SwiftFlow saves a node's origin, but never reads it.
    func usesOrigins(with options: LayoutOptions) -> Bool { options.curves == .reactflow && !followsSwiftFlow }

    /// Which of the visible nodes have one of some ids.
    private func marks(for ids: [String], as role: String, in graph: VisibleGraph) throws -> [Bool] {
        let known = Set(nodes.map(\.id))
        if let unknown = ids.first(where: { !known.contains($0) }) {
            throw FlowError(.usage, "\(role): no node has the id \(unknown.quoted)")
        }
        let wanted = Set(ids)
        return graph.nodes.map { wanted.contains(nodes[$0.index].id) }
    }

    /// Whether a known node is now larger than its last layout made it.
    private func hasGrownNodes(in graph: VisibleGraph, _ problem: Problem) -> Bool {
        zip(graph.nodes, problem.nodes).contains { item, box in
            guard let computed = nodes[item.index].computed, !item.isGroup, box.previous != nil else { return false }
            return box.size.width > (computed.width ?? .infinity) || box.size.height > (computed.height ?? .infinity)
        }
    }

    private func looseNotes(in graph: VisibleGraph, _ problem: Problem) -> [Int] {
        var isLoose = problem.nodes.map { $0.previous != nil && !$0.isGroup && !$0.isPinned }
        guard isLoose.contains(true) else { return [] }
        for edge in problem.edges {
            for end in EdgeEnd.allCases { isLoose[edge[end].node] = false }
        }
        return isLoose.indices.filter { place in
            guard isLoose[place] else { return false }
            let type = nodes[graph.nodes[place].index].type.lowercased()
            return problem.nodes[place].shape == .note || Self.wordsForNotes.contains { type.firstRange(of: $0) != nil }
        }
    }
}

extension Problem {
    /// Gives each group without a position the frame round those of its members that have one.
    fileprivate mutating func placeUnplacedGroups() {
        var contents = [FlowRect?](repeating: nil, count: nodes.count)
        for node in nodes.indices.reversed() {
            if nodes[node].isGroup, nodes[node].previous == nil {
                nodes[node].previous = contents[node].map(nodes[node].frame(around:))
            }
            guard let parent = nodes[node].parent, let frame = nodes[node].previous else { continue }
            contents[parent] = contents[parent]?.union(frame) ?? frame
        }
    }
}
