import FlowModel
import Testing

@Suite struct ChangesTests {
    private let nodes: [Node<String>] = ["a", "b", "c"].map { Node(id: $0, position: .zero, data: $0) }
    private let edges: [FlowEdge<EmptyEdgeData>] = [
        FlowEdge(id: "ab", source: "a", target: "b"), FlowEdge(id: "cb", source: "c", target: "b"),
    ]

    @Test func appliesNodeChangesInOrder() {
        let result = applyNodeChanges(
            [
                .remove(id: "a"), .add(item: nodes[0]), .position(id: "a", position: XYPosition(x: 1, y: 2)),
                .dimensions(id: "b", width: 3, height: 4), .selection(id: "b", selected: true),
                .replace(id: "c", item: Node(id: "d", position: .zero, data: "new")),
            ], nodes: nodes)
        #expect(
            result == [
                Node(id: "b", position: .zero, data: "b", selected: true, width: 3, height: 4),
                Node(id: "d", position: .zero, data: "new"), Node(id: "a", position: XYPosition(x: 1, y: 2), data: "a"),
            ])
    }

    @Test func ignoresUnknownAndRepeatedIDs() {
        let twin = Node(id: "a", position: .zero, data: "twin")
        #expect(
            applyNodeChanges([.add(item: twin), .remove(id: "x"), .replace(id: "x", item: twin)], nodes: nodes) == nodes
        )
    }

    @Test func appliesEdgeChanges() {
        let result = applyEdgeChanges([.remove(id: "ab"), .selection(id: "cb", selected: true)], edges: edges)
        #expect(result == [FlowEdge(id: "cb", source: "c", target: "b", selected: true)])
    }

    @Test func addsAnEdgeOnlyForNewHandles() {
        #expect(addEdge(Connection(source: "a", target: "b"), edges: edges) == edges)
        #expect(addEdge(Connection(source: "a", target: "b", sourceHandle: "x"), edges: edges).last?.id == "a->b#2")
    }

    @Test func findsNeighbours() {
        #expect(getIncomers(node: nodes[1], nodes: nodes, edges: edges).map(\.id) == ["a", "c"])
        #expect(getOutgoers(node: nodes[0], nodes: nodes, edges: edges).map(\.id) == ["b"])
        #expect(getConnectedEdges(node: nodes[2], edges: edges).map(\.id) == ["cb"])
    }
}
