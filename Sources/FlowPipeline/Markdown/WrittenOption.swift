import FlowModel

/// An option as a page gives it to one diagram, before it is known what it means.
struct WrittenOption {
    var name: String
    var value: String

    /// The options of a figure that MyST takes from the YAML at the start of a directive.
    private static let figureNames: Set<String> = ["name", "caption", "alt", "align", "class"]
    private static let cellMarks: [String] = ["%%|", "//|"]

    /// Splits at spaces and at the braces that some dialects put round a fence's attributes, except in quotes.
    static func words(of text: String) -> [String] {
        var words = [""]
        var quote = Character?.none
        var rest = text[...]
        while let character = rest.popFirst() {
            if character == "\\", let next = rest.first, next == quote {
                words[words.count - 1].append(rest.removeFirst())
            } else if character == quote {
                quote = nil
            } else if quote == nil, character == "\"" || character == "'" {
                quote = character
            } else if quote == nil, character.isWhitespace || character == "{" || character == "}" {
                words.append("")
            } else {
                words[words.count - 1].append(character)
            }
        }
        return words.filter { !$0.isEmpty }
    }

    /// Quarto's options, which are comments at the start of a diagram: `%%| label: fig-order`.
    static func ofCell(_ source: String) -> [WrittenOption] {
        guard cellMarks.contains(where: source.drop(while: \.isWhitespace).hasPrefix) else { return [] }
        return source.split(whereSeparator: \.isNewline).lazy.map(\.trimmed)
            .prefix { cellMarks.contains(where: $0.hasPrefix) }
            .compactMap { WrittenOption(line: String($0.dropFirst(cellMarks[0].count))) }
    }

    static func ofFigure(inFrontMatterOf source: String) -> [WrittenOption] {
        guard source.hasPrefix("---") else { return [] }
        return source.split(whereSeparator: \.isNewline).dropFirst().prefix { !$0.hasPrefix("---") }
            .filter { $0.first != " " }.compactMap { WrittenOption(line: String($0)) }
            .filter { figureNames.contains($0.name) }
    }
}

extension WrittenOption {
    /// Reads `name: value`, whose value may be in quotes.
    init?(line: String) {
        guard let colon = line.firstIndex(of: ":") else { return nil }
        let value = line[colon...].dropFirst().trimmed
        let words = Self.words(of: value)
        let isQuoted = words.count == 1 && value.first == value.last && (value.first == "\"" || value.first == "'")
        self.init(name: line[..<colon].trimmed, value: isQuoted ? words[0] : value)
    }
}
