import FlowModel

/// Reads GML, with the `graphics` of yEd, Cytoscape and Gephi.
func readGML(_ source: SourceText, options: ImportOptions) throws -> Reading {
    let file = try GMLParser.parse(source)
    let graphs = file.children("graph")
    guard let root = graphs.first else { throw source.error("found no graph: expected \"graph [\"", at: 0) }
    var reader = GMLReader(
        graph: ForeignGraph(source: source), isFromGephi: file["Creator"]?.hasPrefix("Gephi") == true)
    if graphs.count > 1 {
        reader.graph.warnings.add("the file has \(graphs.count) graphs; the first is used", at: graphs[1].offset)
    }
    for node in root.children("node") { try reader.addNode(node) }
    for edge in root.children("edge") { try reader.addEdge(edge, isDirected: root["directed"] == "1") }
    var reading = try reader.graph.reading(as: .gml, options: options)
    // The format is defined in Latin-1.
    reading.declaresEncoding = true
    return reading
}

private struct GMLReader {
    var graph: ForeignGraph
    /// Gephi's y points up, and its width is a dot's radius.
    let isFromGephi: Bool
    var frames: [String: FlowRect] = [:]

    private var source: SourceText { graph.source }

    mutating func addNode(_ element: MarkupElement) throws {
        var node = ForeignNode(id: try source.text("id", of: element), at: element.offset)
        node.attributes = Self.attributes(of: element, except: ["id", "gid", "isGroup"])
        node.label = element.child("LabelGraphics")?["text"]
        node.parent = element["gid"]
        if let graphics = element.child("graphics") {
            node.center = try source.point(of: graphics)
            let size = try source.size("w", "h", of: graphics)
            if isFromGephi {
                node.center = node.center.map { XYPosition(x: $0.x, y: -$0.y) }
                node.radius = size?.width
            } else {
                node.size = size
            }
            node.shape = graphics["type"].flatMap {
                ForeignLook.shape($0, at: graphics.offset, warnings: &graph.warnings)
            }
            node.style.backgroundColor = graphics["hasFill"] == "0" ? .transparent : graphics.color("fill")
            node.style.borderColor = graphics.ink("outline")
            node.style.borderDash = ForeignLook.dash(graphics["outlineStyle"])
        }
        node.adoptDrawingAttributes()
        frames[node.id] = node.frame
        graph.nodes.append(node)
    }

    mutating func addEdge(_ element: MarkupElement, isDirected: Bool) throws {
        var edge = ForeignEdge(
            from: try source.text("source", of: element), to: try source.text("target", of: element), at: element.offset
        )
        edge.id = element["id"] ?? ""
        edge.isDirected = element["directed"].map { $0 == "1" } ?? isDirected
        edge.attributes = Self.attributes(of: element, except: ["id", "source", "target", "directed"])
        edge.label = element.child("LabelGraphics")?["text"]
        if let graphics = element.child("graphics") { try draw(&edge, as: graphics) }
        graph.edges.append(edge)
    }

    private mutating func draw(_ edge: inout ForeignEdge, as graphics: MarkupElement) throws {
        edge.style.strokeColor = graphics.ink("fill")
        edge.style.strokeWidth = try source.number("width", of: graphics)
        edge.style.dash = ForeignLook.dash(graphics["style"])
        if let arrow = graphics["arrow"] {
            edge.heads = (
                ["first", "both"].contains(arrow) ? .standard : nil, ["last", "both"].contains(arrow) ? .standard : nil
            )
        } else if graphics["sourceArrow"] != nil || graphics["targetArrow"] != nil {
            edge.heads = (
                ForeignLook.head(graphics["sourceArrow"], at: graphics.offset, warnings: &graph.warnings),
                ForeignLook.head(graphics["targetArrow"], at: graphics.offset, warnings: &graph.warnings)
            )
        }
        let points = try graphics.child("Line")?.children("point").compactMap { try source.point(of: $0) } ?? []
        guard !points.isEmpty, let from = frames[edge.source], let to = frames[edge.target] else { return }
        // Some tools list the ends with the bends, and some do not.
        edge.route = EdgeRoute(
            through: (from.contains(points[0]) ? [] : [from.center]) + points
                + (to.contains(points[points.count - 1]) ? [] : [to.center]))
    }

    private static func attributes(of element: MarkupElement, except known: Set<String>) -> JSONObject {
        JSONObject(
            element.attributes.filter { !known.contains($0.name) }.map { ($0.name, JSONValue(numberOrText: $0.value)) })
    }
}
