import CHarfBuzz
import FlowLayout
import FlowMarks
import FlowModel

/// A glyph's colour bitmap, such as an emoji's.
struct GlyphBitmap: Sendable {
    var png: [UInt8]
    /// Where it lies, in ems from the glyph's origin.
    var frame: FlowRect
}

/// One weight of one font. All lengths are in ems.
///
/// The HarfBuzz font is immutable, which makes it safe to share between threads.
final class FontFace: Typeface, @unchecked Sendable {
    let file: FontFile
    let font: OpaquePointer
    /// The size of one font unit.
    let unit: Double
    let hasBitmaps: Bool
    private let outlines: Locked<(face: FreeTypeFace?, contours: [UInt32: [FlowPath]])> = Locked((nil, [:]))

    /// Fails if the file is missing, or is not an OpenType or TrueType font.
    init?(_ file: FontFile) {
        let blob = file.isEmbedded ? Self.blob(of: file.embeddedBytes) : hb_blob_create_from_file(file.path)
        let face = hb_face_create(blob, UInt32(truncatingIfNeeded: file.index & 0xFFFF))
        defer {
            hb_face_destroy(face)
            hb_blob_destroy(blob)
        }
        guard hb_face_get_glyph_count(face) > 0, let font = hb_font_create(face) else { return nil }
        if file.index >> 16 > 0 {
            hb_font_set_var_named_instance(font, UInt32(truncatingIfNeeded: file.index >> 16 - 1))
        }
        hb_font_make_immutable(font)
        self.file = file
        self.font = font
        unit = 1 / Double(hb_face_get_upem(face))
        hasBitmaps = hb_ot_color_has_png(face) != 0
    }

    deinit { hb_font_destroy(font) }

    private static func blob(of bytes: UnsafeRawBufferPointer?) -> OpaquePointer? {
        let start = bytes?.baseAddress?.assumingMemoryBound(to: CChar.self)
        return hb_blob_create(start, UInt32(bytes?.count ?? 0), HB_MEMORY_MODE_READONLY, nil, nil)
    }

    var familyName: String {
        var bytes = [CChar](repeating: 0, count: 128)
        var count = UInt32(bytes.count)
        let familyEntry: hb_ot_name_id_t = 1
        hb_ot_name_get_utf8(hb_font_get_face(font), familyEntry, nil, &count, &bytes)
        return String(decoding: bytes.prefix(Int(count)).map(UInt8.init(bitPattern:)), as: UTF8.self)
    }

    var isSlanted: Bool { hb_style_get_value(font, HB_STYLE_TAG_ITALIC) > 0 }

    func has(_ scalar: Unicode.Scalar) -> Bool {
        var glyph: hb_codepoint_t = 0
        return hb_font_get_nominal_glyph(font, scalar.value, &glyph) != 0
    }

    /// False also where the glyph is only layers of colour or SVG, which are not painted.
    func canDraw(_ scalar: Unicode.Scalar) -> Bool {
        var glyph: hb_codepoint_t = 0
        guard hb_font_get_nominal_glyph(font, scalar.value, &glyph) != 0 else { return false }
        return hasBitmaps || !scalar.properties.isEmoji || !contours(of: glyph).isEmpty
    }

    func contours(of glyph: UInt32) -> [FlowPath] {
        outlines.withLock { cache in
            if let known = cache.contours[glyph] { return known }
            if cache.face == nil { cache.face = FreeTypeFace(file) }
            let contours = cache.face?.contours(of: glyph) ?? []
            cache.contours[glyph] = contours
            return contours
        }
    }

    func bitmap(of glyph: UInt32) -> GlyphBitmap? {
        let blob = hb_ot_color_glyph_reference_png(font, glyph)
        defer { hb_blob_destroy(blob) }
        var count: UInt32 = 0
        var extents = hb_glyph_extents_t()
        guard let bytes = hb_blob_get_data(blob, &count), count > 0,
            hb_font_get_glyph_extents(font, glyph, &extents) != 0
        else { return nil }
        return GlyphBitmap(
            png: Array(UnsafeRawBufferPointer(start: bytes, count: Int(count))),
            frame: FlowRect(
                x: Double(extents.x_bearing) * unit, y: -Double(extents.y_bearing) * unit,
                width: Double(extents.width) * unit, height: -Double(extents.height) * unit))
    }
}
