import FlowModel
import FlowRender

/// Small documents at stated positions, so that no test depends on what a layout chooses.
enum Sample {
    static func node(
        _ id: String, x: Double = 0, y: Double = 0, _ data: JSONValue? = nil, width: Double? = nil,
        height: Double? = nil,
        style: NodeStyle? = nil
    ) -> Node<JSONValue> {
        Node(
            id: id, position: XYPosition(x: x, y: y), data: data ?? .string(id), width: width, height: height,
            style: style)
    }

    static func scene(
        _ nodes: [Node<JSONValue>], _ edges: [Edge<JSONValue>] = [], options: RenderOptions = RenderOptions()
    ) throws -> Scene {
        try Scene(FlowDocument(nodes: nodes, edges: edges), options: options)
    }

    /// Every shape and head, with labels, dashes, a link and a group.
    static var varied: FlowDocument {
        var nodes = NodeShape.allCases.enumerated().map { index, shape in
            node(
                shape.rawValue, x: Double(index % 3) * 190, y: Double(index / 3) * 150,
                ["label": .string(shape.rawValue), "shape": .string(shape.rawValue), "color": "teal", "href": "a(b)'c"])
        }
        let edges = MarkerShape.allCases.enumerated().map { index, head in
            Edge<JSONValue>(
                id: head.rawValue, source: nodes[index].id, target: nodes[(index + 3) % 9].id, label: "step \(index)",
                animated: index == 0, markerStart: .arrow, markerEnd: EdgeMarker(type: .arrow, shape: head))
        }
        nodes.append(node("group", x: 600, width: 160, height: 120))
        nodes.append(
            Node(id: "child", position: XYPosition(x: 20, y: 50), data: "Child", parentId: "group", selected: true))
        return FlowDocument(nodes: nodes, edges: edges)
    }

    static func solid(_ color: FlowColor) -> NodeStyle {
        NodeStyle(backgroundColor: color, borderWidth: 0, borderRadius: 0)
    }
}

extension PixelImage {
    subscript(x: Int, y: Int) -> [UInt8] { Array(rgba[(y * width + x) * 4..<(y * width + x + 1) * 4]) }
}

extension Scene {
    func text(as format: PictureFormat) throws -> String { String(decoding: try data(as: format), as: UTF8.self) }
}
