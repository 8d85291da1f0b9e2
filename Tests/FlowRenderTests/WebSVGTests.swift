import FlowModel
import FlowRender
import Foundation
import Testing

@Suite struct WebSVGTests {
    private func svg(_ data: JSONValue, id: String = "a", theme: Theme = .light) throws -> String {
        try Sample.scene([Sample.node(id, data)], options: RenderOptions(theme: theme)).text(as: .webSVG)
    }

    @Test func usersTextStaysText() throws {
        let text = try svg(["label": "<b>&</b>", "tooltip": "</title><script>\u{1}"], id: "\" onload=\"x")
        #expect(text.contains(">&lt;b&gt;&amp;&lt;/b&gt;</text>"))
        #expect(text.contains("data-id=\"&quot; onload=&quot;x\""))
        #expect(!text.contains("<script") && !text.contains("\u{1}"))
    }

    @Test(arguments: [
        "page.html#a:b", "../a", "https://example.com/?q=1", "HTTP://example.com", "mailto:a@example.com",
    ])
    func aSafeLinkIsKept(href: String) throws {
        #expect(try svg(["href": .string(href)]).contains("<a href=\"\(href)\""))
    }

    @Test(arguments: [
        "javascript:x()", " JaVa\tScript:x()", "\u{1}javascript:x()", "data:text/html,x", "file:///etc", "",
    ])
    func anyOtherLinkIsDropped(href: String) throws { #expect(try !svg(["href": .string(href)]).contains("<a ")) }

    @Test func onlyTheAutoThemeHoldsDarkColors() throws {
        let auto = try svg("a", theme: .auto)
        #expect(auto.contains("prefers-color-scheme:dark") && auto.contains("{fill:\(Palette.dark.nodeFill.hexText);"))
        #expect(try !svg("a").contains("<style>"))
    }

    @Test func elementsHaveDataIdsAndNothingHasAnId() throws {
        let text = try Scene(Sample.varied, options: RenderOptions(pattern: .cross)).text(as: .webSVG)
        #expect(!text.contains(" id="))
        for id in Sample.varied.nodes.map(\.id) + Sample.varied.edges.map(\.id) {
            #expect(text.contains("data-id=\"\(id)\""))
        }
        #expect(text.contains("@media (prefers-reduced-motion:no-preference){\n@keyframes"))
    }

    @Test func theDescriptionNamesEdgesAndLoneNodes() throws {
        let nodes = [Sample.node("a", "Start\nhere"), Sample.node("b", y: 90), Sample.node("c", x: 200)]
        let scene = try Sample.scene(nodes, [Edge(id: "e", source: "a", target: "b", label: "go")])
        #expect(
            try scene.text(as: .webSVG).contains("<desc>Diagram of 3 nodes and 1 edge: Start here to b (go); c.</desc>")
        )
    }
}
