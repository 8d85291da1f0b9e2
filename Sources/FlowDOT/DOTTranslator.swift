import FlowModel
import FlowReading

/// Turns a parsed DOT graph into a diagram. Clusters become groups, and come first.
struct DOTTranslator {
    static let pointsPerInch: Double = 72

    let graph: DOTGraph
    let source: SourceText
    let settings: DOTSettings
    let engine: DOTEngine
    var diagram: GraphDiagram = GraphDiagram()
    var warnings: WarningList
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
    /// What each of the document's nodes stands for.
    private(set) var nodeOrigins: [DOTFile.Element] = []
    /// The group round each of the document's nodes.
    private(set) var parents: [Int?] = []

    init(_ parser: DOTParser, source: SourceText) {
        graph = parser.graph
        settings = parser.settings
        self.source = source
        let named = graph.subgraphs[0].attributes.word(.layout).flatMap(DOTEngine.init)
        engine = settings.engine.keepsPositions ? settings.engine : named ?? settings.engine
        warnings = parser.warnings
    }

    var root: DOTAttributes { graph.subgraphs[0].attributes }
    var groupCount: Int { groupOfSubgraph.count }
    var drawsClusters: Bool { !["none", "global"].contains(root.word(.clusterrank)) }

    mutating func translate() throws -> ParsedDiagram {
        try readGraphAttributes()
        let clusters = innermost { drawsClusters && $0.isCluster }
        let homes = graph.nodes.map { home(of: $0, clusters: clusters) }
        try addGroups(homes: homes, clusters: clusters)
        let layers = layerConstraints()
        diagram.document.nodes.reserveCapacity(groupCount + graph.nodes.count)
        for (index, dot) in graph.nodes.enumerated() {
            var node = try node(dot)
            node.layer = layers[index]
            append(node, for: .node(index), inside: homes[index], offset: dot.offset)
        }
        try placeNodes()
        let type = edgeType()
        diagram.document.edges.reserveCapacity(graph.edges.count)
        for dot in graph.edges {
            let edge = try edge(dot, type: type)
            diagram.document.edges.append(edge)
            diagram.edgeOffsets.append(dot.offset)
        }
        if engine == .fdp { endEdgesOnClusters() }
        if root.flag(.concentrate) == true { concentrateEdges() }
        diagram.document.isDirected = diagram.document.edges.contains { $0.markerStart != nil || $0.markerEnd != nil }
        try diagram.complete(in: source)
        let latin1 = ["latin1", "latin-1", "l1", "iso-8859-1", "iso_8859-1", "iso8859-1", "iso-ir-100"]
        return ParsedDiagram(diagram, warnings: warnings, declaresEncoding: latin1.contains(root.word(.charset) ?? ""))
    }

    /// Under fdp, a node with a cluster's name stands for that cluster.
    private mutating func endEdgesOnClusters() {
        let groups = groupOfName.mapValues { diagram.document.nodes[$0].id }
        for (index, edge) in diagram.document.edges.enumerated() {
            diagram.document.edges[index].source = groups[edge.source] ?? edge.source
            diagram.document.edges[index].target = groups[edge.target] ?? edge.target
        }
        let kept = diagram.document.nodes.indices.filter {
            $0 < groupCount || groups[diagram.document.nodes[$0].id] == nil
        }
        diagram.document.nodes = kept.map { diagram.document.nodes[$0] }
        diagram.nodeOffsets = kept.map { diagram.nodeOffsets[$0] }
        nodeOrigins = kept.map { nodeOrigins[$0] }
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
            append(
                try group(cluster, id: id), for: .cluster(index), inside: cluster.parent.flatMap { clusters[$0] },
                offset: cluster.offset)
        }
    }

    private mutating func append(
        _ node: Node<JSONValue>, for origin: DOTFile.Element, inside cluster: Int?, offset: Int
    ) {
        var node = node
        let parent = cluster.flatMap { groupOfSubgraph[$0] }
        node.parentId = parent.map { diagram.document.nodes[$0].id }
        node.isPlaced = false
        parents.append(parent)
        nodeOrigins.append(origin)
        diagram.document.nodes.append(node)
        diagram.nodeOffsets.append(offset)
    }

    mutating func warn(_ message: String, _ name: DOTAttributes.Name, in attributes: DOTAttributes) {
        warnings.add(message, at: attributes[name]?.offset ?? 0)
    }

    /// Warns of a value that is right in Graphviz and cannot be honoured here, if the settings ask for that.
    mutating func noteIgnored(_ name: DOTAttributes.Name, in attributes: DOTAttributes, _ predicate: String) {
        if settings.tellsOfIgnored { warnOfValue(name, in: attributes, predicate) }
    }

    /// Warns, once for each attribute, of a faulty value.
    mutating func warnOfValue(_ name: DOTAttributes.Name, in attributes: DOTAttributes, _ predicate: String) {
        guard let value = attributes[name], !value.text.isEmpty else { return }
        warnings.add(
            "\(name.rawValue)=\(value.text.quoted) \(predicate)", at: value.offset, kind: name.rawValue)
    }
}
