import FlowModel

/// A colour of a chart, named by its job, so that each theme can give it a value.
indirect enum Ink: Sendable {
    case text, mutedText, axis, grid, page
    /// What sets a stripe of the page apart.
    case band
    /// The colour of a series that states none.
    case series(Int)
    case stated(FlowColor)
    /// A colour thinned with that of the page.
    case wash(Ink, strength: Double)
    /// The colour of text, or black or white if that would not show on another.
    case standingOut(from: Ink)

    static let lightStrength: Double = 0.14
    static let mediumStrength: Double = 0.34

    static func hue(_ hue: SeriesHue) -> Ink { .series(hue.rawValue) }

    var light: Ink { .wash(self, strength: Self.lightStrength) }
    var medium: Ink { .wash(self, strength: Self.mediumStrength) }
}

extension ColorScheme {
    private static let gridStrength: Double = 0.13
    private static let bandStrength: Double = 0.055
    /// On a dark page a series leans this far to white, and a wash is this much stronger.
    private static let darkLift: Double = 0.14
    private static let darkWash: Double = 1.4
    private static let leastAxisContrast: Double = 2

    func color(of ink: Ink) -> FlowColor {
        switch ink {
        case .text: palette.text.clamped.readable(on: page)
        case .mutedText: palette.secondaryText.clamped.readable(on: page)
        case .axis:
            palette.edge.clamped.over(page).contrast(with: page) < Self.leastAxisContrast
                ? color(of: .mutedText) : palette.edge.clamped
        case .grid: color(of: .mutedText).faded(by: Self.gridStrength)
        case .page: page
        case .band: color(of: .mutedText).faded(by: Self.bandStrength)
        case .series(let number): FlowColor.series(number).blended(with: .white, share: page.isDark ? Self.darkLift : 0)
        case .stated(let color): color.clamped
        case .wash(let ink, let strength):
            color(of: ink).faded(by: min(1, strength * (page.isDark ? Self.darkWash : 1))).over(page)
        case .standingOut(let ink): palette.text.clamped.readable(on: color(of: ink).over(page))
        }
    }
}
