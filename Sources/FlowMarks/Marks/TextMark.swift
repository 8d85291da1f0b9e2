import FlowModel

/// A block of text at its place.
package struct TextMark: Sendable {
    package var block: TextBlock
    package var frame: FlowRect
    /// The index of the cell of its label that it lies on.
    package var panel: Int?
    /// The colour of each stretch of each line, once that is resolved. Plain text has none.
    package var stretchColors: [[FlowColor]] = []
    package var color: FlowColor = .black
    /// The solid colour that it lies on.
    package var backdrop: FlowColor = .white

    package init(block: TextBlock, frame: FlowRect, panel: Int?) {
        self.block = block
        self.frame = frame
        self.panel = panel
    }

    package func color(of run: GlyphRun, onLine line: Int) -> FlowColor {
        run.stretch.map { stretchColors[line][$0] } ?? color
    }
}

extension TextMark {
    /// Glyphs of one stretch, in flow coordinates.
    package struct StyledRun {
        package let stretch: Paragraph.Stretch
        /// The index of its line, and of its stretch in that line.
        package let place: (line: Int, stretch: Int)
        /// The scalars of that line which it shows.
        package let range: Range<Int>
        package let baseline: Double
        package let fontSize: Double
        package let frame: FlowRect
    }

    package func forEachStyledRun(_ body: (StyledRun) -> Void) {
        guard block.lines.contains(where: { !$0.paragraph.stretches.isEmpty }) else { return }
        block.forEachLine(in: frame) { lineIndex, origin in
            let line = block.lines[lineIndex]
            let em = block.style.size
            var left = origin.x
            for run in line.runs {
                let width = run.glyphs.reduce(0) { $0 + $1.advance } * em
                defer { left += width }
                guard let index = run.stretch else { continue }
                let stretch = line.paragraph.stretches[index]
                let baseline = origin.y - stretch.rise * em
                let size = stretch.scale * em
                let frame = FlowRect(x: left, y: baseline - 0.92 * size, width: width, height: 1.18 * size)
                body(
                    StyledRun(
                        stretch: stretch, place: (lineIndex, index), range: run.range, baseline: baseline,
                        fontSize: size, frame: frame))
            }
        }
    }
}
