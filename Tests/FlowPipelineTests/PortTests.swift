import FlowLayout
import FlowModel
import FlowRender
import Testing

/// An edge that names a cell, a handle or a compass point ends there.
@Suite struct PortTests {
    private static let layouts: [LayoutOptions] = {
        var routed = LayoutOptions()
        routed.routesAroundNodes = true
        return [LayoutOptions(), routed, LayoutOptions(algorithm: .force), LayoutOptions(algorithm: .grid)]
    }()

    /// Whether a point lies in the row or the column of the named cell, and of no other.
    private func meets(_ point: XYPosition, port: String, of node: SceneNode) throws -> Bool {
        let isColumn = Set(node.ports.map(\.point.y)).count > Set(node.ports.map(\.point.x)).count
        func gap(_ port: ScenePort) -> Double { abs(isColumn ? port.point.y - point.y : port.point.x - point.x) }
        return node.ports.min { gap($0) < gap($1) }?.id == port && node.frame.expanded(by: 1).contains(point)
    }

    @Test(arguments: ["TB", "LR", "BT", "RL"], layouts)
    func anEdgeMeetsTheCellsThatItNames(direction: String, layout: LayoutOptions) throws {
        let scene = try drawn(
            text: """
                digraph { rankdir=\(direction)
                  a [shape=record label="<prev> prev|<data> data|<next> next"]
                  b [shape=plaintext label=<<table><tr><td port="z">one</td></tr><tr><td port="n">two</td></tr>
                    <tr><td port="k">three</td></tr></table>>]
                  a:prev -> b:k; a:data -> b:z; a:next -> b:n }
                """, layout: layout)
        for (edge, (start, end)) in zip(scene.edges, [("prev", "k"), ("data", "z"), ("next", "n")]) {
            #expect(try meets(edge.path.start, port: start, of: scene.node("a")), "\(start)")
            #expect(try meets(edge.path.end, port: end, of: scene.node("b")), "\(end)")
        }
    }

    @Test(arguments: ["record-port-meets-its-row.dot", "dot-ports-sorted-by-name.dot", "dot-port-named-n.dot"])
    func aFieldIsLeftLevelWithItsText(file: String) throws {
        let scene = try drawn(file)
        #expect(!scene.edges.isEmpty)
        for edge in scene.edges {
            let port = try scene.node(edge.source).port(#require(edge.sourceHandle))
            #expect(abs(edge.path.start.y - port.y) < 1)
        }
    }

    @Test(arguments: ["dot-one-port-turns-graph.dot", "flow-handle-name-turns-graph.json"])
    func onePortTurnsNothing(file: String) throws {
        let scene = try drawn(file)
        let tops = try ["a", "b", "c"].map { try scene.node($0).frame.y }
        #expect(tops[0] < tops[1] && tops[1] < tops[2])
    }

    @Test func dotsKeepTheirDeclaredOrderAndTakeTheirEdges() throws {
        let scene = try drawn("ports-keep-declared-order.json")
        let dots = try scene.node("sampler").ports.sorted { $0.point.y < $1.point.y }
        #expect(dots.map(\.id) == ["model", "positive", "negative", "seed"])
        for edge in scene.edges {
            #expect(try edge.path.start.distance(to: scene.node(edge.source).port(#require(edge.sourceHandle))) < 1)
            #expect(try edge.path.end.distance(to: scene.node(edge.target).port(#require(edge.targetHandle))) < 1)
        }
    }

    @Test(
        arguments: [("n", 0, -1), ("e", 1, 0), ("s", 0, 1), ("w", -1, 0), ("ne", 1, -1), ("sw", -1, 1)], ["TB", "LR"])
    func compassPointsHoldForEdgesAndLoops(point: (name: String, x: Double, y: Double), direction: String) throws {
        let scene = try drawn(
            text: "digraph { rankdir=\(direction); node [shape=box]; a:\(point.name) -> b; c:\(point.name) -> c:s }")
        for edge in scene.edges {
            let frame = try scene.node(edge.source).frame
            let expected = frame.center + XYPosition(x: point.x * frame.width / 2, y: point.y * frame.height / 2)
            #expect(edge.path.start.distance(to: expected) < 12, "\(edge.source)")
        }
    }

    @Test func aDoubleCircleHasTwoRings() throws {
        let scene = try drawn("double-circle-has-two-rings.dot")
        #expect(try scene.node("shut").exactShape.outlines == 2 && scene.node("ajar").exactShape.outlines == 1)
    }
}
