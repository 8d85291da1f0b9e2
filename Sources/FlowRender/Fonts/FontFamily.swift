import FlowMarks
import FlowModel

/// The font that labels are set in.
struct FontFamily: Sendable {
    private static let appleArial: String = "/System/Library/Fonts/Supplemental/Arial.ttf"

    /// Where the other weights and slants of a regular face are.
    private enum Companions {
        /// In files whose names differ from the regular one's in the suffix between these two parts.
        case files(stem: String, ending: String)
        case liberation
        case system
        case none
    }

    let regular: FontFace
    let name: String
    /// Says so if this is not the font that was wanted.
    private(set) var warning: Diagnostic?
    private let companions: Companions

    private init(_ regular: FontFace, companions: Companions) {
        self.regular = regular
        name = regular.familyName
        self.companions = companions
    }

    /// Finds a font by its family or its file's path, or the default font for nil.
    init(named wanted: String?) throws {
        guard let wanted else {
            self = try Self.standard()
            return
        }
        if wanted.contains("/") || [".ttf", ".otf", ".ttc"].contains(where: wanted.lowercased().hasSuffix) {
            guard let face = FontLibrary.face(FontFile(path: wanted)) else {
                throw FlowError(.io, "cannot read \(wanted.quoted) as a TrueType or OpenType font")
            }
            let stem = String(wanted.dropLast("Regular.ttf".count))
            let hasCompanion = wanted.dropLast(4).hasSuffix("Regular")
            self.init(face, companions: hasCompanion ? .files(stem: stem, ending: String(wanted.suffix(4))) : .none)
            return
        }
        self.init(try Self.installed(near: wanted), companions: .system)
        if ![name.lowercased(), "serif", "sans-serif", "monospace"].contains(wanted.lowercased()) {
            warning = Diagnostic(.warning, "the font \(wanted.quoted) is not installed; using \(name.quoted)")
        }
    }

    /// A family without slanted faces borrows Liberation's, so that the slant is not lost.
    func face(for font: FontChoice) -> FontFace {
        guard font != FontChoice() else { return regular }
        let own = font.kind == .sans ? companion(for: font) : nil
        guard font.kind == .sans, !font.isItalic || own?.isSlanted == true else {
            return Self.liberation(font) ?? regular
        }
        return own ?? regular
    }

    private func companion(for font: FontChoice) -> FontFace? {
        switch companions {
        case .files(let stem, let ending): FontLibrary.face(FontFile(path: stem + font.fileSuffix + ending))
        case .liberation: Self.liberation(font)
        case .system: FontLibrary.face(near: name, isBold: font.isBold, isItalic: font.isItalic)
        case .none: nil
        }
    }

    private static func liberation(_ font: FontChoice) -> FontFace? {
        Liberation.face(font)
            ?? FontLibrary.face(near: font.kind.equalFamilies[0], isBold: font.isBold, isItalic: font.isItalic)
    }

    private static func standard() throws -> FontFamily {
        if let face = Liberation.face(FontChoice()) { return FontFamily(face, companions: .liberation) }
        if let face = FontLibrary.face(FontFile(path: appleArial)) { return FontFamily(face, companions: .system) }
        // Fontconfig knows Arimo and Arial as this family's substitutes.
        var family = FontFamily(try installed(near: FontKind.sans.equalFamilies[0]), companions: .system)
        if !FontKind.sans.equalFamilies.contains(family.name) {
            family.warning = Diagnostic(
                .warning, "Liberation Sans is not installed, so labels use \(family.name.quoted); \(advice)")
        }
        return family
    }

    private static let advice: String = "install fonts-liberation2 (apt) or font-liberation (Homebrew)"

    private static func installed(near family: String) throws -> FontFace {
        guard let face = FontLibrary.face(near: family, isBold: false) else {
            throw FlowError(.io, "no usable font is installed; \(advice)")
        }
        return face
    }
}
