import FlowModel

/// Settles each element's colours from a palette and what the document states.
struct ColorScheme {
    struct NodeColors {
        var fill: FlowColor
        var border: FlowColor
        var text: FlowColor
        /// The solid colour that shows inside the node.
        var backdrop: FlowColor
    }

    let palette: Palette
    let background: FlowColor
    /// The solid colour that the picture is taken to lie on, even if its background is transparent.
    let page: FlowColor

    init(_ palette: Palette, background stated: FlowColor?) {
        self.palette = palette
        background = (stated ?? palette.background).clamped
        page = background.over(palette.background.clamped.over(palette.text.isDark ? .white : .black))
    }

    /// - Parameter behind: The solid colour that the node lies on.
    func colors(of look: NodeAppearance, isGroup: Bool, isSelected: Bool, behind: FlowColor) -> NodeColors {
        let (style, tint) = (look.style, look.color?.clamped)
        let tintedFill = tint.map { isGroup ? $0.faded(by: 0.09) : $0.faded(by: page.isDark ? 0.26 : 0.16).over(page) }
        let fill = (style?.backgroundColor ?? tintedFill ?? (isGroup ? palette.groupFill : palette.nodeFill)).clamped
        let themeBorder = isSelected ? palette.selection : isGroup ? palette.groupBorder : palette.nodeBorder
        let border = style?.borderColor.map(visible) ?? tint.map { self.border(for: $0).faded(by: isGroup ? 0.55 : 1) }
        let opacity = Self.usable(opacity: style?.opacity)
        let backdrop = fill.faded(by: opacity).over(behind)
        let text = textColor(
            stated: style?.textColor, isBackdropStated: (style?.backgroundColor?.opacity ?? 0) >= 1,
            usual: isGroup ? palette.secondaryText : palette.text, on: backdrop)
        return NodeColors(
            fill: fill.faded(by: opacity), border: (border ?? themeBorder).clamped.faded(by: opacity),
            text: text.faded(by: opacity), backdrop: backdrop)
    }

    /// Only an author who chose both colours may have them hard to read.
    func textColor(stated: FlowColor?, isBackdropStated: Bool, usual: FlowColor, on backdrop: FlowColor) -> FlowColor {
        guard let stated = stated?.clamped else { return usual.clamped.readable(on: backdrop) }
        if isBackdropStated || stated.opacity == 0 { return stated }
        // A red keeps its meaning as a darker red, but a black or white that vanishes was meant for another page.
        let isGray = max(stated.red, stated.green, stated.blue) - min(stated.red, stated.green, stated.blue) < 0.1
        return isGray && stated.contrast(with: backdrop) < 2
            ? usual.clamped.readable(on: backdrop) : stated.readableShade(on: backdrop)
    }

    /// A stated colour of a line, unless it is a black that was meant for a white page and the page is dark.
    func visible(_ line: FlowColor) -> FlowColor {
        let line = line.clamped
        return page.isDark && line.contrast(with: page) < 1.6 ? palette.edge.faded(by: line.opacity) : line
    }

    /// A tint, drawn toward the text's colour until it stands out from the page, as yellow would not on white.
    private func border(for tint: FlowColor) -> FlowColor {
        let shades = [0, 0.1, 0.2, 0.3, 0.4].lazy.map { palette.text.clamped.faded(by: $0).over(tint) }
        return (shades.first { $0.contrast(with: page) >= 2.2 } ?? palette.nodeBorder).faded(by: tint.opacity)
    }

    static func usable(opacity: Double?) -> Double { opacity.flatMap { $0.isNaN ? nil : $0.clamped(0, 1) } ?? 1 }
}
