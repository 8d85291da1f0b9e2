import FlowModel

/// The look for documentation.
///
/// Lines have a contrast of about 6:1, and borders no less. Colour never says what a shape does not say too, so the
/// picture loses nothing in grey or to a colour-blind reader.
extension Theme {
    package static let pageLineWidth: Double = 1.25

    /// The theme with the page's palettes and lines in place of the editor's. What its user changed stays.
    ///
    /// - Parameter isQuiet: Whether nodes are grey, so that the author's own colours stand out.
    func forPage(isQuiet: Bool) -> Theme {
        func page(_ palette: Palette) -> Palette {
            switch palette {
            case .light: isQuiet ? .quietPage : .page
            case .dark: isQuiet ? .quietDarkPage : .darkPage
            default: palette
            }
        }
        var theme = self
        theme.colors = page(colors)
        theme.darkColors = darkColors.map(page)
        if edgeWidth == Theme.light.edgeWidth { theme.edgeWidth = Self.pageLineWidth }
        if borderWidth == Theme.light.borderWidth { theme.borderWidth = Self.pageLineWidth }
        return theme
    }
}

extension Palette {
    fileprivate static let page: Palette = Palette(
        background: .white, pattern: light.pattern, nodeFill: FlowColor(hex: 0xE0EAFB),
        nodeBorder: FlowColor(hex: 0x3F62A6), text: FlowColor(hex: 0x141C2B),
        groupFill: FlowColor(hex: 0x64748B, opacity: 0.055), groupBorder: FlowColor(hex: 0xBAC3D1),
        secondaryText: FlowColor(hex: 0x3D4859), edge: FlowColor(hex: 0x556175), selection: light.selection,
        tableFill: .white, colorsRoles: true)

    fileprivate static let darkPage: Palette = Palette(
        background: dark.background, pattern: dark.pattern, nodeFill: FlowColor(hex: 0x233757),
        nodeBorder: FlowColor(hex: 0x7FA3E3), text: FlowColor(hex: 0xEEF2F8),
        groupFill: dark.groupFill, groupBorder: FlowColor(hex: 0x465268),
        secondaryText: FlowColor(hex: 0xBFC8D7), edge: FlowColor(hex: 0x97A3B8), selection: dark.selection,
        tableFill: FlowColor(hex: 0x19212F), colorsRoles: true)

    fileprivate static let quietPage: Palette = page.quieted(fill: FlowColor(hex: 0xE8EDF5))
    fileprivate static let quietDarkPage: Palette = darkPage.quieted(fill: FlowColor(hex: 0x2B3547))

    private func quieted(fill: FlowColor) -> Palette {
        var palette = self
        palette.nodeFill = fill
        palette.nodeBorder = edge
        palette.colorsRoles = false
        return palette
    }
}
