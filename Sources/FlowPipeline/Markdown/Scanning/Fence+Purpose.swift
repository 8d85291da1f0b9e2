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

    /// A fence of `flowpress` may hold any format, and one of `flow` any that is JSON.
    static let formats: [String: InputFormat?] = [
        "dot": .dot, "graphviz": .dot, "mermaid": .mermaid, "flow": nil, "flowpress": nil,
    ]

    var isInDiagramLanguage: Bool { Self.formats[language] != nil }

    /// Nil if the content tells.
    var format: InputFormat? { Self.formats[language] ?? nil }

    /// Whether it is a container, such as `:::tip` or ` ```{note} `, in which there may be diagrams.
    var holdsMarkdown: Bool {
        guard !isInDiagramLanguage else { return false }
        return usesColons
            ? !Self.literalDirectives.contains(language)
            : syntax == .directive && Self.markdownDirectives.contains(language)
    }

    /// Whether what follows the language is a file's name, as a directive without content has it.
    var hasFileArgument: Bool {
        syntax == .directive && !argument.isEmpty && content.allSatisfy { $0.isSpace || $0 == .lineFeed }
    }

    private var argument: String { options.drop { $0 == "}" }.trimmed }

    /// The file that stands for its content.
    var inclusion: Inclusion? {
        if hasFileArgument { return Inclusion(path: argument) }
        return header.first { $0.name == "file" }.map { Inclusion(path: $0.value) }
            ?? Inclusion(ofMdBook: content[...].string.trimmed)
    }

    var purpose: Purpose {
        guard isInDiagramLanguage, !WrittenOption.words(of: options).contains("skip"),
            !header.contains(where: { $0.name == "eval" && $0.value == "false" })
        else { return .code }
        guard inclusion == nil, language != "flowpress" else { return .diagram }
        // Other tools have a `flow` too, which is not JSON.
        guard format != nil else {
            return ["{", "["].contains(where: firstStatement.hasPrefix) && !firstStatement.hasPrefix("{|")
                ? .diagram : .code
        }
        let word = String(firstStatement.prefix { $0.isLetter || $0.isNumber })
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

    /// The first line after front matter, directives and comments.
    private var firstStatement: String {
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
                return line
            }
        }
        return ""
    }
}
