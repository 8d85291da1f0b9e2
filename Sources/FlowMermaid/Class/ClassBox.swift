import FlowModel

/// What a class shows: its annotations and name, its attributes, and its methods.
struct ClassBox {
    var title: FlowContent
    var annotations: [String] = []
    private var attributes: [FlowText.Line] = []
    private var methods: [FlowText.Line] = []

    init(title: FlowContent) { self.title = title }

    /// Empty compartments are left out.
    var content: FlowContent {
        let marks = annotations.map { FlowContent.text(FlowText("«\($0)»", style: .muted)) }
        var heading = FlowTable.Cell(
            FlowContent(stacking: marks + [title.restyled { $0.isBold = true }], padding: .zero))
        heading.isHeader = true
        heading.padding.height = Self.headingPadding
        let compartments = [attributes, methods].filter { !$0.isEmpty }.map { lines in
            var cell = FlowTable.Cell(.text(FlowText(lines: lines)))
            cell.alignment = .left
            cell.keepsLines = true
            return cell
        }
        return .table(FlowTable(ruling: [heading] + compartments))
    }

    private static let headingPadding: Double = 7
    /// In characters.
    private static let longestLine: Int = 80
    private static let indent: String = String(repeating: "\u{A0}", count: 4)

    /// Adds a line of a class's body. A member with brackets is a method.
    mutating func add(_ line: String) {
        if line.hasPrefix("<<"), line.hasSuffix(">>"), line.count >= 4 {
            return annotations.append(line.dropFirst(2).dropLast(2).trimmed)
        }
        var text = line[...]
        var style = FlowText.Style()
        /// `$` marks a static member and `*` an abstract one.
        func takeClassifier(from part: inout Substring, at index: Substring.Index?) {
            guard let index, part.indices.contains(index), "$*".contains(part[index]) else { return }
            if part.remove(at: index) == "$" { style.isUnderlined = true } else { style.isItalic = true }
        }
        takeClassifier(from: &text, at: text.indices.last)
        let close = text.lastIndex(of: ")").flatMap { text[..<$0].contains("(") ? $0 : nil }
        if let close {
            var result = text[close...].dropFirst()
            takeClassifier(from: &result, at: result.indices.first)
            let type = result.drop { $0.isWhitespace || $0 == ":" }.trimmed
            text = text[...close] + (type.isEmpty ? "" : " : " + type)
        }
        // A leading tilde is a visibility.
        let shown = text.prefix(1) + String(text.dropFirst()).withGenerics
        let lines = Self.wrapped(String(shown).decodingEntities(isMermaid: true)).map {
            FlowText.Line(spans: [FlowText.Span($0, style: style)], alignment: .left)
        }
        if close == nil { attributes += lines } else { methods += lines }
    }

    /// A long member goes on after a space, indented so that the rest does not read as another member.
    private static func wrapped(_ member: String) -> [String] {
        var lines: [String] = []
        var rest = member[...]
        while rest.dropFirst(longestLine).first != nil {
            let head = rest.prefix(longestLine)
            let spaces = head.indices.dropFirst().filter { head[$0] == " " }
            guard let space = spaces.last(where: { head[head.index(before: $0)] == "," }) ?? spaces.last else { break }
            lines.append((lines.isEmpty ? "" : indent) + rest[..<space])
            rest = rest[space...].dropFirst()
        }
        return lines + [(lines.isEmpty ? "" : indent) + rest]
    }
}

extension String {
    /// `Map~K, List~V~~` as `Map<K, List<V>>`. Tildes that do not pair up stay.
    var withGenerics: String {
        guard utf8.contains(UInt8(ascii: "~")) else { return self }
        var characters = Array(self)
        var depth = 0
        for index in characters.indices where characters[index] == "~" {
            let next = characters.dropFirst(index + 1).first
            let opens = depth == 0 || next.map { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "?" } == true
            characters[index] = opens ? "<" : ">"
            depth += opens ? 1 : -1
        }
        return depth == 0 ? String(characters) : self
    }
}
