import FlowLayout
import FlowMarks
import FlowModel
import FlowRender

extension SnapshotReport {
    /// One page that needs no other file, with each change in words, marked, and under a before-and-after slider.
    public var html: String {
        let notable = results.filter { $0.outcome != .passed }
        let sections =
            errors.map { Self.section($0.name, badge: "error", "<pre>\($0.message.markupEscaped)</pre>") }
            + parallelMap(count: notable.count) { Self.section(notable[$0]) }
        let lists = [
            ("Obsolete", obsoleteFiles.map(\.relativePath)),
            ("Passed", results.filter { $0.outcome == .passed }.map(\.name)),
        ]
        let folds = lists.filter { !$1.isEmpty }.map {
            "<details><summary>\($0) (\($1.count))</summary>\(Self.list($1))</details>\n"
        }
        return """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>Snapshots: \(summary)</title>
            <style>
            \(Self.styleSheet)
            </style>
            \(Self.htmlHeading)\(summary)</p>
            \(sections.joined())\(folds.joined())<script>
            for (const slider of document.querySelectorAll("input[type=range]"))
              slider.addEventListener("input", () => slider.parentNode.style.setProperty("--split", slider.value + "%"))
            </script>
            </html>

            """
    }

    private static func section(_ result: SnapshotResult) -> String {
        let pictures = result.difference.flatMap { try? figures(DifferencePanels($0)) } ?? ""
        return section(result.name, badge: result.outcome.rawValue, list(result.reportLines) + pictures)
    }

    private static func section(_ name: String, badge: String, _ body: String) -> String {
        "<section>\n<h2><span class=\"\(badge)\">\(badge)</span> \(name.markupEscaped)</h2>\n\(body)\n</section>\n"
    }

    private static func list(_ items: [String]) -> String {
        "<ul>" + items.map { "<li>\($0.markupEscaped)</li>" }.joined() + "</ul>"
    }

    private static func figures(_ panels: DifferencePanels) throws -> String {
        func image(_ pixels: PixelImage, _ name: String) throws -> String {
            "<img class=\"\(name)\" alt=\"\(name)\" src=\"data:image/png;base64,\(try pixels.pngData().base64EncodedString())\">"
        }
        let key = [
            ("added", ChangeHighlights.added), ("removed", ChangeHighlights.removed), ("moved", ChangeHighlights.moved),
            ("edited", ChangeHighlights.edited),
        ]
        return """

            <div class="pictures">
            <figure><figcaption><span>Before</span><span>After</span></figcaption>
            <div class="slider">\(try image(panels.actual, "after"))\(try image(panels.expected, "before"))
            <input type="range" min="0" max="100" step="0.5" value="50" aria-label="How much of the earlier picture shows"></div>
            </figure>
            <figure><figcaption class="key">\(key.map { "<span style=\"--mark: \($1.hexText)\">\($0)</span>" }.joined())</figcaption>
            \(try image(panels.difference, "difference"))</figure>
            </div>
            """
    }

    private static let styleSheet: String = """
        :root { color-scheme: light dark; --line: #8884; --quiet: #6b7280 }
        @media (prefers-color-scheme: dark) { :root { --quiet: #9ca3af } }
        body { font: 15px/1.5 system-ui, sans-serif; max-width: 1400px; margin: 32px auto; padding: 0 24px }
        h1 { margin: 0; font-size: 26px }
        h2 { margin: 0; font-size: 17px; overflow-wrap: anywhere }
        h2 span { margin-right: 6px; padding: 2px 9px; border-radius: 10px; background: #b91c1c; color: #fff; font-size: 13px }
        h2 .recorded, h2 .missing { background: #b45309 }
        .summary { margin: 0 0 20px; color: var(--quiet) }
        section, details { padding: 18px 0; border-top: 1px solid var(--line) }
        pre { overflow-x: auto }
        .pictures { display: flex; flex-wrap: wrap; gap: 24px; align-items: flex-start }
        figure { margin: 0; max-width: 100% }
        figcaption { display: flex; justify-content: space-between; gap: 14px; color: var(--quiet); font-size: 13px }
        .key { justify-content: flex-start }
        .key span::before { content: "■ "; color: var(--mark) }
        img { display: block; max-width: 100%; outline: 1px solid var(--line); background: #fff }
        .slider { --split: 50%; position: relative; width: fit-content }
        .before { position: absolute; top: 0; clip-path: inset(0 calc(100% - var(--split)) 0 0) }
        .slider::before, .slider::after { content: ""; position: absolute; left: var(--split); z-index: 1; pointer-events: none }
        .slider::before { height: 100%; margin-left: -1px; border-left: 2px solid #2563eb }
        .slider::after { content: "↔"; bottom: 0; width: 24px; margin: -12px; border-radius: 12px; line-height: 24px;
          text-align: center; background: #2563eb; color: #fff }
        .slider input { position: absolute; inset: 0 -8px -12px; width: auto; height: auto; margin: 0; opacity: 0; cursor: ew-resize }
        .slider:has(:focus-visible) { outline: 2px solid #2563eb }
        """
}
