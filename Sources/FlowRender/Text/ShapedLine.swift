/// A glyph at its place in a line. Lengths are in ems, from the left end of the baseline.
struct Glyph: Sendable {
    var id: UInt32
    /// The index of the first scalar that it stands for.
    var cluster: Int32
    var x: Double
    var y: Double
    var advance: Double
}

/// Glyphs of one font, script and direction, from left to right.
struct GlyphRun: Sendable {
    var face: FontFace
    var glyphs: [Glyph]
    /// The scalars of the line that it stands for.
    var range: Range<Int>
    var isRightToLeft: Bool
    /// The index of its stretch in the line, unless the text is plain.
    var stretch: Int?
    /// The size of its glyphs, in the line's ems.
    var scale: Double
}

/// One line of text as glyphs. It serves every font size, and both measuring and painting.
final class ShapedLine: Sendable {
    let paragraph: Paragraph
    /// The size of its largest text, in ems.
    let scale: Double
    /// From left to right.
    let runs: [GlyphRun]
    /// In ems.
    let width: Double
    /// The direction of the paragraph that the line belongs to.
    let isRightToLeft: Bool

    init(_ paragraph: Paragraph, runs: [GlyphRun], width: Double, isRightToLeft: Bool) {
        self.paragraph = paragraph
        scale = paragraph.stretches.lazy.map(\.lineScale).max() ?? 1
        self.runs = runs
        self.width = width
        self.isRightToLeft = isRightToLeft
    }

    var scalars: [Unicode.Scalar] { paragraph.scalars }
    var text: String { text(in: scalars.indices) }

    func text(in range: Range<Int>) -> String {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(range.count)
        for scalar in scalars[range] { UTF8.encode(scalar) { bytes.append($0) } }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// The characters that no font has.
    var missingScalars: [Unicode.Scalar] {
        var missing: [Unicode.Scalar] = []
        for run in runs {
            for glyph in run.glyphs where glyph.id == 0 {
                missing.append(
                    scalars[Int(glyph.cluster)..<run.range.upperBound].first { !run.face.has($0) } ?? "\u{FFFD}")
            }
        }
        return missing
    }

    /// Each scalar's width in logical order, or nil for one that continues a cluster.
    var advances: [Double?] {
        var advances = [Double?](repeating: nil, count: scalars.count)
        for run in runs {
            for glyph in run.glyphs {
                advances[Int(glyph.cluster)] = (advances[Int(glyph.cluster)] ?? 0) + glyph.advance
            }
        }
        return advances
    }
}
