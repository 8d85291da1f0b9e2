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

    /// One number for both sides, or two with a comma. Whatever follows them, such as `!` or `equally`, is left out.
    mutating func lengths(_ name: DOTAttributes.Name, in attributes: DOTAttributes) throws -> FlowSize? {
        guard let text = attributes.text(name) else { return nil }
        let numbers = text.split(separator: ",").prefix(2).compactMap { part in
            Double(part.trimmed.prefix { $0.isNumber || $0 == "." })
        }
        guard let width = numbers.first, let height = numbers.last else {
            warnOfValue(name, in: attributes, "is ignored: expected a number such as 1.5")
            return nil
        }
        guard numbers.allSatisfy(Limits.allows) else {
            throw source.error(Limits.coordinateMessage, at: attributes[name]?.offset ?? 0)
        }
        return FlowSize(width: width, height: height)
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
            case "filled", "striped", "wedged", "radial", "rounded", "invis", "invisible": break
            case _ where style.hasPrefix("setlinewidth("):
                pen.width = Double(style.dropFirst(13).dropLast()).flatMap { $0 >= 0 && Limits.allows($0) ? $0 : nil }
            default: noteIgnored(.style, in: attributes, "is drawn without \(style.quoted)")
            }
        }
        return (try number(.penwidth, in: attributes) ?? pen.width, pen.dash)
    }

    /// An address or an id, in which only the escapes for names count.
    func address(_ name: DOTAttributes.Name, in attributes: DOTAttributes, names: DOTNames) -> String? {
        attributes.text(name).map { names.expandingNames(in: $0, isHTML: false).decodingEntities() }
    }

    func tooltip(_ name: DOTAttributes.Name, in attributes: DOTAttributes, names: DOTNames) -> String? {
        attributes.text(name).map { names.text($0).plainText }
    }

    /// Adds an element's link and its names in SVG to what else it shows.
    func markup(of attributes: DOTAttributes, names: DOTNames, addedTo extra: ExtraLook) -> (
        href: String?, tooltip: String?, extra: ExtraLook?
    ) {
        var extra = extra
        extra.elementID = address(.id, in: attributes, names: names)
        extra.className = attributes.text(.class)
        extra.target = address(.target, in: attributes, names: names)
        return (address(.href, in: attributes, names: names), tooltip(.tooltip, in: attributes, names: names), extra)
    }
}
