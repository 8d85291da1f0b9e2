import FlowModel
import FlowRender
import Testing

@Suite struct PlacementTests {
    @Test func aJoinStandsUnderItsFork() throws {
        let scene = try picture("join-is-centred-under-its-fork.mmd")
        #expect(try isNear(scene.frame("Start").center.x, scene.frame("J").center.x))
        #expect(try Set(["A", "B", "C"].map { try scene.frame($0).width }).count == 1)
    }

    @Test func theHeaviestEdgeIsStraight() throws {
        #expect(try picture("heavy-edge-is-the-straight-one.dot").edge("main", "work").path.bounds.width < 0.5)
    }

    @Test func aGroupGrowsOnBothSidesForItsTitle() throws {
        let scene = try picture("group-title-does-not-push-the-layout.mmd")
        #expect(try isNear(scene.frame("three").center.x, scene.frame("g").center.x))
    }

    @Test func tablesInARowShareTheirTop() throws {
        let scene = try picture("tables-in-a-row-share-their-top.mmd")
        #expect(try scene.frame("Savings").y == scene.frame("Loan").y)
    }

    @Test func looseMembersFormAGrid() throws {
        let tools = try picture("loose-members-form-a-grid.mmd").nodes.filter { $0.parentId == "Tools" }.map(\.frame)
        #expect(Set(tools.map(\.x)).count == 2 && Set(tools.map(\.width)).count == 1)
    }

    @Test func aLoneNodeFillsAHole() throws {
        let scene = try picture("lone-node-fills-a-hole.dot")
        #expect(try scene.frame("Last").maxY <= scene.frame("Tall").maxY)
    }

    @Test func aGapWithoutALabelIsShort() throws {
        let scene = try picture("chain-is-no-taller-than-the-peer.dot")
        #expect(try scene.frame("b").y - scene.frame("a").maxY == 36)
    }

    @Test func aCompositeStateRunsDown() throws {
        let scene = try picture("composite-state-inherits-direction.mmd")
        #expect(try scene.edge("FetchTheSources", "CompileEverything").departure == Position.bottom.normal)
        #expect(try scene.frame("Building").maxX < scene.frame("Testing").x)
    }

    @Test(arguments: ["TB", "LR"]) func regionsStayLevelWhenEdgesLeaveThem(direction: String) throws {
        let source = """
            stateDiagram-v2
            direction \(direction)
            state Active {
              a --> b
              --
              c --> d
              d --> e
              --
              f --> g
            }
            b --> Broken
            Idle --> g
            """
        let regions = try drawn(text: source).nodes.filter { $0.parentId == "Active" }.map(\.frame)
        let spans = regions.map { direction == "TB" ? $0.y...$0.maxY : $0.x...$0.maxX }
        #expect(regions.count == 3 && Set(spans).count == 1)
    }

    @Test func anEllipseRoundAShortNameIsWiderThanTall() throws {
        let frame = try drawn(text: "digraph { a }").frame("a")
        #expect(frame.width > 1.3 * frame.height)
    }
}
