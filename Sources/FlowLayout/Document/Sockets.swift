import FlowModel

/// What a node says about where edges meet it.
struct Sockets {
    private struct Socket {
        var name: String?
        var role: NodeHandle.Role?
        /// Nil for a cell.
        var side: Position?
        var offset: Double?
        var cell: FlowRect?
    }

    /// Sorted by name, so that a hub's many edges find theirs quickly.
    private var sockets: [Socket] = []
    /// The first of each role, which an edge without a handle's id takes.
    private var defaults: [Socket] = []
    private let sourceSide: Position?
    private let targetSide: Position?

    init<NodeData>(_ node: borrowing Node<NodeData>, ports: [NodePort], size: FlowSize, sides: Problem.SideSource) {
        switch sides {
        case .saved: (sourceSide, targetSide) = (node.sourcePosition, node.targetPosition)
        case .stated: (sourceSide, targetSide) = (node.statedSourcePosition, node.statedTargetPosition)
        case .handlesOnly, .portsOnly: (sourceSide, targetSide) = (nil, nil)
        }
        let handles = node.handles
        guard !ports.isEmpty || !handles.isEmpty else { return }
        // A port is drawn, so it wins over a handle of its name.
        let all = ports.map { Self.socket(of: $0, in: size) } + Self.sockets(of: handles, in: size)
        sockets = all.sorted { $0.name ?? "" < $1.name ?? "" }
        defaults = [NodeHandle.Role.source, .target].compactMap { role in all.first { $0.role == role } }
    }

    /// The side and point come from a port or a declared handle, else the handle's id, else the node's own sides.
    ///
    /// - Returns: Also the cell that the end aims at, if that leaves the side open.
    func end(at node: Int, handle name: String?, role: NodeHandle.Role) -> (end: Problem.End, cell: FlowRect?) {
        guard let socket = socket(named: name, role: role) else {
            let side = name.flatMap(Position.init(namedInHandle:)) ?? (role == .source ? sourceSide : targetSide)
            return (Problem.End(node: node, side: side), nil)
        }
        return (Problem.End(node: node, side: socket.side, offset: socket.offset), socket.cell)
    }

    /// Whether an end has no more to go by than the node's `sourcePosition` or `targetPosition`.
    func takesNodeSide(handle name: String?, role: NodeHandle.Role) -> Bool {
        socket(named: name, role: role) == nil && name.flatMap(Position.init(namedInHandle:)) == nil
    }

    /// A source and a target handle may share an id.
    private func socket(named name: String?, role: NodeHandle.Role) -> Socket? {
        guard let name else { return defaults.first { $0.role == role } }
        let matching = sockets[sockets.partitionPoint { $0.name ?? "" >= name }...].prefix(4).filter { $0.name == name }
        return matching.first { $0.role == role } ?? matching.first
    }

    private static func socket(of port: NodePort, in size: FlowSize) -> Socket {
        guard let side = port.side else { return Socket(name: port.name, role: port.role, cell: port.frame) }
        let offset = side.isLateral ? port.frame.center.y - size.height / 2 : port.frame.center.x - size.width / 2
        return Socket(name: port.name, role: port.role, side: side, offset: offset)
    }

    /// Several handles on a side that state no points are spread along it in their declared order.
    private static func sockets(of handles: [NodeHandle], in size: FlowSize) -> [Socket] {
        var counts: [Position: Double] = [:]
        var places: [Position: Double] = [:]
        for handle in handles { counts[handle.position, default: 0] += 1 }
        return handles.map { handle in
            let side = handle.position
            let (start, length, whole) =
                side.isLateral ? (handle.y, handle.height, size.height) : (handle.x, handle.width, size.width)
            places[side, default: 0] += 1
            let count = counts[side, default: 1]
            let spread = count > 1 ? (whole * places[side, default: 1] / (count + 1)).roundedToHalves : nil
            let middle = start.map { ($0 + (length ?? 0) / 2).clamped(0, whole) } ?? spread
            return Socket(name: handle.id, role: handle.type, side: side, offset: middle.map { $0 - whole / 2 })
        }
    }
}
