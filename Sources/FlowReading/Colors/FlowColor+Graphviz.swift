import FlowModel

extension FlowColor {
    /// Reads a colour in lower case: hex digits, "hue saturation value alpha", or a name or number of a scheme.
    package init?(graphviz text: String, scheme usualScheme: String? = nil) {
        let numbers = text.split { $0 == "," || $0 == " " }.map {
            Double($0).flatMap { $0.isFinite ? $0.clamped(0, 1) : nil }
        }
        if numbers.count >= 3, let hue = numbers[0], let saturation = numbers[1], let value = numbers[2] {
            func component(_ phase: Double) -> Double {
                let sixths = (phase + hue * 6).truncatingRemainder(dividingBy: 6)
                return value * (1 - saturation * min(sixths, 4 - sixths).clamped(0, 1))
            }
            self.init(
                red: component(5), green: component(3), blue: component(1),
                opacity: numbers.dropFirst(3).first.flatMap { $0 } ?? 1)
            return
        }
        let path = text.split(separator: "/")
        let name = String(path.last ?? "").filter { $0 != " " }
        let scheme = path.count > 1 ? path[0] : Substring(usualScheme ?? "")
        let named =
            scheme == "svg" ? nil : Int(name).flatMap { FlowColor(brewer: scheme, number: $0) } ?? Self.x11(name)
        guard let color = named ?? FlowColor(css: name) else { return nil }
        self = color
    }

    private static func x11(_ name: String) -> FlowColor? {
        if name == "none" || name == "invis" { return .transparent }
        if let hex = unlikeCSS[name] { return FlowColor(hex: hex) }
        let stem = String(name.prefix(while: \.isLetter))
        guard let number = Int(name.dropFirst(stem.count)) else { return nil }
        if stem == "gray" || stem == "grey" {
            return (0...100).contains(number) ? FlowColor(hex: UInt32((number * 255 + 50) / 100) * 0x010101) : nil
        }
        guard (1...4).contains(number), let hex = brightestShades[stem] else { return nil }
        let color = FlowColor(hex: hex)
        let share = [1, 0.932, 0.804, 0.548][number - 1]
        return FlowColor(red: color.red * share, green: color.green * share, blue: color.blue * share)
    }
}

/// The X11 names that CSS lacks, or gives to another colour.
private let unlikeCSS: [String: UInt32] = [
    "gray": 0xC0C0C0, "green": 0x00FF00, "grey": 0xC0C0C0, "maroon": 0xB03060, "purple": 0xA020F0,
    "lightgoldenrod": 0xEEDD82, "lightslateblue": 0x8470FF, "navyblue": 0x000080, "violetred": 0xD02090,
    "webgreen": 0x008000,
]

/// The first of the four numbered shades of an X11 colour. The others are fixed shares of it.
private let brightestShades: [String: UInt32] = [
    "antiquewhite": 0xFFEFDB, "aquamarine": 0x7FFFD4, "azure": 0xF0FFFF, "bisque": 0xFFE4C4,
    "blue": 0x0000FF, "brown": 0xFF4040, "burlywood": 0xFFD39B, "cadetblue": 0x98F5FF, "chartreuse": 0x7FFF00,
    "chocolate": 0xFF7F24, "coral": 0xFF7256, "cornsilk": 0xFFF8DC, "cyan": 0x00FFFF, "darkgoldenrod": 0xFFB90F,
    "darkolivegreen": 0xCAFF70, "darkorange": 0xFF7F00, "darkorchid": 0xBF3EFF, "darkseagreen": 0xC1FFC1,
    "darkslategray": 0x97FFFF, "deeppink": 0xFF1493, "deepskyblue": 0x00BFFF, "dodgerblue": 0x1E90FF,
    "firebrick": 0xFF3030, "gold": 0xFFD700, "goldenrod": 0xFFC125, "green": 0x00FF00, "honeydew": 0xF0FFF0,
    "hotpink": 0xFF6EB4, "indianred": 0xFF6A6A, "ivory": 0xFFFFF0, "khaki": 0xFFF68F, "lavenderblush": 0xFFF0F5,
    "lemonchiffon": 0xFFFACD, "lightblue": 0xBFEFFF, "lightcyan": 0xE0FFFF, "lightpink": 0xFFAEB9,
    "lightsalmon": 0xFFA07A, "lightskyblue": 0xB0E2FF, "lightsteelblue": 0xCAE1FF, "lightyellow": 0xFFFFE0,
    "magenta": 0xFF00FF, "maroon": 0xFF34B3, "mediumorchid": 0xE066FF, "mediumpurple": 0xAB82FF,
    "mistyrose": 0xFFE4E1, "navajowhite": 0xFFDEAD, "olivedrab": 0xC0FF3E, "orange": 0xFFA500, "orangered": 0xFF4500,
    "orchid": 0xFF83FA, "palegreen": 0x9AFF9A, "paleturquoise": 0xBBFFFF, "palevioletred": 0xFF82AB,
    "peachpuff": 0xFFDAB9, "pink": 0xFFB5C5, "plum": 0xFFBBFF, "purple": 0x9B30FF, "red": 0xFF0000,
    "rosybrown": 0xFFC1C1, "royalblue": 0x4876FF, "salmon": 0xFF8C69, "seagreen": 0x54FF9F, "seashell": 0xFFF5EE,
    "sienna": 0xFF8247, "skyblue": 0x87CEFF, "slateblue": 0x836FFF, "slategray": 0xC6E2FF, "snow": 0xFFFAFA,
    "springgreen": 0x00FF7F, "steelblue": 0x63B8FF, "tan": 0xFFA54F, "thistle": 0xFFE1FF, "tomato": 0xFF6347,
    "turquoise": 0x00F5FF, "wheat": 0xFFE7BA, "yellow": 0xFFFF00, "lightgoldenrod": 0xFFEC8B, "violetred": 0xFF3E96,
]
