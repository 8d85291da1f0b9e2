import FlowModel

/// Settles each element's colours from a palette and what the document states.
struct ColorScheme {
    struct NodeColors {
        var fill: FlowColor
        var border: FlowColor
        /// Of the dots of ports, and of the solid parts of a shape.
        var dot: FlowColor
        var label: LabelColors
    }

    /// The depth of groups that a palette is taken to be made for.
    private static let usualNesting: Int = 3

    /// How much lighter than a fill that the author chose a group on it is.
    private static let panelStrength: Double = 0.45

    let palette: Palette
    /// Whether the look is the one for documentation.
    let isForPage: Bool
    let background: FlowColor
    /// The solid colour that the picture is taken to lie on, even if its background is transparent.
    let page: FlowColor
    /// The one that the palette was made for.
    let themePage: FlowColor
    /// That page, and the palette's own fills on it. Whoever chose the palette's lines saw them on these.
    let themeSurfaces: [FlowColor]

    init(_ palette: Palette, background stated: FlowColor?, isForPage: Bool = false) {
        self.palette = palette
        self.isForPage = isForPage
        background = (stated ?? palette.background).clamped
        themePage = palette.background.clamped.over(palette.text.isDark ? .white : .black)
        page = background.over(themePage)
        themeSurfaces = sequence(first: themePage) { palette.groupFill.clamped.over($0) }
            .prefix(Self.usualNesting + 1).flatMap { [$0, palette.nodeFill.clamped.over($0)] }
    }

    /// - Parameter behind: The solid colour that the node lies on.
    func colors(of look: NodeAppearance, isGroup: Bool, isSelected: Bool, behind: FlowColor) -> NodeColors {
        let style = look.style
        let tint = look.color?.clamped
        let themeBorder = isSelected ? palette.selection : isGroup ? palette.groupBorder : palette.nodeBorder
        let stated = style?.borderColor.map(visible) ?? tint.map { self.border(for: $0).faded(by: isGroup ? 0.55 : 1) }
        let dot = stated?.clamped ?? standingOut(palette.edge, from: [behind])
        let usual = look.exactShape.isSolid ? dot : usualFill(of: look, isGroup: isGroup, behind: behind)
        let fill = (style?.backgroundColor ?? usual).clamped
        let opacity = Self.usable(opacity: style?.opacity)
        let backdrop = fill.faded(by: opacity).over(behind)
        // A border also draws a shape's decorations, which lie on its fill. A stated fill shows a group by itself.
        let isFilledGroup = isGroup && style?.backgroundColor != nil
        let isOneInk = isForPage && look.exactShape.isSolid && !isSelected
        let border =
            stated?.clamped ?? (isOneInk ? dot : standingOut(themeBorder, from: [isFilledGroup ? behind : backdrop]))
        let label = LabelColors(
            stated: style?.textColor, usual: isGroup ? palette.secondaryText : palette.text,
            backdrop: backdrop,
            isBackdropStated: (style?.backgroundColor?.opacity ?? 0) >= 1,
            line: border, isLineStated: stated != nil, tint: tint, opacity: opacity)
        return NodeColors(
            fill: fill.faded(by: opacity), border: border.faded(by: opacity), dot: dot.faded(by: opacity), label: label)
    }

    /// A card shows its tint in its title bar, and any other node all over.
    private func usualFill(of look: NodeAppearance, isGroup: Bool, behind: FlowColor) -> FlowColor {
        let tint = look.color?.clamped
        guard !isGroup else { return tint?.faded(by: 0.09) ?? groupFill(on: behind) }
        guard look.exactShape.isFilled else { return .transparent }
        guard !look.hasTitleBar else { return palette.tableFill ?? palette.nodeFill }
        return tint?.faded(by: page.isDark ? 0.26 : 0.16).over(page) ?? palette.nodeFill
    }

    /// The theme's grey would only muddy a colour, so there a group is a panel that leans toward the page.
    private func groupFill(on behind: FlowColor) -> FlowColor {
        isForPage && !themeSurfaces.contains(behind) && behind.isDark == page.isDark
            && behind.contrast(with: page) > 1.1
            ? page.faded(by: Self.panelStrength) : palette.groupFill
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

    /// A tint, drawn toward the text's colour until it stands out from the page, as yellow would not on white.
    private func border(for tint: FlowColor) -> FlowColor {
        let shades = [0, 0.1, 0.2, 0.3, 0.4].lazy.map { palette.text.clamped.faded(by: $0).over(tint) }
        return (shades.first { $0.contrast(with: page) >= 2.2 } ?? palette.nodeBorder).faded(by: tint.opacity)
    }

    static func usable(opacity: Double?) -> Double { opacity.flatMap { $0.isNaN ? nil : $0.clamped(0, 1) } ?? 1 }
}
