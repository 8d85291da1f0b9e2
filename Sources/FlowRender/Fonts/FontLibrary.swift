import FlowMarks
import FlowModel

/// Opens each font file once for the whole process. What it returns never depends on what was asked before.
enum FontLibrary {
    private static let notoStem: String = "/usr/share/fonts/opentype/noto/NotoSansCJK-"
    private static let faces: Locked<[FontFace]> = Locked([])
    private static let system: Locked<SystemFonts?> = Locked(nil)

    static func face(_ file: FontFile) -> FontFace? {
        faces.withLock { faces in
            if let known = faces.first(where: { $0.file == file }) { return known }
            guard let face = FontFace(file) else { return nil }
            faces.append(face)
            return face
        }
    }

    /// The installed font nearest to a family among those that can draw the character. This starts fontconfig.
    static func face(
        near family: String, isBold: Bool, isItalic: Bool = false, language: HanLanguage? = nil,
        having scalar: Unicode.Scalar = "a"
    ) -> FontFace? {
        func embedded(_ kind: FontKind) -> FontFace? {
            Liberation.embedded(FontChoice(kind: kind, isBold: isBold, isItalic: isItalic)).flatMap {
                $0.has(scalar) ? $0 : nil
            }
        }
        let query = SystemFonts.Query(
            family: family, isBold: isBold, isItalic: isItalic, language: language?.fontconfigName ?? "en")
        let installed = system.withLock { system in
            if system == nil { system = SystemFonts() }
            return system?.face(for: query, having: scalar) { face($0).flatMap { $0.canDraw(scalar) ? $0 : nil } }
        }
        // Fontconfig does not know the fonts inside the program, so they are ranked here as it would rank them.
        if installed?.familyName.lowercased() != family.lowercased(),
            let equal = Liberation.kind(standingInFor: family).flatMap(embedded)
        {
            return equal
        }
        let asked = FontKind.allCases.filter { $0.genericFamily == family.lowercased() }
        return installed ?? (asked + FontKind.allCases).lazy.compactMap(embedded).first
    }

    /// The font for a character that the chosen family lacks.
    static func substitute(for scalar: Unicode.Scalar, isBold: Bool, language: HanLanguage) -> FontFace? {
        let need = Need(scalar: scalar, isBold: isBold, language: language)
        if let known = substitutes.withLock({ $0[need] }) { return known }
        let found = findSubstitute(for: scalar, isBold: isBold, language: language)
        substitutes.withLock { $0[need] = .some(found) }
        return found
    }

    private struct Need: Hashable {
        let scalar: Unicode.Scalar
        let isBold: Bool
        let language: HanLanguage
    }

    private static let substitutes: Locked<[Need: FontFace?]> = Locked([:])

    private static func findSubstitute(for scalar: Unicode.Scalar, isBold: Bool, language: HanLanguage) -> FontFace? {
        guard scalar.isEastAsian else { return face(near: "sans-serif", isBold: isBold, having: scalar) }
        // Where Noto is at its usual place, that spares the start of fontconfig.
        let noto = face(FontFile(path: "\(notoStem)\(isBold ? "Bold" : "Regular").ttc", index: language.indexInNoto))
        if let noto, noto.has(scalar) { return noto }
        return face(near: "sans-serif", isBold: isBold, language: language, having: scalar)
    }
}
