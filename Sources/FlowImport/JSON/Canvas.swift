import FlowModel

/// The format leaves the exact shades of red, orange, yellow, green, cyan and purple to the reader.
func canvasPreset(_ number: String) -> FlowColor? {
    let shades: [UInt32] = [0xE5484D, 0xF08C2E, 0xE3B505, 0x30A46C, 0x12A5B8, 0x8E4EC6]
    return Int(number).flatMap { (1...6).contains($0) ? FlowColor(hex: shades[$0 - 1]) : nil }
}

/// Shows a text card's Markdown, flush left if it has several lines, and a file's path with the part that is meant.
func showCanvasCard(_ json: JSONNode, in node: inout Node<JSONValue>) {
    node.type = node.type.lowercased()
    guard let label = node.data["label"]?.string else { return }
    // A card that says nothing shows nothing, and not its id.
    let isBlank = label == node.id && ["text", "label", "file", "url"].allSatisfy { json[$0]?.text != label }
    if node.type == "text" {
        if label.contains(where: \.isNewline) { node.style = NodeStyle(textAlignment: .left) }
        node.look = NodeLook(isBlank ? "" : FlowContent(markdown: label))
    } else {
        node.look = NodeLook(isBlank ? "" : FlowContent(label + (json["subpath"]?.string ?? "")))
    }
}

/// A canvas has no parents: a node belongs to the smallest group that it lies in.
func nestCanvasGroups(_ nodes: inout [Node<JSONValue>], location: (Int) -> TextLocation) throws {
    let frames = nodes.map {
        $0.isPlaced ? FlowRect(origin: $0.position, size: FlowSize(width: $0.width ?? 0, height: $0.height ?? 0)) : nil
    }
    let groups = nodes.indices.filter { nodes[$0].type == "group" }
    for (index, holder) in try smallestHolders(of: frames, among: groups, location: location).enumerated() {
        guard let holder, let frame = frames[index], let outer = frames[holder] else { continue }
        nodes[index].parentId = nodes[holder].id
        nodes[index].position = (frame.origin - outer.origin).roundedToHundredths
    }
}

/// Whether some edge names the side of a card that faces away from its other end, so that a curve would hide behind it.
func hasEdgeBehindItsCard(_ document: FlowDocument) -> Bool {
    let frames = Dictionary(
        document.nodes.map {
            ($0.id, FlowRect(origin: $0.position, size: FlowSize(width: $0.width ?? 0, height: $0.height ?? 0)))
        }
    ) { first, _ in first }
    func point(on card: FlowRect, _ handle: String?) -> XYPosition {
        handle.flatMap(Position.init(rawValue:)).map { card.point(on: $0) } ?? card.center
    }
    func hides(_ card: FlowRect, at handle: String?, from other: XYPosition) -> Bool {
        guard let side = handle.flatMap(Position.init(rawValue:)) else { return false }
        let way = other - card.point(on: side)
        // Further to the side than behind, the curve comes in over the corner.
        return -way.dot(side.normal) > abs(way.dot(side.normal.perpendicular))
    }
    return document.edges.contains { edge in
        guard edge.source != edge.target, let from = frames[edge.source], let to = frames[edge.target],
            !from.intersects(to)
        else { return false }
        return hides(to, at: edge.targetHandle, from: point(on: from, edge.sourceHandle))
            || hides(from, at: edge.sourceHandle, from: point(on: to, edge.targetHandle))
    }
}
