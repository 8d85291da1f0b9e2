import FlowModel

/// Reads ELK's JSON, as it goes into a layout or as it comes out.
struct ELKReader {
    /// A node without a size or a label is a junction of its edges.
    private static let junctionSize: FlowSize = FlowSize(width: 6, height: 6)

    private var graph: ForeignGraph
    private var nodeObjects: [JSONNode] = []
    /// Where in the source those nodes start whose places are absolute.
    private var absoluteNodes: Set<Int> = []
    private var indexOfNode: [String: Int] = [:]
    private var ports: [ELKPort] = []
    private var indexOfPort: [String: Int] = [:]
    /// Each edge's object, and the id of the node that its points are measured from.
    private var edgeObjects: [(json: JSONNode, container: String?)] = []
    /// The same for each edge of the graph; nil for the parts of an edge with several ends.
    private var lines: [(json: JSONNode, container: String?)?] = []
    private let edgeType: EdgeType

    static func recognizes(_ root: JSONNode) -> Bool {
        root["children"]?.elements.first?["id"] != nil && JSONGraph.all(under: root).isEmpty
    }

    static func read(_ root: JSONNode, options: ImportOptions) throws -> Reading {
        _ = try root.required("children")
        let types: [String?: EdgeType] = ["orthogonal": .smoothstep, "polyline": .straight]
        var reader = ELKReader(
            graph: ForeignGraph(source: root.tree.source),
            edgeType: types[root.elkOption("edgeRouting")?.word] ?? .default)
        reader.graph.direction = root.elkDirection ?? .right
        try reader.addMembers(of: root, id: nil, corner: .zero, coordinates: ELKCoordinates().inside(root))
        for (json, container) in reader.edgeObjects { try reader.addEdges(json, container: container) }
        reader.attachPorts(drawsCards: options.cards.isOn)
        var reading = try reader.graph.reading(as: .elk, options: options)
        reading.storage = .foreign(reader.storage)
        return reading
    }

    private var storage: ForeignStorage {
        ForeignStorage(
            nodes: nodeObjects, edges: lines.map { $0?.json },
            place: { [absoluteNodes] placement in
                let isAbsolute = absoluteNodes.contains(placement.json.range.lowerBound)
                let corner = isAbsolute ? placement.frame.origin : placement.node.position
                return [
                    ("x", JSONValue(corner.x)), ("y", JSONValue(corner.y)),
                    ("width", JSONValue(placement.frame.width)), ("height", JSONValue(placement.frame.height)),
                    ("computed", JSONValue(placement.node.computed ?? ComputedValues())),
                ]
            },
            draw: { [lines] edge, route, corners in
                let corner = lines[edge]?.container.flatMap { corners[$0] } ?? .zero
                let points = ([route.path.start] + route.path.segments.map(\.end)).map {
                    JSONValue(($0 - corner).roundedToHundredths)
                }
                let section: JSONValue = [
                    "id": .string((lines[edge]?.json["id"]?.text ?? "e\(edge)") + "_s0"), "startPoint": points[0],
                    "bendPoints": .array(points.dropFirst().dropLast()), "endPoint": points[points.count - 1],
                ]
                return [("sections", [section])]
            })
    }

    private mutating func addMembers(of parent: JSONNode, id: String?, corner: XYPosition, coordinates: ELKCoordinates)
        throws
    {
        edgeObjects += try parent.list("edges").map { ($0, coordinates.origin(of: $0, writtenIn: id)) }
        let children = try parent.list("children")
        guard graph.nodes.count + children.count <= Limits.nodes else { throw parent.error(Limits.nodesMessage) }
        guard edgeObjects.count <= Limits.edges else { throw parent.error(Limits.edgesMessage) }
        for json in children {
            let node = try node(json, in: id, corner: coordinates.areShapesAbsolute ? .zero : corner)
            if coordinates.areShapesAbsolute { absoluteNodes.insert(json.range.lowerBound) }
            let inside = coordinates.inside(json)
            let ownCorner = node.frame?.origin ?? corner
            for port in try json.list("ports") {
                ports.append(
                    try ELKPort(port, of: graph.nodes.count, origin: inside.areShapesAbsolute ? ownCorner : .zero))
                indexOfPort[ports[ports.count - 1].id] = ports.count - 1
            }
            indexOfNode[node.id] = graph.nodes.count
            graph.nodes.append(node)
            nodeObjects.append(json)
            try addMembers(of: json, id: node.id, corner: ownCorner, coordinates: inside)
        }
    }

    private func node(_ json: JSONNode, in parent: String?, corner: XYPosition) throws -> ForeignNode {
        var node = ForeignNode(id: try json.required("id").identifier(), at: json.range.lowerBound)
        node.parent = parent
        node.label = json.elkLabel
        node.direction = json.elkDirection
        node.computed = json["computed"]?.computedValues
        var size = try json.elkSize()
        let isLeaf = json["children"]?.elements.first == nil
        let isJunction =
            isLeaf && node.label == nil && json["width"] != nil && size.width <= Self.junctionSize.width
            && size.height <= Self.junctionSize.height
        if isJunction { (node.label, node.shape, node.size, size) = ("", .point, Self.junctionSize, Self.junctionSize) }
        if let place = try json.elkCorner() {
            node.center = FlowRect(origin: corner + place, size: size).center
            node.size = size.width > 0 && size.height > 0 ? size : nil
        }
        // Until ELK has placed it, a size is a guess at the label's in another font.
        if isLeaf, !isJunction, node.center == nil || node.computed?.width != nil {
            node.style.minWidth = size.width > 0 ? size.width : nil
            node.style.minHeight = size.height > 0 ? size.height : nil
        }
        return node
    }

    private mutating func addEdges(_ json: JSONNode, container: String?) throws {
        func ends(_ name: String) throws -> [String] {
            let listed = try json.list(name + "s")
            return try (listed.isEmpty ? [json.present(name + "Port") ?? json.required(name)] : listed).map {
                try $0.identifier()
            }
        }
        let sources = try ends("source")
        let targets = try ends("target")
        let isSimple = sources.count == 1 && targets.count == 1
        guard graph.edges.count + sources.count * targets.count <= Limits.edges else {
            throw json.error(Limits.edgesMessage)
        }
        for source in sources {
            for target in targets {
                let from = end(source, role: .source)
                let to = end(target, role: .target)
                var edge = ForeignEdge(from: from.node, to: to.node, at: json.range.lowerBound)
                edge.sourceHandle = from.port
                edge.targetHandle = to.port
                edge.id = json["id"]?.text ?? ""
                edge.label = json.elkLabels(at: "center").elkText
                edge.startLabel = json.elkLabels(at: "tail").elkText
                edge.endLabel = json.elkLabels(at: "head").elkText
                edge.type = edgeType
                if indexOfNode[to.node].map({ graph.nodes[$0].shape }) == .point { edge.heads = (nil, nil) }
                if isSimple { edge.route = try json["route"]?.route() ?? section(of: json, edge, container: container) }
                graph.edges.append(edge)
                lines.append(isSimple ? (json, container) : nil)
            }
        }
    }

    private mutating func end(_ id: String, role: NodeHandle.Role) -> (node: String, port: String?) {
        guard indexOfNode[id] == nil, let port = indexOfPort[id] else { return (id, nil) }
        if !ports[port].roles.contains(role) { ports[port].roles.append(role) }
        return (graph.nodes[ports[port].node].id, id)
    }

    /// ELK's line, carried on from ports that stand off their nodes.
    private func section(of json: JSONNode, _ edge: ForeignEdge, container: String?) throws -> EdgeRoute? {
        func frame(_ id: String?) -> FlowRect? { id.flatMap { indexOfNode[$0] }.flatMap { graph.nodes[$0].frame } }
        let corner = frame(container)?.origin ?? .zero
        let points = try json.list("sections").flatMap { section in
            try ([section.required("startPoint")] + section.list("bendPoints") + [section.required("endPoint")])
                .map { try $0.point() + corner }
        }
        guard let first = points.first, let last = points.last, let from = frame(edge.source),
            let to = frame(edge.target)
        else { return nil }
        let label = try json.elkLabels(at: "center").first.flatMap { label in
            try label.elkCorner().map { FlowRect(origin: $0 + corner, size: try label.elkSize()).center }
        }
        let start = from.contains(first) ? [] : [from.nearestPoint(to: first)]
        return EdgeRoute(through: start + points + (to.contains(last) ? [] : [to.nearestPoint(to: last)]), label: label)
    }

    /// Ports keep the points that ELK gave them. Without those, a node with named or crowded ports is a card.
    private mutating func attachPorts(drawsCards: Bool) {
        let groups = Set(graph.nodes.compactMap(\.parent))
        var cards = Set<String>()
        for (index, own) in Dictionary(grouping: ports, by: \.node) {
            let node = graph.nodes[index]
            let size = node.computed?.width == nil && node.center != nil ? node.size : nil
            let handles = own.flatMap { $0.handles(onNodeOf: size, direction: graph.direction ?? .right) }
            let needsRows = own.contains { $0.label != nil } || Set(handles.map(\.position)).count < handles.count
            guard drawsCards, needsRows, size == nil, node.shape == nil, !groups.contains(node.id) else {
                graph.nodes[index].handles = handles
                continue
            }
            let rows = handles.map { handle in
                FlowCard.Port(
                    ids: [handle.id ?? ""], name: label(ofPort: handle.id) ?? "", role: handle.type,
                    side: handle.position)
            }
            graph.nodes[index].content = FlowCard(title: node.label ?? node.id, ports: rows).content
            cards.insert(node.id)
        }
        for (index, edge) in graph.edges.enumerated() {
            func joined(_ own: String?, port: String?, of node: String) -> String? {
                [cards.contains(node) ? nil : label(ofPort: port), own].compactMap { $0 }.joined(separator: "\n")
                    .nilIfEmpty
            }
            graph.edges[index].startLabel = joined(edge.startLabel, port: edge.sourceHandle, of: edge.source)
            graph.edges[index].endLabel = joined(edge.endLabel, port: edge.targetHandle, of: edge.target)
        }
    }

    private func label(ofPort id: String?) -> String? { id.flatMap { indexOfPort[$0] }.flatMap { ports[$0].label } }
}
