import FlowModel

/// The font that labels are set in.
struct FontFamily: Sendable {
    /// Families with Arial's widths, so that a label fits its box in any viewer.
    static let metricCompatibleNames: [String] = ["Liberation Sans", "Arial", "Arimo", "Helvetica"]

    /// Where packages put them, best first: a regular face's path, and its bold companion's.
    private static let usualFiles: [(regular: String, bold: String)] =
        [
            "/usr/share/fonts/truetype/liberation2", "/usr/share/fonts/truetype/liberation",
            "/usr/share/fonts/liberation-sans", "/usr/share/fonts/liberation", "/Library/Fonts",
        ].map { ($0 + "/LiberationSans-Regular.ttf", $0 + "/LiberationSans-Bold.ttf") } + [
            ("/System/Library/Fonts/Supplemental/Arial.ttf", "/System/Library/Fonts/Supplemental/Arial Bold.ttf")
        ]

    private enum BoldSource {
        case file(String)
        case system
    }

    let regular: FontFace
    let name: String
    /// Says so if this is not the font that was wanted.
    private(set) var warning: Diagnostic?
    private let boldSource: BoldSource

    private init(_ regular: FontFace, bold: BoldSource) {
        self.regular = regular
        name = regular.familyName
        boldSource = bold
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
            let stem = wanted.dropLast("Regular.ttf".count)
            let hasCompanion = wanted.dropLast(4).hasSuffix("Regular")
            self.init(face, bold: .file(hasCompanion ? "\(stem)Bold\(wanted.suffix(4))" : wanted))
            return
        }
        self.init(try Self.installed(near: wanted), bold: .system)
        if ![name.lowercased(), "serif", "sans-serif", "monospace"].contains(wanted.lowercased()) {
            warning = Diagnostic(.warning, "the font \(wanted.quoted) is not installed; using \(name.quoted)")
        }
    }

    var bold: FontFace {
        switch boldSource {
        case .file(let path): FontLibrary.face(FontFile(path: path)) ?? regular
        case .system: FontLibrary.face(near: name, isBold: true) ?? regular
        }
    }

    private static func standard() throws -> FontFamily {
        for paths in usualFiles {
            if let face = FontLibrary.face(FontFile(path: paths.regular)) {
                return FontFamily(face, bold: .file(paths.bold))
            }
        }
        // Fontconfig knows Arimo and Arial as this family's substitutes.
        var family = FontFamily(try installed(near: metricCompatibleNames[0]), bold: .system)
        if !metricCompatibleNames.contains(family.name) {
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
