import FlowModel
import Testing

@testable import FlowLayout

@Suite struct CoordinatesTests {
    @Test func anArchPassesOverThoseThatItEncloses() throws {
        var graph = LayoutGraph("a b c d e a>e b>d a>b>c>d>e a>b>c>d>e a>b>c>d>e")
        for node in graph.nodes.indices { graph.nodes[node].layer = .same("row") }
        let arches = try graph.laidOut().routes.prefix(2).map(\.path.bounds)
        #expect(arches[0].x < arches[1].x && arches[0].maxX > arches[1].maxX)
        #expect(arches[1].y - arches[0].y > LayeredMeasures.archPitch / 2)
    }

    @Test func anEdgeThatPassesAStraightRowDoesNotPartIt() throws {
        var graph = LayoutGraph("a>b>c>d>e f>g>h>i>j a>f e>f")
        for node in graph.nodes.indices { graph.nodes[node].layer = .same(node < 5 ? "first" : "second") }
        let gaps = try graph.laidOut().routes.prefix(8).map(\.path.bounds.width)
        #expect(gaps.allSatisfy { $0 <= LayoutOptions().nodeSpacing + 1 })
    }

    @Test func edgesBothWaysBetweenNeighborsRunSideBySide() throws {
        var graph = LayoutGraph("a>b b>a")
        for node in 0...1 { graph.nodes[node].layer = .same("row") }
        let lines = try graph.laidOut().routes.map(\.path.bounds)
        #expect(lines.map(\.height) == [0, 0] && lines[1].y - lines[0].y == LayeredMeasures.portPitch)
    }

    @Test(arguments: FlowDirection.allCases)
    func aLabelledEdgeBetweenNeighborsRunsStraight(direction: FlowDirection) throws {
        var graph = LayoutGraph("s>a s>b a>b")
        for node in 1...2 { graph.nodes[node].layer = .same("row") }
        graph.links[2].labelSize = FlowSize(width: 120, height: 18)
        let layout = try graph.laidOut(LayoutOptions(direction: direction))
        let line = layout.routes[2].path.bounds
        #expect(min(line.width, line.height) == 0 && layout.routes[2].label == line.center)
        #expect(Invariants(graph, layout).faults == [])
    }

    @Test(arguments: 0..<20) func neighboursKeepApartAndPortsKeepTheirOrder(seed: Int) throws {
        let spread = SpreadGraph(try Stages(.random(seed: seed)).ordered)
        let (plain, graph) = (PlacedGraph(spread), spread.graph)
        let aligned = plain.aligningPorts()
        graph.forEachRow(order: spread.order) { _, all in
            let row = all.filter { graph.vertices[$0].kind != .outerAnchor }
            #expect(
                zip(row, row.dropFirst()).allSatisfy {
                    aligned.xs[$1] - aligned.xs[$0] >= graph.separation($0, $1) - 0.01
                })
        }
        for node in graph.problem.nodes.indices {
            for end in SegmentEnd.allCases {
                #expect(aligned.sortedSegments(withEnd: end, at: node) == plain.sortedSegments(withEnd: end, at: node))
            }
        }
    }

    @Test(arguments: 0..<20) func rowsFollowEachOtherAndHoldTheirNodes(seed: Int) throws {
        let stacked = try Stages(.random(seed: seed)).stacked
        #expect(zip(stacked.bands, stacked.bands.dropFirst()).allSatisfy { $0.bottom < $1.top })
        for (frame, vertex) in zip(stacked.frames, stacked.vertices) {
            #expect(
                frame.y >= stacked.bands[vertex.top].top - 0.01
                    && frame.maxY <= stacked.bands[vertex.bottom].bottom + 0.01)
        }
    }

    @Test func aChainStaysStraightBesideEdgesThatSkipOrGoBack() throws {
        let at = try LayoutGraph("a>b>c>d>e a>d c>a e>b").centers()
        #expect(Set(["a", "b", "c", "d", "e"].map { at($0).x }).count == 1)
    }

    @Test func aForkDoesNotStretchItsGroupToFollowBranchesOutside() throws {
        let at = try LayoutGraph("s>t s>a s>b s>c s>d s>e s>f").grouping(["g": "s t"]).centers()
        #expect(at("s").x == at("t").x)
    }

    @Test func aChainStaysStraightAcrossGroups() throws {
        let at = try LayoutGraph("a>b>c>d").grouping(["g": "a b", "h": "c"]).centers()
        #expect(Set(["a", "b", "c", "d"].map { at($0).x }).count == 1)
    }

    @Test func aHubsGapGrows() throws {
        let at = try LayoutGraph("s>h " + (0..<30).map { "h>n\($0)" }.joined(separator: " ")).centers()
        #expect(at("n0").y - at("h").y > at("h").y - at("s").y + 30)
    }
}
