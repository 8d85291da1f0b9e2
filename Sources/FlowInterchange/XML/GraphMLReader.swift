import FlowImport
import FlowModel

/// Reads GraphML's structure and attributes, and leaves yEd's drawing to ``YEdGraphics`` and ``YFilesGraphics``.
struct GraphMLReader {
    private var graph: ForeignGraph
    private let yFiles: YFilesGraphics?
    private var nodeAttributes: AttributeTable = AttributeTable()
    private var edgeAttributes: AttributeTable = AttributeTable()
    /// An edge may come before its nodes, whose frames its line needs.
    private var edges: [(element: MarkupElement, isDirected: Bool)] = []

    private var source: SourceText { graph.source }

    static func graph(in root: MarkupElement, source: SourceText) throws -> ForeignGraph {
        var reader = GraphMLReader(
            graph: ForeignGraph(source: source), yFiles: YFilesGraphics(of: root, source: source))
        for key in root.children("key") { try reader.declare(key) }
        let graphs = root.children("graph")
        guard let first = graphs.first else { throw source.error("found no <graph> in this GraphML", at: root.offset) }
        if graphs.count > 1 {
            reader.graph.warnings.add("the file has \(graphs.count) graphs; the first is used", at: graphs[1].offset)
        }
        try reader.addMembers(of: first, parent: nil, isDirected: true)
        let frames = Dictionary(reader.graph.nodes.compactMap { node in node.frame.map { (node.id, $0) } }) {
            first, _ in first
        }
        for (element, isDirected) in reader.edges {
            try reader.addEdge(element, isDirected: isDirected, frames: frames)
        }
        return reader.graph
    }

    private mutating func declare(_ key: MarkupElement) throws {
        let id = try source.text("id", of: key)
        let usual = key.child("default")?.text
        let domain = key["for"] ?? "all"
        if domain == "node" || domain == "all" {
            nodeAttributes.declare(id, name: key["attr.name"], type: key["attr.type"], usual: usual)
        }
        if domain == "edge" || domain == "all" {
            edgeAttributes.declare(id, name: key["attr.name"], type: key["attr.type"], usual: usual)
        }
    }

    private mutating func addMembers(of element: MarkupElement, parent: String?, isDirected inherited: Bool) throws {
        let isDirected = element["edgedefault"].map { $0 != "undirected" } ?? inherited
        for member in element.children {
            switch member.name {
            case "node": try addNode(member, parent: parent, isDirected: isDirected)
            case "edge": edges.append((member, isDirected))
            case "hyperedge": try addHyperedge(member, parent: parent)
            case "locator": graph.warnings.add("a graph that lies in another file is not read", at: member.offset)
            default: continue
            }
        }
    }

    private mutating func addNode(_ element: MarkupElement, parent: String?, isDirected: Bool) throws {
        var node = ForeignNode(id: try source.text("id", of: element), at: element.offset)
        node.parent = parent
        node.attributes = nodeAttributes.attributes(Self.values(of: element))
        let graphics = YEdGraphics(of: element, source: source)
        try graphics?.apply(to: &node, warnings: &graph.warnings)
        if graphics == nil { try yFiles?.apply(element, to: &node, warnings: &graph.warnings) }
        node.adoptDrawingAttributes()
        if element.child("graph")?.child("node") != nil, graphics?.isClosed == true {
            // Its members keep the places that they had when it was open, so it is fitted round them.
            node.frame = nil
            graph.warnings.add("a closed group is drawn open", at: element.offset)
        }
        graph.nodes.append(node)
        for inner in element.children("graph") { try addMembers(of: inner, parent: node.id, isDirected: isDirected) }
    }

    private mutating func addEdge(_ element: MarkupElement, isDirected: Bool, frames: [String: FlowRect]) throws {
        var edge = ForeignEdge(
            from: try source.text("source", of: element), to: try source.text("target", of: element), at: element.offset
        )
        edge.id = element["id"] ?? ""
        edge.sourceHandle = element["sourceport"]
        edge.targetHandle = element["targetport"]
        edge.isDirected = element["directed"].map { $0 == "true" || $0 == "1" } ?? isDirected
        edge.attributes = edgeAttributes.attributes(Self.values(of: element))
        edge.style.strokeColor = edge.attributes["color"]?.string.flatMap(FlowColor.init(css:))
        if let graphics = YEdGraphics(of: element, source: source) {
            try graphics.apply(to: &edge, frames: frames, warnings: &graph.warnings)
        } else {
            yFiles?.apply(element, to: &edge, frames: frames, warnings: &graph.warnings)
        }
        graph.edges.append(edge)
    }

    /// An edge with any number of ends is a point that each of them is joined to.
    private mutating func addHyperedge(_ element: MarkupElement, parent: String?) throws {
        var hub = ForeignNode(id: "hyperedge-" + (element["id"] ?? String(graph.nodes.count)), at: element.offset)
        hub.parent = parent
        hub.label = ""
        hub.shape = .point
        graph.nodes.append(hub)
        for end in element.children("endpoint") {
            let node = try source.text("node", of: end)
            let isInput = end["type"] == "in"
            var edge = ForeignEdge(from: isInput ? node : hub.id, to: isInput ? hub.id : node, at: end.offset)
            edge.isDirected = isInput || end["type"] == "out"
            graph.edges.append(edge)
        }
    }

    private static func values(of element: MarkupElement) -> [(id: String, text: String)] {
        element.children("data").compactMap { data in data["key"].map { ($0, data.text) } }
    }
}
