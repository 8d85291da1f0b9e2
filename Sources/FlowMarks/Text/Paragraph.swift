import FlowModel

/// The characters between two line breaks, and their looks, ready to be shaped.
package struct Paragraph: Sendable {
    /// Characters of one look. Lengths are in ems of the text round them.
    package struct Stretch: Sendable {
        /// How small, and how far raised or lowered, a superscript or a subscript is.
        private static let scriptScale: Double = 0.72
        private static let superRise: Double = 0.36
        private static let subRise: Double = -0.16

        package var range: Range<Int>
        package let font: FontChoice
        package let style: FlowText.Style
        /// The size that decides the height of its line.
        package let lineScale: Double
        /// What is drawn in its place, if it is only the room for that.
        package var icon: VectorImage?

        package var scale: Double { style.script == nil ? lineScale : lineScale * Self.scriptScale }
        package var rise: Double { style.script.map { ($0 == .sub ? Self.subRise : Self.superRise) * lineScale } ?? 0 }

        init(_ style: FlowText.Style, in base: TextStyle, range: Range<Int>) {
            self.range = range
            self.style = style
            font = FontChoice(
                kind: style.family ?? base.font.kind, isBold: style.isBold || base.font.isBold,
                isItalic: style.isItalic || base.font.isItalic)
            lineScale = (TextStyle.usable(size: (style.size ?? base.size) * style.scale) ?? base.size) / base.size
        }
    }

    package var scalars: [Unicode.Scalar]
    package var font: FontChoice = FontChoice()
    /// They cover every scalar. Plain text has none.
    package var stretches: [Stretch] = []
    package var alignment: LabelAlignment?

    /// Some of the characters, and after them others in the look of the last.
    func part(_ range: Range<Int>, followedBy ending: [Unicode.Scalar] = []) -> Paragraph {
        var part = Paragraph(scalars: scalars[range] + ending, font: font, alignment: alignment)
        let first = stretches.partitionPoint { $0.range.upperBound > range.lowerBound }
        for var stretch in stretches[first...].prefix(while: { $0.range.lowerBound < range.upperBound }) {
            let kept = stretch.range.clamped(to: range)
            stretch.range = kept.lowerBound - range.lowerBound..<kept.upperBound - range.lowerBound
            part.stretches.append(stretch)
        }
        if let last = part.stretches.last {
            part.stretches[part.stretches.count - 1].range = last.range.lowerBound..<part.scalars.count
        }
        return part
    }

    /// The lines of a text, without what cannot be drawn, and without blank lines at either end.
    static func all(in text: FlowText, base: TextStyle, icon: (String) -> VectorImage?) -> [Paragraph] {
        var paragraphs: [Paragraph] = []
        for line in text.lines {
            let blank = Paragraph(scalars: [], font: base.font, alignment: line.alignment)
            paragraphs.append(blank)
            for (place, span) in line.spans.enumerated() {
                if let image = span.style.icon.flatMap(icon) {
                    let isLast = span.text.isEmpty && place == line.spans.count - 1
                    paragraphs[paragraphs.count - 1].append(image, style: span.style, base: base, isLast: isLast)
                }
                let pieces = span.text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
                for (index, piece) in pieces.enumerated() {
                    if index > 0 { paragraphs.append(blank) }
                    paragraphs[paragraphs.count - 1].append(piece, style: span.style, base: base)
                }
            }
        }
        let trimmed = paragraphs.map { $0.part(0..<($0.scalars.lastIndex { $0 != " " }.map { $0 + 1 } ?? 0)) }
        guard let first = trimmed.firstIndex(where: { !$0.scalars.isEmpty }),
            let last = trimmed.lastIndex(where: { !$0.scalars.isEmpty })
        else { return [] }
        return Array(trimmed[first...last])
    }

    /// An icon takes an em space, and keeps to the word after it.
    private mutating func append(_ icon: VectorImage, style: FlowText.Style, base: TextStyle, isLast: Bool) {
        append("\u{2003}", style: style, base: base)
        stretches[stretches.count - 1].icon = icon
        if !isLast { append("\u{A0}", style: style, base: base) }
    }

    private mutating func append(_ text: Substring, style: FlowText.Style, base: TextStyle) {
        let start = scalars.count
        scalars += text.unicodeScalars.lazy.map { $0 == "\t" ? " " : $0 }.filter(\.isPrintable)
        if scalars.count > start { stretches.append(Stretch(style, in: base, range: start..<scalars.count)) }
    }
}
