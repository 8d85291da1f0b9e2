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
        self["labels"].flatMap { Array($0.elements).elkText }
    }

    /// The labels of an edge that stand at its `tail`, at its `head`, or in its `center`.
    func elkLabels(at placement: String) -> [JSONNode] {
        self["labels"]?.elements.filter { $0.elkOption("edgeLabels.placement")?.word ?? "center" == placement } ?? []
    }

    var elkDirection: FlowDirection? { elkOption("direction")?.word.flatMap(FlowDirection.init(rawValue:)) }

    /// The top left corner within the parent, once ELK has laid it out.
    func elkCorner() throws -> XYPosition? { present("x") == nil && present("y") == nil ? nil : try point() }

    func elkSize() throws -> FlowSize {
        FlowSize(width: try present("width")?.extent() ?? 0, height: try present("height")?.extent() ?? 0)
    }
}

extension [JSONNode] {
    /// The text of some labels, one under another.
    var elkText: String? { compactMap { $0["text"]?.text }.joined(separator: "\n").nilIfEmpty }
}

/// What the numbers inside an ELK node are measured from. A node inherits what it does not say.
struct ELKCoordinates {
    private enum EdgeOrigin: String {
        /// The node that ELK has moved the edge to, or the one in which it is written, or the whole drawing.
        case container, parent, root
    }

    /// Whether children and ports are measured from the corner of the whole drawing.
    private(set) var areShapesAbsolute: Bool = false
    private var edgeOrigin: EdgeOrigin = .container

    func inside(_ node: JSONNode) -> ELKCoordinates {
        let shapes = ["root": true, "parent": false][node.elkOption("shapeCoords")?.word ?? ""]
        let edges = node.elkOption("edgeCoords")?.word.flatMap(EdgeOrigin.init)
        return ELKCoordinates(areShapesAbsolute: shapes ?? areShapesAbsolute, edgeOrigin: edges ?? edgeOrigin)
    }

    /// The id of the node that an edge's points are measured from.
    func origin(of edge: JSONNode, writtenIn parent: String?) -> String? {
        switch edgeOrigin {
        case .container: edge["container"]?.text ?? parent
        case .parent: parent
        case .root: nil
        }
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

    /// `origin` is the node's corner, as the port's own numbers would give it.
    init(_ json: JSONNode, of node: Int, origin: XYPosition) throws {
        let sides: [String?: Position] = ["north": .top, "east": .right, "south": .bottom, "west": .left]
        id = try json.required("id").identifier()
        self.node = node
        label = json.elkLabel
        frame = try json.elkCorner().map { FlowRect(origin: $0 - origin, size: try json.elkSize()) }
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
