import FlowImport
import FlowRender
import Testing

/// A network's label is drawn once: inside its node where it fits, and else beside it.
@Suite struct NetworkLabelTests {
    @Test func aDotHoldsItsLabelOnlyIfItFits() throws {
        let scene = try draw(sample("../faults/label-drawn-twice.gexf"))
        #expect(scene.nodes.map(\.shownTexts) == [[nil, "Windmill"], ["Oven", nil]])
        #expect(scene.nodes.allSatisfy { $0.label?.isShortened != true })
    }

    @Test func aLabelThatYEdPutsOutsideStaysThere() throws {
        let scene = try draw(sample("../faults/yed-outside-label-drawn-twice.graphml"))
        #expect(scene.nodes.map(\.shownTexts) == [[nil, "Well"]])
    }

    @Test(arguments: samples + ["../faults/label-drawn-twice.gexf"])
    func noLabelIsDrawnTwiceEvenFromAConvertedFile(name: String) throws {
        let flow = try read(sample(name))
        let converted = String(decoding: try flow.converted(to: .reactflow).0, as: UTF8.self)
        for node in try Scene(flow.document).nodes + draw(converted).nodes where node.outsideLabel != nil {
            #expect(node.shownTexts[0] != node.shownTexts[1], "\(node.id)")
        }
    }
}

extension SceneNode {
    /// Inside, and beside.
    fileprivate var shownTexts: [String?] { [label, outsideLabel].map { $0?.text.isEmpty == false ? $0?.text : nil } }
}
