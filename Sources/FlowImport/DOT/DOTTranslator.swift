import FlowModel

/// Turns a parsed DOT graph into a document. Clusters become groups, and come first.
struct DOTTranslator {
    static let pointsPerInch: Double = 72

    let graph: DOTGraph
    let source: SourceText
    let settings: DOTSettings
    let engine: DOTEngine
    var reading: Reading
    /// Long labels that were read before, by their place in the source and whether they were a record's.
    var sharedLabels: [Int: FlowContent] = [:]
    var knownFonts: [String: FontName] = [:]
    /// The ports of the nodes that have a record or a table, by the node's name.
    var portNames: [String: DOTPortNames] = [:]
    /// The number for each name of `samehead` and `sametail`.
    var bundles: [String: Int32] = [:]
    /// The graph's edges that another one stands for.
    var mergedEdges: Set<Int> = []
    /// The document's node for each cluster that is drawn, by subgraph and by name.
    private(set) var groupOfSubgraph: [Int: Int] = [:]
    private(set) var groupOfName: [String: Int] = [:]
    /// The group round each of the document's nodes.
    private(set) var parents: [Int?] = []

    init(_ parser: DOTParser, source: SourceText) {
        (graph, settings, self.source) = (parser.graph, parser.settings, source)
        let named = graph.subgraphs[0].attributes.word(.layout).flatMap(DOTEngine.init)
        engine = settings.engine.keepsPositions ? settings.engine : named ?? settings.engine
        reading = Reading(format: .dot, warnings: parser.warnings)
    }

    var root: DOTAttributes { graph.subgraphs[0].attributes }
    var groupCount: Int { groupOfSubgraph.count }
    var drawsClusters: Bool { !["none", "global"].contains(root.word(.clusterrank)) }

    mutating func translate() throws -> Reading {
        try readGraphAttributes()
        let clusters = innermost { drawsClusters && $0.isCluster }
        let homes = graph.nodes.map { home(of: $0, clusters: clusters) }
        try addGroups(homes: homes, clusters: clusters)
        let layers = layerConstraints()
        reading.document.nodes.reserveCapacity(groupCount + graph.nodes.count)
        for (index, dot) in graph.nodes.enumerated() {
            var node = try node(dot)
            node.layer = layers[index]
            append(node, inside: homes[index], offset: dot.offset)
        }
        try placeNodes()
        let type = edgeType()
        reading.document.edges.reserveCapacity(graph.edges.count)
        for dot in graph.edges {
            let edge = try edge(dot, type: type)
            reading.document.edges.append(edge)
            reading.edgeOffsets.append(dot.offset)
        }
        if engine == .fdp { endEdgesOnClusters() }
        if root.flag(.concentrate) == true { concentrateEdges() }
        reading.document.isDirected = reading.document.edges.contains { $0.markerStart != nil || $0.markerEnd != nil }
        return reading
    }

    /// Under fdp, a node with a cluster's name stands for that cluster.
    private mutating func endEdgesOnClusters() {
        let groups = groupOfName.mapValues { reading.document.nodes[$0].id }
        for (index, edge) in reading.document.edges.enumerated() {
            (reading.document.edges[index].source, reading.document.edges[index].target) = (
                groups[edge.source] ?? edge.source, groups[edge.target] ?? edge.target
            )
        }
        let kept = reading.document.nodes.indices.filter {
            $0 < groupCount || groups[reading.document.nodes[$0].id] == nil
        }
        (reading.document.nodes, reading.nodeOffsets) = (
            kept.map { reading.document.nodes[$0] }, kept.map { reading.nodeOffsets[$0] }
        )
    }

    /// For each subgraph, the nearest one that holds it, or itself, and passes a test.
    private func innermost(where matches: (DOTGraph.Subgraph) -> Bool) -> [Int?] {
        var found: [Int?] = []
        for (index, subgraph) in graph.subgraphs.enumerated() {
            found.append(matches(subgraph) ? index : subgraph.parent.flatMap { found[$0] })
        }
        return found
    }

    /// The first cluster that names a node keeps it, unless one inside that cluster names it too.
    private func home(of node: DOTGraph.Node, clusters: [Int?]) -> Int? {
        node.subgraphs.lazy.compactMap { clusters[$0] }.reduce(nil) { home, cluster in
            guard let home else { return cluster }
            return sequence(first: cluster) { graph.subgraphs[$0].parent }.contains(home) ? cluster : home
        }
    }

    private mutating func addGroups(homes: [Int?], clusters: [Int?]) throws {
        // Graphviz draws no empty cluster.
        var isUsed = [Bool](repeating: false, count: graph.subgraphs.count)
        for case let home? in homes { isUsed[home] = true }
        for index in graph.subgraphs.indices.reversed() where isUsed[index] {
            if let parent = graph.subgraphs[index].parent { isUsed[parent] = true }
        }
        let drawn = graph.subgraphs.indices.filter { isUsed[$0] && clusters[$0] == $0 }
        guard drawn.count + graph.nodes.count <= Limits.nodes else { throw source.error(Limits.nodesMessage, at: 0) }
        var taken = drawn.isEmpty ? [] : Set(graph.nodes.map(\.name))
        for index in drawn {
            let cluster = graph.subgraphs[index]
            var id = cluster.name.nilIfEmpty ?? "cluster"
            while !taken.insert(id).inserted { id += "#\(index)" }
            groupOfName[cluster.name] = groupOfName[cluster.name] ?? groupCount
            groupOfSubgraph[index] = groupCount
            append(try group(cluster, id: id), inside: cluster.parent.flatMap { clusters[$0] }, offset: cluster.offset)
        }
    }

    private mutating func append(_ node: Node<JSONValue>, inside cluster: Int?, offset: Int) {
        var node = node
        let parent = cluster.flatMap { groupOfSubgraph[$0] }
        node.parentId = parent.map { reading.document.nodes[$0].id }
        node.isPlaced = false
        parents.append(parent)
        reading.document.nodes.append(node)
        reading.nodeOffsets.append(offset)
    }

    mutating func warn(_ message: String, _ name: DOTAttributes.Name, in attributes: DOTAttributes) {
        reading.warnings.add(message, at: attributes[name]?.offset ?? 0)
    }

    /// Warns of a value that is right in Graphviz and cannot be honoured here, if the settings ask for that.
    mutating func noteIgnored(_ name: DOTAttributes.Name, in attributes: DOTAttributes, _ predicate: String) {
        if settings.tellsOfIgnored { warnOfValue(name, in: attributes, predicate) }
    }

    /// Warns, once for each attribute, of a faulty value.
    mutating func warnOfValue(_ name: DOTAttributes.Name, in attributes: DOTAttributes, _ predicate: String) {
        guard let value = attributes[name], !value.text.isEmpty else { return }
        reading.warnings.add(
            "\(name.rawValue)=\(value.text.quoted) \(predicate)", at: value.offset, kind: name.rawValue)
    }
}
