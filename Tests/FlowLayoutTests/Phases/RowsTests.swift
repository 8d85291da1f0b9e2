import FlowModel
import Testing

@testable import FlowLayout

@Suite struct RowsTests {
    @Test(arguments: 0..<20) func everySegmentJoinsNeighbouringRows(seed: Int) throws {
        let graph = try Stages(.random(seed: seed)).rows
        #expect(
            graph.segments.allSatisfy {
                graph.vertices[$0.upper.vertex].bottom + 1 == graph.vertices[$0.lower.vertex].top
            })
        for (edge, link) in graph.problem.edges.enumerated() where graph.chains[edge].isVertical {
            #expect(
                Set(SegmentEnd.allCases.map { graph.vertices[graph.vertex(at: $0, of: edge)].owner }) == [
                    link.source.node, link.target.node,
                ])
        }
    }

    @Test func aLongEdgeIsOneLane() throws {
        let lanes = try Stages(LayoutGraph("a>b>c>d>e a>e")).rows.vertices.filter { $0.kind == .lane }
        #expect(lanes.map { $0.top...$0.bottom } == [1...3])
    }
}
