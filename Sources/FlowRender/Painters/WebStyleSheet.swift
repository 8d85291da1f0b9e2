import FlowModel

/// The CSS of a web SVG.
///
/// A class is named after the one thing that it does, so diagrams that share a page can share classes too.
struct WebStyleSheet {
    private var darkRules: Set<String> = []
    private var motionRules: Set<String> = []

    /// The class that changes a fill or a stroke to another colour on a dark page.
    mutating func darkClass(_ property: String, _ color: FlowColor) -> String {
        let name = "fp-dark-\(property)-\(color.hexText.dropFirst())"
        darkRules.insert(".\(name){\(property):\(color.solidHexText);\(property)-opacity:\(color.opacityText)}")
        return name
    }

    /// The class that moves dashes along by one period, for ever.
    mutating func motionClass(dash: [Double]) -> String {
        let period = dash.reduce(0, +) * (dash.count.isMultiple(of: 2) ? 1 : 2)
        let name = "fp-move-" + (period * 100).rounded().shortText
        let (distance, seconds) = (period.roundedToHundredths.shortText, (period / 24).roundedToHundredths.shortText)
        motionRules.insert(
            "@keyframes \(name){to{stroke-dashoffset:-\(distance)px}}.\(name){animation:\(name) \(seconds)s linear infinite}"
        )
        return name
    }

    var element: String {
        func media(_ condition: String, _ rules: Set<String>) -> String {
            rules.isEmpty ? "" : "@media (\(condition)){\n\(rules.sorted().joined(separator: "\n"))\n}\n"
        }
        let css =
            media("prefers-color-scheme:dark", darkRules) + media("prefers-reduced-motion:no-preference", motionRules)
        return css.isEmpty ? "" : "<style>\n\(css)</style>\n"
    }
}

extension FlowColor {
    /// Some SVG viewers do not read hex digits for opacity.
    var solidHexText: String { String(hexText.prefix(7)) }
    var opacityText: String { opacity.roundedToHundredths.shortText }
}
