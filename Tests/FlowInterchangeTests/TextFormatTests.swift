import FlowModel
import FlowRender
import Testing

@Suite struct TextFormatTests {
    @Test func gmlHasLabelsGraphicsAndBends() throws {
        let scene = try draw(sample("cafes.gml"))
        #expect(scene.texts == ["Café Nord", "Roastery", "3"])
        #expect(try scene.node("1").frame == FlowRect(x: 0, y: 0, width: 100, height: 40))
        #expect(try scene.node("1").exactShape == .hexagon && scene.node("1").fill.hexText == "#ccffcc")
        #expect(scene.edges[0].path.mapPoints(\.roundedToHundredths).svgText == "M250,120 L250,20 L100,20")
        #expect(scene.edges[0].label?.text == "beans" && scene.edges.allSatisfy { $0.markerEnd != nil })
    }

    @Test func gmlFaultsHaveTheirLineAndCause() {
        expectRefusal(of: "graph [\nnode [ id 1 ", line: 2, saying: "never closed")
        expectRefusal(of: "graph [\nnode [ id 1 label \"a ]\n]", line: 2, saying: "string is never closed")
        expectRefusal(of: "graph [\nedge [ source 1 ] ]", line: 2, saying: #"no "target""#)
        expectRefusal(of: "graph [\nnode [ id ] ]", line: 2, saying: "a value")
    }

    @Test func aTableKeepsQuotesLoopsAndSpelling() throws {
        let document = try read(sample("routes.csv")).document
        #expect(document.wires == ["Kiel>Oslo, Norway", "Gothenburg>Kiel", "Kiel>Kiel", "Kiel>007"])
        #expect(document.edges.map(\.label) == ["night ferry", #"the "fast" one"#, "harbour tour", nil])
    }

    @Test(arguments: [
        "source,target\na,b\na,b", "\u{FEFF}SOURCE\tTarget\r\na\tb\r\n\r\na\tb\r\n", "from;to\ra;b\ra;b\r;\r",
        "Trade in 2026,,\n\ngraph, \"source\" , target\n1, a, b\n2, a, b,\n",
        "sep=;\nsource;target\na;b\nsource;target\na;b",
        "graph,src,dst\n1,a,b\n2,a,b",
    ])
    func aTableAsPeopleSaveIt(text: String) throws {
        let flow = try read(text)
        #expect(flow.document.wires == ["a>b", "a>b"] && flow.warnings.isEmpty)
    }

    @Test func aTableWithoutAHeadingIsReadOnlyIfThatIsPlainOrAskedFor() throws {
        #expect(try read("# pairs\n1\t2\n2\t3").document.wires == ["1>2", "2>3"])
        expectRefusal(of: "boss,clerk\nAnn,Bo", line: 1, saying: "--from csv")
        let asked = try read("boss,clerk\nAnn,Bo", as: .csv)
        #expect(asked.document.wires == ["boss>clerk", "Ann>Bo"] && asked.warnings.count == 1)
    }

    @Test func doubtfulWeightsAndNamesAreSaid() throws {
        func table(_ weight: String, _ name: String = "b") -> String {
            "source;target;weight\na;b;1\n\(name);c;\(weight)"
        }
        #expect(try read(table("2,5")).document.edges.map(\.style) == read(table("2.5")).document.edges.map(\.style))
        #expect(try read(table("2,5")).warnings.isEmpty)
        for text in [table("1,200"), table("n/a"), table("2", "B"), table("2", "b."), table("2", "ｂ")] {
            #expect(try read(text).warnings.map { $0.location?.line } == [3])
        }
    }

    @Test func aDamagedRowIsNeverDrawnInSilence() throws {
        expectRefusal(of: "source,target\na,b\nOslo, Norway,c", line: 3, saying: "needs quotes")
        expectRefusal(of: "source,target\na", line: 2, saying: "too few")
        expectRefusal(of: "source,target\na,\"b\nc,d", line: 2, saying: "never closed")
        let flow = try read("source,target\na,b\nc,")
        #expect(flow.document.nodes.map(\.id) == ["a", "b", "c"] && flow.warnings.map { $0.location?.line } == [3])
    }
}
