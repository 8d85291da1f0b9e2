import FlowModel
import FlowReading

/// The caption and the label of a diagram, and the markup that keeps them with its picture.
struct Figure {
    enum Dialect {
        case commonMark, myst, pandoc, quarto
    }

    /// What only tells a browser how to show a diagram.
    private static let ignoredNames: Set<String> = ["zoom", "fig-responsive", "mermaid-format", "fig-format"]
    private static let passedNames: Set<String> = [
        "align", "class", "figclass", "width", "height", "fig-align", "fig-pos", "fig-scap", "fig-env", "fig-link",
    ]

    var label: String?
    /// In the page's own Markdown.
    var caption: String?
    /// What the page's builder knows of any image, such as its width.
    private(set) var attributes: [WrittenOption] = []

    var isEmpty: Bool { label == nil && caption == nil && attributes.isEmpty }

    /// For a picture that is written where it can have no attributes.
    var warningsOfLostAttributes: [Diagnostic] {
        attributes.prefix(1).map {
            Diagnostic(.warning, "a diagram cannot take \($0.name.quoted) here, so it is ignored")
        }
    }

    /// Returns whether the option is a figure's.
    mutating func take(_ option: WrittenOption) -> Bool {
        switch option.name {
        case "label", "id": label = option.value.nilIfEmpty
        case "caption", "fig-cap": caption = option.value.nilIfEmpty
        case "fig-width", "fig-height":
            attributes.append(
                WrittenOption(name: String(option.name.dropFirst("fig-".count)), value: option.value + "in"))
        case _ where Self.passedNames.contains(option.name): attributes.append(option)
        default: return Self.ignoredNames.contains(option.name)
        }
        return true
    }

    /// HTML on one line, round the markup of a picture.
    func html(round picture: String) -> String {
        guard label != nil || caption != nil else { return picture }
        let id = label.map { " id=\"\($0.escapedAsEntities)\"" } ?? ""
        let words = caption.map { "<figcaption>\(Markdown.html(ofSpans: $0))</figcaption>" } ?? ""
        return "<figure\(id)>\(picture)\(words)</figure>"
    }

    /// The lines that show a picture's file.
    ///
    /// - Parameters:
    ///   - address: The file, as a link names it.
    ///   - alt: The alternative text.
    ///   - dialect: Whose syntax to write.
    ///   - marks: Those of the fence that it replaces, which fit inside whatever holds that.
    func lines(showing address: String, alt: String, in dialect: Dialect, marks: String) -> [String] {
        switch dialect {
        case .myst where !isEmpty:
            let options = (label.map { [WrittenOption(name: "name", value: $0)] } ?? []) + attributes
            return [marks + (caption == nil ? "{image} " : "{figure} ") + address.unescapedAddress]
                + options.map { ":\($0.name): \($0.value)" } + [":alt: " + alt.onOneLine.jsonLiteral]
                + (caption.map { ["", $0.asParagraph] } ?? []) + [marks]
        case .pandoc where !isEmpty, .quarto:
            // Here the text in brackets is the caption.
            let options = attributes + [WrittenOption(name: dialect == .quarto ? "fig-alt" : "alt", value: alt)]
            let id = label.map {
                $0.allSatisfy { $0.isLetter || $0.isNumber || "-_:.".contains($0) } ? "#" + $0 : "id=" + $0.jsonLiteral
            }
            let words =
                (id.map { [$0] } ?? []) + options.map { "\($0.name)=\($0.value.onOneLine.jsonLiteral)" }
            return ["![\(caption?.withLoneBracketsEscaped ?? "")](\(address)){\(words.joined(separator: " "))}"]
        case .commonMark, .myst, .pandoc:
            let anchor = label.map { "<a id=\"\($0.escapedAsEntities)\"></a>" } ?? ""
            return [anchor + "![\(alt.altTextEscaped)](\(address))"] + (caption.map { ["", $0.asParagraph] } ?? [])
        }
    }
}

extension String {
    /// Markdown that starts no heading, quote, list or fence when it stands on a line of its own.
    fileprivate var asParagraph: String {
        let number = prefix(while: \.isNumber)
        let rest = self[number.endIndex...]
        let openings = number.isEmpty ? ["#", ">", "- ", "+ ", "* ", "---", "~~~", "```", ":::"] : [". ", ") "]
        return openings.contains(where: rest.hasPrefix) ? number + "\\" + rest : self
    }

    /// Markdown that can stand between brackets. Those that pair up stay, since they may make a link.
    fileprivate var withLoneBracketsEscaped: String {
        var open: [Index] = []
        var lone: Set<Index> = []
        var isEscaped = false
        for (index, character) in zip(indices, self) {
            if !isEscaped, character == "[" { open.append(index) }
            if !isEscaped, character == "]", open.popLast() == nil { lone.insert(index) }
            isEscaped = !isEscaped && character == "\\"
        }
        lone.formUnion(open)
        return indices.map { (lone.contains($0) ? "\\" : "") + String(self[$0]) }.joined()
    }
}
