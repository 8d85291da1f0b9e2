import FlowModel

/// The kinds of value that nodes, clusters and edges share.
extension DOTTranslator {
    /// A number that is not negative.
    mutating func number(_ name: DOTAttributes.Name, in attributes: DOTAttributes) throws -> Double? {
        guard let text = attributes.text(name) else { return nil }
        guard let value = Double(text), value >= 0 else {
            warnOfValue(name, in: attributes, "is ignored: expected a number such as 1.5")
            return nil
        }
        guard Limits.allows(value) else {
            throw source.error(Limits.coordinateMessage, at: attributes[name]?.offset ?? 0)
        }
        return value
    }

    mutating func color(_ name: DOTAttributes.Name, in attributes: DOTAttributes) -> FlowColor? {
        guard let text = attributes.word(name) else { return nil }
        let list = text.split(separator: ":")
        if list.count > 1 { warn("of a list of colours only the first is used", name, in: attributes) }
        let color = list.first.flatMap { FlowColor(graphviz: $0.prefix { $0 != ";" }.trimmed) }
        if color == nil { warnOfValue(name, in: attributes, "is not a known colour") }
        return color
    }

    mutating func label(_ value: DOTAttributes.Value, names: DOTNames, isRecord: Bool = false) throws -> LabelText {
        // A default's label serves many elements, and is the same for all unless it names them.
        let key = value.text.utf8.count > 64 ? 2 * value.offset + (isRecord ? 1 : 0) : nil
        if let shared = key.flatMap({ sharedLabels[$0] }) { return shared }
        let label = names.label(value, isRecord: isRecord)
        if let key, !DOTNames.areUsed(in: value.text) { sharedLabels[key] = label }
        guard label.rows.reduce(-1, { $0 + $1.utf8.count + 1 }) <= Limits.labelSize else {
            throw source.error(Limits.labelSizeMessage, at: value.offset)
        }
        if label.hadImage { reading.warnings.add("images in labels are not drawn", at: value.offset) }
        if label.hadStyledPart {
            reading.warnings.add("colours, sizes and strikes inside a label are ignored", at: value.offset)
        }
        return label
    }

    /// The width and dashes of a border or a line.
    mutating func pen(_ attributes: DOTAttributes, styles: [String]) throws -> (width: Double?, dash: [Double]?) {
        var pen: (width: Double?, dash: [Double]?) = (nil, nil)
        for style in styles {
            switch style {
            case "dashed": pen.dash = Dash.dashed
            case "dotted": pen.dash = Dash.dotted
            case "solid": pen.dash = nil
            case "bold": pen.width = 2.5
            case "filled", "rounded", "invis", "invisible": break
            case _ where style.hasPrefix("setlinewidth("):
                pen.width = Double(style.dropFirst(13).dropLast()).flatMap { $0 >= 0 && Limits.allows($0) ? $0 : nil }
            default: warnOfValue(.style, in: attributes, "is drawn without \(style.quoted)")
            }
        }
        return (try number(.penwidth, in: attributes) ?? pen.width, pen.dash)
    }

    /// Of a font only its weight is taken. Any sans-serif is much like ours, so only another kind earns a warning.
    mutating func isBoldFont(_ attributes: DOTAttributes) -> Bool {
        guard let words = attributes.word(.fontname)?.split(whereSeparator: { !$0.isLetter }) else { return false }
        if !words.contains(where: { ["helvetica", "arial", "sans"].contains($0) }) {
            warnOfValue(.fontname, in: attributes, "is ignored; use --font")
        }
        return words.contains("bold")
    }

    func link(_ name: DOTAttributes.Name, in attributes: DOTAttributes, names: DOTNames) -> String? {
        attributes.text(name).map { names.expand($0).text }
    }
}
