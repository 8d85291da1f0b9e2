import CHarfBuzz
import FlowMarks
import FlowModel

/// Turns a line of text into glyphs, with other fonts for the characters that the family lacks.
final class Shaper: TextShaper {
    /// A stretch that HarfBuzz can shape in one call.
    private struct Item {
        var range: Range<Int>
        var face: FontFace
        var level: Int8
        var script: hb_script_t
        /// The index of its look in the paragraph, unless the text is plain.
        var stretch: Int?
    }

    private let family: FontFamily
    private let hanLanguage: HanLanguage
    private var faces: [FontChoice: FontFace] = [:]
    private let buffer: OpaquePointer? = hb_buffer_create()
    /// Stated, since HarfBuzz would otherwise ask the locale.
    private let language: hb_language_t? = hb_language_from_string("und", -1)

    init(family: FontFamily, hanLanguage: HanLanguage) { (self.family, self.hanLanguage) = (family, hanLanguage) }

    deinit { hb_buffer_destroy(buffer) }

    func shape(_ paragraph: Paragraph, isRightToLeft: Bool?) -> ShapedLine {
        let scalars = paragraph.scalars
        var width = 0.0
        if isRightToLeft != true, paragraph.stretches.isEmpty, scalars.allSatisfy(\.isASCII) {
            let item = Item(range: scalars.indices, face: face(for: paragraph.font), level: 0, script: HB_SCRIPT_LATIN)
            let runs = scalars.isEmpty ? [] : [run(item, of: paragraph, pen: &width)]
            return ShapedLine(paragraph, runs: runs, width: width, isRightToLeft: false)
        }
        let bidi = BidiLevels(scalars, isRightToLeft: isRightToLeft)
        var items = items(of: paragraph, levels: bidi.levels)
        BidiLevels.reorder(&items, level: \.level)
        let runs = items.map { run($0, of: paragraph, pen: &width) }
        return ShapedLine(paragraph, runs: runs, width: width, isRightToLeft: bidi.isRightToLeft)
    }

    private func face(for font: FontChoice) -> FontFace {
        guard font != FontChoice() else { return family.regular }
        let face = faces[font] ?? family.face(for: font)
        faces[font] = face
        return face
    }

    private func items(of paragraph: Paragraph, levels: [Int8]) -> [Item] {
        let scalars = paragraph.scalars
        let stretches = paragraph.stretches
        var items: [Item] = []
        var stretch: Int? = stretches.isEmpty ? nil : 0
        var start = 0
        for character in String(String.UnicodeScalarView(scalars)) {
            let end = start + character.unicodeScalars.count
            defer { start = end }
            while let current = stretch, stretches[current].range.upperBound <= start { stretch = current + 1 }
            let font = stretch.map { stretches[$0].font } ?? paragraph.font
            let face = face(for: character, primary: face(for: font), isBold: font.isBold)
            var script = hb_unicode_script(hb_unicode_funcs_get_default(), scalars[start].value)
            if script == HB_SCRIPT_INHERITED { script = HB_SCRIPT_COMMON }
            if let last = items.last, last.face === face, last.level == levels[start], last.stretch == stretch,
                script == last.script || script == HB_SCRIPT_COMMON || last.script == HB_SCRIPT_COMMON
            {
                items[items.count - 1].range = last.range.lowerBound..<end
                if script != HB_SCRIPT_COMMON { items[items.count - 1].script = script }
            } else {
                items.append(
                    Item(range: start..<end, face: face, level: levels[start], script: script, stretch: stretch))
            }
        }
        return items
    }

    private func face(for character: Character, primary: FontFace, isBold: Bool) -> FontFace {
        let scalars = character.unicodeScalars
        let isEmoji = scalars.contains { $0 == "\u{FE0F}" || $0.properties.isEmojiPresentation }
        let lacking = scalars.first { !primary.has($0) && !$0.properties.isDefaultIgnorableCodePoint }
        guard let wanted = isEmoji ? scalars.first : lacking else { return primary }
        guard !isEmoji else { return FontLibrary.face(near: "emoji", isBold: isBold, having: wanted) ?? primary }
        return FontLibrary.substitute(for: wanted, isBold: isBold, language: hanLanguage) ?? primary
    }

    private func run(_ item: Item, of paragraph: Paragraph, pen: inout Double) -> GlyphRun {
        let scalars = paragraph.scalars
        let isRightToLeft = item.level % 2 == 1
        let (scale, rise) = item.stretch.map { (paragraph.stretches[$0].scale, paragraph.stretches[$0].rise) } ?? (1, 0)
        hb_buffer_clear_contents(buffer)
        hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE)
        for index in item.range { hb_buffer_add(buffer, scalars[index].value, UInt32(index)) }
        hb_buffer_set_direction(buffer, isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
        hb_buffer_set_script(buffer, item.script)
        hb_buffer_set_language(buffer, language)
        hb_shape(item.face.font, buffer, nil, 0)

        let count = Int(hb_buffer_get_length(buffer))
        let infos = UnsafeBufferPointer(start: hb_buffer_get_glyph_infos(buffer, nil), count: count)
        let positions = UnsafeBufferPointer(start: hb_buffer_get_glyph_positions(buffer, nil), count: count)
        let unit = item.face.unit * scale
        let glyphs = (0..<count).map { index in
            let info = infos[index]
            let position = positions[index]
            let advance = Double(position.x_advance) * unit
            defer { pen += advance }
            return Glyph(
                id: info.codepoint, cluster: Int32(info.cluster), x: pen + Double(position.x_offset) * unit,
                y: -Double(position.y_offset) * unit - rise, advance: advance)
        }
        return GlyphRun(
            face: item.face, glyphs: glyphs, range: item.range, isRightToLeft: isRightToLeft, stretch: item.stretch,
            scale: scale)
    }
}
