import FlowModel

@testable import FlowLayout

extension LayoutGraph {
    static let box = FlowSize(width: 60, height: 36)

    /// A graph from text such as `a>b b>c d`, with nodes in the order in which they are first named.
    init(_ text: String) {
        var ids: [String] = []
        var links: [Link] = []
        for word in text.split(separator: " ") {
            let names = word.split(separator: ">").map(String.init)
            for name in names where !ids.contains(name) { ids.append(name) }
            links += zip(names, names.dropFirst()).map { Link(source: $0, target: $1) }
        }
        self.init(nodes: ids.map { Node(id: $0, size: Self.box) }, links: links)
    }

    /// A graph with groups, labels, loops, parallel edges, handles, shapes and mixed sizes.
    static func random(seed: Int, type: EdgeType? = nil) -> LayoutGraph {
        var random = SeededGenerator(seed: UInt64(seed))
        func chance(_ percent: Int) -> Bool { random.below(100) < percent }
        func pick<Value>(_ values: [Value]) -> Value { values[random.below(values.count)] }
        func size(_ widths: ClosedRange<Int>, _ heights: ClosedRange<Int>) -> FlowSize {
            FlowSize(width: Double(pick(Array(widths))), height: Double(pick(Array(heights))))
        }
        let groups = (0..<pick([0, 0, 1, 2, 4])).map { "g\($0)" }
        let leaves = (0..<groups.count + 2 + random.below(12)).map { "n\($0)" }
        var nodes = groups.enumerated().map { index, id in
            Node(
                id: id, size: .zero, parentId: index > 0 && chance(40) ? groups[random.below(index)] : nil,
                titleSize: chance(80) ? size(20...220, 16...32) : nil,
                direction: chance(20) ? pick(FlowDirection.allCases) : nil)
        }
        for (index, id) in leaves.enumerated() {
            let parent = index < groups.count ? groups[index] : !groups.isEmpty && chance(50) ? pick(groups) : nil
            let layer = chance(8) ? pick([LayerConstraint.first, .last, .same("s"), .same("s"), .same("s")]) : nil
            nodes.append(
                Node(
                    id: id, size: chance(50) ? box : size(50...160, 36...90), parentId: parent,
                    shape: chance(25) ? pick(NodeShape.allCases) : .rounded, layer: layer))
        }
        var links: [Link] = []
        for _ in 0..<random.below(leaves.count * 3 / 2 + 1) {
            func end() -> String { !groups.isEmpty && chance(8) ? pick(groups) : pick(leaves) }
            func handle() -> String? {
                chance(15) ? pick(["out-1", "out-2", "out-10", "left", "right", "top", "bottom"]) : nil
            }
            var link = Link(source: end(), target: end(), sourceHandle: handle(), targetHandle: handle())
            if let earlier = links.last?.connection, chance(8) {
                link = Link(source: earlier.target, target: earlier.source)
            }
            link.type = type ?? pick(EdgeType.allCases)
            link.labelSize = chance(25) ? size(16...70, 18...18) : nil
            link.constraint.minLength = chance(8) ? pick([0, 2, 3]) : 1
            links.append(link)
        }
        return LayoutGraph(nodes: nodes, links: links)
    }

    /// A connected, sparse graph without groups, much like a small diagram.
    static func sparse(count: Int, seed: Int) -> LayoutGraph {
        var random = SeededGenerator(seed: UInt64(seed))
        let children = Array(1..<count) + (0..<count / 3).map { _ in 1 + random.below(count - 1) }
        return LayoutGraph(
            nodes: (0..<count).map { Node(id: "n\($0)", size: box) },
            links: children.map { Link(source: "n\(random.below($0))", target: "n\($0)") })
    }

    var flowDocument: FlowDocument {
        FlowDocument(
            nodes: nodes.map {
                var node = FlowModel.Node<JSONValue>(
                    id: $0.id, position: .zero, data: .string($0.id), parentId: $0.parentId)
                node.isPlaced = false
                return node
            },
            edges: links.enumerated().map {
                Edge(id: "e\($0)", source: $1.connection.source, target: $1.connection.target)
            })
    }
}
