import FlowModel

/// Sets labels in lines. It shapes each distinct line once, and serves one drawing on one thread.
final class Typesetter {
    /// Widths in ems past which a label that may take any size wraps.
    private enum Measure {
        static let prose: Double = 15
        /// For a label whose author chose the line breaks, and for one long word.
        static let verbatim: Double = 36
    }

    /// Text shrinks no further than this before it is shortened.
    private static let smallestSize: Double = 9
    /// Sizes are stored in hundredths, so a label may overshoot the room that was measured for it by this much.
    private static let tolerance: Double = 0.02

    let family: FontFamily
    private let shaper: Shaper
    private var regularParagraphs: [String: [ShapedLine]] = [:]
    private var boldParagraphs: [String: [ShapedLine]] = [:]

    init(family: FontFamily) {
        self.family = family
        shaper = Shaper(family: family)
    }

    /// Sets text that may take the room it needs, or at most `maximumWidth`.
    func set(_ text: String, style: TextStyle, maximumWidth: Double? = nil) -> TextBlock {
        let paragraphs = paragraphs(of: text, isBold: style.isBold)
        let width = maximumWidth.map { ($0 + Self.tolerance) / style.size } ?? comfortableWidth(for: paragraphs)
        return TextBlock(lines: wrap(paragraphs, within: width, isBold: style.isBold), style: style)
    }

    /// Sets text in a given room: it wraps, then shrinks, and at last ends in an ellipsis.
    ///
    /// - Parameter width: The room's width for a block of some height, which is less for a taller one in a diamond.
    func fit(_ text: String, style: TextStyle, height: Double, width: (_ blockHeight: Double) -> Double) -> TextBlock {
        let paragraphs = paragraphs(of: text, isBold: style.isBold)
        let unwrapped = TextBlock(lines: paragraphs, style: style)
        let (size, height) = (unwrapped.size, height + Self.tolerance)
        if size.height <= height, size.width <= width(size.height) + Self.tolerance { return unwrapped }

        let breakers = paragraphs.map(LineBreaker.init)
        // Shrinking is better than splitting a word, unless the word is as long as a line can be.
        let longestWord = min(breakers.map(\.longestWord).max() ?? 0, Measure.verbatim - 1)
        var style = style
        while true {
            let isSmallest = style.size <= Self.smallestSize
            var count = paragraphs.count
            while Double(count) * style.lineHeight <= height {
                let ems = (width(Double(count) * style.lineHeight) + Self.tolerance) / style.size
                guard ems >= longestWord || (isSmallest && ems >= 4) else { break }
                let needed = breakers.reduce(0) { $0 + max(1, $1.lines(within: ems).count) }
                if needed <= count {
                    return TextBlock(lines: wrap(paragraphs, within: ems, isBold: style.isBold), style: style)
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
        let ems = width(Double(count) * style.lineHeight) / style.size
        guard count > 0, ems >= 1 else { return TextBlock(lines: [], style: style, isShortened: true) }
        // A column of two or three letters a line reads worse than the start of the label.
        if ems < 4 { count = 1 }

        let all = wrap(paragraphs, within: ems, isBold: style.isBold)
        var lines = Array(all.prefix(count))
        if let last = lines.popLast() {
            let kept = last.scalars[LineBreaker(last).prefix(within: ems - 1)]
            lines.append(shaper.shape(kept + ["…"], isBold: style.isBold, isRightToLeft: last.isRightToLeft))
        }
        return TextBlock(lines: lines.filter { $0.width <= ems + 0.1 }, style: style, isShortened: true)
    }

    private func comfortableWidth(for paragraphs: [ShapedLine]) -> Double {
        let usual = paragraphs.count > 1 ? Measure.verbatim : Measure.prose
        guard let widest = paragraphs.max(by: { $0.width < $1.width }), widest.width > usual else { return usual }
        // Long prose grows in both directions, rather than into a tower.
        let limit = max(usual, (widest.width * 4).squareRoot())
        let breaker = LineBreaker(widest)
        let narrowest = min(breaker.longestWord, Measure.verbatim) + 1e-6
        guard paragraphs.count == 1, narrowest < limit else { return max(limit, narrowest) }
        // The narrowest width with as few lines makes them even, and leaves no lone word on the last.
        let count = breaker.lines(within: limit).count
        let widths = stride(from: max(narrowest, widest.width / Double(count)), to: limit, by: limit / 24)
        return widths.first { breaker.lines(within: $0).count <= count } ?? limit
    }

    private func wrap(_ paragraphs: [ShapedLine], within width: Double, isBold: Bool) -> [ShapedLine] {
        guard paragraphs.contains(where: { $0.width > width }) else { return paragraphs }
        return paragraphs.flatMap { paragraph -> [ShapedLine] in
            guard paragraph.width > width else { return [paragraph] }
            return LineBreaker(paragraph).lines(within: width).map {
                shaper.shape(Array(paragraph.scalars[$0]), isBold: isBold, isRightToLeft: paragraph.isRightToLeft)
            }
        }
    }

    private func paragraphs(of text: String, isBold: Bool) -> [ShapedLine] {
        if let known = isBold ? boldParagraphs[text] : regularParagraphs[text] { return known }
        let shaped = text.printableLines.map { shaper.shape($0, isBold: isBold) }
        if isBold { boldParagraphs[text] = shaped } else { regularParagraphs[text] = shaped }
        return shaped
    }
}
