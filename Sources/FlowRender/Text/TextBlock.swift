import FlowModel

/// A label's size, weight and alignment.
struct TextStyle: Sendable {
    var size: Double
    var isBold: Bool = false
    var alignment: LabelAlignment = .center

    /// A whole number at usual sizes, so that every baseline falls on a pixel.
    var lineHeight: Double { size < 6 ? size * 1.25 : (size * 1.25).rounded() }
}

/// Shaped lines at a size, ready to be placed.
struct TextBlock: Sendable {
    var lines: [ShapedLine]
    var style: TextStyle
    /// Whether some of the text had to be left out.
    var isShortened: Bool = false

    var size: FlowSize {
        FlowSize(
            width: lines.reduce(0) { max($0, $1.width) } * style.size, height: Double(lines.count) * style.lineHeight)
    }

    /// The left end of a line's baseline, when the block fills `frame`.
    func origin(ofLine index: Int, in frame: FlowRect) -> XYPosition {
        let slack = frame.width - lines[index].width * style.size
        let indent =
            switch style.alignment {
            case .left: 0.0
            case .center: slack / 2
            case .right: slack
            }
        // This puts the middle of a word in mixed case on the middle of the line.
        let baseline = style.lineHeight / 2 + 0.33 * style.size
        return XYPosition(x: frame.x + indent, y: frame.y + Double(index) * style.lineHeight + baseline)
    }
}
