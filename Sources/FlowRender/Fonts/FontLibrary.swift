import FlowLayout

/// Opens each font file once for the whole process. What it returns never depends on what was asked before.
enum FontLibrary {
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

    /// The installed font nearest to a family among those that have the character. This starts fontconfig.
    static func face(near family: String, isBold: Bool, isItalic: Bool = false, having scalar: Unicode.Scalar = "a")
        -> FontFace?
    {
        let file = system.withLock { system in
            if system == nil { system = SystemFonts() }
            return system?.file(
                for: SystemFonts.Query(family: family, isBold: isBold, isItalic: isItalic), having: scalar)
        }
        return file.flatMap(face)
    }
}
