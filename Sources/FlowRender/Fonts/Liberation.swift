import FlowMarks
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Finds the faces of the default fonts without starting fontconfig.
enum Liberation {
    /// Where packages put them, best first. Homebrew's are in the user's own library.
    static func folders(home: String?) -> [String] {
        [
            "/usr/share/fonts/truetype/liberation2", "/usr/share/fonts/truetype/liberation",
            "/usr/share/fonts/liberation-sans", "/usr/share/fonts/liberation",
        ] + (home.map { [$0 + "/Library/Fonts"] } ?? []) + ["/Library/Fonts"]
    }

    private static let usualFolders: [String] = folders(home: ProcessInfo.processInfo.environment["HOME"])

    /// The face inside the program, or else the one in a usual folder.
    static func face(_ font: FontChoice) -> FontFace? {
        embedded(font)
            ?? usualFolders.lazy.compactMap { FontLibrary.face(FontFile(path: $0 + "/" + fileName(of: font))) }.first
    }

    /// Nil in any program but the static one.
    static func embedded(_ font: FontChoice) -> FontFace? {
        let file = FontFile(path: fileName(of: font), isEmbedded: true)
        return file.embeddedBytes == nil ? nil : FontLibrary.face(file)
    }

    /// The kind that a family's name asks for, if it is Liberation's or one that has the same widths.
    static func kind(standingInFor family: String) -> FontKind? {
        FontKind.allCases.first { $0.equalFamilies.contains { $0.lowercased() == family.lowercased() } }
    }

    private static func fileName(of font: FontChoice) -> String {
        "Liberation\(font.kind.liberationName)-\(font.fileSuffix).ttf"
    }
}
