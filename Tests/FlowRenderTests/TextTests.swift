import FlowLayout
import FlowModel
import Testing

@testable import FlowMarks
@testable import FlowRender

@Suite struct TextTests {
    private static let prose: String = "Check that every parcel has a label before it leaves the warehouse"

    private func label(_ text: String, width: Double? = nil, height: Double? = nil) throws -> SceneLabel {
        try #require(Sample.scene([Sample.node("a", .string(text), width: width, height: height)]).nodes[0].label)
    }

    @Test func textHasArialsWidthsAndKerning() throws {
        // In Arial, H is 1479 units of 2048 wide.
        #expect(abs(try label("HHHH").frame.width - 4 * 13 * 1479 / 2048) < 0.01)
        #expect(try label("AV").frame.width < label("A").frame.width + label("V").frame.width - 0.5)
    }

    @Test func boldIsWider() throws {
        let bold = try Sample.scene([Sample.node("a", "illicit", style: NodeStyle(bold: true))])
        #expect(try #require(bold.nodes[0].label).frame.width > label("illicit").frame.width + 2)
    }

    @Test func aLabelWrapsThenShrinksThenEndsInAnEllipsis() throws {
        let wrapped = try label(Self.prose, width: 180, height: 80)
        #expect(wrapped.lines.count > 1 && wrapped.fontSize == 13)
        #expect(wrapped.lines.joined(separator: " ") == Self.prose)
        let shrunk = try label(Self.prose, width: 180, height: 36)
        #expect(shrunk.fontSize < 13 && !shrunk.isShortened)
        let cut = try label(Self.prose, width: 70, height: 20)
        #expect(cut.isShortened && cut.text == Self.prose && cut.lines.last?.hasSuffix("…") == true)
    }

    @Test func lineBreaksAreKeptAndUnprintableCharactersDropped() throws {
        #expect(try label("one\r\ntwo\u{0}\u{FFFF}\n\nthree\n").lines == ["one", "two", "", "three"])
    }

    @Test(arguments: NodeShape.allCases) func aLabelNeverLeavesItsShape(shape: NodeShape) throws {
        let sizes: [(Double?, Double?)] = [(nil, nil), (120, nil), (nil, 30), (90, 60), (40, 40), (300, 24), (3, 3)]
        for text in ["Go", "Two\nlines", Self.prose, String(repeating: "W", count: 90)] {
            for (width, height) in sizes {
                let data: JSONValue = ["label": .string(text), "shape": .string(shape.rawValue)]
                let node = try Sample.scene([Sample.node("a", data, width: width, height: height)]).nodes[0]
                let label = try #require(node.label)
                if width == nil, height == nil { #expect(!label.isShortened && label.fontSize == 13) }
                guard !label.lines.isEmpty else { continue }
                // Every shape is convex and runs clockwise, so what is inside lies right of each side.
                let outline = shape.outline(in: node.frame, cornerRadius: 0).flattened()
                let box = label.frame
                for corner in [box.x, box.maxX].flatMap({ x in [box.y, box.maxY].map { XYPosition(x: x, y: $0) } }) {
                    let isInside = zip(outline, outline.dropFirst()).allSatisfy {
                        ($1 - $0).unit.cross(corner - $0) > -0.5
                    }
                    #expect(isInside, "\(text.prefix(5)) in \(node.frame)")
                }
            }
        }
    }

    @Test func rightToLeftRunsAreReordered() throws {
        let shaper = Shaper(family: try FontFamily(named: nil), hanLanguage: .japanese)
        let line = shaper.shape(Paragraph(scalars: Array("אב cd גד".unicodeScalars)), isRightToLeft: nil)
        #expect(line.isRightToLeft)
        #expect(line.runs.flatMap(\.glyphs).map(\.cluster) == [7, 6, 5, 3, 4, 2, 1, 0])
    }

    @Test func chineseBreaksBetweenCharactersButNotBeforeAFullStop() throws {
        let shaper = Shaper(family: try FontFamily(named: nil), hanLanguage: .japanese)
        let line = shaper.shape(Paragraph(scalars: Array("一二三。四五".unicodeScalars)), isRightToLeft: nil)
        #expect(LineBreaker(line).lines(within: line.width * 0.55) == [0..<2, 2..<5, 5..<6])
    }

    @Test(.enabled(if: FontLibrary.face(near: "sans-serif", isBold: false, having: "数") != nil))
    func anotherFontSuppliesWhatTheFirstLacks() throws {
        let label = try label("a数")
        #expect(label.missingCharacters.isEmpty)
        #expect(Set(label.parts[0].block.lines[0].runs.map { ObjectIdentifier($0.face) }).count == 2)
    }

    @Test func aCharacterThatNoFontHasIsNamedOnce() throws {
        let scene = try Sample.scene([Sample.node("a", "x\u{10FFFD}"), Sample.node("b", x: 100, "\u{10FFFD}")])
        #expect(scene.warnings.map(\.subject) == [.node("a")])
        #expect(scene.warnings.first?.message.contains("U+10FFFD") == true)
    }

    @Test func anUnknownFamilyWarnsAndAMissingFileThrows() throws {
        let scene = try Sample.scene([Sample.node("a")], options: RenderOptions(font: "No Such Family"))
        #expect(scene.warnings.first?.message.contains("No Such Family") == true)
        #expect(throws: FlowError.self) { try Sample.scene([], options: RenderOptions(font: "missing.ttf")) }
    }

    @Test func aLabelPastTheLimitIsRefused() {
        #expect(throws: FlowError.self) { try label(String(repeating: "x", count: Limits.labelSize + 1)) }
    }
}
