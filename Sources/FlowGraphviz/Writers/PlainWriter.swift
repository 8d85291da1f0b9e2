import FlowDOT
import FlowImport
import FlowModel
import FlowRender

/// Writes Graphviz's `plain` format: a line for each node and edge, in inches.
struct PlainWriter {
    let drawing: GraphvizDrawing
    let namesPorts: Bool

    var text: String {
        let size = drawing.scene.bounds.size
        let nodes = drawing.sceneNodes
        let edges = drawing.sceneEdges
        var lines = [["graph", "1", GraphvizDrawing.inches(size.width), GraphvizDrawing.inches(size.height)]]
        for (index, node) in drawing.graph.nodes.enumerated() {
            if let drawn = nodes[.node(index)] { lines.append(words(of: node, drawn: drawn)) }
        }
        for (index, edge) in drawing.graph.edges.enumerated() {
            if let drawn = edges[.edge(index)] { lines.append(words(of: edge, drawn: drawn)) }
        }
        return lines.map { $0.joined(separator: " ") + "\n" }.joined() + "stop\n"
    }

    private func words(of node: DOTGraph.Node, drawn: SceneNode) -> [String] {
        let attributes = node.attributes
        let label = drawing.graph.label(of: node).dotText
        let look = [
            word("style", in: attributes) ?? "solid", word("shape", in: attributes) ?? "ellipse",
            word("color", in: attributes) ?? "black",
            word("fillcolor", in: attributes) ?? word("color", in: attributes) ?? "lightgrey",
        ]
        let size = [drawn.frame.width, drawn.frame.height].map(GraphvizDrawing.inches)
        return ["node", node.name.dotID] + words(of: drawing.placed(drawn.frame.center)) + size + [label] + look
    }

    private func words(of edge: DOTGraph.Edge, drawn: SceneEdge) -> [String] {
        func end(_ node: Int, port: String) -> String {
            let port = namesPorts ? edge.attributes.written[port]?.text.nilIfEmpty : nil
            return drawing.graph.nodes[node].name.dotID + (port.map { ":" + $0.dotID } ?? "")
        }
        let points = drawing.spline(of: drawn)
        var words = ["edge", end(edge.tail, port: "tailport"), end(edge.head, port: "headport"), String(points.count)]
        words += points.flatMap(self.words(of:))
        if let text = drawing.graph.label(of: edge), !text.text.isEmpty, let label = drawn.label {
            words += [text.dotText] + self.words(of: drawing.placed(label.frame.center))
        }
        return words + [word("style", in: edge.attributes) ?? "solid", word("color", in: edge.attributes) ?? "black"]
    }

    private func words(of point: XYPosition) -> [String] { [point.x, point.y].map(GraphvizDrawing.inches) }

    /// Spaces would part it into several words, and a bare quote would start a string.
    private func word(_ name: String, in attributes: DOTAttributes) -> String? {
        let word = attributes.written[name]?.text.split(whereSeparator: \.isWhitespace).joined(separator: ",")
            .nilIfEmpty
        return word.map { $0.contains("\"") || $0.contains("\\") ? $0.dotID : $0 }
    }
}
