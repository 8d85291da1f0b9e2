import FlowModel
import Testing

@testable import FlowLayout

/// The radial and the circular layout.
@Suite struct RingTests {
    @Test(arguments: 0..<50, [LayoutOptions.Method.radial, .circular])
    func nothingOverlaps(seed: Int, method: LayoutOptions.Method) throws {
        let graph = LayoutGraph.random(seed: seed)
        #expect(Invariants(graph, try graph.laidOut(LayoutOptions(method: method))).nodeFaults == [])
    }

    @Test func eachDepthIsOnARingAboutTheRoot() throws {
        let center = try LayoutGraph("r>a r>b r>c a>a1 a>a2 a>a3 c>c1").centers(
            LayoutOptions(method: .radial, root: "r"))
        let radii = [["a", "b", "c"], ["a1", "a2", "a3", "c1"]].map { $0.map { center($0).distance(to: center("r")) } }
        #expect(radii.allSatisfy { ring in ring.allSatisfy { abs($0 - ring[0]) < 1 } } && radii[0][0] < radii[1][0])
    }

    @Test func withoutARootTheGraphsCentreIsInTheMiddle() throws {
        let center = try LayoutGraph("a>b>c>d>e").centers(LayoutOptions(method: .radial))
        #expect(abs(center("a").distance(to: center("c")) - center("e").distance(to: center("c"))) < 1)
    }

    @Test func aCycleRunsEvenlyAndClockwiseRoundOneCircle() throws {
        let ids = ["a", "b", "c", "d", "e", "f"]
        let points = ids.map(try LayoutGraph("a>b>c>d>e>f>a").centers(LayoutOptions(method: .circular)))
        let middle = points.reduce(.zero, +) * (1.0 / 6)
        for (point, next) in zip(points, points.dropFirst() + points.prefix(1)) {
            #expect(abs(point.distance(to: next) - points[0].distance(to: points[1])) < 1.5)
            #expect((point - middle).cross(next - middle) > 0)
        }
    }

    @Test(arguments: 0..<10, [LayoutOptions.Method.radial, .circular])
    func aTreeHasNoCrossings(seed: Int, method: LayoutOptions.Method) throws {
        var graph = LayoutGraph.sparse(count: 30, seed: seed)
        graph.links.removeLast(10)
        #expect(Invariants(graph, try graph.laidOut(LayoutOptions(method: method))).crossings == 0)
    }

    @Test func aCircleWhoseChordsNeedNotCrossHasNoCrossings() throws {
        let graph = LayoutGraph("a>d e>g a>c h>a b>c e>f g>h a>b d>e c>d f>g")
        #expect(Invariants(graph, try graph.laidOut(LayoutOptions(method: .circular))).crossings == 0)
    }
}
