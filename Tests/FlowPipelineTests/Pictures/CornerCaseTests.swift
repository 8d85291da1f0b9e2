import FlowLayout
import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

@Suite struct CornerCaseTests {
    private func scene(_ text: String) throws -> Scene { try Pipeline(isStrict: true).scene(of: Data(text.utf8)).value }

    @Test(arguments: [
        "r -> {\"a very long label\" \"another long label\"}", "\"a very long label\"; \"another long label\"",
    ])
    func labelsThatRunOverTheirNodesHaveRoom(statements: String) throws {
        let nodes = try scene("digraph { node [shape=circle fixedsize=true width=.4]; \(statements) }").nodes.suffix(2)
        let frames = nodes.compactMap(\.label?.frame)
        #expect(frames.count == 2 && frames[0].width > 60 && !frames[0].intersects(frames[1]))
    }

    @Test(arguments: [(FlowColor.black, 1), (.transparent, 0)])
    func theSheetsOfALargeSVGHaveOneBackground(background: FlowColor, count: Int) throws {
        let source = "graph { " + (0..<700).map(String.init).joined(separator: ";") + " }"
        let pipeline = Pipeline(renderOptions: RenderOptions(background: background))
        let svg = String(decoding: try pipeline.render(Data(source.utf8), as: .svg).value, as: UTF8.self)
        #expect(svg.split(separator: "\n").count { $0.hasPrefix("<rect ") } == count)
    }

    @Test func aLoopLeavesADiamondByItsTipAndLandsOnAFace() throws {
        let drawn = try scene("flowchart TD\nD{Ready to go?} -->|no| D")
        let (frame, path) = (drawn.nodes[0].frame, drawn.edges[0].path)
        #expect(path.start.distance(to: frame.point(on: .right)) < 0.1)
        #expect(path.end.y < frame.center.y && path.end.x < frame.maxX && path.endTangent.y > 0.99)
    }

    @Test func aNodeWhoseEdgesDoNotConstrainStandsBesideItsNeighbour() throws {
        let nodes = try scene("digraph { a -> b -> c -> d; c -> note [constraint=false] }").nodes
        #expect(nodes[4].frame.center.y == nodes[2].frame.center.y)
    }

    @Test func anEdgeThatIsNotClippedRunsToTheMiddle() throws {
        let drawn = try scene("digraph { a -> b [headclip=false]; b -> c [tailclip=false] }")
        #expect(drawn.edges[0].path.end == drawn.nodes[1].frame.center)
        #expect(drawn.edges[1].path.start == drawn.nodes[1].frame.center)
    }

    @Test func aCanvasEdgeGoesRoundToTheFarSideOfItsTarget() throws {
        func card(_ id: String, x: Int) -> String {
            #"{"id": "\#(id)", "type": "text", "text": "A", "x": \#(x), "y": 0, "width": 200, "height": 80}"#
        }
        let edge = #"{"id": "e", "fromNode": "a", "fromSide": "right", "toNode": "b", "toSide": "right"}"#
        let drawn = try scene(#"{"nodes": [\#(card("a", x: 0)), \#(card("b", x: 400))], "edges": [\#(edge)]}"#)
        let inside = drawn.nodes[1].frame.expanded(by: -1)
        #expect(drawn.edges[0].path.end.x == 600 && !drawn.edges[0].path.flattened().contains(where: inside.contains))
    }
}
