import FlowImport
import FlowMermaid
import FlowModel

extension Fence {
    enum Purpose {
        case diagram
        /// It is meant as a diagram, and this is why it is not drawn.
        case undrawn(String)
        case code
    }

    /// MyST's directives that show their content as it is. Any other holds Markdown.
    private static let literalDirectives: Set<String> = [
        "code", "code-block", "code-cell", "sourcecode", "literalinclude", "raw", "math", "eval-rst",
    ]
    private static let markdownDirectives: Set<String> = [
        "note", "tip", "hint", "important", "warning", "caution", "attention", "danger", "error", "seealso",
        "admonition", "figure",
        "dropdown", "card", "tab-set", "tab-item", "grid", "grid-item", "grid-item-card", "container", "topic",
        "sidebar", "margin", "only",
    ]

    /// Nil for `flow`, whose content tells which kind of JSON it is.
    var format: InputFormat? { ["dot": .dot, "graphviz": .dot, "mermaid": .mermaid][language] }

    /// Whether it is a container, such as `:::tip` or ` ```{note} `, in which there may be diagrams.
    var holdsMarkdown: Bool {
        guard format == nil, language != "flow" else { return false }
        return usesColons
            ? !Self.literalDirectives.contains(language) : isDirective && Self.markdownDirectives.contains(language)
    }

    /// The file that stands for its content: a directive's argument, or what mdBook is asked to include.
    var includedPath: String? {
        let text = content[...].string.trimmed
        if text.hasPrefix("{{#include "), text.hasSuffix("}}"), !text.contains(where: { $0.isNewline || $0 == ":" }) {
            return text.dropFirst("{{#include ".count).dropLast(2).trimmed
        }
        return isDirective && text.isEmpty ? options.drop { $0 == "}" }.trimmed.nilIfEmpty : nil
    }

    var purpose: Purpose {
        guard format != nil || language == "flow", !DiagramSettings.words(of: options).contains("skip") else {
            return .code
        }
        // Other tools have a `flow` too, which is not JSON.
        guard format != nil else {
            return content.first { !$0.isSpace && $0 != .lineFeed }.map("{[/".utf8.contains) == true ? .diagram : .code
        }
        guard includedPath == nil else { return .diagram }
        let word = firstWord
        if format == .dot {
            return ["graph", "digraph", "strict"].contains(word.lowercased())
                ? .diagram : .undrawn("this is only a part of a DOT graph")
        }
        if MermaidKind.isDrawn(word) { return .diagram }
        return .undrawn(
            MermaidKind.isKnown(word)
                ? "Mermaid's \(word.quoted) is not supported"
                : "\(word.quoted) is no kind of Mermaid diagram that we know")
    }

    /// After front matter, directives and comments.
    private var firstWord: String {
        var lines = content.split(separator: .lineFeed).map(\.string.trimmed).filter { !$0.isEmpty }[...]
        while let line = lines.first {
            if line == "---" {
                lines = lines.dropFirst().drop { $0 != "---" }.dropFirst()
            } else if let closer = line.hasPrefix("%%{") ? "}%%" : line.hasPrefix("/*") ? "*/" : nil,
                let last = lines.firstIndex(where: { $0.utf8.firstRange(of: closer.utf8) != nil })
            {
                let rest = lines[last].firstRange(of: closer).map { lines[last][$0.upperBound...].trimmed } ?? ""
                lines = (rest.isEmpty ? [] : [rest]) + lines[(last + 1)...]
            } else if ["%%", "//", "#"].contains(where: line.hasPrefix) {
                lines = lines.dropFirst()
            } else {
                return String(line.prefix { $0.isLetter || $0.isNumber })
            }
        }
        return ""
    }
}
