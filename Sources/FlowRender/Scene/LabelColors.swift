import FlowMarks
import FlowModel

/// What the parts of one label take their colours from.
struct LabelColors {
    /// The colour that the element states for its text.
    var stated: FlowColor?
    /// The theme's colour for such text.
    var usual: FlowColor
    /// The solid colour that the label lies on, and whether the document chose it.
    var backdrop: FlowColor
    var isBackdropStated: Bool = false
    /// The colour of borders that state none, and whether the document chose it.
    var line: FlowColor
    var isLineStated: Bool = false
    /// What title bars are tinted with.
    var tint: FlowColor?
    var opacity: Double = 1

    /// For text that runs from its backdrop on to another. Where no usual colour reads on both, a grey does best.
    func alsoLying(on other: FlowColor) -> LabelColors {
        let color = usual.clamped.readable(on: backdrop)
        guard stated == nil, color.readable(on: other) != color else { return self }
        let grays = (0...255).map { FlowColor(hex: $0 * 0x010101) }
        let both = [backdrop, other]
        var colors = self
        colors.stated = grays.max { $0.weakestContrast(on: both) < $1.weakestContrast(on: both) }
        colors.isBackdropStated = true
        return colors
    }
}

extension ColorScheme {
    /// A rule between cells is this much lighter than a border round them.
    private static let ruleStrength: Double = 0.6
    /// On a fill that the document chose, a rule is this much darker or lighter than the fill.
    private static let ruleShade: Double = 0.35
    /// How strongly a title bar shows its node's tint, or else the colour of its border.
    private static let tintedHeaderStrength: Double = 0.24
    private static let headerStrength: Double = 0.2

    /// A label with the colours of its panels and its text resolved. Nil if it shows nothing.
    ///
    /// - Parameters:
    ///   - placed: The label at its place.
    ///   - text: Its words.
    ///   - content: What was placed, unless that is plain text.
    ///   - frame: Its box, or nil for the box of its text.
    ///   - colors: What it takes its colours from.
    func label(
        _ placed: PlacedContent, text: String, content: FlowContent?, frame: FlowRect? = nil, colors: LabelColors
    ) -> SceneLabel? {
        guard let bounds = placed.bounds else { return nil }
        var placed = placed
        // What lies on each panel takes its colours from there.
        var onPanels: [LabelColors] = []
        for index in placed.panels.indices {
            onPanels.append(
                resolve(&placed.panels[index], on: placed.panels[index].parent.map { onPanels[$0] } ?? colors))
        }
        let color = textColor(colors)
        for index in placed.texts.indices {
            let own = placed.texts[index].panel.map { onPanels[$0] }
            placed.texts[index].color = own.map(textColor) ?? color
            placed.texts[index].backdrop = (own ?? colors).backdrop
            let lines = placed.texts[index].block.lines
            guard lines.contains(where: { !$0.paragraph.stretches.isEmpty }) else { continue }
            placed.texts[index].stretchColors = lines.map {
                $0.paragraph.stretches.map { textColor(of: $0.style, on: own ?? colors) }
            }
        }
        for index in placed.images.indices { placed.images[index].opacity = colors.opacity }
        return SceneLabel(
            text: text, content: content?.isPlain == true ? nil : content, frame: frame ?? bounds, color: color,
            backdrop: colors.backdrop, placed: placed)
    }

    private func resolve(_ panel: inout Panel, on outer: LabelColors) -> LabelColors {
        let header =
            outer.tint?.faded(by: Self.tintedHeaderStrength).over(page)
            ?? (palette.tableFill != nil && !outer.isBackdropStated
                ? palette.nodeFill : palette.nodeBorder.clamped.faded(by: Self.headerStrength))
        let stated = panel.box.fill?.clamped
        let fill = (stated ?? (panel.isHeader ? header : nil))?.faded(by: outer.opacity)
        let isRule = panel.box.sides.count < Position.allCases.count
        let line = panel.box.borderColor.map(visible) ?? (isRule ? rule(on: outer) : outer.line)
        panel.box.fill = fill
        panel.box.borderColor = line.faded(by: outer.opacity)
        var inner = outer
        inner.backdrop = fill?.over(outer.backdrop) ?? outer.backdrop
        if let stated, stated.opacity > 0 { inner.isBackdropStated = stated.opacity >= 1 }
        return inner
    }

    private func rule(on colors: LabelColors) -> FlowColor {
        guard colors.isBackdropStated, !colors.isLineStated else { return colors.line.faded(by: Self.ruleStrength) }
        return (colors.backdrop.isDark ? FlowColor.white : .black).faded(by: Self.ruleShade)
    }

    private func textColor(of style: FlowText.Style, on outer: LabelColors) -> FlowColor {
        var colors = outer
        if style.isMuted { colors.usual = palette.secondaryText }
        if style.href != nil, outer.stated == nil {
            colors.usual = palette.selection.clamped.readableShade(on: outer.backdrop)
        }
        colors.stated = style.color ?? outer.stated
        if let highlight = style.highlight?.clamped {
            colors.backdrop = highlight.over(outer.backdrop)
            colors.isBackdropStated = highlight.opacity >= 1 && style.color != nil
        }
        return textColor(colors)
    }

    private func textColor(_ colors: LabelColors) -> FlowColor {
        textColor(
            stated: colors.stated, isBackdropStated: colors.isBackdropStated, usual: colors.usual, on: colors.backdrop
        )
        .faded(by: colors.opacity)
    }
}
