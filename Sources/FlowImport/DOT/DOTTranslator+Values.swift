import FlowModel

/// The kinds of value that nodes, clusters and edges share.
extension DOTTranslator {
    /// A number that is not negative.
    mutating func number(_ name: DOTAttributes.Name, in attributes: DOTAttributes) throws -> Double? {
        try signedNumber(name, in: attributes, least: 0)
    }

    mutating func signedNumber(_ name: DOTAttributes.Name, in attributes: DOTAttributes, least: Double = -.infinity)
        throws -> Double?
    {
        guard let text = attributes.text(name) else { return nil }
        guard let value = Double(text), value >= least else {
            warnOfValue(name, in: attributes, "is ignored: expected a number such as 1.5")
            return nil
        }
        guard Limits.allows(value) else {
            throw source.error(Limits.coordinateMessage, at: attributes[name]?.offset ?? 0)
        }
        return value
    }

    mutating func color(_ name: DOTAttributes.Name, in attributes: DOTAttributes) -> FlowColor? {
        let list = colors(name, in: attributes)
        if list.count > 1 { warn("of a list of colours only the first is used", name, in: attributes) }
        return list.first
    }

    /// The colours of a list such as `red:blue`, without their shares.
    mutating func colors(_ name: DOTAttributes.Name, in attributes: DOTAttributes) -> [FlowColor] {
        guard let list = attributes.word(name)?.split(separator: ":") else { return [] }
        let scheme = attributes.word(.colorscheme)
        let colors = list.compactMap { FlowColor(graphviz: $0.prefix { $0 != ";" }.trimmed, scheme: scheme) }
        if colors.count < max(1, list.count) { warnOfValue(name, in: attributes, "is not a known colour") }
        return colors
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

    func link(_ name: DOTAttributes.Name, in attributes: DOTAttributes, names: DOTNames) -> String? {
        attributes.text(name).map { names.text($0).plainText }
    }
}
