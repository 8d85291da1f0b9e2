import FlowModel
import FlowPipeline
import FlowRender
import FlowSnapshot
import Foundation
import Testing

@testable import FlowLayout

@Suite struct CurvedEdgeTests {
    @Test(arguments: ["edge-runs-smoothly-through-its-label.mmd", "long-edge-does-not-lasso-labels.mmd"])
    func noCurveTurnsBehindItsLabel(name: String) throws {
        for edge in try picture(name, RenderOptions(layout: LayoutOptions(edgeType: .default))).edges {
            let label = try #require(edge.label).frame
            let line = edge.path.flattened()
            let behind = stride(from: 0, to: line.polylineLength, by: 1).map(line.station).filter {
                label.contains($0.point)
            }
            #expect(try #require(behind.first).direction.dot(#require(behind.last).direction) > 0.99, "\(edge.id)")
        }
    }

    @Test(arguments: ["TB", "LR"]) func aBranchLeavesADiamondsCornerOutwards(direction: String) throws {
        let scene = try drawn(
            text: """
                digraph { rankdir=\(direction) node [shape=box] q [shape=diamond label="Is the parcel too heavy?"]
                q -> "Book the large van" [label=yes] q -> "Wait" [label=maybe] q -> "Send a cycle courier" [label=no] }
                """)
        let middle = try scene.frame("q").center
        for edge in scene.edges {
            #expect(edge.departure.dot((edge.path.start - middle).unit) > 0.5, "\(edge.id)")
        }
    }

    @Test func aSkipEdgeTakesTheShortWay() throws {
        let skip = try picture("skip-edge-takes-the-short-way.dot").edge("app", "libc").path
        #expect(skip.flattened().polylineLength < 1.3 * skip.start.distance(to: skip.end))
    }

    @Test func edgesBetweenPortsCrossAtAReadableAngle() throws {
        let scene = try picture("port-edges-cross-at-a-readable-angle.dot")
        let ways = try [scene.edge("author", "book"), scene.edge("shop", "talk")].map {
            let line = $0.path.flattened()
            return line.station(at: line.polylineLength / 2).direction
        }
        #expect(abs(ways[0].cross(ways[1])) > sin(Double.pi / 8))
    }

    @Test func aRoutedForceLayoutOpensItsFans() throws {
        let options = RenderOptions(layout: LayoutOptions(algorithm: .force, routesAroundNodes: true))
        let report = try Pipeline().reading(fixture("pictures/force-route-through-nodes.mmd")) {
            (try CheckReport($0.file.diagram, options: options), [])
        }
        #expect(report.value.faults.isEmpty, "\(report.value)")
    }
}
