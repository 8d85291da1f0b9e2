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
        (self.text, self.origin, self.width, fontSize, self.color) = (text, origin, width, size, color)
        family = font.kind == .sans ? nil : "Liberation " + font.kind.liberationName
        (isBold, isItalic) = (font.isBold, font.isItalic)
    }
}

extension SceneLabel {
    package var setRuns: [SetRun] {
        var runs: [SetRun] = []
        for part in parts {
            let style = part.block.style
            part.block.forEachLine(in: part.frame) { index, origin in
                let line = part.block.lines[index]
                guard !line.scalars.isEmpty, line.paragraph.stretches.isEmpty else { return }
                runs.append(
                    SetRun(
                        line.text, at: origin, width: line.width * style.size, size: style.size, font: style.font,
                        color: part.color))
            }
            part.forEachStyledRun { run in
                let text = part.block.lines[run.place.line].text(in: run.range)
                runs.append(
                    SetRun(
                        text, at: XYPosition(x: run.frame.x, y: run.baseline),
                        width: run.frame.width, size: run.fontSize, font: run.stretch.font,
                        color: part.stretchColors[run.place.line][run.place.stretch]))
            }
        }
        return runs
    }
}
