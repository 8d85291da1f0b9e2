import FlowBridgeLayout
import SwiftFlow
import Testing

/// As on iOS, where there is no Cairo.
@Suite struct LayoutOnlyTests {
    @Test func sizesAreTheAppsOrEstimated() throws {
        let nodes = ["a", "b"].map { Node(id: $0, position: XYPosition(x: 0, y: 0), data: $0) }
        let edges = [Edge<EmptyEdgeData>(id: "e", source: "a", target: "b")]
        let layout = try FlowPress.laidOut(
            nodes: nodes, edges: edges, size: { $0.id == "a" ? FlowSize(width: 300, height: 40) : nil })
        #expect(
            layout.nodes[1].position.x >= layout.nodes[0].position.x + 300
                && layout.nodes.allSatisfy { $0.width == nil })
    }
}
