import CCairo

/// Cairo's handles for the fonts of one document.
///
/// Documents share none, so that threads never meet in Cairo's glyph caches.
final class CairoFonts {
    /// Cairo tells user data apart by this address, and never reads it.
    private nonisolated(unsafe) static let key: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(capacity: 1)

    private var known: [(face: FontFace, handle: OpaquePointer)] = []

    deinit {
        for font in known { cairo_font_face_destroy(font.handle) }
    }

    func handle(for face: FontFace) -> OpaquePointer? {
        if let font = known.first(where: { $0.face === face }) { return font.handle }
        guard let opened = FreeTypeFace(face.file),
            let handle = cairo_ft_font_face_create_for_ft_face(opened.handle, Int32(FT_LOAD_NO_HINTING))
        else { return nil }
        // Cairo may keep the font after the document ends, so it owns the FreeType face.
        cairo_font_face_set_user_data(handle, Self.key, Unmanaged.passRetained(opened).toOpaque()) { pointer in
            if let pointer { Unmanaged<FreeTypeFace>.fromOpaque(pointer).release() }
        }
        known.append((face, handle))
        return handle
    }
}
