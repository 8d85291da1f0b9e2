import FlowModel

/// What nodes, ports and edges of ELK have in common.
extension JSONNode {
    /// A layout option, which may be written with any part of `org.eclipse.elk.` before it.
    func elkOption(_ name: String) -> JSONNode? {
        [self["layoutOptions"], self["properties"]].compactMap { $0 }.flatMap(\.members).last { key, _ in
            key.string.map { $0 == name || $0.hasSuffix("." + name) } ?? false
        }?.value
    }

    /// The text of its labels, one under another.
    var elkLabel: String? {
        self["labels"]?.elements.compactMap { $0["text"]?.text }.joined(separator: "\n").nilIfEmpty
    }

    var elkDirection: FlowDirection? { elkOption("direction")?.word.flatMap(FlowDirection.init(rawValue:)) }

    /// The top left corner within the parent, once ELK has laid it out.
    func elkCorner() throws -> XYPosition? { present("x") == nil && present("y") == nil ? nil : try point() }

    func elkSize() throws -> FlowSize {
        FlowSize(width: try present("width")?.extent() ?? 0, height: try present("height")?.extent() ?? 0)
    }
}

/// A port of an ELK node.
struct ELKPort {
    let id: String
    /// The place of its node in the graph.
    let node: Int
    let label: String?
    /// Within its node.
    let frame: FlowRect?
    let statedSide: Position?
    /// What its edges make of it.
    var roles: [NodeHandle.Role] = []

    init(_ json: JSONNode, of node: Int) throws {
        let sides: [String?: Position] = ["north": .top, "east": .right, "south": .bottom, "west": .left]
        id = try json.required("id").identifier()
        self.node = node
        label = json.elkLabel
        frame = try json.elkCorner().map { FlowRect(origin: $0, size: try json.elkSize()) }
        statedSide = sides[json.elkOption("side")?.word]
    }

    /// A handle for each role, at the point that ELK gave it on a node of this size, or else on the side that it asks for.
    ///
    /// A port that is free to go anywhere is drawn on both sides if edges both come and go, so that none must turn back.
    func handles(onNodeOf size: FlowSize?, direction: FlowDirection) -> [NodeHandle] {
        if let size, let middle = frame?.center {
            let side = FlowRect(origin: .zero, size: size).side(nearest: middle)
            return [NodeHandle(id: id, type: roles.first ?? .target, position: side, x: middle.x, y: middle.y)]
        }
        return (roles.isEmpty ? [.target] : roles).prefix(statedSide == nil ? 2 : 1).map { role in
            NodeHandle(
                id: id, type: role,
                position: statedSide ?? (role == .source ? direction.sourceSide : direction.targetSide))
        }
    }
}
