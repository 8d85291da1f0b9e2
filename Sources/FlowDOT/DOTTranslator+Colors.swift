import FlowModel

extension DOTTranslator {
    private static let usualFill: FlowColor = FlowColor(hex: 0xD3D3D3)

    /// Of a list, the first.
    mutating func color(_ name: DOTAttributes.Name, in attributes: DOTAttributes) -> FlowColor? {
        colors(name, in: attributes).first?.color
    }

    /// The parts of a list such as `red;0.3:blue`.
    mutating func colors(_ name: DOTAttributes.Name, in attributes: DOTAttributes) -> [ColorList.Part] {
        guard let list = attributes.word(name)?.split(separator: ":") else { return [] }
        let scheme = attributes.word(.colorscheme)
        let parts = list.compactMap { part in
            let share = part.firstIndex(of: ";").flatMap { Double(part[$0...].dropFirst().trimmed) }
            return FlowColor(graphviz: part.prefix { $0 != ";" }.trimmed, scheme: scheme).map {
                ColorList.Part($0, share: share.flatMap { (0...1).contains($0) ? $0 : nil })
            }
        }
        if parts.count < max(1, list.count) { warnOfValue(name, in: attributes, "is not a known colour") }
        return parts
    }

    /// The inside of a node or a cluster whose style asks for a fill, from the first of some attributes that is set.
    mutating func fill(
        from names: [DOTAttributes.Name], in attributes: DOTAttributes, styles: [String], isSymbol: Bool = false
    ) throws -> (color: FlowColor?, list: ColorList?) {
        var parts: [ColorList.Part] = []
        for name in names where parts.isEmpty { parts = colors(name, in: attributes) }
        guard parts.count > 1 else { return (parts.first?.color ?? (isSymbol ? nil : Self.usualFill), nil) }
        let kind: ColorList.Kind =
            styles.contains("striped")
            ? .stripes : styles.contains("wedged") ? .wedges : styles.contains("radial") ? .radial : .linear
        let angle = try signedNumber(.gradientangle, in: attributes) ?? 0
        // A gradient has two colours.
        let list = ColorList(
            kind, parts: kind == .linear || kind == .radial ? Array(parts.prefix(2)) : parts,
            angle: kind == .linear ? angle - 360 * (angle / 360).rounded(.down) : 0)
        return (list.mean, list)
    }

    static func isFilled(_ styles: [String]) -> Bool {
        styles.contains { $0 == "filled" || $0 == "striped" || $0 == "wedged" || $0 == "radial" }
    }
}
