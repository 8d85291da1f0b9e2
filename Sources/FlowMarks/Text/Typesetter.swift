import FlowModel

/// Sets labels in lines. It shapes each distinct line once, and serves one drawing on one thread.
package final class Typesetter {
    /// Widths in ems past which a label that may take any size wraps.
    private enum Measure {
        static let prose: Double = 15
        /// A little more where the author chose some of the line breaks.
        static let brokenProse: Double = 19
        /// For one long word, such as a path.
        static let word: Double = 36
        /// For a line that its author set flush left, which is mostly code.
        static let listing: Double = 60
    }

    /// Text shrinks no further than this before it is shortened.
    package static let smallestSize: Double = 9
    /// Sizes are stored in hundredths, so a label may overshoot the room that was measured for it by this much.
    private static let tolerance: Double = 0.02

    private struct PlainKey: Hashable {
        let text: String
        let font: FontChoice
    }

    private struct StyledKey: Hashable {
        let text: FlowText
        let style: TextStyle
    }

    private let shaper: any TextShaper
    private let icon: (String) -> VectorImage?
    private var regularParagraphs: [String: [ShapedLine]] = [:]
    private var plainParagraphs: [PlainKey: [ShapedLine]] = [:]
    private var styledParagraphs: [StyledKey: [ShapedLine]] = [:]

    /// - Parameter icon: Finds an icon by its name. One that is not found takes no room.
    package init(shaper: any TextShaper, icon: @escaping (String) -> VectorImage? = { _ in nil }) {
        self.shaper = shaper
        self.icon = icon
    }

    // MARK: Shaping

    /// Plain text with a line for each of its own.
    package func block(of text: String, style: TextStyle) -> TextBlock {
        // Nearly all text is regular, and a key of its own would cost it more than the look-up.
        let key = style.font == FontChoice() ? nil : PlainKey(text: text, font: style.font)
        if let known = key.map({ plainParagraphs[$0] }) ?? regularParagraphs[text] {
            return TextBlock(lines: known, style: style)
        }
        let shaped = text.printableLines.map {
            shaper.shape(Paragraph(scalars: $0, font: style.font), isRightToLeft: nil)
        }
        if let key { plainParagraphs[key] = shaped } else { regularParagraphs[text] = shaped }
        return TextBlock(lines: shaped, style: style)
    }

    /// Styled text with a line for each of its own.
    package func block(of text: FlowText, style: TextStyle) -> TextBlock {
        guard !text.isPlain else { return block(of: text.plainText, style: style) }
        let key = StyledKey(text: text, style: style)
        let shaped =
            styledParagraphs[key]
            ?? Paragraph.all(in: text, base: style, icon: icon).map { shaper.shape($0, isRightToLeft: nil) }
        styledParagraphs[key] = shaped
        return TextBlock(lines: shaped, style: style)
    }

    // MARK: Wrapping

    /// Wraps long lines into a balanced block, which may be asked to be narrower than usual.
    package func balanced(_ block: TextBlock, within ems: Double? = nil) -> TextBlock {
        let usual = ems ?? (block.lines.count > 1 ? Measure.brokenProse : Measure.prose)
        guard block.lines.contains(where: { $0.width > usual * $0.scale }) else { return block }
        func isListing(_ line: ShapedLine) -> Bool { line.paragraph.alignment == .left }
        // Long prose grows in both directions, rather than into a tower.
        let length = block.lines.reduce(0) { $0 + (isListing($1) || $1.width <= usual ? 0 : $1.width * $1.scale) }
        let lines = block.lines.flatMap { line -> [ShapedLine] in
            let limit =
                isListing(line) ? Measure.listing * line.scale : max(usual * line.scale, (length * 4).squareRoot())
            return line.width > limit ? wrap(line, within: evenWidth(for: line, limit: limit)) : [line]
        }
        return TextBlock(lines: lines, style: block.style)
    }

    /// Wraps the lines that are wider than `width`.
    package func wrapped(_ block: TextBlock, within width: Double) -> TextBlock {
        TextBlock(lines: wrap(block.lines, within: (width + Self.tolerance) / block.style.size), style: block.style)
    }

    /// Sets text in a given room: it wraps, then shrinks, and at last ends in an ellipsis.
    ///
    /// - Parameter width: The room's width for a block of some height, which is less for a taller one in a diamond.
    package func fit(_ unwrapped: TextBlock, height: Double, width: (_ blockHeight: Double) -> Double) -> TextBlock {
        let height = height + Self.tolerance
        func fits(_ size: FlowSize) -> Bool {
            size.height <= height && size.width <= width(size.height) + Self.tolerance
        }
        guard !unwrapped.lines.isEmpty, !fits(unwrapped.size) else { return unwrapped }

        let paragraphs = unwrapped.lines
        let breakers = paragraphs.map(LineBreaker.init)
        // Shrinking is better than splitting a word, unless the word is as long as a line can be.
        let longestWord = min(breakers.map(\.longestWord).max() ?? 0, Measure.word - 1)
        let isOfOneSize = paragraphs.allSatisfy { $0.scale == paragraphs[0].scale }
        var style = unwrapped.style
        while true {
            let isSmallest = style.size <= Self.smallestSize
            let lineHeight = paragraphs.map { style.lineHeight(scale: $0.scale) }.min() ?? style.lineHeight
            var count = paragraphs.count
            while Double(count) * lineHeight <= height {
                let ems = (width(Double(count) * lineHeight) + Self.tolerance) / style.size
                guard ems >= longestWord || (isSmallest && ems >= 4) else { break }
                let needed = breakers.reduce(0) { $0 + max(1, $1.lines(within: ems).count) }
                if needed <= count {
                    let block = TextBlock(lines: wrap(paragraphs, within: ems), style: style)
                    if isOfOneSize || fits(block.size) { return block }
                }
                count = max(count + 1, min(needed, count * 5 / 4))
            }
            if isSmallest { return shorten(paragraphs, style: style, height: height, width: width) }
            style.size = max(Self.smallestSize, (style.size * 0.93).rounded(.down))
        }
    }

    private func shorten(
        _ paragraphs: [ShapedLine], style: TextStyle, height: Double, width: (Double) -> Double
    ) -> TextBlock {
        // The most lines are not the most text where the room narrows towards its top and bottom.
        let most = Int(min(height / style.lineHeight, 1000).clamped(0, 1000))
        func capacity(_ count: Int) -> Double { Double(count) * width(Double(count) * style.lineHeight) }
        var count = (0...most).max { capacity($0) < capacity($1) } ?? 0
        let room = Double(count) * style.lineHeight + Self.tolerance
        let ems = width(Double(count) * style.lineHeight) / style.size
        guard count > 0, ems >= 1 else { return TextBlock(lines: [], style: style, isShortened: true) }
        // A column of two or three letters a line reads worse than the start of the label.
        if ems < 4 { count = 1 }

        var lines = Array(wrap(paragraphs, within: ems).prefix(count))
        while TextBlock(lines: lines, style: style).size.height > room { lines.removeLast() }
        if let last = lines.popLast() {
            let kept = LineBreaker(last).prefix(within: ems - last.scale)
            lines.append(shaper.shape(last.paragraph.part(kept, followedBy: ["…"]), isRightToLeft: last.isRightToLeft))
        }
        return TextBlock(lines: lines.filter { $0.width <= ems + 0.1 }, style: style, isShortened: true)
    }

    /// The narrowest width that needs no more lines than `limit` does. It leaves no lone word on the last.
    private func evenWidth(for line: ShapedLine, limit: Double) -> Double {
        let breaker = LineBreaker(line)
        let narrowest = min(breaker.longestWord, Measure.word * line.scale) + 1e-6
        guard narrowest < limit else { return narrowest }
        let count = breaker.lines(within: limit).count
        let widths = stride(from: max(narrowest, line.width / Double(count)), to: limit, by: limit / 24)
        return widths.first { breaker.lines(within: $0).count <= count } ?? limit
    }

    private func wrap(_ paragraphs: [ShapedLine], within width: Double) -> [ShapedLine] {
        guard paragraphs.contains(where: { $0.width > width }) else { return paragraphs }
        return paragraphs.flatMap { wrap($0, within: width) }
    }

    private func wrap(_ line: ShapedLine, within width: Double) -> [ShapedLine] {
        guard line.width > width else { return [line] }
        return LineBreaker(line).lines(within: width).map {
            shaper.shape(line.paragraph.part($0), isRightToLeft: line.isRightToLeft)
        }
    }
}
