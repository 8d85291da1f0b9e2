import FlowModel

/// The format leaves the exact shades of red, orange, yellow, green, cyan and purple to the reader.
func canvasPreset(_ number: String) -> FlowColor? {
    let shades: [UInt32] = [0xE5484D, 0xF08C2E, 0xE3B505, 0x30A46C, 0x12A5B8, 0x8E4EC6]
    return Int(number).flatMap { (1...6).contains($0) ? FlowColor(hex: shades[$0 - 1]) : nil }
}

/// Shows a text card's Markdown, flush left if it has several lines, and a file's path with the part that is meant.
func showCanvasCard(_ json: JSONNode, in node: inout Node<JSONValue>) {
    node.type = node.type.lowercased()
    guard var data = node.data.object, let label = data["label"]?.string else { return }
    // A card that says nothing shows nothing, and not its id.
    let isBlank = label == node.id && ["text", "label", "file", "url"].allSatisfy { json[$0]?.text != label }
    if node.type == "text" {
        if label.contains(where: \.isNewline) { node.style = NodeStyle(textAlignment: .left) }
        data.show(isBlank ? "" : FlowContent(markdown: label))
    } else {
        data.show(isBlank ? "" : FlowContent(label + (json["subpath"]?.string ?? "")))
    }
    node.data = .object(data)
}

/// A canvas has no parents: a node belongs to the smallest group that it lies in.
func nestCanvasGroups(_ nodes: inout [Node<JSONValue>], location: (Int) -> TextLocation) throws {
    let frames = nodes.map {
        FlowRect(origin: $0.position, size: FlowSize(width: $0.width ?? 0, height: $0.height ?? 0))
    }
    // Of two equal groups the earlier is the outer one, so that none can end up inside itself.
    func isSmaller(_ a: Int, _ b: Int) -> Bool {
        (frames[a].width * frames[a].height, b) < (frames[b].width * frames[b].height, a)
    }
    let placed = nodes.indices.filter { nodes[$0].isPlaced }
    let groups = placed.filter { nodes[$0].type == "group" }
    guard let extent = FlowRect(enclosing: groups.map { frames[$0] }) else { return }
    // A sweep compares a node only with the groups that span its leading side. It runs the way that fewer do.
    let total = groups.reduce(XYPosition.zero) { $0 + XYPosition(x: frames[$1].width, y: frames[$1].height) }
    let swept = total.x * extent.height > total.y * extent.width ? frames.map(\.transposed) : frames
    var waiting = groups.sorted { swept[$0].x < swept[$1].x }[...]
    var spanning: [Int] = []
    for index in placed.sorted(by: { swept[$0].x < swept[$1].x }) {
        while let group = waiting.first, swept[group].x <= swept[index].x { spanning.append(waiting.removeFirst()) }
        spanning.removeAll { swept[$0].maxX < swept[index].x }
        let holders = spanning.filter { frames[$0].contains(frames[index]) && isSmaller(index, $0) }
        guard holders.count <= Limits.nesting else {
            throw FlowError(.badInput, Limits.nestingMessage("groups"), location: location(index))
        }
        guard let group = holders.min(by: isSmaller) else { continue }
        nodes[index].parentId = nodes[group].id
        nodes[index].position = (frames[index].origin - frames[group].origin).roundedToHundredths
    }
}
