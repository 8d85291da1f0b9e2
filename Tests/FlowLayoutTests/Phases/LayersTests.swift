import FlowModel
import Testing

@testable import FlowLayout

@Suite struct LayersTests {
    private func backEdges(_ text: String) throws -> [String] {
        let graph = LayoutGraph(text)
        let at = try graph.centers()
        return graph.links.map(\.connection).filter { at($0.source).y > at($0.target).y }.map {
            "\($0.source)>\($0.target)"
        }
    }

    @Test func aClosedLoopStartsAtItsFirstNode() throws {
        #expect(try backEdges("a>b>c>d b>a c>a d>a d>e") == ["b>a", "c>a", "d>a"])
    }

    @Test func aLoopStartsWhereItIsEntered() throws {
        #expect(try backEdges("a>b>c>a s>b") == ["a>b"])
    }

    @Test func aShortcutIntoALoopKeepsItsOrder() throws {
        #expect(try backEdges("s a b c s>b s>a a>b>c>a") == ["c>a"])
    }

    @Test(arguments: 0..<40) func turnedArcsLeaveNoCycleAndNoFalseStart(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        let count = 3 + random.below(30)
        // A ring through all, so that the first vertex is the only start.
        let arcs =
            ((0..<count).map { ($0, ($0 + 1) % count) }
            + (0..<count).map { _ in (random.below(count), random.below(count)) })
            .filter { $0 != $1 }.map { CycleBreaking.Arc(tail: $0, head: $1) }
        let turned = CycleBreaking.reversals(count: count, arcs: arcs)
        let forward = zip(arcs, turned).map { $1 ? CycleBreaking.Arc(tail: $0.head, head: $0.tail) : $0 }
        #expect(!CycleBreaking.reversals(count: count, arcs: forward).contains(true))
        #expect(Set(zip(arcs, turned).filter { !$1 }.map(\.0.head)) == Set(1..<count))
    }

    @Test func aRingOfGroupsLeavesEachAsShortAsItsMembers() throws {
        let graph = LayoutGraph("a>b>c>d>e>f>g>h>z").grouping(["one": "a b z", "two": "c d e", "three": "f g h"])
        let stages = try Stages(graph)
        #expect(stages.layers.emptyLayers(in: stages.problem).allSatisfy { $0 == 0 })
    }

    @Test func groupsAbreastAreLowerAndEveryNodeIsStillReached() throws {
        let graph = LayoutGraph("s>a>b>c>d>e>f>g>h>i>j>k>l s>g a>k").grouping([
            "one": "a b c d e k l", "two": "f g h i j",
        ])
        let stages = try Stages(graph)
        let abreast = Layers(stages.problem, setting: stages.setting, variation: .init(grouping: .abreast))
        let plain = Layering(stages.problem, setting: stages.setting, variation: .init()).layers()
        #expect(abreast.bottoms.max() ?? 0 < plain.bottoms.max() ?? 0)
        let reached = stages.problem.edges.filter { abreast.tops[$0.source.node] < abreast.tops[$0.target.node] }
        #expect(Set(reached.map(\.target.node)) == Set(stages.problem.edges.map(\.target.node)))
    }

    @Test(arguments: 0..<20) func groupsHoldTheirMembersLayers(seed: Int) throws {
        let stages = try Stages(.random(seed: seed))
        let layers = stages.layers
        #expect(layers.tops.min() == 0)
        for case (let node, let parent?) in stages.problem.nodes.map(\.parent).enumerated() {
            #expect(layers.tops[parent] <= layers.tops[node] && layers.bottoms[node] <= layers.bottoms[parent])
        }
    }
}
