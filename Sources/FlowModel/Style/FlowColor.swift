/// An sRGB colour whose components run from 0 to 1.
public struct FlowColor: Hashable, Sendable, Codable {
    /// The red component.
    public var red: Double
    /// The green component.
    public var green: Double
    /// The blue component.
    public var blue: Double
    /// 0 is invisible, 1 is solid.
    public var opacity: Double

    /// Solid white.
    public static var white: FlowColor { FlowColor(hex: 0xFFFFFF) }
    /// Solid black.
    public static var black: FlowColor { FlowColor(hex: 0x000000) }
    /// No colour at all.
    public static var transparent: FlowColor { FlowColor(hex: 0x000000, opacity: 0) }

    /// Creates a colour.
    public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
        self.red = red
        self.green = green
        self.blue = blue
        self.opacity = opacity
    }

    /// Creates a colour from `0xRRGGBB`.
    public init(hex: UInt32, opacity: Double = 1) {
        self.init(
            red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255,
            opacity: opacity)
    }

    /// The colour as `#rrggbb`, or `#rrggbbaa` if it is not solid.
    public var hexText: String {
        let color = clamped
        func byte(_ component: Double) -> UInt64 { UInt64((component * 255).rounded()) }
        let rgb = byte(color.red) << 16 | byte(color.green) << 8 | byte(color.blue)
        let (digits, count) = color.opacity < 1 ? (rgb << 8 | byte(color.opacity), 8) : (rgb, 6)
        return String(unsafeUninitializedCapacity: count + 1) { text in
            text[0] = UInt8(ascii: "#")
            for place in 1...count {
                let digit = UInt8(digits >> UInt64(4 * (count - place)) & 15)
                text[place] = digit < 10 ? UInt8(ascii: "0") + digit : UInt8(ascii: "a") + digit - 10
            }
            return count + 1
        }
    }

    /// The colour that its ``hexText`` stands for.
    var asStored: FlowColor {
        let color = clamped
        func rounded(_ component: Double) -> Double { (component * 255).rounded() / 255 }
        return FlowColor(
            red: rounded(color.red), green: rounded(color.green), blue: rounded(color.blue),
            opacity: rounded(color.opacity))
    }

    /// The tint of a note in any diagram.
    package static var note: FlowColor { FlowColor(hex: 0xEAB308) }

    /// The colour that lies a share of the way to another.
    package func blended(with other: FlowColor, share: Double) -> FlowColor {
        func part(_ component: (FlowColor) -> Double) -> Double {
            component(self) + (component(other) - component(self)) * share
        }
        return FlowColor(red: part(\.red), green: part(\.green), blue: part(\.blue), opacity: part(\.opacity))
    }

    /// The colour with every component from 0 to 1.
    package var clamped: FlowColor {
        func unit(_ value: Double) -> Double { value.isNaN ? 0 : value.clamped(0, 1) }
        return FlowColor(red: unit(red), green: unit(green), blue: unit(blue), opacity: unit(opacity))
    }
}
