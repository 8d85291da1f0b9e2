import FlowModel

/// The objects of another tool's JSON that take a layout, and the form in which they take it.
struct ForeignStorage: Sendable {
    typealias Members = [(key: String, value: JSONValue?)]

    /// A node after a layout.
    struct Placement {
        let json: JSONNode
        let node: Node<JSONValue>
        /// In absolute coordinates.
        let frame: FlowRect
    }

    /// One for each node of the document.
    var nodes: [JSONNode] = []
    /// One for each edge: the object that keeps its route, if there is one.
    var edges: [JSONNode?] = []
    let place: @Sendable (Placement) -> Members
    /// The tool's own form of an edge's line, given the absolute corner of each node by its id.
    var draw: @Sendable (_ edge: Int, EdgeRoute, _ corners: [String: XYPosition]) -> Members = { _, _, _ in [] }

    func patch(from old: FlowDocument, to new: FlowDocument, in source: SourceText) throws -> JSONPatch {
        var patch = JSONPatch(source)
        let before = try Self.frames(of: old)
        let after = try Self.frames(of: new)
        for (index, json) in nodes.enumerated() where new.nodes[index].isPlaced {
            guard old.nodes[index] != new.nodes[index] || before[index] != after[index] else { continue }
            patch.update(json, place(Placement(json: json, node: new.nodes[index], frame: after[index])))
        }
        let corners = Dictionary(zip(new.nodes.map(\.id), after.map(\.origin))) { first, _ in first }
        // Several edges may share one object, which can be changed only once.
        var changed = Set<Int>()
        for case let (index, json?) in edges.enumerated() where old.edges[index].route != new.edges[index].route {
            guard changed.insert(json.range.lowerBound).inserted else { continue }
            let route = new.edges[index].route
            patch.update(json, [("route", route.map(JSONValue.init))] + (route.map { draw(index, $0, corners) } ?? []))
        }
        return patch
    }

    private static func frames(of document: FlowDocument) throws -> [FlowRect] {
        zip(document.nodes, try Hierarchy(document.nodes).absolutePositions(of: document.nodes)).map { node, position in
            let size = FlowSize(width: node.width ?? 0, height: node.height ?? 0)
            return FlowRect(origin: (position - node.origin.offset(in: size)).roundedToHundredths, size: size)
        }
    }
}

extension JSONValue {
    /// Numbers as an array.
    init(numbers: Double...) { self = .array(numbers.map { JSONValue($0.roundedToHundredths) }) }
}
