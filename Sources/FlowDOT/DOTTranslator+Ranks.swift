import FlowModel

extension DOTTranslator {
    /// Each node's layer from `rank`. Sets that share a node are one set.
    mutating func layerConstraints() -> [LayerConstraint?] {
        // For each subgraph, the outermost one round it that has a rank, since that alone counts.
        var ranked = [Int?]()
        var words: [Int: String] = [:]
        for (index, subgraph) in graph.subgraphs.enumerated() {
            let outer = subgraph.parent.flatMap { ranked[$0] }
            if outer == nil { words[index] = rank(of: subgraph) }
            ranked.append(words[index] == nil ? outer : index)
        }
        var sets = DisjointSets(count: graph.subgraphs.count)
        let memberships = graph.nodes.map { $0.subgraphs.compactMap { ranked[$0] } }
        for membership in memberships {
            for other in membership.dropFirst() { sets.merge(membership[0], other) }
        }
        // The first or last layer says more than "the same one".
        var ends: [Int: LayerConstraint] = [:]
        for index in memberships.joined() where words[index] != "same" && ends[sets.find(index)] == nil {
            ends[sets.find(index)] = words[index] == "min" || words[index] == "source" ? .first : .last
        }
        return memberships.map { membership in
            membership.first.map { sets.find($0) }.map { ends[$0] ?? .same("rank\($0)") }
        }
    }

    /// The `rank` that binds a subgraph's nodes. The graph's own binds none, and is only handed on to later subgraphs.
    private mutating func rank(of subgraph: DOTGraph.Subgraph) -> String? {
        guard subgraph.parent != nil, let word = subgraph.attributes.word(.rank),
            ["same", "min", "source", "max", "sink"].contains(word)
        else { return nil }
        guard subgraph.isCluster, drawsClusters, root.flag(.newrank) != true else { return word }
        let isInherited = subgraph.attributes[.rank]?.offset ?? 0 < subgraph.offset
        guard !isInherited else { return nil }
        noteIgnored(
            .rank, in: subgraph.attributes, "is ignored on a cluster, as it is by Graphviz, without newrank=true")
        return nil
    }
}
