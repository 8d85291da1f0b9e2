import FlowModel

/// The CSS of a web SVG.
///
/// A class is named after the one thing that it does, so diagrams that share a page can share classes too.
struct WebStyleSheet {
    /// How sites mark the reader's choice: Material, then Furo and Docusaurus, Bootstrap, and mdBook.
    private static let darkMarks: String =
        "[data-md-color-scheme=slate],[data-theme=dark],[data-bs-theme=dark],html.coal,html.navy,html.ayu,html.dark"
    private static let lightMarks: String =
        "[data-md-color-scheme=default],[data-theme=light],[data-bs-theme=light],html.light,html.rust"
    /// The variables in which Material, Furo and mdBook keep their page's colour.
    private static let pageVariables: [String] = ["--md-default-bg-color", "--color-background-primary", "--bg"]
    /// Docusaurus leaves a light page transparent, so its variable serves only a dark one.
    private static let darkPageVariables: [String] = pageVariables + ["--ifm-background-color", "--bs-body-bg"]
    /// What groups darken a light page with, and about what they lighten a dark one with.
    private static let groupInk: FlowColor = FlowColor(hex: 0x7C8BA1)

    /// The theme's light and dark page, if the SVG goes into a site whose own page and switch it follows.
    let sitePages: (light: FlowColor, dark: FlowColor?)?
    private var darkRules: Set<String> = []
    private var motionRules: Set<String> = []
    private var plateRules: Set<String> = []

    init(sitePages: (light: FlowColor, dark: FlowColor?)?) { self.sitePages = sitePages }

    /// The class that changes a fill or a stroke to another colour on a dark page.
    mutating func darkClass(_ property: String, _ color: FlowColor) -> String {
        let name = "fp-dark-\(property)-\(color.hexText.dropFirst())"
        darkRules.insert(".\(name){\(property):\(color.solidHexText);\(property)-opacity:\(color.opacityText)}")
        return name
    }

    /// The class that gives the plate behind a label the site's own colour. Nil if the plate has a colour of its own.
    mutating func plateClass(for plate: FlowColor) -> String? {
        guard let page = sitePages?.light, sitePages?.dark != nil, plate.opacity == 1 else { return nil }
        let share = ((page.red - plate.red) / (page.red - Self.groupInk.red)).clamped(0, 1)
        let mixed = page.blended(with: Self.groupInk, share: share)
        guard share < 0.3, abs(mixed.green - plate.green) + abs(mixed.blue - plate.blue) < 0.02 else { return nil }
        let percent = Int((share * 100).rounded())
        let fill =
            percent == 0 ? "var(--fp-page)" : "color-mix(in srgb,var(--fp-page),\(Self.groupInk.hexText) \(percent)%)"
        plateRules.insert(".fp-plate-\(percent){fill:\(fill)}")
        return "fp-plate-\(percent)"
    }

    /// The class that moves dashes along by one period, for ever.
    mutating func motionClass(dash: [Double]) -> String {
        let period = dash.reduce(0, +) * (dash.count.isMultiple(of: 2) ? 1 : 2)
        let name = "fp-move-" + (period * 100).rounded().shortText
        let distance = period.roundedToHundredths.shortText
        let seconds = (period / 24).roundedToHundredths.shortText
        motionRules.insert(
            "@keyframes \(name){to{stroke-dashoffset:-\(distance)px}}.\(name){animation:\(name) \(seconds)s linear infinite}"
        )
        return name
    }

    var element: String {
        let css = colorRules + Self.media("prefers-reduced-motion:no-preference", motionRules.sorted())
        return css.isEmpty ? "" : "<style>\n\(css)</style>\n"
    }

    /// On a site, its switch decides, and the system only where it has none or is set to follow that.
    private var colorRules: String {
        guard let light = sitePages?.light, let dark = sitePages?.dark else {
            return Self.media("prefers-color-scheme:dark", darkRules.sorted())
        }
        func page(_ variables: [String], or color: FlowColor) -> String {
            ".flowpress{--fp-page:\(variables.reversed().reduce(color.solidHexText) { "var(\($1),\($0))" })}"
        }
        let rules = darkRules.sorted() + [page(Self.darkPageVariables, or: dark)]
        let bySwitch = rules.map { ":is(\(Self.darkMarks)) " + $0 }
        let bySystem = rules.map { ":not(:is(\(Self.lightMarks)) *)" + $0 }
        return ([page(Self.pageVariables, or: light)] + plateRules.sorted() + bySwitch).joined(separator: "\n") + "\n"
            + Self.media("prefers-color-scheme:dark", bySystem)
    }

    private static func media(_ condition: String, _ rules: [String]) -> String {
        rules.isEmpty ? "" : "@media (\(condition)){\n\(rules.joined(separator: "\n"))\n}\n"
    }
}

extension FlowColor {
    /// Some SVG viewers do not read hex digits for opacity.
    var solidHexText: String { FlowColor(red: red, green: green, blue: blue).hexText }
    var opacityText: String { opacity.roundedToHundredths.shortText }
}
