import FlowModel

/// Text of one look within one line, as it is drawn.
package struct SetRun {
    package let text: String
    /// The left end of its baseline.
    package let origin: XYPosition
    package let width: Double
    package let fontSize: Double
    package let color: FlowColor
    /// Nil for the picture's own font.
    package let family: String?
    package let isBold: Bool
    package let isItalic: Bool

    fileprivate init(
        _ text: String, at origin: XYPosition, width: Double, size: Double, font: FontChoice, color: FlowColor
    ) {
        self.text = text
        self.origin = origin
        self.width = width
        fontSize = size
        self.color = color
        family = font.kind == .sans ? nil : "Liberation " + font.kind.liberationName
        isBold = font.isBold
        isItalic = font.isItalic
    }
}

extension TextMark {
    package var setRuns: [SetRun] {
        var runs: [SetRun] = []
        let style = block.style
        block.forEachLine(in: frame) { index, origin in
            let line = block.lines[index]
            guard !line.scalars.isEmpty, line.paragraph.stretches.isEmpty else { return }
            let width = line.width * style.size
            runs.append(SetRun(line.text, at: origin, width: width, size: style.size, font: style.font, color: color))
        }
        forEachStyledRun { run in
            runs.append(
                SetRun(
                    block.lines[run.place.line].text(in: run.range), at: XYPosition(x: run.frame.x, y: run.baseline),
                    width: run.frame.width, size: run.fontSize, font: run.stretch.font,
                    color: stretchColors[run.place.line][run.place.stretch]))
        }
        return runs
    }
}
