/// A glyph at its place in a line. Lengths are in ems, from the left end of the baseline.
package struct Glyph: Sendable {
    package var id: UInt32
    /// The index of the first scalar that it stands for.
    package var cluster: Int32
    package var x: Double
    package var y: Double
    package var advance: Double

    package init(id: UInt32, cluster: Int32, x: Double, y: Double, advance: Double) {
        self.id = id
        self.cluster = cluster
        self.x = x
        self.y = y
        self.advance = advance
    }
}

/// Glyphs of one font, script and direction, from left to right.
package struct GlyphRun: Sendable {
    package var face: any Typeface
    package var glyphs: [Glyph]
    /// The scalars of the line that it stands for.
    package var range: Range<Int>
    package var isRightToLeft: Bool
    /// The index of its stretch in the line, unless the text is plain.
    package var stretch: Int?
    /// The size of its glyphs, in the line's ems.
    package var scale: Double

    package init(
        face: any Typeface, glyphs: [Glyph], range: Range<Int>, isRightToLeft: Bool, stretch: Int?, scale: Double
    ) {
        self.face = face
        self.glyphs = glyphs
        self.range = range
        self.isRightToLeft = isRightToLeft
        self.stretch = stretch
        self.scale = scale
    }
}

/// One line of text as glyphs. It serves every font size, and both measuring and painting.
package final class ShapedLine: Sendable {
    package let paragraph: Paragraph
    /// The size of its largest text, in ems.
    package let scale: Double
    /// From left to right.
    package let runs: [GlyphRun]
    /// In ems.
    package let width: Double
    /// The direction of the paragraph that the line belongs to.
    package let isRightToLeft: Bool

    package init(_ paragraph: Paragraph, runs: [GlyphRun], width: Double, isRightToLeft: Bool) {
        self.paragraph = paragraph
        scale = paragraph.stretches.lazy.map(\.lineScale).max() ?? 1
        self.runs = runs
        self.width = width
        self.isRightToLeft = isRightToLeft
    }

    package var scalars: [Unicode.Scalar] { paragraph.scalars }
    package var text: String { text(in: scalars.indices) }

    package func text(in range: Range<Int>) -> String {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(range.count)
        for scalar in scalars[range] { UTF8.encode(scalar) { bytes.append($0) } }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// The characters that no font has.
    package var missingScalars: [Unicode.Scalar] {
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
    package var advances: [Double?] {
        var advances = [Double?](repeating: nil, count: scalars.count)
        for run in runs {
            for glyph in run.glyphs {
                advances[Int(glyph.cluster)] = (advances[Int(glyph.cluster)] ?? 0) + glyph.advance
            }
        }
        return advances
    }
}
