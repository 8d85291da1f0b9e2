import CCairo

/// Cairo's handles for the fonts of one document.
///
/// Documents share none, so that threads never meet in Cairo's glyph caches.
final class CairoFonts {
    /// Cairo tells user data apart by this address, and never reads it.
    private nonisolated(unsafe) static let key: UnsafeMutablePointer<cairo_user_data_key_t> = .allocate(capacity: 1)

    private var handles: [ObjectIdentifier: OpaquePointer] = [:]

    deinit {
        for handle in handles.values { cairo_font_face_destroy(handle) }
    }

    func handle(for face: FontFace) -> OpaquePointer? {
        if let known = handles[ObjectIdentifier(face)] { return known }
        guard let opened = FreeTypeFace(face.file),
            let handle = cairo_ft_font_face_create_for_ft_face(opened.handle, Int32(FT_LOAD_NO_HINTING))
        else { return nil }
        // Cairo may keep the font after the document ends, so it owns the FreeType face.
        cairo_font_face_set_user_data(handle, Self.key, Unmanaged.passRetained(opened).toOpaque()) { pointer in
            if let pointer { Unmanaged<FreeTypeFace>.fromOpaque(pointer).release() }
        }
        handles[ObjectIdentifier(face)] = handle
        return handle
    }
}
