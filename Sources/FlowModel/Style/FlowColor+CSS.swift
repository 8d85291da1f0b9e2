#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

extension FlowColor {
    /// Reads a CSS colour: a name, hex digits, `rgb()`, `hsl()`, `oklab()`, `oklch()`, or the fallback of a `var()`.
    ///
    /// What only a browser can resolve, such as `inherit` or `var(--x)`, gives nil.
    public init?(css: String) {
        var rest = css.trimmed.lowercased()[...]
        while rest.hasPrefix("var("), rest.hasSuffix(")"), let comma = rest.firstIndex(of: ",") {
            rest = rest[comma...].dropFirst().dropLast().drop(while: \.isWhitespace)
        }
        let text = rest.trimmed
        let color: FlowColor? =
            if text.hasPrefix("#") {
                Self.hexadecimal(text.dropFirst())
            } else if text.hasSuffix(")"), let open = text.firstIndex(of: "(") {
                Self.function(text[..<open], arguments: text[open...].dropFirst().dropLast())
            } else if text == "transparent" {
                .transparent
            } else {
                cssColorNames[text].map { FlowColor(hex: $0) }
            }
        guard let color else { return nil }
        self = color.clamped
    }

    private static func hexadecimal(_ digits: Substring) -> FlowColor? {
        guard digits.utf8.allSatisfy({ $0 >= UInt8(ascii: "0") }), let written = UInt32(digits, radix: 16) else {
            return nil
        }
        /// Each of four digits twice.
        var doubled: UInt32 { (0..<4).reduce(0) { $0 | (((written >> (4 * $1)) & 15) * 0x11) << (8 * $1) } }
        func withOpacity(_ value: UInt32) -> FlowColor {
            FlowColor(hex: value >> 8, opacity: Double(value & 255) / 255)
        }
        return switch digits.utf8.count {
        case 3: FlowColor(hex: doubled)
        case 4: withOpacity(doubled)
        case 6: FlowColor(hex: written)
        case 8: withOpacity(written)
        default: nil
        }
    }

    private static func function(_ name: Substring, arguments: Substring) -> FlowColor? {
        let parts = arguments.split { $0 == "," || $0 == "/" || $0.isWhitespace }
        func number(_ index: Int, full: Double) -> Double? {
            let part = parts[index]
            let digits = part.hasSuffix("%") ? part.dropLast() : part.hasSuffix("deg") ? part.dropLast(3) : part
            guard let value = Double(digits), value.isFinite else { return nil }
            return value / (part.hasSuffix("%") ? 100 : full)
        }
        guard (3...4).contains(parts.count), let opacity = parts.count == 4 ? number(3, full: 1) : 1 else { return nil }
        switch name {
        case "rgb", "rgba":
            guard let red = number(0, full: 255), let green = number(1, full: 255), let blue = number(2, full: 255)
            else { return nil }
            return FlowColor(red: red, green: green, blue: blue, opacity: opacity)
        case "hsl", "hsla":
            guard let hue = number(0, full: 360), let saturation = number(1, full: 100),
                let lightness = number(2, full: 100)?.clamped(0, 1)
            else { return nil }
            let reach = saturation.clamped(0, 1) * min(lightness, 1 - lightness)
            func component(_ phase: Double) -> Double {
                let twelfths = (phase + (hue - hue.rounded(.down)) * 12).truncatingRemainder(dividingBy: 12)
                return lightness - reach * min(twelfths - 3, 9 - twelfths).clamped(-1, 1)
            }
            return FlowColor(red: component(0), green: component(8), blue: component(4), opacity: opacity)
        case "oklab", "oklch":
            // A percentage of chroma is one of 0.4.
            func axis(_ index: Int) -> Double? { number(index, full: 0.4).map { $0 * 0.4 } }
            guard let lightness = number(0, full: 1), let first = axis(1) else { return nil }
            if name == "oklab" { return axis(2).map { FlowColor(oklab: (lightness, first, $0), opacity: opacity) } }
            return number(2, full: 360).map { turns in
                FlowColor(
                    oklab: (lightness, first * cos(2 * .pi * turns), first * sin(2 * .pi * turns)), opacity: opacity)
            }
        default:
            return nil
        }
    }

    /// The conversion to sRGB that CSS Color 4 defines.
    private init(oklab color: (lightness: Double, a: Double, b: Double), opacity: Double) {
        func cone(_ a: Double, _ b: Double) -> Double { pow(color.lightness + a * color.a + b * color.b, 3) }
        let cones = [cone(0.3963378, 0.2158038), cone(-0.1055613, -0.0638542), cone(-0.0894842, -1.2914855)]
        func component(_ weights: Double...) -> Double {
            let linear = zip(cones, weights).reduce(0) { $0 + $1.0 * $1.1 }
            return linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055
        }
        self.init(
            red: component(4.0767417, -3.3077116, 0.2309699), green: component(-1.2684380, 2.6097574, -0.3413194),
            blue: component(-0.0041961, -0.7034186, 1.7076147), opacity: opacity)
    }
}
