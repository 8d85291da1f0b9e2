import FlowModel

/// What a node says about where edges meet it.
struct Sockets {
    /// Sorted by id, so that a hub's many edges find theirs quickly.
    private let handles: [NodeHandle]
    /// The places in `handles` of those that an edge without a handle's id takes.
    private let firstSource: Int?
    private let firstTarget: Int?
    private let sourceSide: Position?
    private let targetSide: Position?

    init<NodeData>(_ node: Node<NodeData>, sides: Problem.SideSource) {
        let declared = node.handles
        let order = declared.indices.sorted { declared[$0].id ?? "" < declared[$1].id ?? "" }
        handles = order.map { declared[$0] }
        firstSource = declared.firstIndex { $0.type == .source }.flatMap(order.firstIndex)
        firstTarget = declared.firstIndex { $0.type == .target }.flatMap(order.firstIndex)
        switch sides {
        case .saved: (sourceSide, targetSide) = (node.sourcePosition, node.targetPosition)
        case .stated: (sourceSide, targetSide) = (node.statedSourcePosition, node.statedTargetPosition)
        case .handlesOnly: (sourceSide, targetSide) = (nil, nil)
        }
    }

    /// The side and point come from a declared handle, else the handle's id, else the node's own sides.
    func end(at node: Int, size: FlowSize, handle name: String?, role: NodeHandle.Role) -> Problem.End {
        guard let handle = handle(named: name, role: role) else {
            return Problem.End(
                node: node, side: name.flatMap(Self.side(namedIn:)) ?? (role == .source ? sourceSide : targetSide))
        }
        let (start, length, whole) =
            handle.position.isLateral ? (handle.y, handle.height, size.height) : (handle.x, handle.width, size.width)
        return Problem.End(
            node: node, side: handle.position,
            offset: start.map { ($0 + (length ?? 0) / 2).clamped(0, whole) - whole / 2 })
    }

    /// A source and a target handle may share an id.
    private func handle(named name: String?, role: NodeHandle.Role) -> NodeHandle? {
        guard let name else { return (role == .source ? firstSource : firstTarget).map { handles[$0] } }
        let matching = handles[handles.partitionPoint { $0.id ?? "" >= name }...].prefix(4).filter { $0.id == name }
        return matching.first { $0.type == role } ?? matching.first
    }

    /// The side that a handle id such as `source-left` or `topHandle` names. `stop` and `top_k|float|llm` name none.
    private static func side(namedIn name: String) -> Position? {
        var words = [""]
        for character in name.prefix(64) {
            if !character.isLetter || (character.isUppercase && words[words.count - 1].last?.isLowercase == true) {
                words.append("")
            }
            if character.isLetter { words[words.count - 1].append(character) }
        }
        words.removeAll(where: \.isEmpty)
        guard words.count <= 3, !name.contains("|") else { return nil }
        return words.lazy.compactMap { Position(rawValue: $0.lowercased()) }.first
    }
}
