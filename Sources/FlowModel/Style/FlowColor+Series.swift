/// The first colours of a chart's series, in order.
package enum SeriesHue: Int, Sendable {
    case blue, orange, green, red, purple, teal, yellow, pink, brown, grey
}

extension FlowColor {
    /// Neighbours differ in lightness as well as in hue, so that they part in grey too.
    private static let seriesHues: [FlowColor] = [
        0x3569CC, 0xEE9330, 0x1E8455, 0xE2626B, 0x7B54C4, 0x38B6C6, 0xDDB92E, 0xBE4C92, 0x93714F, 0x8C97A8,
    ].map { FlowColor(hex: $0) }
    /// How far the second and the third round of hues lean to white and to black.
    private static let seriesShades: [(toward: FlowColor, share: Double)] = [
        (.white, 0), (.white, 0.5), (.black, 0.35),
    ]

    package static func hue(_ hue: SeriesHue) -> FlowColor { series(hue.rawValue) }

    /// The colour of a chart's series, slice or branch with some number. The first thirty all differ.
    package static func series(_ number: Int) -> FlowColor {
        let shade = seriesShades[number / seriesHues.count % seriesShades.count]
        return seriesHues[number % seriesHues.count].blended(with: shade.toward, share: shade.share)
    }
}
