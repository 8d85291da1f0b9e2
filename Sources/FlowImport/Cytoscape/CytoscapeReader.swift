import FlowModel

/// Reads the elements of Cytoscape.js: a bare array, `{nodes, edges}`, or either under `elements`.
struct CytoscapeReader {
    private var graph: ForeignGraph
    private var storage: ForeignStorage = ForeignStorage(place: { placement in
        [
            ("position", JSONValue(placement.frame.center)),
            ("computed", placement.node.computed.map(JSONValue.init)),
        ]
    })
    private let sheet: CytoscapeSheet?
    private let isDirected: Bool

    /// Cytoscape keeps ids in `data`, where a flow keeps them beside it.
    static func recognizes(_ root: JSONNode) -> Bool {
        let holder = root["elements"] ?? root
        guard let first = (holder["nodes"] ?? holder).elements.first else { return false }
        return first["id"] == nil && (first["data"]?["id"] ?? first["data"]?["source"]) != nil
    }

    static func read(_ root: JSONNode, options: ImportOptions) throws -> Reading {
        var graph = ForeignGraph(source: root.tree.source)
        let sheet = root["style"].flatMap { CytoscapeSheet($0, warnings: &graph.warnings) }
        var reader = CytoscapeReader(graph: graph, sheet: sheet, isDirected: root["directed"]?.bool ?? true)
        let holder = root["elements"] ?? root
        guard holder.kind == .array || holder["nodes"] != nil else {
            throw holder.mismatch("an array of elements, or an object with \"nodes\"")
        }
        func isEdge(_ json: JSONNode) -> Bool {
            json["group"]?.word.map { $0 == "edges" }
                ?? (json["data"]?["source"] != nil && json["data"]?["target"] != nil)
        }
        let nodes = try holder.elements.filter { !isEdge($0) } + holder.list("nodes")
        let edges = try holder.elements.filter(isEdge) + holder.list("edges")
        guard nodes.count <= Limits.nodes else { throw nodes[Limits.nodes].error(Limits.nodesMessage) }
        guard edges.count <= Limits.edges else { throw edges[Limits.edges].error(Limits.edgesMessage) }
        let groups = Set(nodes.compactMap { $0["data"]?["parent"]?.text })
        let centers = try nodes.map { try $0["position"].flatMap { $0.present("x") == nil ? nil : try $0.point() } }
        // Cytoscape saves the origin for a node that it never laid out.
        let isPlaced = nodes.count == 1 || Set(centers.compactMap { $0 }).count > 1
        for (json, center) in zip(nodes, centers) {
            try reader.addNode(json, center: isPlaced ? center : nil, groups: groups)
        }
        for json in edges { try reader.addEdge(json) }
        var reading = try reader.graph.reading(as: .cytoscape, options: options)
        reading.storage = .foreign(reader.storage)
        return reading
    }

    private mutating func addNode(_ json: JSONNode, center: XYPosition?, groups: Set<String>) throws {
        let data = try json.required("data")
        var node = ForeignNode(id: try data.required("id").identifier(), at: json.range.lowerBound)
        node.parent = try data.present("parent")?.identifier().nilIfEmpty
        node.attributes = Self.attributes(in: data, except: ["id", "parent"])
        node.tint = node.attributes.text(forAnyOf: ["color"]).flatMap(FlowColor.init(css:))
        node.computed = json["computed"]?.computedValues
        let isGroup = groups.contains(node.id)
        if let width = node.computed?.width, let height = node.computed?.height {
            node.size = FlowSize(width: width, height: height)
        }
        // A group is where its members are, whatever it says.
        node.center = isGroup && node.size == nil ? nil : center
        let look = CytoscapeLook(of: json, as: isGroup ? .group : .node, sheet: sheet)
        look.apply(to: &node, isDot: node.center != nil && node.size == nil, warnings: &graph.warnings)
        graph.nodes.append(node)
        storage.nodes.append(json)
    }

    private mutating func addEdge(_ json: JSONNode) throws {
        let data = try json.required("data")
        var edge = ForeignEdge(
            from: try data.required("source").identifier(), to: try data.required("target").identifier(),
            at: json.range.lowerBound)
        edge.id = try data.present("id")?.identifier() ?? ""
        edge.isDirected = isDirected
        edge.attributes = Self.attributes(in: data, except: ["id", "source", "target"])
        edge.route = try json["route"]?.route()
        // With a style sheet, an edge has only the heads that it gives.
        if sheet != nil { edge.heads = (nil, nil) }
        CytoscapeLook(of: json, as: .edge, sheet: sheet).apply(to: &edge, warnings: &graph.warnings)
        graph.edges.append(edge)
        storage.edges.append(json)
    }

    private static func attributes(in data: JSONNode, except known: Set<String>) -> JSONObject {
        JSONObject(data.value.object?.filter { !known.contains($0.key) } ?? [])
    }
}
