import FlowModel
import FlowPipeline
import Foundation
import Testing

@testable import FlowRender

@Suite struct LookTests {
    @Test(arguments: [Theme.light, .dark]) func nodesStandOutFromTheirGroup(theme: Theme) throws {
        let scene = try picture("nodes-stand-out-from-their-group.mmd", RenderOptions(theme: theme))
        let node = try scene.node("A")
        let panel = try scene.node("Outer").fill.over(scene.background)
        #expect(node.fill.contrast(with: panel) > 1.1)
        #expect(node.border.color.contrast(with: panel) > 4.5)
        #expect(scene.edges.allSatisfy { $0.stroke.color.contrast(with: panel) > 4.5 })
    }

    @Test func unstyledEdgesHaveOneInkOnAnyFill() throws {
        let scene = try picture("lines-and-inner-groups-hold-on-stated-fills.mmd")
        let farm = try scene.node("Farm").fill
        #expect(Set(scene.edges.map(\.stroke.color)).count == 1)
        #expect(try scene.node("Barn").fill.over(farm).contrast(with: .black) > farm.contrast(with: .black))
    }

    @Test func messagesAreInFullInk() throws {
        let scene = try picture("messages-are-the-darkest-text.mmd")
        let ink = try #require(scene.nodes.first { $0.label?.text == "Guest" }?.label).color
        #expect(scene.edges.compactMap(\.label?.color) == [ink, ink, ink])
    }

    @Test func rolesHaveColoursOnlyWhereTheAuthorStyledNothing() throws {
        func fills(_ more: String) throws -> Set<FlowColor> {
            let scene = try drawn(text: "flowchart\ns([Go]) --> a --> q{Ok?} --> d[(Disk)] --> b --> z\n" + more)
            return Set(scene.nodes.filter { $0.id != "z" }.map(\.fill))
        }
        #expect(try fills("").count == 4 && fills("style z fill:#f9f").count == 1)
    }

    @Test func aFlowKeepsTheEditorsLookUnlessAsked() throws {
        func fill(_ look: FlowLook?) throws -> FlowColor {
            var options = RenderOptions()
            options.look = look
            let flow = #"{"nodes": [{"id": "a", "position": {"x": 0, "y": 0}, "data": {}}], "edges": []}"#
            return try Pipeline(renderOptions: options).scene(of: Data(flow.utf8)).value.node("a").fill
        }
        #expect(try fill(nil) == fill(.editor) && fill(nil) != fill(.page))
    }

    @Test func aSketchWobblesTheSameWayEveryTimeAndMovesNothing() throws {
        var options = RenderOptions()
        options.look = .page
        let sketch = try picture("hand-drawn-look-is-kept.mmd")
        let page = try picture("hand-drawn-look-is-kept.mmd", options)
        #expect(sketch.nodes.map(\.frame) == page.nodes.map(\.frame))
        #expect(try sketch.data(as: .svg) != page.data(as: .svg))
        #expect(try sketch.data(as: .svg) == picture("hand-drawn-look-is-kept.mmd").data(as: .svg))
    }

    @Test func aBoxsColourIsNotPartOfItsTitle() throws {
        #expect(try picture("box-colour-is-not-title-text.mmd").nodeTexts.contains("Back office"))
    }

    @Test func aPathStaysOnOneLine() throws {
        #expect(try picture("url-stays-on-one-line.mmd").edges.compactMap(\.label?.lines.count) == [1])
    }

    @Test func aLongMemberWraps() throws {
        #expect(try picture("wrapped-member-is-indented.mmd").frame("Ledger").width < 500)
    }

    @Test func noFrameStretchesOverALifelineThatTakesNoPart() throws {
        let scene = try picture("wide-note-and-guard-stay-in-their-boxes.mmd")
        let log = try #require(scene.nodes.first { $0.label?.text == "Log" }).frame.center.x
        #expect(scene.nodes.filter { $0.label?.text != "Log" }.allSatisfy { $0.frame.maxX < log })
    }

    @Test func aMessageThatPassesAnActivationKeepsItsLabelOffIt() throws {
        let scene = try drawn(text: "sequenceDiagram\nA->>+B: a long message\nB->>C: a long message\nA->>C: short")
        let label = try #require(scene.edges.first { $0.label?.text == "short" }?.label).frame
        #expect(try label.maxX < #require(scene.nodes.first { $0.label?.text == "B" }).frame.center.x)
    }
}
