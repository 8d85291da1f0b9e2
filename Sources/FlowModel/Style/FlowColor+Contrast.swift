#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

extension FlowColor {
    /// The contrast that WCAG asks of text.
    package static let readableContrast: Double = 4.5

    /// The WCAG contrast ratio of two solid colours, from 1 to 21.
    package func contrast(with other: FlowColor) -> Double {
        let first = luminance + 0.05
        let second = other.luminance + 0.05
        return max(first, second) / min(first, second)
    }

    /// The solid colour that shows where this one is painted over a solid one.
    package func over(_ backdrop: FlowColor) -> FlowColor {
        func mix(_ top: Double, _ bottom: Double) -> Double { top * opacity + bottom * (1 - opacity) }
        return FlowColor(red: mix(red, backdrop.red), green: mix(green, backdrop.green), blue: mix(blue, backdrop.blue))
    }

    /// Whether white reads better on it than black does.
    package var isDark: Bool { luminance < 0.179 }

    package func faded(by factor: Double) -> FlowColor {
        FlowColor(red: red, green: green, blue: blue, opacity: opacity * factor)
    }

    /// The contrast of this colour on the solid backdrop that it stands out from least.
    package func weakestContrast(on backdrops: [FlowColor]) -> Double {
        backdrops.reduce(.infinity) { min($0, over($1).contrast(with: $1)) }
    }

    /// This colour if text in it can be read on the backdrop, and otherwise black or white.
    package func readable(on backdrop: FlowColor) -> FlowColor {
        over(backdrop).contrast(with: backdrop) >= Self.readableContrast ? self : backdrop.isDark ? .white : .black
    }

    /// The nearest darker or lighter shade in which text can be read on the backdrop.
    package func readableShade(on backdrop: FlowColor) -> FlowColor {
        guard readable(on: backdrop) != self else { return self }
        let extreme: FlowColor = backdrop.isDark ? .white : .black
        let shades = (1...20).lazy.map { extreme.faded(by: Double($0) / 20).over(self) }
        // The margin covers rounding to eight bits.
        return shades.first { $0.contrast(with: backdrop) >= Self.readableContrast + 0.05 } ?? extreme
    }

    private var luminance: Double {
        func linear(_ value: Double) -> Double { value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4) }
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }
}
