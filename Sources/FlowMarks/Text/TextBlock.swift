import FlowModel

/// The size, font and alignment of a label, where its spans say nothing else.
package struct TextStyle: Hashable, Sendable {
    package var size: Double
    package var font: FontChoice = FontChoice()
    package var alignment: LabelAlignment = .center

    package init(size: Double, font: FontChoice = FontChoice(), alignment: LabelAlignment = .center) {
        self.size = size
        self.font = font
        self.alignment = alignment
    }

    package var lineHeight: Double { lineHeight(scale: 1) }

    /// A whole number at usual sizes, so that every baseline falls on a pixel.
    package func lineHeight(scale: Double) -> Double {
        size * scale < 6 ? size * scale * 1.25 : (size * scale * 1.25).rounded()
    }

    package static func usable(size: Double?) -> Double? { size.flatMap { $0 > 0 ? $0.clamped(1, 1000) : nil } }
}

/// Shaped lines at a size, ready to be placed.
package struct TextBlock: Sendable {
    package var lines: [ShapedLine]
    package var style: TextStyle
    /// Whether some of the text had to be left out.
    package var isShortened: Bool

    package init(lines: [ShapedLine], style: TextStyle, isShortened: Bool = false) {
        self.lines = lines
        self.style = style
        self.isShortened = isShortened
    }

    package var size: FlowSize {
        FlowSize(
            width: lines.reduce(0) { max($0, $1.width) } * style.size,
            height: lines.reduce(0) { $0 + style.lineHeight(scale: $1.scale) })
    }

    /// Calls `body` with each line's index and the left end of its baseline, when the block fills `frame`.
    package func forEachLine(in frame: FlowRect, _ body: (_ index: Int, _ origin: XYPosition) -> Void) {
        var top = 0.0
        for (index, line) in lines.enumerated() {
            let height = style.lineHeight(scale: line.scale)
            let indent = (frame.width - line.width * style.size) * alignment(of: line).share
            // This puts the middle of a word in mixed case on the middle of the line.
            let baseline = height / 2 + 0.33 * style.size * line.scale
            body(index, XYPosition(x: frame.x + indent, y: frame.y + top + baseline))
            top += height
        }
    }

    package func alignment(of line: ShapedLine) -> LabelAlignment { line.paragraph.alignment ?? style.alignment }

    /// The alignment that all lines share, or else the middle.
    package var alignment: LabelAlignment {
        let first = lines.first.map(alignment(of:)) ?? style.alignment
        return lines.allSatisfy { alignment(of: $0) == first } ? first : .center
    }
}
