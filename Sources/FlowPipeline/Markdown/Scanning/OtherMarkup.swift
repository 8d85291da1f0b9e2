import FileAccess
import FlowModel

/// Finds the diagrams in files that are not Markdown, so that a run can say that they are not drawn.
enum OtherMarkup {
    private struct Language {
        let extensions: [String]
        /// What a line holds that starts a diagram.
        let signs: [String]
        let wayOut: String
    }

    private static let languages: [Language] = [
        Language(
            extensions: ["rst", "rest"], signs: [".. mermaid::", ".. graphviz::", ".. digraph::", ".. graph::"],
            wayOut: "Sphinx draws it with the extension flowpress.sphinx"),
        Language(
            extensions: ["adoc", "asciidoc", "asc"], signs: ["[mermaid", "[graphviz", "mermaid::", "graphviz::"],
            wayOut: "Asciidoctor Diagram draws it with flowpress as its mmdc and its dot"),
        Language(
            extensions: ["org"], signs: ["_src mermaid", "_SRC mermaid", "_src dot", "_SRC dot"],
            wayOut: "Pandoc draws it with the filter flowpress-pandoc"),
        Language(
            extensions: ["html", "htm", "vue", "astro", "ipynb", "rmd", "mdoc", "mkd", "mdown"],
            signs: ["class=\"mermaid\"", "class='mermaid'", "```mermaid", "```{mermaid}", "```dot", "```graphviz"],
            wayOut: "move it to a Markdown page"),
    ]

    static func mayHoldDiagrams(at path: String) -> Bool { language(of: path) != nil }

    /// A warning for each diagram in a file.
    static func diagrams(in file: [UInt8], at path: String) -> [Diagnostic] {
        guard let language = language(of: path) else { return [] }
        let message = "a diagram in a .\(path.lowercasedExtension) file stays as it is; \(language.wayOut)"
        return MarkdownLine.lines(of: file).enumerated().compactMap { index, line in
            guard language.signs.contains(where: { line.text.offset(of: $0) != nil }) else { return nil }
            return Diagnostic(.warning, message, location: TextLocation(line: index + 1, column: 1))
        }
    }

    private static func language(of path: String) -> Language? {
        languages.first { $0.extensions.contains(path.lowercasedExtension) }
    }
}
