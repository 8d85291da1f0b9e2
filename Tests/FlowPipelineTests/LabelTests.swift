import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

/// What a file's labels say is what the picture says.
@Suite struct LabelTests {
    @Test(arguments: [
        ("dot-html-escape-N.dot", ["alpha", "beta"]), ("dot-html-concat.dot", ["xy"]),
        ("dot-entity.dot", ["∂ ∇ ∫ ⊕ ⊥ † ∉ ⊆ ′ Œ ‰ ⟨x⟩ ⋅ ⊗"]), ("mermaid-entities.mmd", ["§ † → ‰ ☆ + _ @ % * ` = /"]),
        ("mermaid-escapes.mmd", [#"provider["cloud/dns"]"#, "Cache (Redis) $HOME"]),
        ("mermaid-borders-props.mmd", ["Store", "B"]), ("mermaid-comment-in-label.mmd", ["one\ntwo", "B"]),
        ("canvas-text-equals-id.canvas", ["Start", "End"]),
        ("canvas-subpath.canvas", ["Notes.md#Plan", "Notes.md#Risks"]),
        ("dot-parent-label-inherit.dot", ["Outer", "Outer", "a", "b"]),
        (
            "angle-brackets-stay-in-labels.mmd",
            [
                "Basket", "Basket<Fruit>", "k<m\ngo round", "Box<T> and Pair<A, B>", "List<Object>",
                "Vec<u8> Option<S> Cell<I>", "Result<Data> Set<Label> List<Table>",
            ]
        ),
    ])
    func nodesSayWhatTheFileSays(file: String, texts: [String]) throws {
        #expect(try drawn(file).nodeTexts == texts)
    }

    @Test func stylesCoverTheirOwnWords() throws {
        let scene = try drawn("bold-part-of-a-label.mmd")
        #expect(scene.nodes.map { $0.words(where: \.isBold) } == [["Boiler"], ["Radiator"], []])
        #expect(scene.nodes[0].words(where: \.isItalic) == ["every"])
        #expect(scene.nodes[2].words(where: \.isStruck) == ["Coal store"])
        #expect(try drawn("mermaid-yaml-markdown-label.mmd").nodes[0].words(where: \.isBold) == ["Bold"])
    }

    @Test func escapesAndCodeKeepTheirAsterisks() throws {
        let card = try drawn("canvas-md.canvas").nodes[0]
        #expect(card.label?.text.contains("*x*") == true && card.words(where: \.isItalic).allSatisfy { $0 != "x" })
        #expect(card.words { $0.family == .monospace } == ["a*b*c", "code"])
        #expect(card.words(where: \.isStruck) == ["old"])
    }

    @Test func aFormulaIsKeptWithAWarning() throws {
        let scene = try Pipeline().scene(of: fixture("content/mermaid-inline-math.mmd"))
        #expect(scene.value.nodeTexts[0] == #"Area $$\pi r^2 \neq 0$$"# && scene.warnings.count == 1)
    }

    @Test func rowsKeepTheirHeadingAndAnUnknownShapeWarns() throws {
        let scene = try Pipeline().scene(of: fixture("content/flow-rows-lost.json"))
        #expect(scene.value.nodes.map(\.label?.lines) == [["users", "id", "name"], ["Sizes", "id", "5"]])
        #expect(scene.warnings.map { $0.message.contains("blob") } == [true])
    }

    @Test func theLabelOfAnInvisibleLinkIsSeen() throws {
        let edge = try drawn("mermaid-invisible-link-label.mmd").edges[0]
        #expect(edge.label?.color.opacity == 1 && edge.stroke.color.opacity * edge.stroke.width == 0)
    }

    @Test func anAddressTakesTheLabelAndAFillKeepsItsAlpha() throws {
        #expect(try drawn("dot-label-L.dot").nodes[0].href == "x/Cee")
        #expect(try drawn("dot-hsva-alpha.dot").nodes[0].fill.hexText == "#00ffff33")
    }

    @Test func longProseWrapsToABlock() throws {
        let prose = "Every reader who borrows a book is asked to bring it back within three weeks of that day"
        let label = try #require(try drawn(text: "flowchart TD\n a[\(prose)]").nodes[0].label)
        let lengths = label.lines.map(\.count)
        #expect(label.frame.width < 260 && 2 * lengths.min()! > lengths.max()!)
    }

    @Test func aTitleStandsAboveTheGraphAndACaptionBelow() throws {
        let titled = try drawn("diagram-title-is-drawn.mmd")
        let title = try #require(titled.heading)
        #expect(title.text == "How bread is made" && titled.nodes.allSatisfy { $0.frame.y > title.frame.maxY })
        let captioned = try drawn(text: "digraph { label=Caption; a }")
        #expect(try #require(captioned.heading).frame.y > captioned.nodes[0].frame.maxY)
    }

    @Test func accessibleTextReachesTheSVG() throws {
        let svg = try Pipeline().scene(of: fixture("formats/library.mmd")).value.text(as: .webSVG)
        #expect(svg.contains(">Borrowing</title>") && svg.contains(">A reader finds a book, and takes it home</desc>"))
    }

    @Test(arguments: ["TB", "LR", "BT", "RL"])
    func endLabelsHaveRoomAtTheirOwnEnds(direction: String) throws {
        let scene = try drawn(
            text: "digraph { rankdir=\(direction); edge [taillabel=owner headlabel=\"0..*\" label=has]; a -> { b c } }")
        let labels = scene.edges.flatMap(\.labels).map(\.frame)
        #expect(labels.count == 6)
        for (index, frame) in labels.enumerated() {
            let others = labels[..<index] + scene.nodes.map(\.frame)
            #expect(!others.contains { $0.intersects(frame.expanded(by: -0.5)) })
        }
        for edge in scene.edges {
            let (start, end) = (try #require(edge.startLabel).frame.center, try #require(edge.endLabel).frame.center)
            #expect(start.distance(to: edge.path.start) < end.distance(to: edge.path.start))
        }
    }
}
