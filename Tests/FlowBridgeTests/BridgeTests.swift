import FlowBridgeTesting
import Foundation
import SwiftFlow
import Testing

/// Written as an app's tests are: every name without a prefix is SwiftFlow's.
@Suite struct BridgeTests {
    struct Step: Codable, Equatable {
        var name: String
        var due: Date = Date(timeIntervalSince1970: 1_700_000_000.125)
        var cost: Double = 0.1 + 0.2
    }

    let nodes: [Node<Step>] = [("load", nil), ("stage", nil), ("mix", "stage"), ("save", "stage")].map {
        Node(id: $0, position: XYPosition(x: 0, y: 0), data: Step(name: $0.capitalized), parentId: $1)
    }
    let edges: [FlowEdge<EmptyEdgeData>] = [
        Edge(id: "1", source: "load", target: "mix", sourceHandle: "vae", targetHandle: "second"),
        Edge(id: "2", source: "mix", target: "save"),
    ]

    @Test func noNameClashes() {
        let types: [Any.Type] = [
            Viewport.self, Connection.self, NodeStyle.self, EdgeStyle.self, EdgeMarker.self, NodeHandle.self,
            NodeOrigin.self,
            CoordinateExtent.self, SwiftFlowDocument.self, NodeExtent.self, MarkerType.self, Position.self,
            EdgeType.self,
            NodeChange<Step>.self, EdgeChange<Step>.self, SwiftFlow.self,
        ]
        #expect(types.allSatisfy { String(reflecting: $0).hasPrefix("SwiftFlow.") })
        #expect(toJSON(nodes: nodes, edges: edges) == "4 nodes")
    }

    @Test func aLayoutReturnsTheAppsOwnTypesWithOnlyPlacesChanged() throws {
        let layout = try FlowPress.laidOut(nodes: nodes, edges: edges)
        let placed: [Node<Step>] = layout.nodes
        #expect(placed.map(\.data) == nodes.map(\.data) && layout.edges == edges)
        #expect(placed[0].position.x < placed[1].position.x && placed[2].position.x < placed[3].position.x)
        #expect(placed.map { $0.width != nil } == [false, true, false, false])
        let (group, last) = (try #require(layout.frames["stage"]), try #require(layout.frames["save"]))
        #expect(placed[1].width == group.width && last.x == placed[3].position.x && last.maxX < group.width)
    }

    @Test func routesEndOnTheAppsPorts() throws {
        let layout = try FlowPress.laidOut(
            nodes: nodes, edges: edges, size: { _ in FlowSize(width: 120, height: 80) },
            ports: { $0.id == "load" ? [.output("model", at: 20), .output("vae", at: 60)] : [] })
        let (frame, route) = (try #require(layout.frames["load"]), try #require(layout.routes["1"]))
        #expect(route.path.start.x == frame.x + 120 && route.path.start.y == frame.y + 60)
    }

    @Test func anEdgeTypeWithARouteGetsIt() throws {
        struct Wire: Codable {
            var source = "load"
            var target = "mix"
            var route: EdgeRoute?
        }
        let layout = try FlowPress.laidOut(nodes: nodes, edges: [Wire()], options: LayoutOptions(direction: .down))
        #expect(layout.edges[0].route != nil && layout.edges[0].route == layout.routes["load->mix"])
    }

    @Test func anAppearanceDecidesSizesAndThePicture() throws {
        let wide = try FlowPress.laidOut(nodes: nodes, edges: edges) {
            NodeAppearance(label: $0.data.name + " with more words")
        }
        #expect(
            try #require(wide.frames["load"]).width
                > #require(FlowPress.laidOut(nodes: nodes, edges: edges).frames["load"]).width)
        let svg = try FlowPress.picture(
            nodes: nodes, edges: edges, as: .webSVG,
            appearance: {
                $0.id == "mix"
                    ? NodeAppearance(
                        content: FlowCard(title: "Blend", ports: [.input("first"), .input("second")]).content) : nil
            },
            edgeAppearance: { $0.id == "2" ? EdgeAppearance(label: "result") : nil })
        for text in ["Load", "Stage", "Blend", "second", "result"] {
            #expect(String(decoding: svg, as: UTF8.self).contains(">\(text)<"))
        }
    }

    @Test func whatIsNoGraphIsRefusedByItsKey() {
        let error = #expect(throws: FlowError.self) {
            try FlowPress.laidOut(nodes: [Step(name: "No id")], edges: edges)
        }
        #expect(error?.diagnostic.message == #"nodes[0]: the key "id" is missing"# && error?.diagnostic.location == nil)
    }

    @Test func aSnapshotPassesUntilAWireMoves() throws {
        let folder = FileManager.default.temporaryDirectory.appending(path: "flowpress-\(UUID())")
        defer { try? FileManager.default.removeItem(at: folder) }
        withKnownIssue("recording fails the test") {
            FlowPress.assertSnapshot(nodes: nodes, edges: edges, named: "flow", record: .missing, in: folder)
        }
        FlowPress.assertSnapshot(nodes: nodes, edges: edges, named: "flow", record: .never, in: folder)
        var moved = edges
        moved[0].targetHandle = "first"
        withKnownIssue {
            FlowPress.assertSnapshot(nodes: nodes, edges: moved, named: "flow", record: .never, in: folder)
        } matching: {
            "\($0.comments)".contains("was reconnected as Load.vae → Mix.first")
        }
    }
}
