import CCairo

/// The installed fonts, as fontconfig knows them.
///
/// Starting fontconfig can take longer than a whole drawing, so this is made only when the default font will not do.
/// Only one thread at a time may use it.
final class SystemFonts {
    struct Query: Hashable {
        var family: String
        var isBold: Bool
        var isItalic: Bool = false
        /// As fontconfig names it.
        var language: String = "en"
    }

    private let configuration: OpaquePointer? = SystemFonts.loadConfiguration()
    private var rankings: [Query: UnsafeMutablePointer<FcFontSet>] = [:]

    deinit {
        for ranking in rankings.values { FcFontSetDestroy(ranking) }
        if let configuration { FcConfigDestroy(configuration) }
    }

    /// For a small container, which may have fonts but no settings for fontconfig.
    private static let usualSettings: String = """
        <fontconfig><dir>/usr/share/fonts</dir><dir>/usr/local/share/fonts</dir><dir prefix="xdg">fonts</dir>
        <cachedir prefix="xdg">fontconfig</cachedir></fontconfig>
        """

    /// Fontconfig's own way would print an error where it has no settings.
    private static func loadConfiguration() -> OpaquePointer? {
        let configuration = FcConfigCreate()
        FcConfigParseAndLoad(configuration, nil, FcFalse)
        let folders = FcConfigGetFontDirs(configuration)
        defer { FcStrListDone(folders) }
        if FcStrListNext(folders) == nil { FcConfigParseAndLoadFromMemory(configuration, usualSettings, FcFalse) }
        FcConfigBuildFonts(configuration)
        return configuration
    }

    /// The font nearest to the query among those that have the character, and that `open` takes.
    func face(for query: Query, having scalar: Unicode.Scalar, open: (FontFile) -> FontFace?) -> FontFace? {
        for pattern in ranking(for: query) {
            var characters: OpaquePointer?
            var path: UnsafeMutablePointer<FcChar8>?
            var index: Int32 = 0
            guard FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch,
                FcCharSetHasChar(characters, scalar.value) != 0,
                FcPatternGetString(pattern, FC_FILE, 0, &path) == FcResultMatch, let path
            else { continue }
            FcPatternGetInteger(pattern, FC_INDEX, 0, &index)
            if let face = open(FontFile(path: String(cString: path), index: Int(index))) { return face }
        }
        return nil
    }

    private func ranking(for query: Query) -> UnsafeBufferPointer<OpaquePointer?> {
        if rankings[query] == nil, let pattern = FcPatternCreate() {
            defer { FcPatternDestroy(pattern) }
            FcPatternAddString(pattern, FC_FAMILY, query.family)
            FcPatternAddInteger(pattern, FC_WEIGHT, query.isBold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR)
            if query.isItalic { FcPatternAddInteger(pattern, FC_SLANT, FC_SLANT_ITALIC) }
            let language = query.family == "emoji" ? "und-zsye" : query.language
            // The locale must not choose the font, and fontconfig adds its language unless "und" is among the pattern's.
            FcPatternAddString(pattern, FC_LANG, "und")
            FcPatternAddString(pattern, FC_LANG, language)
            FcConfigSubstitute(configuration, pattern, FcMatchPattern)
            FcPatternDel(pattern, FC_LANG)
            FcPatternAddString(pattern, FC_LANG, language)
            FcDefaultSubstitute(pattern)
            var result = FcResultMatch
            rankings[query] = FcFontSort(configuration, pattern, FcTrue, nil, &result)
        }
        let set = rankings[query]?.pointee
        return UnsafeBufferPointer(start: set?.fonts, count: Int(set?.nfont ?? 0))
    }
}
