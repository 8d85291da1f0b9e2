import FlowImport
import FlowInterchange
import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

/// Ordinary files, which must mean here what they mean in the tool that saved them.
@Suite struct AgreementTests {
    private static let folder: URL = URL(filePath: #filePath + "/../../../Fixtures/faults/readers").standardized

    private func data(_ name: String) throws -> Data { try Data(contentsOf: Self.folder.appending(path: name)) }

    private func drawn(_ name: String, options: ImportOptions = ImportOptions()) throws -> Pipeline.Output<Scene> {
        try Pipeline(importOptions: options).forInput(at: name).scene(of: data(name))
    }

    private func scene(_ name: String, options: ImportOptions = ImportOptions()) throws -> Scene {
        let output = try drawn(name, options: options)
        #expect(output.warnings.isEmpty)
        return output.value
    }

    private func links(_ scene: Scene) -> [String] { scene.edges.map { "\($0.source)>\($0.target)" } }

    @Test func aSubgraphsNodeShowsWhatItPromotesAndItsInsideHasItsBorder() throws {
        let text = try scene("comfyui-subgraph.json").texts[0]
        #expect(["Brew", "blend", "smoked oolong"].allSatisfy { text.contains($0) })
        let inside = try scene("comfyui-subgraph.json", options: ImportOptions(graphPath: "definitions.subgraphs[0]"))
        #expect(try links(inside) == ["7>-20"] && inside.node("-20").label?.text.contains("TEA") == true)
    }

    @Test func widgetsHaveTheirNames() throws {
        #expect(try scene("comfyui-widget-names-unused.json").texts[0].contains(/temperature\s+95/))
        let inputs = #"[{"name": "seed", "widget": {"name": "seed"}}, {"name": "steps", "widget": {"name": "steps"}}]"#
        let node =
            #"{"id": 1, "type": "K", "pos": [0, 0], "size": [200, 99], "inputs": \#(inputs), "widgets_values": [7, "fixed", 20]}"#
        #expect(try draw(#"{"nodes": [\#(node)], "links": []}"#).texts[0].contains(/seed\s+7\s+steps\s+20/))
    }

    @Test func aLinkPassesThroughItsReroute() throws {
        let path = try scene("comfyui-native-reroute-ignored.json").edges[0].path
        #expect(path.segments.map(\.end).contains(XYPosition(x: 410, y: 220)))
    }

    @Test func aWidgetsSecretIsNeitherDrawnNorStored() throws {
        for format in [PictureFormat.webSVG, .geometry] {
            #expect(try !Pipeline().render(data("secret-comfyui-widget.json"), as: format).value.contains(text: "FAKE"))
        }
    }

    @Test(arguments: [
        #"{"auth": "FAKE"}"#, #"[{"name": "pin", "value": "FAKE", "secret": true}]"#, #"{"header": "Bearer FAKE"}"#,
        #"{"header": "Basic FAKE=="}"#, #"{"run": "mysql --password FAKE"}"#, #"{"note": "use `sk-FAKE0123456789`"}"#,
        #"{"note": "[ghp_FAKE0123456789]"}"#,
    ])
    func noCardShowsASecret(fields: String) throws {
        func text(_ fields: String) throws -> String {
            try draw(#"{"nodes": [{"id": "a", "data": {"label": "A", "inputs": ["x"], "fields": \#(fields)}}]}"#).texts[
                0]
        }
        #expect(try !text(fields).contains("FAKE") && text(#"{"plan": "Basic plan"}"#).contains("Basic plan"))
    }

    @Test(arguments: [
        ("n8n-classifier-outputs-misnamed.json", ["Praise", "Complaint", "Error"]),
        ("n8n-switch-fallback-called-error.json", ["letters", "Fallback", "Error"]),
    ])
    func n8nOutputsHaveTheEditorsNames(file: String, names: [String]) throws {
        #expect(try scene(file).edges.map(\.sourceHandle) == names)
    }

    @Test func cytoscapeTakesCamelCaseAndAnEdgeFirst() throws {
        let styled = try scene("cytoscape-camel-case-styles-lost.json")
        #expect(styled.nodes[0].fill.hexText == "#cc2200" && styled.edges[0].stroke.color.hexText == "#0000cc")
        #expect(styled.edges[0].markerEnd != nil)
        let document = try ImportedFlow(data("cytoscape-camel-case-styles-lost.json")).document
        #expect(document.nodes[0].style?.textColor?.hexText == "#008800")
        #expect(try links(scene("cytoscape-first-element-without-id.json")) == ["a>b"])
    }

    @Test func elkMayMeasureFromTheRootAlsoAfterALayout() throws {
        var options = RenderOptions()
        options.layoutMode = .always
        let file = try data("elk-root-coordinates.json")
        #expect(try scene("elk-root-coordinates.json").node("hen").frame.origin == XYPosition(x: 120, y: 140))
        let before = try Pipeline(renderOptions: options).scene(of: file).value
        let after = try Pipeline().scene(of: Pipeline(renderOptions: options).layOut(file).value).value
        #expect(after.nodes.map(\.frame) == before.nodes.map(\.frame))
    }

    @Test func elkLabelsStandAtTheirEnds() throws {
        let edge = try scene("elk-end-labels-joined.json").edges[0]
        #expect(edge.label == nil && edge.startLabel?.text == "one" && edge.endLabel?.text == "many")
    }

    @Test func yEdLiveHasLabelsPlacesAndStyles() throws {
        let plain = try scene("yed-live-labels-and-places-lost.graphml")
        #expect(
            plain.texts == ["Mill", "Bakery"] && plain.nodes[1].frame.x == 240 && plain.edges[0].label?.text == "flour")
        let styled = try draw(
            """
            <graphml><key id="g" attr.name="NodeGeometry"/>
            <data><y:SharedData><yjs:SolidColorFill x:Key="1" color="#FFFF8C00"/></y:SharedData></data>
            <graph><node id="a"><data><y:RectD X="0" Y="0" Width="90" Height="40"/></data>
            <data><yjs:ShapeNodeStyle fill="{y:GraphMLReference 1}" shape="ELLIPSE"/></data></node></graph></graphml>
            """)
        #expect(styled.nodes[0].fill.hexText == "#ff8c00" && styled.nodes[0].exactShape == .ellipse)
    }

    @Test(arguments: [
        ("csv-title-in-brackets.csv", ["a>b"]), ("csv-title-starts-with-graph.csv", ["a>b"]),
        ("csv-markdown-table.csv", ["a>b"]),
        ("csv-adjacency-matrix.csv", ["0>1", "1>2", "2>0"]), ("csv-id-parent.csv", ["1>2"]),
    ])
    func aTableGivesItsEdges(file: String, expected: [String]) throws { #expect(try links(scene(file)) == expected) }

    @Test func aTableMayHaveNamesAndHeadingsOfItsOwn() throws {
        #expect(try scene("csv-id-parent.csv").texts == ["Root", "Kid"])
        var options = ImportOptions()
        options.endColumns = ImportOptions.EndColumns(source: "manager", target: "Employee")
        #expect(try links(scene("csv-own-heading.csv", options: options)) == ["Bo>Ann", "Bo>Cy"])
        #expect(try drawn("csv-pandas-float-ids.csv").warnings.contains { $0.message.contains(#""2" and "2.0""#) })
        #expect(try read(",a,b\na,0,2\nb,2,0").document.wires == ["a>b"])
        #expect(try read("1,2,5\n2,3,1\n3,1,2").document.wires == ["1>2", "2>3", "3>1"])
    }

    @Test(arguments: [
        ("comfyui-api-export-not-named.json", "ComfyUI"), ("node-red.json", "Node-RED"),
        ("drawing.excalidraw", "Excalidraw"),
        ("xml-declared-encoding-ignored.graphml", "windows-1251"), ("yaml-surrogate-pair-refused.yaml", "surrogate"),
        ("csv-own-heading.csv", "--ends"),
    ])
    func whatIsNotReadIsNamed(file: String, name: String) {
        let error = #expect(throws: FlowError.self) { try drawn(file) }
        #expect(error?.diagnostic.message.contains(name) == true)
    }

    @Test func otherXMLIsNamedAndAChainOfEntitiesIsRefused() {
        expectRefusal(of: "<mxfile/>", line: 1, saying: "draw.io")
        expectRefusal(
            of: #"<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"/>"#, line: 1, saying: "BPMN")
        let chain = (1...5000).map { "<!ENTITY e\($0) \"&e\($0 - 1);\">" }.joined()
        expectRefusal(
            of: "<!DOCTYPE graphml [<!ENTITY e0 \"x\">\(chain)]><graphml>&e5000;</graphml>", line: 1, saying: "entities"
        )
    }
}
