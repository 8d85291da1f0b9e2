import FlowModel
import Foundation
import Testing

@testable import FlowPipeline

/// The ways in which documentation systems write a diagram, its caption and its label.
@Suite struct PageSyntaxTests {
    private static let chart: String = "flowchart LR\n  a --> b"

    private func rewrite(_ page: String, at path: String = "p.md", _ change: (inout DiagramSettings) -> Void = { _ in })
        -> PageRewriter
    {
        var settings = DiagramSettings(pipeline: Pipeline(), format: .webSVG, isInline: false)
        settings.alt = "A"
        change(&settings)
        return PageRewriter(Array(page.utf8), path: path, settings: settings)
    }

    @Test(arguments: [
        "<div class=\"mermaid\">\n\(chart)\n</div>", "<pre id=x class='wide mermaid'>\nflowchart\na --&gt; b\n</pre>",
        "<div class=\"mermaid\">graph TD; a-->b</div>", "<pre class=\"mermaid\"><code>graph TD\na</code></pre>",
        "{{< mermaid align=\"left\" >}}\n\(chart)\n{{< /mermaid >}}", "{{<mermaid>}}\n\(chart)\n\n{{</mermaid>}}",
        "{{% mermaid %}}\n\(chart)\n{{% /mermaid %}}", "{% mermaid %}\n\(chart)\n{% endmermaid %}",
        "```flowpress\n\(chart)\n```",
    ])
    func aDiagramBetweenTagsIsDrawn(block: String) {
        let result = rewrite("Before\n\n\(block)\n\nAfter\n")
        #expect(result.text[...].string == "Before\n\n![A](p-diagram-1.svg)\n\nAfter\n")
        #expect(result.warnings.isEmpty && result.errors.isEmpty)
    }

    @Test func aWidthThatThePageCannotHoldIsWarnedOf() {
        #expect(rewrite("```dot width=30%\ngraph { a }\n```", at: "p.md").warnings.count == 1)
    }

    @Test func insideHTMLThePictureIsHTML() {
        let page = "<center>\n    <div class=\"mermaid\">\n    graph TD; a\n    </div>\n</center>\n"
        #expect(rewrite(page).text[...].string == "<center>\n    <img src=\"p-diagram-1.svg\" alt=\"A\">\n</center>\n")
    }

    @Test(arguments: [
        "<div class=\"mermaid\">\n\(chart)", "Text <div class=\"mermaid\">graph TD; a</div>",
        "{{< mermaid >}}\n\(chart)\n{{< /mermaid >}} and text",
    ])
    func aTagThatCannotBeReplacedFailsAStrictRun(page: String) {
        let result = rewrite(page) { $0.pipeline.isStrict = true }
        #expect(result.errors.count == 1 && result.text == Array(page.utf8))
    }

    @Test(arguments: [
        "```flow\n// @flow\nfunction f(x: number) {}\n```", "```flow\n/* @flow */\ntype A = {}\n```",
        "```{{mermaid}}\n\(chart)\n```", "`<div class=\"mermaid\">`", "<div class=\"mermaid-like\">\nx\n</div>",
        "```{mermaid}\n%%| eval: false\n\(chart)\n```", "{{#include other.md}}",
    ])
    func whatOnlyLooksLikeADiagramStays(page: String) {
        let result = rewrite(page)
        #expect(result.text == Array(page.utf8) && result.warnings.isEmpty && result.errors.isEmpty)
    }

    @Test(arguments: ["!!! note\n\n", "=== \"Tab\"\n\n", "1.  > Quoted\n\n"])
    func aQuoteDoesNotEndItsContainer(opening: String) {
        let page = opening + "    > A quote.\n\n    ```dot\n    graph { a }\n    ```\n"
        #expect(rewrite(page).text[...].string == opening + "    > A quote.\n\n    ![A](p-diagram-1.svg)\n")
    }

    @Test(arguments: [
        (
            "p.md", "> ```{mermaid}\n> :name: x\n> :caption: The *flow*\n> :zoom:\n> graph TD; a\n> ```",
            "> ```{figure} p-diagram-1.svg\n> :name: x\n> :alt: \"A\"\n>\n> The *flow*\n> ```"
        ),
        (
            "p.md", "```{mermaid}\n---\nname: x\n---\n\(chart)\n```",
            "```{image} p-diagram-1.svg\n:name: x\n:alt: \"A\"\n```"
        ),
        (
            "p.md", "```{#fig:x .mermaid caption=\"The \\\"flow\\\"\" width=50%}\n\(chart)\n```",
            "![The \"flow\"](p-diagram-1.svg){#fig:x width=\"50%\" alt=\"A\"}"
        ),
        (
            "p.qmd", "```{dot}\n//| label: fig-x\n//| fig-cap: \"The flow\"\n//| fig-width: 3\ngraph { a }\n```",
            "![The flow](p-diagram-1.svg){#fig-x width=\"3in\" fig-alt=\"A\"}"
        ),
        (
            "p.qmd", "```{mermaid}\n%%| label: my fig\n%%| fig-cap: In (0, 1] of [x](y)\n\(chart)\n```",
            "![In (0, 1\\] of [x](y)](p-diagram-1.svg){id=\"my fig\" fig-alt=\"A\"}"
        ),
        ("p.md", "```mermaid caption=\"1. First\"\n\(chart)\n```", "![A](p-diagram-1.svg)\n\n1\\. First"),
        ("p.md", "```mermaid caption=\"~~~ waves\"\n\(chart)\n```", "![A](p-diagram-1.svg)\n\n\\~~~ waves"),
        ("p.qmd", "```{mermaid}\n\(chart)\n```", "![](p-diagram-1.svg){fig-alt=\"A\"}"),
        ("p.md", "```mermaid #x caption=Flow\n\(chart)\n```", "<a id=\"x\"></a>![A](p-diagram-1.svg)\n\nFlow"),
    ])
    func aCaptionAndALabelSurvive(path: String, page: String, expected: String) {
        let result = rewrite(page, at: path)
        #expect(result.text[...].string == expected)
        #expect(result.warnings.isEmpty && result.errors.isEmpty)
    }

    @Test(arguments: [
        "```dot\ngraph { a }\n```\nMore\n", "- ```dot\n  graph { a }\n  ```\n- Next", "> ```dot\n> graph { a }",
    ])
    func aFoldedSourceSettlesAtOnceAndLeavesNothingInACopy(page: String) {
        func folded(_ page: String) -> String {
            rewrite(page) { ($0.keepsSource, $0.foldsSource) = (true, true) }.text[...].string
        }
        let first = folded(page)
        #expect(first.contains(/<details>[^`]*```dot[^`]*```[^!]*<\/details>[^!]*!\[A\]/))
        #expect(folded(first) == first)
        #expect(folded(rewrite(page) { $0.keepsSource = true }.text[...].string) == first)
        #expect(rewrite(first).text == rewrite(page).text)
    }

    @Test func aFaultyDiagramIsKeptOrShowsItsError() {
        let page = "```dot\ngraph { <b> -> }\n```\n\n![A](p-diagram-1.svg)<!-- flowpress -->\n"
        let kept = rewrite(page) { ($0.onError, $0.keepsSource) = (.keep, true) }
        #expect(kept.text == Array(page.utf8) && kept.errors.isEmpty && kept.warnings.map(\.location?.line) == [2])
        // Its last good picture must not be taken for a leftover.
        #expect(kept.earlierPictures.isEmpty)
        let shown = rewrite(page) { $0.onError = .show }.text[...].string
        #expect(
            shown.hasPrefix("<pre class=\"flowpress-error\"") && shown.contains("undirected") && !shown.contains("<b>"))
    }

    @Test func aWideDiagramStopsShrinkingAtNinePixels() throws {
        let wide = "flowchart LR\n" + (1...5).map { "step\($0)" }.joined(separator: " --> ")
        let html = try Pipeline().inlineHTML(of: Data(wide.utf8)).value
        func number(_ pattern: Regex<(Substring, Substring)>) throws -> Double {
            try #require(html.firstMatch(of: pattern).flatMap { Double($0.1) })
        }
        let smallest = try number(/font-size="([\d.]+)"/) * number(/min-width:(\d+)px/) / number(/"\swidth="([\d.]+)"/)
        #expect((9..<9.1).contains(smallest) && html.contains("overflow-x:auto\" tabindex=\"0\""))
        #expect(try !Pipeline().inlineHTML(of: Data("graph { a }".utf8)).value.contains("tabindex"))
    }
}
