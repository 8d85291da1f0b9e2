import FlowSnapshotTesting
import Foundation
import Testing

@Suite struct DifferenceTests {
    struct Edit: Sendable, CustomTestStringConvertible {
        let expected: [String]
        let apply: @Sendable (inout FlowDocument) -> Void

        init(_ expected: String..., apply: @escaping @Sendable (inout FlowDocument) -> Void) {
            self.expected = expected
            self.apply = apply
        }

        var testDescription: String { expected[0] }
    }

    static let edits: [Edit] = [
        Edit(#"node "Backorder" moved 1 px down, with 1 edge"#) { $0.nodes[2].position.y += 1 },
        Edit(#"node "Ship" is now labelled "Shop", not "Ship""#) { $0.nodes[5].data = "Shop" },
        Edit(#"edge In stock? → Backorder lost its label "no""#) { $0.edges[1].label = nil },
        Edit(##"node "Cart" was restyled: fill #ffffff → #fffffe"##) {
            $0.nodes[0].style = NodeStyle(backgroundColor: FlowColor(hex: 0xFFFFFE))
        },
        Edit(#"edge Cart → In stock? was restyled: dash none → [2,2]"#) {
            $0.edges[0].style = EdgeStyle(dash: [2, 2])
        },
        Edit(#"edge Cart → In stock? was restyled: markerEnd arrowclosed 8 7 → none"#) { $0.edges[0].markerEnd = nil },
        Edit(#"node "Store" was resized from 140×190 to 141×190"#) { $0.nodes[3].width = 141 },
        Edit(#"edge In stock? → Backorder was rerouted"#) { $0.edges[1].type = .step },
        Edit(#"edge Pack → Ship was reconnected as Ship → Pack"#) {
            ($0.edges[3].source, $0.edges[3].target) = ("ship", "pack")
        },
        Edit(#"node "Ship" was removed"#, #"edge Pack → Ship was removed"#) {
            $0.nodes.removeLast()
        },
        Edit(#"node "note" was added"#) {
            $0.nodes.append(Node(id: "note", position: XYPosition(x: 240, y: 0), data: "note"))
        },
        Edit(#"edge Backorder → Ship was added"#) {
            $0.edges.append(FlowEdge(id: "e5", source: "backorder", target: "ship"))
        },
        Edit(#"node "Store" moved 2 px left, with 1 edge"#) { $0.nodes[3].position.x -= 2 },
    ]

    @Test(arguments: edits)
    func namesEachKindOfChange(edit: Edit) throws {
        #expect(try difference(edit.apply).lines == edit.expected)
        #expect(try difference(as: .svg, edit.apply).lines == edit.expected)
        let png = try difference(as: .png, edit.apply)
        #expect(png.lines.dropLast() == edit.expected[...] && png.changes.last?.kind == .repainted)
    }

    @Test func namesANewGroup() throws {
        let change = try difference { ($0.nodes[5].parentId, $0.nodes[5].position.y) = (nil, 330) }
        #expect(change.lines == [#"node "Ship" went from group "Store" to the top level"#])
    }

    @Test func saysOnceThatEverythingShifted() throws {
        let shift = try difference { for index in 0..<4 { $0.nodes[index].position.x += 7 } }
        #expect(shift.lines == ["everything shifted 7 px right"])
        let most = try difference { for index in 1..<4 { $0.nodes[index].position.y += 10 } }
        #expect(
            most.lines == [#"node "Cart" moved 10 px up, with 1 edge"#, "most nodes shifted 10 px down"])
    }

    @Test func putsTheImportantFirst() throws {
        let change = try difference {
            $0.nodes[0].position.x += 3
            $0.nodes[5].data = "Send"
            $0.edges.remove(at: 1)
        }
        #expect(change.changes.map(\.kind) == [.removed, .relabelled, .moved])
    }

    @Test func noticesTheFrameAndThePage() throws {
        #expect(
            try difference(options: RenderOptions(padding: 25)) { _ in }.changes.map(\.kind) == [.reframed, .reframed])
        #expect(
            try difference(options: RenderOptions(pattern: .dots)) { _ in }.lines == [
                "the pattern is now dots, not none"
            ])
    }

    @Test func orderMattersOnlyWhereNodesOverlap() throws {
        #expect(try difference { $0.nodes.swapAt(0, 1) }.changes.isEmpty)
        let stacked = checkout { $0.nodes[0].position.y = 70 }
        var swapped = stacked
        swapped.nodes.swapAt(0, 1)
        let change = try FlowDifference(from: Snapshot(Scene(stacked)), to: Snapshot(Scene(swapped)))
        #expect(change.lines == [#"node "Cart" is now in front of node "In stock?""#])
    }

    @Test func tolerancesLetSmallChangesPass() throws {
        #expect(try difference(as: .geometry(tolerance: 1)) { $0.nodes[2].position.x += 1 }.changes.isEmpty)
        #expect(try !difference(as: .geometry(tolerance: 1)) { $0.nodes[2].position.x += 1.5 }.changes.isEmpty)
        func tint(_ document: inout FlowDocument) {
            document.nodes[0].style = NodeStyle(backgroundColor: FlowColor(hex: 0xFFFFFC))
        }
        #expect(try difference(as: .png(channelTolerance: 3), tint).changes.isEmpty)
        #expect(try !difference(as: .png(channelTolerance: 2), tint).changes.isEmpty)
        #expect(try difference(as: .png(pixelShare: 0.03), tint).changes.isEmpty)
        #expect(try !difference(as: .png(pixelShare: 0.01), tint).changes.isEmpty)
        #expect(throws: FlowError.self) { try difference(as: .png(pixelShare: 5), tint) }
    }

    @Test func findsOnePixelInPlainPNGs() throws {
        let image = try Scene(checkout()).pixels()
        var rgba = image.rgba
        rgba[(5 * image.width + 9) * 4] -= 1
        let other = PixelImage(width: image.width, height: image.height, rgba: rgba)
        let change = try FlowDifference(
            from: Snapshot(data: image.pngData()), to: Snapshot(data: other.pngData()), as: .png)
        #expect(change.lines == ["1 pixel (under 0.01%) differs by up to 1 of 255, within 1×1 at 9,5"])
        #expect(try PixelImage(png: change.picture()).count(of: 0xDC2626) == 1)
    }

    @Test func drawsEachKindInItsColour() throws {
        func colours(_ edit: (inout FlowDocument) -> Void) throws -> [Bool] {
            let image = try PixelImage(png: difference(edit).picture())
            return [0x16A34A, 0xDC2626, 0x2563EB].map { image.count(of: $0) > 20 }
        }
        #expect(
            try colours { $0.nodes.append(Node(id: "n", position: XYPosition(x: 240, y: 0), data: "n")) } == [
                true, false, false,
            ])
        #expect(try colours { $0.nodes.remove(at: 2) } == [false, true, false])
        #expect(try colours { $0.nodes[2].position.y += 60 } == [false, false, true])
    }

    @Test func svgKeepsAwkwardLabels() throws {
        let scene = try Scene(checkout { $0.nodes[0].data = "--> <!--" })
        let text = String(decoding: try Snapshot(scene, as: .svg).data, as: UTF8.self)
        #expect(text.components(separatedBy: "</svg>")[1].components(separatedBy: "--").count == 3)
        let checkedOut = try Snapshot(data: Data(text.replacing("\n", with: "\r\n").utf8))
        #expect(try FlowDifference(from: checkedOut, to: Snapshot(scene, as: .svg), as: .svg).changes.isEmpty)
        #expect(try FlowDifference(from: checkedOut, to: Snapshot(scene)).changes.isEmpty)
    }
}
