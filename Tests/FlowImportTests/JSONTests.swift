import FlowImport
import FlowModel
import Foundation
import Testing

@Suite struct JSONTests {
    @Test func readsReactFlowUnderAWrapper() throws {
        let flow = try read(fixture("formats/orders.json"))
        #expect(flow.format == .flow && flow.warnings.isEmpty)
        #expect(flow.labels == ["Café cart", "Warehouse", "In stock?", "Pack"])
        #expect(try flow.node("store").width == 300 && flow.node("store").height == 140)
        #expect(try flow.node("stock").parentId == "store" && flow.node("stock").extent == .parent)
        #expect(
            try flow.node("pack").style
                == NodeStyle(
                    backgroundColor: FlowColor(hex: 0xDBEAFE), borderColor: FlowColor(hex: 0x1D4ED8), borderWidth: 2,
                    borderDash: [6, 4]))
        #expect(flow.document.viewport == Viewport(x: 10, y: 20, zoom: 1.5))
    }

    @Test(arguments: ["empty", "every-field", "string-payloads-no-viewport", "typed-payloads"])
    func agreesWithTheNativeDecoder(name: String) throws {
        let text = try fixture("swiftflow/\(name).json")
        let (native, imported): (FlowDocument, FlowDocument) = (try fromJSONString(text), try read(text).document)
        #expect(imported.edges == native.edges)
        #expect(imported.direction == (native.nodes.isEmpty ? nil : .right))
        for (var node, expected) in zip(imported.nodes, native.nodes) {
            node.data = expected.data
            #expect(node == expected)
        }
    }

    @Test func choosesAmongGraphs() throws {
        let text = #"{"flows": [{"nodes": [{"id": "a"}], "edges": []}, {"g": {"nodes": [{"id": "b"}], "edges": []}}]}"#
        #expect(try read(text).labels == ["a"])
        #expect(try read(text).messages.first?.contains(#""flows[0]", "flows[1].g""#) == true)
        let chosen = try read(text, ImportOptions(graphPath: "flows[1]"))
        #expect(chosen.labels == ["b"] && chosen.warnings.isEmpty)
        #expect(try refusal(text, ImportOptions(graphPath: "flows[2]")).message.contains("flows[1].g"))
    }

    @Test func labelsFallBack() throws {
        let text = """
            {"nodes": [{"id": 1, "data": {"label": "", "title": "T", "meta": {"caption": "C"}}},
              {"id": 2, "data": {"label": ""}}, {"id": 3, "data": {"label": {"fr": "Oui", "en": "Yes"}}},
              {"id": 4, "type": "webhook", "data": null}, {"id": 5}, {"id": 6, "label": "Vue"}],
             "edges": [{"source": 1, "target": 2, "data": {"edgeLabel": "go"}}, {"source": 1, "target": 2}]}
            """
        let flow = try read(text)
        #expect(flow.labels == ["T", "", "Yes", "webhook", "5", "Vue"])
        #expect(flow.document.edges.map(\.id) == ["1->2", "1->2#2"] && flow.document.edges[0].label == "go")
        #expect(try read(text, ImportOptions(labelKey: "meta.caption")).labels[0] == "C")
        #expect(try read(text, ImportOptions(labelKey: "nope")).messages.first?.contains("nope") == true)
    }

    @Test func readsOtherDialects() throws {
        let svelte = try read(#"{"nodes": [{"id": "a", "style": "width: 90px; color: rgb(255, 0, 0)"}]}"#)
        #expect(try svelte.node("a").width == 90 && svelte.node("a").style?.textColor == FlowColor(hex: 0xFF0000))
        let kotlin = try read(
            """
            {"nodes": [{"id": "a", "parentId": null, "style": {"backgroundColor": "#FF112233"}}],
             "edges": [{"source": "a", "target": "a", "type": "SMOOTHSTEP", "markerEnd": {"type": "ARROW_CLOSED"}}]}
            """)
        #expect(try kotlin.node("a").style?.backgroundColor == FlowColor(hex: 0x112233))
        #expect(kotlin.document.edges[0].type == .smoothstep && kotlin.document.edges[0].markerEnd == .arrowClosed)
        let react = try read(
            """
            {"nodes": [{"id": "a"}], "edges": [{"source": "a", "target": "a", "style": {"strokeWidth": 2},
              "markerEnd": {"type": "arrow", "width": "20px", "height": 10}}]}
            """)
        #expect(react.document.edges[0].markerEnd == EdgeMarker(type: .arrow, width: 10, height: 8))
    }

    @Test func readsACanvas() throws {
        let flow = try read(fixture("formats/orders.canvas"))
        #expect(flow.format == .canvas && flow.labels == ["Warehouse", "Cart\n• two items", "stock.md"])
        #expect(try flow.node("stock").parentId == "store" && flow.node("stock").position == XYPosition(x: 40, y: 60))
        #expect(flow.document.edges[0].sourceHandle == "right" && flow.document.edges[0].markerEnd == .standard)
    }

    @Test func readsLinksByIDOrIndex() throws {
        let byIndex = try read(#"{"nodes": [{"name": "x"}, {"name": "y"}], "links": [{"source": 1, "target": 0}]}"#)
        #expect(byIndex.format == .nodelink && byIndex.links == ["y>x"])
        let byID = try read(
            #"{"directed": false, "nodes": [{"id": 1}, {"id": 0}], "links": [{"source": 1, "target": 0}]}"#)
        #expect(byID.links == ["1>0"] && !byID.document.isDirected)
    }

    @Test(arguments: [
        (#"{"nodes": [{"id": "a"}, {"id": "b"}], "pipes": [{"in": "a", "out": "b"}]}"#, "pipes"),
        (#"{"nodes": [{"id": "a"}, {"id": "b"}], "connections": {"a": []}}"#, "connections"),
        (#"{"nodes": [{"id": "a", "after": ["b"]}, {"id": "b"}]}"#, "after"),
        (#"{"g": {"nodes": [{"id": "a"}, {"id": "b"}]}, "edges": [{"source": "a", "target": "b"}]}"#, "edges"),
        (#"{"nodes": [{"id": "a"}, {"id": "b"}], "g": {"ties": [{"source": "a", "target": "b"}]}}"#, "ties"),
    ])
    func namesTheKeyOfUnreadEdges(text: String, key: String) throws {
        #expect(try read(text).messages.first?.contains("\"\(key)\"") == true)
    }

    @Test func aNullEndDangles() throws {
        #expect(try read(#"{"nodes": [{"id": "a"}], "edges": [{"source": "a", "target": null}]}"#).links == ["a>"])
    }

    @Test func locatesLaterDiagnostics() throws {
        let flow = try read(fixture("formats/orders.json"))
        let located = flow.locate([Diagnostic(.warning, "", subject: .edge("e2")), Diagnostic(.warning, "")])
        #expect(located.map(\.location?.line) == [38, nil])
    }
}
