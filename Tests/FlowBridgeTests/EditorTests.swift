import FlowBridgeTesting
import Foundation
import SwiftFlow
import Testing

/// What an editor asks of the bridge beyond a first layout.
@Suite struct EditorTests {
    struct Wire: Codable, Hashable {
        var weight: Int?
        var route: EdgeRoute?
    }

    static let size = FlowSize(width: 120, height: 40)

    let row: [Node<String>] = ["a", "b", "c"].enumerated().map { place, id in
        Node(id: id, position: XYPosition(x: 200 * Double(place), y: 0), data: id)
    }
    let edges: [FlowEdge<Wire>] = [("a", "b"), ("b", "c"), ("a", "c")].map { Edge(id: $0 + $1, source: $0, target: $1) }

    func flow(_ nodes: [Node<String>], _ edges: [FlowEdge<Wire>]) throws -> FlowPress.Flow<Node<String>, FlowEdge<Wire>>
    {
        try FlowPress.Flow(nodes: nodes, edges: edges, size: { _ in Self.size })
    }

    @Test func routesJoinSwiftFlowsHandlesAndReachTheEdgesData() throws {
        var edges = edges + [Edge(id: "back", source: "c", target: "a")]
        edges[0].data = Wire(weight: 3)
        let layout = try flow(row, edges).laidOut()
        for edge in layout.edges {
            let route = try #require(edge.data?.route)
            let (source, target) = (try #require(layout.frames[edge.source]), try #require(layout.frames[edge.target]))
            #expect(route.path.start.x == source.maxX && route.path.start.y == source.y + 20, "\(edge.id)")
            #expect(route.path.end.x == target.x && route.path.end.y == target.y + 20, "\(edge.id)")
        }
        #expect(layout.edges[0].data?.weight == 3)
    }

    @Test func swiftFlowsOwnEdgesRunClearAfterALayout() throws {
        let plain = edges.map { FlowEdge<EmptyEdgeData>(id: $0.id, source: $0.source, target: $0.target) }
        #expect(try !flow(row, edges).check().faults.isEmpty)
        let nodes = try flow(row, edges).laidOut().nodes
        #expect(try FlowPress.Flow(nodes: nodes, edges: plain, size: { _ in Self.size }).check().faults.isEmpty)
    }

    @Test func routingAloneMovesNoNodeAndIsDrawn() throws {
        let routed = try flow(row, edges).routed()
        #expect(routed.nodes == row)
        #expect(try flow(row, routed.edges).check().faults.isEmpty)
        #expect(try flow(row, routed.edges).picture(as: .webSVG) != flow(row, edges).picture(as: .webSVG))
    }

    @Test func aSelectionAndANewNodeLeaveTheRestAlone() throws {
        var options = LayoutOptions()
        options.newNodes = ["d"]
        let added = try flow(
            row + [Node(id: "d", position: XYPosition(x: 7, y: 7), data: "d")],
            [edges[0], edges[1], Edge(id: "cd", source: "c", target: "d")]
        ).laidOut(options).nodes
        #expect(Array(added.prefix(3)) == row && added[3].position.x >= 520 && added[3].position.y == 0)

        options = LayoutOptions()
        options.only = ["b", "c"]
        #expect(try flow(row, edges).laidOut(options).nodes[0] == row[0])
    }

    @Test func dataNeedNotBeCodable() throws {
        struct Live: Equatable, Sendable {
            var label: String
            var run: @Sendable () -> Void = {}
            static func == (left: Live, right: Live) -> Bool { left.label == right.label }
        }
        let nodes = ["a", "b", "c"].map { Node(id: $0, position: .zero, data: Live(label: "Step " + $0)) }
        let flow = try FlowPress.Flow(
            nodes: nodes, edges: edges, position: \.position, width: \.width, height: \.height)
        let placed = try flow.laidOut().nodes
        #expect(placed[0].position.x < placed[1].position.x && placed.map(\.data) == nodes.map(\.data))
        #expect(String(decoding: try flow.picture(as: .webSVG), as: UTF8.self).contains(">Step b<"))
        #expect(throws: FlowError.self) { try FlowPress.Flow(nodes: nodes, edges: edges).laidOut() }
    }

    @Test func anInfiniteExtentAndALargePayloadSurvive() throws {
        var nodes = ["a", "b", "c"].map {
            Node(id: $0, position: .zero, data: ["label": $0, "image": String(repeating: $0, count: 2_000_000)])
        }
        nodes[1].extent = .coordinateExtent(.infinite)
        let placed = try FlowPress.laidOut(nodes: nodes, edges: edges).nodes
        #expect(placed[1].position.x > 0 && placed[1].extent == nodes[1].extent)
        #expect(zip(placed, nodes).allSatisfy { $0.data == $1.data })
    }

    @Test func swiftFlowsViewportAndSidesAreTaken() throws {
        var options = RenderOptions()
        options.theme = FlowPress.Theme.dark
        options.viewport = .fixed(Viewport(x: 10, y: 20, zoom: 2))
        options.size = FlowSize(width: 400, height: 300)
        let zoomed = try flow(row, edges).picture(as: .geometry, options: options)
        let geometry = try #require(try JSONSerialization.jsonObject(with: zoomed) as? [String: Any])
        #expect(geometry["viewport"] as? [String: Double] == ["x": 10, "y": 20, "zoom": 2])

        let side: Position = .bottom
        let wire = FlowEdge<Wire>(id: "e", source: "a", target: "b", sourceHandle: "tool")
        let layout = try FlowPress.laidOut(
            nodes: row, edges: [wire], size: { _ in Self.size },
            ports: { $0.id == "a" ? [.output("tool", side: side)] : [] })
        #expect(layout.routes["e"]?.path.start.y == layout.frames["a"]?.maxY)
    }

    @Test func aHandleThatANodeLacksIsWarnedOf() throws {
        let wire = FlowEdge<Wire>(id: "e", source: "a", target: "b", sourceHandle: "modle")
        let layout = try FlowPress.laidOut(nodes: row, edges: [wire], ports: { $0.id == "a" ? [.output("model")] : [] })
        #expect(layout.warnings.map(\.message) == [#"edge "e": node "a" has no handle "modle""#])
    }

    @Test func aLayoutInTheBackgroundIsTheSameAndCanBeCancelled() async throws {
        let flow = try flow(row, edges)
        #expect(try await flow.laidOutInBackground().nodes == flow.laidOut().nodes)
        let cancelled = Task {
            withUnsafeCurrentTask { $0?.cancel() }
            return try await flow.laidOutInBackground()
        }
        await #expect(throws: CancellationError.self) { try await cancelled.value }
    }
}
