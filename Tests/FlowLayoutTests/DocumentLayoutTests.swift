import FlowModel
import Testing

@testable import FlowLayout

@Suite struct DocumentLayoutTests {
    private func row(_ xs: [Double], type: EdgeType = .step) -> FlowDocument {
        FlowDocument(
            nodes: xs.enumerated().map {
                Node(id: "n\($0)", position: XYPosition(x: $1, y: 0), data: "", width: 60, height: 36)
            },
            edges: [
                Edge(
                    id: "e", source: "n0", target: "n\(xs.count - 1)", sourceHandle: "right", targetHandle: "left",
                    type: type)
            ])
    }

    private func geometry(_ document: FlowDocument) throws -> DocumentGeometry {
        DocumentGeometry(document, graph: try VisibleGraph(document), metrics: DocumentMetrics(estimating: document))
    }

    @Test func changesReproduceThePositions() throws {
        let document = LayoutGraph.random(seed: 7).flowDocument
        let layout = try document.laidOut()
        #expect(
            applyNodeChanges(layout.changes, nodes: document.nodes).map(\.position)
                == layout.document.nodes.map(\.position))
        #expect(document.needsLayout && !layout.document.needsLayout)
    }

    @Test func computedValuesAreWorkedOutAfreshAndStatedOnesKept() throws {
        var document = try LayoutGraph("a>b").flowDocument.laidOut().document
        document.nodes[0].data = "a much longer label"
        document.nodes[1].width = 200
        let nodes = try document.laidOut(LayoutOptions(direction: .right)).document.nodes
        #expect(try #require(nodes[0].width) > 100 && nodes[0].sourcePosition == .right)
        #expect(nodes[1].width == 200 && nodes[1].computed?.width == nil)
    }

    @Test(arguments: EdgeType.allCases) func routingGoesRoundNodesAndKeepsStatedSides(type: EdgeType) throws {
        let document = row([0, 150, 300], type: type)
        let routed = try document.routed().document
        let path = try #require(routed.edges[0].route).path
        #expect(routed.nodes == document.nodes)
        #expect(path.start == XYPosition(x: 60, y: 18) && path.end == XYPosition(x: 300, y: 18))
        #expect(!path.flattened().polylineMeets(FlowRect(x: 150, y: 0, width: 60, height: 36)))
    }

    @Test func aBuriedEndGetsThePlainPathAndAWarning() throws {
        let layout = try row([0, 30, 300]).routed()
        #expect(layout.warnings.map(\.subject) == [.edge("e")])
        #expect(layout.document.edges[0].route?.path.svgText == "M60,18 L300,18")
    }

    @Test func aLayoutGraphsLinksEndOnItsPorts() throws {
        var nodes = ["a", "b"].map { LayoutGraph.Node(id: $0, size: FlowSize(width: 100, height: 80)) }
        nodes[0].ports = [NodePort(name: "out", side: .right, at: 70)]
        nodes[1].ports = [NodePort(name: "first", side: .left, at: 10), NodePort(name: "second", side: .left, at: 50)]
        let link = LayoutGraph.Link(source: "a", target: "b", sourceHandle: "out", targetHandle: "second")
        let layout = try LayoutGraph(nodes: nodes, links: [link]).laidOut()
        #expect(
            layout.routes[0].path.start == layout.ports["a"]?["out"]
                && layout.routes[0].path.end == layout.ports["b"]?["second"])
        #expect(layout.ports["b"]?["second"] == layout.frames["b"].map { $0.origin + XYPosition(x: 0, y: 50) })
    }

    @Test func aStaleRouteIsIgnored() throws {
        var document = try row([0, 150, 300]).routed().document
        #expect(try geometry(document).routes[0].path == document.edges[0].route?.path)
        document.nodes[2].position.x += 50
        #expect(try geometry(document).routes[0].path.svgText == "M60,18 L350,18")
    }

    @Test func faultyDocumentsAreRefusedByName() {
        var repeated = row([0, 100])
        repeated.nodes[1].id = "n0"
        var cyclic = row([0, 100])
        (cyclic.nodes[0].parentId, cyclic.nodes[1].parentId) = ("n1", "n0")
        for document in [repeated, cyclic, row([.nan, 100])] {
            #expect(throws: FlowError.self) { try document.laidOut() }
        }
    }

    @Test(arguments: [LayoutOptions.Algorithm.layered, .force]) func aStableLayoutOfAnUnchangedDocumentChangesNothing(
        algorithm: LayoutOptions.Algorithm
    ) throws {
        for seed in 0..<12 {
            let first = try LayoutGraph.random(seed: seed).flowDocument.laidOut(LayoutOptions(algorithm: algorithm))
                .document
            #expect(try first.laidOut(LayoutOptions(algorithm: algorithm, seed: 9, isStable: true)).document == first)
        }
    }

    @Test(arguments: 0..<6) func aNewLeafLeavesLayersAndOrderAlone(seed: Int) throws {
        let before = try LayoutGraph.sparse(count: 30, seed: seed).flowDocument.laidOut().document
        var edited = before
        edited.nodes.append(Node(id: "new", position: .zero, data: "new"))
        edited.edges.append(Edge(id: "new", source: "n\(seed * 4)", target: "new"))
        let after = try edited.laidOut(LayoutOptions(isStable: true)).document.nodes.map(\.position)
        let old = before.nodes.map(\.position)
        for a in old.indices {
            for b in old.indices where old[a].y == old[b].y && old[a].x < old[b].x {
                #expect(after[a].y == after[b].y && after[a].x < after[b].x)
            }
        }
        #expect(after[30].y > after[seed * 4].y)
    }

    @Test(arguments: LayoutOptions.Algorithm.allCases) func progressEndsAtOneAndCancellingThrows(
        algorithm: LayoutOptions.Algorithm
    ) async throws {
        let graph = LayoutGraph.sparse(count: 20, seed: 1)
        let (stream, shares) = AsyncStream<Double>.makeStream()
        _ = try graph.laidOut(LayoutOptions(algorithm: algorithm), monitor: LayoutMonitor { shares.yield($0) })
        shares.finish()
        let seen = await stream.reduce(into: []) { $0.append($1) }
        #expect(seen.count > 1 && seen.last == 1 && seen == seen.sorted())
        let monitor = LayoutMonitor()
        monitor.cancel()
        #expect(throws: CancellationError.self) {
            try graph.laidOut(LayoutOptions(algorithm: algorithm), monitor: monitor)
        }
    }

    @Test func onlyNodesThatAreDrawnCallForALayout() {
        var document = row([0, 0, 300])
        (document.nodes[1].parentId, document.nodes[1].isPlaced) = ("n0", false)
        #expect(document.needsLayout)
        (document.nodes[0].expandable, document.nodes[0].expanded) = (true, false)
        #expect(!document.needsLayout)
        document = row([0, 0])
        #expect(document.needsLayout)
        document.nodes[1].parentId = "n0"
        #expect(!document.needsLayout)
    }

    @Test(arguments: CurveStyle.allCases) func aPinnedNodeWithAnOriginStays(curves: CurveStyle) throws {
        var document = row([100, 300])
        (document.nodes[0].pinned, document.nodes[0].origin) = (true, .center)
        let layout = try document.laidOut(LayoutOptions(algorithm: .force, curves: curves))
        #expect(layout.document.nodes[0].position == document.nodes[0].position)
    }

    @Test func aStableLayoutMakesRoomForANewLabel() throws {
        var document = try LayoutGraph("a>b").flowDocument.laidOut().document
        let before = document.nodes[1].position.y
        document.edges[0].label = "1\n2\n3\n4\n5"
        #expect(try document.laidOut(LayoutOptions(isStable: true)).document.nodes[1].position.y > before + 30)
    }

    @Test func aDocumentIsLaidOutInTheBackground() async throws {
        #expect(try await row([0, 0]).laidOutInBackground().document == row([0, 0]).laidOut().document)
    }

    @Test func routingInTheBackgroundGivesTheSameRoutes() async throws {
        let document = row([0, 100, 200])
        #expect(try await document.routedInBackground().document == document.routed().document)
    }

    @Test func cancellingTheTaskStopsTheLayout() async {
        let task = Task {
            // The task outlives its layout. It is cancelled from there, since other tests may hold up this one.
            nonisolated(unsafe) let current = withUnsafeCurrentTask { $0 }
            return try await LayoutGraph.sparse(count: 40, seed: 1).laidOutInBackground { _ in current?.cancel() }
        }
        await #expect(throws: CancellationError.self) { try await task.value }
    }
}
