/// Finds where a paragraph's lines end. Widths are in ems.
package struct LineBreaker {
    /// Small kana belong to the syllable before them.
    private static let smallKana: Set<Unicode.Scalar> = Set("ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ".unicodeScalars)

    private let scalars: [Unicode.Scalar]
    private let advances: [Double?]
    private let thaiWordStarts: Set<Int>

    package init(_ paragraph: ShapedLine) {
        scalars = paragraph.scalars
        advances = paragraph.advances
        thaiWordStarts = ThaiWords.starts(in: scalars)
    }

    /// The width of the widest stretch that has no place to break.
    package var longestWord: Double { longestStretch(canBreak) }

    /// The same if a name such as `read_file` may break after its underscores.
    package var longestPartOfWord: Double { longestStretch { canBreak(before: $0) || followsUnderscore($0) } }

    private func longestStretch(_ startsOne: (Int) -> Bool) -> Double {
        var longest = 0.0
        var current = 0.0
        for index in scalars.indices {
            if startsOne(index) { current = 0 }
            current += advances[index] ?? 0
            if scalars[index] != " " { longest = max(longest, current) }
        }
        return longest
    }

    /// Fills each line in turn. A word that is wider than a line is split after an underscore, or else between clusters.
    func lines(within width: Double) -> [Range<Int>] {
        var lines: [Range<Int>] = []
        var start = 0
        while start < scalars.count {
            var index = start
            var used = 0.0
            var lastBreak = start
            var lastPart = start
            while index < scalars.count {
                if canBreak(before: index) { lastBreak = index } else if followsUnderscore(index) { lastPart = index }
                used += advances[index] ?? 0
                if used > width, index > start, advances[index] != nil, scalars[index] != " " { break }
                index += 1
            }
            let next =
                index == scalars.count ? index : lastBreak > start ? lastBreak : lastPart > start ? lastPart : index
            lines.append(withoutTrailingSpaces(start..<next))
            start = next
        }
        return lines
    }

    /// The longest start of the paragraph that is no wider than `width`.
    func prefix(within width: Double) -> Range<Int> {
        var used = 0.0
        let end = advances.firstIndex { advance in
            used += advance ?? 0
            return used > width
        }
        return withoutTrailingSpaces(0..<(end ?? scalars.count))
    }

    private func withoutTrailingSpaces(_ range: Range<Int>) -> Range<Int> {
        range.lowerBound..<(scalars[range].lastIndex { $0 != " " }.map { $0 + 1 } ?? range.lowerBound)
    }

    private func followsUnderscore(_ index: Int) -> Bool {
        index > 1 && scalars[index - 1] == "_" && scalars[index] != "_" && scalars[index - 2] != "_"
            && advances[index] != nil
    }

    private func canBreak(before index: Int) -> Bool {
        guard index > 0, advances[index] != nil, scalars[index] != " " else { return false }
        let previous = scalars[index - 1]
        let next = scalars[index]
        switch previous {
        case " ", "\u{200B}", "\u{3000}": return true
        case "-", "/", "–", "—": return index > 1 && scalars[index - 2] != " " && next.properties.isAlphabetic
        case _ where next.isThai && thaiWordStarts.contains(index): return true
        default:
            return (Self.isIdeographic(previous) || Self.isIdeographic(next))
                && previous.properties.generalCategory != .openPunctuation && !Self.endsPhrase(next)
        }
    }

    /// Chinese and Japanese have no spaces, and break between any two characters.
    private static func isIdeographic(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.value {
        case 0x2E80...0x9FFF, 0xF900...0xFAFF, 0xFF00...0xFFEF, 0x20000...0x3FFFF: true
        default: false
        }
    }

    private static func endsPhrase(_ scalar: Unicode.Scalar) -> Bool {
        [.closePunctuation, .finalPunctuation, .otherPunctuation, .modifierLetter]
            .contains(scalar.properties.generalCategory) || smallKana.contains(scalar)
    }
}
