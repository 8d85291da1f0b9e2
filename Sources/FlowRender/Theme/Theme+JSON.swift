import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension Theme {
    /// Reads a theme file.
    ///
    ///     {"base": "dark", "nodeFill": "#20304a", "cornerRadius": 2}
    ///
    /// `base` is `light`, `dark` or `auto`. The other keys are the names of ``Palette``'s colours and of this type's
    /// sizes, and `dark` holds colours for ``darkColors``.
    ///
    /// - Throws: `FlowError` with the line and column of an unknown key or a wrong value.
    public init(json: Data) throws {
        let root = try JSONTree(parsing: SourceText(decoding: Array(json)).mended()).root
        guard root.kind == .object else { throw root.mismatch("an object") }
        self = .light
        if let base = root["base"], base.kind != .null {
            guard let theme = base.string.flatMap({ Theme(name: $0.trimmed.lowercased()) }) else {
                throw base.mismatch("light, dark or auto")
            }
            self = theme
        }
        for (key, value) in root.members where value.kind != .null {
            switch key.string {
            case "base", "$schema": continue
            case "fontSize": fontSize = try Self.length(value, from: 1)
            case "cornerRadius": cornerRadius = try Self.length(value, from: 0)
            case "borderWidth": borderWidth = try Self.length(value, from: 0)
            case "edgeWidth": edgeWidth = try Self.length(value, from: 0)
            case "dark":
                guard value.kind == .object else { throw value.mismatch("an object of colours") }
                var palette = darkColors ?? .dark
                for member in value.members where member.value.kind != .null {
                    try palette.read(member.key, member.value)
                }
                darkColors = palette
            default: try colors.read(key, value)
            }
        }
    }

    /// One of the built-in themes.
    package init?(name: String) {
        switch name {
        case "light": self = .light
        case "dark": self = .dark
        case "auto": self = .auto
        default: return nil
        }
    }

    private static func length(_ value: JSONNode, from least: Double) throws -> Double {
        let written = value.string?.trimmed.lowercased()
        guard let number = value.number ?? written.flatMap({ Double($0.hasSuffix("px") ? $0.dropLast(2) : $0[...]) }),
            (least...1000).contains(number)
        else {
            throw value.mismatch("a number from \(least.shortText) to 1000")
        }
        return number
    }
}

extension Palette {
    fileprivate mutating func read(_ key: JSONNode, _ value: JSONNode) throws {
        let fields: KeyValuePairs<String, WritableKeyPath<Palette, FlowColor>> = [
            "background": \.background, "pattern": \.pattern, "nodeFill": \.nodeFill, "nodeBorder": \.nodeBorder,
            "text": \.text, "groupFill": \.groupFill, "groupBorder": \.groupBorder, "secondaryText": \.secondaryText,
            "edge": \.edge, "selection": \.selection,
        ]
        guard let field = fields.first(where: { key.equals($0.key) })?.value else {
            throw value.error("a theme has no such key; its colours are \(fields.map(\.key).joined(separator: ", "))")
        }
        guard let color = value.string.flatMap(FlowColor.init(css:)) ?? (try? value.decode(FlowColor.self)) else {
            throw value.mismatch("a CSS colour")
        }
        self[keyPath: field] = color
    }
}
