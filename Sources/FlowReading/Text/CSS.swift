import FlowModel

/// One CSS declaration. The name is in lower case without hyphens, so that `borderColor` is `border-color`.
package struct CSSDeclaration {
    package let name: String
    /// The name as it was written.
    package let spelling: String
    package let value: String
    /// The colour of a property that takes nothing else. It is read once, for the style and for its fault.
    private var ownColor: FlowColor?

    package init(name: String, value: String) {
        spelling = name.trimmed
        self.name = String(decoding: spelling.lowercased().utf8.filter { $0 != UInt8(ascii: "-") }, as: UTF8.self)
        self.value =
            value.utf8.split(separator: UInt8(ascii: "!"), maxSplits: 1).first.flatMap(String.init)?.trimmed ?? ""
        if takesColor { ownColor = parsedColor }
    }

    private var takesColor: Bool { name == "fill" || name == "stroke" || name.hasSuffix("color") }

    /// Reads `name: value` pairs. A piece without a colon continues the value before it, as in `rgb(1,2,3)`.
    package static func list(_ text: String, separators: String = ";") -> [CSSDeclaration] {
        var pairs: [(name: String, value: String)] = []
        for piece in text.utf8.split(whereSeparator: { separators.utf8.contains($0) }).map(Substring.init) {
            if let colon = piece.utf8.firstIndex(of: UInt8(ascii: ":")) {
                pairs.append((String(piece[..<colon]), String(piece[piece.utf8.index(after: colon)...])))
            } else if !pairs.isEmpty, !piece.allSatisfy(\.isWhitespace) {
                pairs[pairs.count - 1].value += "," + piece
            }
        }
        return pairs.map { CSSDeclaration(name: $0.name, value: $0.value) }
    }

    /// The colour, or the mean of a gradient's colours.
    package var color: FlowColor? { takesColor ? ownColor : parsedColor }

    private var parsedColor: FlowColor? {
        guard isGradient else { return value == "none" ? .transparent : FlowColor(css: value) }
        let stops = value.drop { $0 != "(" }.dropFirst().dropLast().splitOutsideBrackets {
            $0 == "," || $0.isWhitespace
        }
        return stops.compactMap { FlowColor(css: String($0)) }.enumerated().reduce(nil) { mean, stop in
            mean?.blended(with: stop.element, share: 1 / Double(stop.offset + 1)) ?? stop.element
        }
    }

    /// Why the value says nothing, if it runs on into another declaration or should be a colour and is none.
    package var fault: String? {
        let runsOn = value.contains(":") && words.dropFirst().contains { $0.value.contains(":") }
        if runsOn { return "a comma is missing in it" }
        let asksForDefault = ["", "inherit", "initial", "unset", "currentcolor"].contains(value.lowercased())
        return takesColor && !asksForDefault && color == nil ? "it is not a known colour" : nil
    }

    package var isGradient: Bool { value.hasSuffix(")") && value.prefix { $0 != "(" }.hasSuffix("-gradient") }
    package var hidesElement: Bool {
        (name == "display" && value == "none") || (name == "visibility" && value == "hidden")
    }
    package var length: Double? { cssLength(value).flatMap { $0 >= 0 && Limits.allows($0) ? $0 : nil } }
    package var isBold: Bool { value.lowercased().hasPrefix("bold") || (length ?? 0) >= 600 }
    package var isItalic: Bool { ["italic", "oblique"].contains(value.lowercased()) }

    /// Dashes and gaps; empty for a solid line.
    package var dashes: [Double] {
        let lengths = value.split { $0 == "," || $0 == "\\" || $0.isWhitespace }.prefix(16).compactMap(cssLength)
        return lengths.allSatisfy { $0 >= 0 && Limits.allows($0) } && lengths.contains { $0 > 0 } ? lengths : []
    }

    /// The words of a shorthand such as `2px dashed rgb(1, 2, 3)`.
    package var words: [CSSDeclaration] {
        value.splitOutsideBrackets(at: \.isWhitespace).map { CSSDeclaration(name: name, value: String($0)) }
    }
}

extension StringProtocol {
    package func splitOutsideBrackets(at isSeparator: (Character) -> Bool) -> [SubSequence] {
        var depth = 0
        return split { character in
            depth += character == "(" ? 1 : character == ")" ? -1 : 0
            return depth == 0 && isSeparator(character)
        }
    }
}

/// A length in pixels, or nil for what depends on a page, such as `auto` or `50%`.
package func cssLength(_ text: some StringProtocol) -> Double? {
    let text = text.trimmed.lowercased()
    let units: [(suffix: String, pixels: Double)] = [("px", 1), ("pt", 4.0 / 3), ("rem", 16), ("em", 16)]
    let unit = units.first { text.hasSuffix($0.suffix) } ?? ("", 1)
    return Double(text.dropLast(unit.suffix.count)).map { $0 * unit.pixels }
}

extension NodeStyle {
    /// Takes on a declaration for an HTML box or an SVG shape, and returns whether the property is a known one.
    @discardableResult
    package mutating func apply(_ css: CSSDeclaration) -> Bool {
        switch css.name {
        case "background", "backgroundcolor", "backgroundimage", "fill": backgroundColor = css.color ?? backgroundColor
        case "fillopacity": backgroundColor?.opacity = min(css.length ?? 1, 1)
        case "bordercolor", "stroke": borderColor = css.color ?? borderColor
        case "borderwidth", "strokewidth": borderWidth = css.length
        case "borderradius", "rx", "ry":
            // A share of the size is nearly always 50%, which asks for the roundest corners there are.
            borderRadius = css.value.hasSuffix("%") ? 9999 : css.words.first?.length
        case "border", "borderstyle": for word in css.words { applyBorder(word) }
        case "strokedasharray": borderDash = css.dashes.isEmpty ? nil : css.dashes
        case "opacity": opacity = css.length.map { min($0, 1) }
        case "color", "textcolor": textColor = css.color
        case "fontsize": fontSize = css.length.flatMap { $0 > 0 ? $0 : nil }
        case "fontweight": bold = css.isBold
        case "fontstyle": italic = css.isItalic
        case "fontfamily": fontFamily = FontName(css.value).kind.flatMap { $0 == .sans ? nil : $0 }
        case "minwidth": minWidth = css.length
        case "minheight": minHeight = css.length
        case "textalign", "textalignment": textAlignment = LabelAlignment(rawValue: css.value.lowercased())
        default: return false
        }
        return true
    }

    private mutating func applyBorder(_ word: CSSDeclaration) {
        switch word.value.lowercased() {
        case "none", "hidden": borderWidth = 0
        case "dashed": borderDash = Dash.dashed
        case "dotted": borderDash = Dash.dotted
        default: (borderWidth, borderColor) = (word.length ?? borderWidth, word.color ?? borderColor)
        }
    }

    package var nilIfEmpty: NodeStyle? { self == NodeStyle() ? nil : self }
}

extension EdgeStyle {
    /// Takes on a declaration for the line, and returns whether the property is a known one.
    @discardableResult
    package mutating func apply(_ css: CSSDeclaration) -> Bool {
        switch css.name {
        case "stroke", "strokecolor": strokeColor = css.color
        case "strokewidth": strokeWidth = css.length
        case "strokedasharray": dash = css.dashes.isEmpty ? nil : css.dashes
        case "opacity", "strokeopacity": opacity = css.length.map { min($0, 1) }
        case "labelcolor": labelColor = css.color
        case "labelbackgroundcolor": labelBackgroundColor = css.color
        case "labelfontsize": labelFontSize = css.length.flatMap { $0 > 0 ? $0 : nil }
        default: return false
        }
        return true
    }

    /// Takes on a declaration for the label's text, and returns whether the property is a known one.
    @discardableResult
    package mutating func applyToLabel(_ css: CSSDeclaration) -> Bool {
        switch css.name {
        case "fill", "color": labelColor = css.color
        case "fontsize": labelFontSize = css.length.flatMap { $0 > 0 ? $0 : nil }
        case "fontweight": labelBold = css.isBold
        default: return false
        }
        return true
    }

    package var nilIfEmpty: EdgeStyle? { self == EdgeStyle() ? nil : self }
}
