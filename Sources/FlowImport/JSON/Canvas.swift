import FlowModel

/// The format leaves the exact shades of red, orange, yellow, green, cyan and purple to the reader.
func canvasPreset(_ number: String) -> FlowColor? {
    let shades: [UInt32] = [0xE5484D, 0xF08C2E, 0xE3B505, 0x30A46C, 0x12A5B8, 0x8E4EC6]
    return Int(number).flatMap { (1...6).contains($0) ? FlowColor(hex: shades[$0 - 1]) : nil }
}

/// Sets a card of several lines flush left, and returns its text without Markdown's marks.
func styleCanvasCard(_ node: inout Node<JSONValue>, label: String) -> String {
    node.type = node.type.lowercased()
    guard node.type == "text" else { return node.type == "group" && label == node.id ? "" : label }
    if label.contains(where: \.isNewline) { node.style = NodeStyle(textAlignment: .left) }
    return label == node.id ? "" : label.strippingMarkdown
}

/// A canvas has no parents: a node belongs to the smallest group that it lies in.
func nestCanvasGroups(_ nodes: inout [Node<JSONValue>]) {
    let frames = nodes.map {
        FlowRect(origin: $0.position, size: FlowSize(width: $0.width ?? 0, height: $0.height ?? 0))
    }
    // Of two equal groups the earlier is the outer one, so that none can end up inside itself.
    func isSmaller(_ a: Int, _ b: Int) -> Bool {
        (frames[a].width * frames[a].height, b) < (frames[b].width * frames[b].height, a)
    }
    let placed = nodes.indices.filter { nodes[$0].isPlaced }
    // A sweep from left to right compares a node only with the groups that span its left side.
    var waiting = placed.filter { nodes[$0].type == "group" }.sorted { frames[$0].x < frames[$1].x }[...]
    var spanning: [Int] = []
    for index in placed.sorted(by: { frames[$0].x < frames[$1].x }) {
        while let group = waiting.first, frames[group].x <= frames[index].x { spanning.append(waiting.removeFirst()) }
        spanning.removeAll { frames[$0].maxX < frames[index].x }
        let holders = spanning.lazy.filter { frames[$0].contains(frames[index]) && isSmaller(index, $0) }
        guard let group = holders.min(by: isSmaller) else { continue }
        nodes[index].parentId = nodes[group].id
        nodes[index].position = (frames[index].origin - frames[group].origin).roundedToHundredths
    }
}
