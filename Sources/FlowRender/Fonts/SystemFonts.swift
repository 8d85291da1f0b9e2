import CCairo

/// The installed fonts, as fontconfig knows them.
///
/// Starting fontconfig can take longer than a whole drawing, so this is made only when the default font will not do.
/// Only one thread at a time may use it.
final class SystemFonts {
    struct Query: Hashable {
        var family: String
        var isBold: Bool
        var isItalic: Bool
    }

    private let configuration: OpaquePointer? = FcInitLoadConfigAndFonts()
    private var rankings: [Query: UnsafeMutablePointer<FcFontSet>] = [:]

    deinit {
        for ranking in rankings.values { FcFontSetDestroy(ranking) }
        if let configuration { FcConfigDestroy(configuration) }
    }

    /// The font nearest to the query among those that have the character.
    func file(for query: Query, having scalar: Unicode.Scalar) -> FontFile? {
        for pattern in ranking(for: query) {
            var characters: OpaquePointer?
            var path: UnsafeMutablePointer<FcChar8>?
            var index: Int32 = 0
            guard FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch,
                FcCharSetHasChar(characters, scalar.value) != 0,
                FcPatternGetString(pattern, FC_FILE, 0, &path) == FcResultMatch, let path
            else { continue }
            FcPatternGetInteger(pattern, FC_INDEX, 0, &index)
            return FontFile(path: String(cString: path), index: Int(index))
        }
        return nil
    }

    private func ranking(for query: Query) -> UnsafeBufferPointer<OpaquePointer?> {
        if rankings[query] == nil, let pattern = FcPatternCreate() {
            defer { FcPatternDestroy(pattern) }
            FcPatternAddString(pattern, FC_FAMILY, query.family)
            FcPatternAddInteger(pattern, FC_WEIGHT, query.isBold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR)
            if query.isItalic { FcPatternAddInteger(pattern, FC_SLANT, FC_SLANT_ITALIC) }
            FcConfigSubstitute(configuration, pattern, FcMatchPattern)
            // The user's locale must not choose the font.
            FcPatternDel(pattern, FC_LANG)
            FcPatternAddString(pattern, FC_LANG, query.family == "emoji" ? "und-zsye" : "en")
            FcDefaultSubstitute(pattern)
            var result = FcResultMatch
            rankings[query] = FcFontSort(configuration, pattern, FcTrue, nil, &result)
        }
        let set = rankings[query]?.pointee
        return UnsafeBufferPointer(start: set?.fonts, count: Int(set?.nfont ?? 0))
    }
}
