import FlowImport
import FlowInterchange
import FlowModel
import FlowRender
import Foundation
import Testing

@Suite struct XMLTests {
    private func graphML(_ body: String, head: String = "", keys: String = "") -> String {
        "\(head)<graphml>\(keys)<graph edgedefault=\"undirected\">\n\(body)\n</graph></graphml>"
    }

    @Test func yEdKeepsItsGroupsShapesColoursAndBends() throws {
        let scene = try draw(sample("brewery.graphml"))
        #expect(scene.texts == ["Brew house", "Mash & rest", "Boil", "Tank\n12 °C"])
        #expect(scene.nodes.map(\.exactShape).dropFirst() == [.rectangle, .ellipse, .cylinder])
        let mash = try scene.node("n0::n0")
        #expect(mash.frame == FlowRect(x: 120, y: 150, width: 100, height: 40))
        #expect(mash.parentId == "n0" && mash.href == "https://example.com/mash")
        #expect(mash.fill.hexText == "#ffcc00" && mash.border.color.hexText == "#993300" && !mash.border.dash.isEmpty)
        #expect(
            scene.edges.map { $0.path.mapPoints(\.roundedToHundredths).svgText } == [
                "M220,170 L320,170", "M420,170 L550,170 L550,280",
            ])
        #expect(scene.edges[0].label?.text == "wort" && scene.edges[1].endLabel?.text == "1..*")
        #expect(
            [scene.edges[1].markerStart, scene.edges[1].markerEnd].map { $0?.head?.name } == ["odiamond", "onormal"])
    }

    private func yEdNode(_ realizer: String, label: String, more: String = "") throws -> SceneNode {
        let body = """
            <node id="n"><data key="d"><y:\(realizer) xmlns:y="y"><y:Geometry x="0" y="0" width="200" height="60"/>
            <y:NodeLabel alignment="center" \(label)</y:NodeLabel>\(more)</y:\(realizer)></data></node>
            """
        return try draw(graphML(body, keys: "<key id=\"d\" for=\"node\" yfiles.type=\"nodegraphics\"/>")).node("n")
    }

    @Test(arguments: [("tl", -1, -1), ("t", 0, -1), ("c", 0, 0), ("r", 1, 0), ("br", 1, 1)])
    func aYEdLabelSitsWhereItsPositionSays(position: String, x: Int, y: Int) throws {
        let node = try yEdNode("ShapeNode", label: "modelName=\"internal\" modelPosition=\"\(position)\">Name")
        let offset = try #require(node.label).frame.center - node.frame.center
        #expect([offset.x, offset.y].map { Int($0 / 5).signum() } == [x, y])
    }

    @Test func aYEdClassHoldsItsMembersAndALongLabelIsWhole() throws {
        let members = "<y:UML><y:AttributeLabel>size</y:AttributeLabel></y:UML>"
        let shape = try yEdNode("UMLClassNode", label: "modelName=\"sides\" modelPosition=\"n\">Shape", more: members)
        #expect(shape.outsideLabel == nil && shape.label?.text.contains("size") == true)
        let long = try yEdNode("ShapeNode", label: "fontStyle=\"bold\">" + String(repeating: "line\n", count: 9))
        #expect(long.label?.isShortened == false)
    }

    @Test func attributesResolveThroughTheirKeys() throws {
        let keys = """
            <key id="a" for="node" attr.name="Name" attr.type="string"/>
            <key id="b" attr.name="club" attr.type="string"><default>none</default></key>
            """
        let text = graphML(
            #"<edge source="1" target="2"/><node id="1"><data key="a">007</data></node><node id="2"><data key="b">Chess</data></node>"#,
            keys: keys)
        #expect(try draw(text).texts == ["007", "2"])
        #expect(try Scene(read(text, labelKey: "club").document).texts == ["none", "Chess"])
        #expect(try draw(text).edges.map(\.markerEnd) == [nil])
    }

    @Test func aHyperedgeJoinsAllItsEnds() throws {
        let ends = #"<hyperedge id="h"><endpoint node="a" type="in"/><endpoint node="b" type="out"/></hyperedge>"#
        #expect(
            try read(graphML(#"<node id="a"/><node id="b"/>"# + ends)).document.wires == [
                "a>hyperedge-h", "hyperedge-h>b",
            ])
    }

    @Test func gexfIsDotsWithYPointingUp() throws {
        let flow = try read(sample("rivers.gexf"))
        let scene = try Scene(flow.document)
        #expect(scene.texts == ["Rhine", "Main", "Danube"])
        #expect(try scene.node("1").frame == FlowRect(x: -20, y: -120, width: 40, height: 40))
        #expect(try scene.node("1").fill.hexText == "#0066cc")
        #expect(scene.edges.map { $0.markerEnd != nil } == [true, false])
        #expect(scene.edges[0].stroke.width > scene.edges[1].stroke.width && scene.edges[1].label?.text == "canal")
        #expect(
            flow.document.nodes.map { $0.data["attributes"] }.dropFirst() == [
                ["sea": "North Sea"], ["sea": "Black Sea", "km": "2850"],
            ])
    }

    @Test func declaredLatin1NeedsNoWarning() throws {
        let text = graphML(#"<node id="Zoë"/>"#, head: #"<?xml version="1.0" encoding="ISO-8859-1"?>"#)
        let flow = try ImportedFlow(try #require(text.data(using: .isoLatin1)), among: GraphFormat.all)
        #expect(flow.document.nodes.map(\.id) == ["Zoë"] && flow.warnings.isEmpty)
    }

    @Test func faultsHaveTheirLineAndCause() {
        expectRefusal(of: graphML("<node id='a'>\n</edge>"), line: 3, saying: #"the end of the element "node""#)
        expectRefusal(of: graphML("<node id='a & b'/>"), line: 2, saying: "&amp;")
        expectRefusal(of: graphML("<node/>"), line: 2, saying: #"no "id""#)
        expectRefusal(of: graphML("<node id='a'/>\n<node id='a'/>"), line: 3, saying: #""a""#)
        expectRefusal(
            of: "<gexf><graph><nodes>\n<node id='a'><position x='1,5' y='2'/></node></nodes></graph></gexf>", line: 2,
            saying: "must be a number")
        expectRefusal(of: "<graphml>\n<graph>", line: 2, saying: "truncated")
        expectRefusal(of: "<svg/>", line: 1, saying: "only GraphML and GEXF")
        expectRefusal(of: graphML(String(repeating: "<a>", count: 300)), line: 2, saying: "nesting")
    }

    @Test func onlyTheFilesOwnEntitiesExpandAndOnlySoFar() throws {
        let own = graphML("<node id='&co;'/>", head: #"<!DOCTYPE graphml [<!ENTITY co "Acme">]>"#)
        #expect(try read(own).document.nodes.map(\.id) == ["Acme"])
        expectRefusal(
            of: graphML("&x;", head: #"<!DOCTYPE graphml [<!ENTITY x SYSTEM "other.xml">]>"#), line: 1,
            saying: "another file")
        expectRefusal(
            of: graphML("&x;", head: #"<!DOCTYPE graphml SYSTEM "other.dtd">"#), line: 2, saying: "not declared")
        let levels = (1...9).map { "<!ENTITY e\($0) \"\(String(repeating: "&e\($0 - 1);", count: 10))\">" }.joined()
        let head = "<!DOCTYPE graphml [<!ENTITY e0 \"\(String(repeating: "x", count: 500))\">\(levels)]>"
        expectRefusal(of: graphML("&e9;", head: head), line: 2, saying: "expand past the limit")
        expectRefusal(of: graphML("<node id='&e9;'/>", head: head), line: 2, saying: "limit")
    }

    @Test func withoutThisModuleTheRefusalNamesIt() {
        for text in ["<graphml/>", "nodes: []"] {
            let error = #expect(throws: FlowError.self) { try ImportedFlow(Data(text.utf8)) }
            #expect(error?.diagnostic.message.contains("FlowInterchange") == true)
        }
    }
}
