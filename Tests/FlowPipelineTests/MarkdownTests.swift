import FlowModel
import Foundation
import Testing

@testable import FlowPipeline

@Suite struct MarkdownTests {
    private static let fence: String = "```dot alt=A\ndigraph { a -> b }\n```"
    private static let picture: String = "![A](page-diagram-1.svg)"

    private func rewrite(_ page: String, inPlace: Bool = false, inline: Bool = false) -> PageRewriter {
        var settings = DiagramSettings(pipeline: Pipeline(), format: .webSVG, isInline: inline)
        settings.keepsSource = inPlace
        return PageRewriter(Array(page.utf8), path: "page.md", settings: settings)
    }

    @Test(arguments: [
        ("Text\n\n\(fence)\n\nMore", "Text\n\n\(picture)\n\nMore"),
        ("Text\n\(fence)\nMore\n", "Text\n\n\(picture)\n\nMore\n"),
        ("\u{FEFF}~~~dot alt=A\r\ngraph { a }\r\n~~~~ \r\nMore\r\n", "\u{FEFF}\(picture)\r\n\r\nMore\r\n"),
        ("> ```dot alt=A\n> graph { a }\n> ```\n> More", "> \(picture)\n>\n> More"),
        ("1. ```dot alt=A\n   graph { a }\n   ```\n2. Next", "1. \(picture)\n2. Next"),
        ("!!! note\n\n    ```dot alt=A\n    graph { a }\n    ```\n", "!!! note\n\n    \(picture)\n"),
        ("```{mermaid} --alt A\n---\ntitle: T\n---\n%% note\ngraph TD\na\n```", picture),
        ("```{mermaid} --alt A\n:zoom:\n\ngraph TD\na\n```", picture),
        ("``` { .graphviz alt=A }\ngraph { a }\n```", picture),
        ("```flow alt=A\n{\"nodes\": [], \"edges\": []}\n```", picture),
    ])
    func aFenceBecomesAParagraphWithItsPicture(page: String, expected: String) {
        let result = rewrite(page)
        #expect(result.text == Array(expected.utf8), "\(result.text[...].string)")
        #expect(result.pictures.map(\.name) == ["page-diagram-1.svg"] && result.errors.isEmpty)
    }

    @Test(arguments: [
        "````markdown\n\(fence)\n````", "~~~\n\(fence)\n![a](a.dot)\n~~~", "<!--\n\(fence)\n-->",
        "Code:\n\n    ```dot\n    graph { a }\n    ```\n", "```mermaid\nkanban\ntitle A\n```",
        "`![a](a.dot)` \\![a](a.dot) [a](a.dot) ![a](a.png) ![a](https://example.com/a.dot)",
        "---\nimage: ![a](a.dot)\n---\n", "```dotnet\nx\n```", "```flow\nst=>start: Start\n```",
        "![a][b]\n\n[b]: b.png", "![a](", "",
    ])
    func everythingElseStays(page: String) {
        let result = rewrite(page)
        #expect(result.text == Array(page.utf8) && result.pictures.isEmpty && result.errors.isEmpty)
    }

    @Test(arguments: [
        "\(fence)\nMore\n", fence, "> ```dot\n> graph { a }\n> ```\n> More", "- ```dot\n  graph { a }\n  ```\n- Next",
    ])
    func inPlaceKeepsTheSourceAndSettlesAtOnce(page: String) {
        let first = rewrite(page, inPlace: true).text[...].string
        #expect(first.contains("graph { a") && first.contains("(page-diagram-1.svg)<!-- flowpress -->"))
        #expect(rewrite(first, inPlace: true).text[...].string == first)
        #expect(!rewrite(first).text[...].string.contains("<!-- flowpress"))
    }

    @Test(arguments: ["\n```mermaid\nflowchat LR\n```", "\n<img alt=\"A\" src=\"a.dot\">"])
    func whatSeemsMeantForUsStaysWithAWarning(page: String) {
        let result = rewrite(page)
        #expect(result.text == Array(page.utf8) && result.warnings.map(\.location?.line) == [2])
    }

    @Test func anErrorHasItsPlaceInThePage() {
        let result = rewrite(
            "# Title\n\n> ```flow\n> {\"nodes\": [],\n>  \"edges\": ?}\n> ```\n\n```dot seed=x\ngraph {}\n```")
        #expect(result.errors.map(\.diagnostic.location?.line) == [5, 8])
        #expect(result.errors.first?.diagnostic.location?.column == 13)
    }

    @Test func optionsFollowTheLanguage() {
        let result = rewrite(
            "```dot name=\"my jobs\" format=png --theme dark alt='a [b] <c>' colour=red\ngraph { a }\n```")
        #expect(result.text[...].string == "![a \\[b\\] &#60;c&#62;](my%20jobs.png)")
        #expect(result.pictures.map(\.name) == ["my jobs.png"] && result.warnings.count == 1)
        #expect(rewrite("```dot name=../out\ngraph { a }\n```").errors.count == 1)
    }

    @Test func inlineSVGIsOneLineThatHoldsNoMarkdown() {
        let result = rewrite("```dot\ngraph { a [label=\"*x* [y](z)\"] }\n```", inline: true)
        let text = result.text[...].string
        #expect(text.hasPrefix("<div ") && text.hasSuffix("</svg></div>") && result.pictures.isEmpty)
        #expect(!text.contains { "\n*[".contains($0) })
    }
}
