import FlowModel
import Testing

@testable import FlowLayout

/// What a user has fixed never moves, and nothing overlaps.
@Suite struct SteeringTests {
    /// A random graph with every node where a first layout put it.
    static func placed(seed: Int) throws -> (graph: LayoutGraph, frames: [String: FlowRect]) {
        var graph = LayoutGraph.random(seed: seed)
        let frames = try graph.laidOut(LayoutOptions(direction: .right, effort: .fast)).frames
        for (index, node) in graph.nodes.enumerated() {
            graph.nodes[index].position = frames[node.id].map {
                $0.origin - (frames[node.parentId ?? ""]?.origin ?? .zero)
            }
        }
        return (graph, frames)
    }

    func overlaps(in graph: LayoutGraph, _ layout: LayoutGraph.Layout) -> [String] {
        Invariants(graph, layout).nodeFaults
    }

    func moved(_ ids: [String], from frames: [String: FlowRect], in layout: LayoutGraph.Layout) -> [String] {
        ids.filter { (layout.frames[$0]?.origin ?? .zero).distance(to: frames[$0]?.origin ?? .zero) > 0.02 }
    }

    @Test(arguments: 0..<30, LayoutOptions.Method.allCases)
    func pinnedNodesStay(seed: Int, method: LayoutOptions.Method) throws {
        var (graph, frames) = try Self.placed(seed: seed)
        let pinned = graph.nodes.indices.filter { graph.nodes[$0].id.hasPrefix("n") && ($0 + seed) % 3 == 0 }
        for index in pinned { graph.nodes[index].pinned = true }
        let layout = try graph.laidOut(LayoutOptions(method: method))
        #expect(moved(pinned.map { graph.nodes[$0].id }, from: frames, in: layout) == [])
        #expect(overlaps(in: graph, layout) == [])
    }

    @Test(arguments: 0..<60) func aSelectionMovesNoOtherNode(seed: Int) throws {
        let (graph, frames) = try Self.placed(seed: seed)
        let leaves = graph.nodes.map(\.id).filter { $0.hasPrefix("n") }
        var options = LayoutOptions(method: LayoutOptions.Method.allCases[seed % 5])
        let selection = leaves.enumerated().filter { ($0.offset + seed) % 2 == 0 }.map(\.element)
        options.only = selection
        let layout = try graph.laidOut(options)
        #expect(moved(leaves.filter { !selection.contains($0) }, from: frames, in: layout) == [])
        #expect(overlaps(in: graph, layout) == [])
    }

    @Test(arguments: 0..<60) func aNewNodeFollowsItsSource(seed: Int) throws {
        var graph = try Self.placed(seed: seed).graph
        let source = try #require(graph.nodes.last)
        graph.nodes.append(.init(id: "new", size: LayoutGraph.box, parentId: source.parentId))
        graph.links.append(.init(source: source.id, target: "new"))
        let layout = try graph.laidOut(LayoutOptions(direction: .right, isStable: true))
        #expect(overlaps(in: graph, layout) == [])
        guard graph.nodes.allSatisfy({ $0.metrics.direction == nil }) else { return }
        #expect(try #require(layout.frames["new"]).x >= #require(layout.frames[source.id]).maxX)
    }

    @Test(arguments: 0..<40) func snappedNodesAreOnTheGrid(seed: Int) throws {
        let graph = LayoutGraph.random(seed: seed)
        var options = LayoutOptions(method: LayoutOptions.Method.allCases[seed % 5])
        options.snap = 16
        let layout = try graph.laidOut(options)
        let numbers = layout.frames.values.flatMap { [$0.x, $0.y] }
        #expect(numbers.allSatisfy { $0.truncatingRemainder(dividingBy: 16) == 0 })
        #expect(overlaps(in: graph, layout) == [])
    }

    @Test(arguments: 0..<40) func clearingTheEditorsEdgesOverlapsNothing(seed: Int) throws {
        let graph = LayoutGraph.random(seed: seed)
        var options = LayoutOptions()
        options.suitsEditorEdges = true
        #expect(overlaps(in: graph, try graph.laidOut(options)) == [])
    }

    @Test func anUnknownIDIsRefusedByName() {
        var options = LayoutOptions()
        options.only = ["a", "z"]
        let error = #expect(throws: FlowError.self) { try LayoutGraph("a>b").laidOut(options) }
        #expect(error?.diagnostic.message == #"the selection: no node has the id "z""#)
    }

    @Test func pinsThatOverlapStayWithAWarning() throws {
        var graph = LayoutGraph("a>b>c")
        for index in 0..<2 {
            (graph.nodes[index].position, graph.nodes[index].pinned) = (XYPosition(x: 10 * Double(index), y: 5), true)
        }
        let layout = try graph.laidOut()
        #expect(layout.frames["b"]?.origin == XYPosition(x: 10, y: 5))
        #expect(layout.warnings.contains { $0.message.contains("pins hold both") })
    }

    @Test func aLooseNoteStaysByItsNode() throws {
        var document = LayoutGraph("a>b>c>d memo").flowDocument
        for (index, x) in [900.0, 600, 300, 0, 0].enumerated() {
            document.nodes[index].position = XYPosition(x: x, y: index == 4 ? 60 : 0)
            document.nodes[index].isPlaced = true
        }
        document.nodes[4].type = "stickyNote"
        let places = try document.laidOut(LayoutOptions(direction: .right)).document.nodes.map(\.position)
        #expect(places.prefix(4).min { $0.distance(to: places[4]) < $1.distance(to: places[4]) } == places[3])
    }

    @Test func aCollapsedGroupTakesOverItsChildrensEdges() throws {
        var document = LayoutGraph("a>inner>b").grouping(["group": "inner"]).flowDocument
        (document.nodes[3].expandable, document.nodes[3].expanded) = (true, false)
        let rows = try document.laidOut().document.nodes.map(\.position.y)
        #expect(rows[0] < rows[3] && rows[3] < rows[2])
    }
}
