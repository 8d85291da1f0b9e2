import FlowImport
import FlowModel

/// Reads GEXF of any version, with its `viz` elements.
struct GEXFReader {
    private var graph: ForeignGraph
    private var nodeAttributes: AttributeTable = AttributeTable()
    private var edgeAttributes: AttributeTable = AttributeTable()
    private let edgeKind: String

    private var source: SourceText { graph.source }

    static func graph(in root: MarkupElement, source: SourceText) throws -> ForeignGraph {
        guard let element = root.child("graph") else {
            throw source.error("found no <graph> in this GEXF", at: root.offset)
        }
        var reader = GEXFReader(
            graph: ForeignGraph(source: source), edgeKind: element["defaultedgetype"] ?? "undirected")
        for list in element.children("attributes") { try reader.declare(list) }
        try reader.addMembers(of: element, parent: nil)
        return reader.graph
    }

    private mutating func declare(_ list: MarkupElement) throws {
        let table: WritableKeyPath<Self, AttributeTable> = list["class"] == "edge" ? \.edgeAttributes : \.nodeAttributes
        for attribute in list.children("attribute") {
            let id = try source.text("id", of: attribute)
            self[keyPath: table].declare(
                id, name: attribute["title"], type: attribute["type"], usual: attribute.child("default")?.text)
        }
    }

    private mutating func addMembers(of element: MarkupElement, parent: String?) throws {
        for node in element.children("nodes").flatMap({ $0.children("node") }) { try addNode(node, parent: parent) }
        for edge in element.children("edges").flatMap({ $0.children("edge") }) { try addEdge(edge) }
    }

    private mutating func addNode(_ element: MarkupElement, parent: String?) throws {
        var node = ForeignNode(id: try source.text("id", of: element), at: element.offset)
        node.label = element["label"]?.nilIfEmpty
        node.parent = element["pid"] ?? parent
        node.attributes = nodeAttributes.attributes(Self.values(of: element))
        node.center = try source.point(of: element.child("position")).map { XYPosition(x: $0.x, y: -$0.y) }
        node.radius = try source.number("value", of: element.child("size"))
        node.tint = try color(of: element)
        // A disc is what every node is, unless it says otherwise.
        if let shape = element.child("shape")?["value"], shape != "disc" {
            node.shape = ForeignLook.shape(shape, at: element.offset, warnings: &graph.warnings)
        }
        if element.child("parents") != nil {
            graph.warnings.add("a node's list of several parents is not drawn", at: element.offset)
        }
        node.adoptDrawingAttributes()
        warnIfTimed(element)
        graph.nodes.append(node)
        try addMembers(of: element, parent: node.id)
    }

    private mutating func addEdge(_ element: MarkupElement) throws {
        var edge = ForeignEdge(
            from: try source.text("source", of: element), to: try source.text("target", of: element), at: element.offset
        )
        let kind = element["type"] ?? edgeKind
        edge.id = element["id"] ?? ""
        edge.label = element["label"]?.nilIfEmpty
        edge.isDirected = kind != "undirected"
        if kind == "mutual" { edge.heads = (.standard, .standard) }
        edge.attributes = edgeAttributes.attributes(Self.values(of: element))
        if let weight = element["weight"] { edge.attributes["weight"] = JSONValue(numberOrText: weight) }
        edge.style.strokeColor = try color(of: element)
        edge.style.strokeWidth = try source.number("value", of: element.child("thickness"))
        edge.style.dash = ForeignLook.dash(element.child("shape")?["value"])
        warnIfTimed(element)
        graph.edges.append(edge)
    }

    private mutating func warnIfTimed(_ element: MarkupElement) {
        guard element["start"] != nil || element["end"] != nil || element.child("spells") != nil else { return }
        graph.warnings.add(
            "the graph changes over time, and all that it ever holds is drawn at once", at: element.offset)
    }

    private func color(of element: MarkupElement) throws -> FlowColor? {
        guard let color = element.child("color") else { return nil }
        guard let red = try source.number("r", of: color), let green = try source.number("g", of: color),
            let blue = try source.number("b", of: color)
        else { return color.color("hex") }
        return FlowColor(
            red: red / 255, green: green / 255, blue: blue / 255, opacity: try source.number("a", of: color) ?? 1
        ).clamped
    }

    /// Version 1.0 names the attribute by `id`, and later ones by `for`.
    private static func values(of element: MarkupElement) -> [(id: String, text: String)] {
        element.children("attvalues").flatMap(\.children).compactMap { value in
            (value["for"] ?? value["id"]).map { ($0, value["value"] ?? "") }
        }
    }
}
