import FlowMarks
import FlowModel

/// Content that is measured, and has no place yet.
struct ContentBox {
    indirect enum Kind {
        case text(TextBlock)
        /// Nil for an empty frame.
        case image((any StoredImage)?)
        case table(TableBox)
    }

    let kind: Kind
    let size: FlowSize

    init(_ block: TextBlock) { (kind, size) = (.text(block), block.size) }
    init(_ table: TableBox) { (kind, size) = (.table(table), table.size) }
    init(_ image: (any StoredImage)?, size: FlowSize) { (kind, self.size) = (.image(image), size) }

    var isEmpty: Bool { if case .text(let block) = kind { block.lines.isEmpty && !block.isShortened } else { false } }
}

/// Measures text, tables and images.
struct ContentMeasurer {
    /// The size of the frame that stands for an image which cannot be drawn.
    private static let emptyFrame: FlowSize = FlowSize(width: 48, height: 48)
    /// Each attempt to make content fit takes this share of the last one's size.
    private static let shrinking: Double = 0.94

    let typesetter: Typesetter
    let images: ImageStore

    /// The ems at which even a cell that keeps its lines wraps them.
    private static let longestKeptLine: Double = 56

    /// - Parameters:
    ///   - content: What to measure.
    ///   - style: The look of text that states none.
    ///   - scale: A factor on every length.
    ///   - width: The width at which text wraps. Nil wraps long lines into a balanced block.
    func box(for content: FlowContent, style: TextStyle, scale: Double = 1, within width: Double? = nil) -> ContentBox {
        switch content {
        case .text(let text):
            var block = typesetter.block(of: text, style: style)
            block.style.size *= scale
            guard let width else { return ContentBox(typesetter.balanced(block)) }
            // Narrower than this, words would fall apart into letters.
            // A name breaks at its underscores rather than shrink.
            let longest: (LineBreaker) -> Double = scale > 1 ? \.longestWord : \.longestPartOfWord
            let least = block.lines.map { min(longest(LineBreaker($0)), 24) }.max() ?? 0
            return ContentBox(typesetter.wrapped(block, within: max(width, least * block.style.size)))
        case .image(let image):
            let decoded = images.image(at: image.source)
            let size = Self.size(of: image, natural: decoded?.size ?? Self.emptyFrame)
            return ContentBox(decoded, size: FlowSize(width: size.width * scale, height: size.height * scale))
        case .table(let table):
            return ContentBox(
                TableBox(table, scale: scale, within: width) { cell, width in
                    var style = style
                    style.alignment = cell.alignment
                    let widest = cell.keepsLines ? Self.longestKeptLine * style.size * scale : nil
                    return box(for: cell.content, style: style, scale: scale, within: width ?? widest)
                })
        }
    }

    /// Content at the largest scale up to `largest` at which it fits a size, with its text wrapped where that helps.
    func box(for content: FlowContent, style: TextStyle, largest: Double, fitting room: FlowSize) -> ContentBox {
        var scale = largest
        // The number of attempts is bounded for a room that nothing fits.
        for _ in 0..<24 {
            let box = box(for: content, style: style, scale: scale, within: room.width)
            let share = min((room.width + 0.5) / box.size.width, (room.height + 0.5) / box.size.height)
            guard share < 1 else { return box }
            // Smaller text needs fewer lines, so its area and not its height must shrink by the share.
            let next = scale * min(Self.shrinking, max(share, 0.01).squareRoot())
            scale = scale > 1 ? max(1, next) : next
        }
        return box(for: content, style: style, scale: scale, within: room.width)
    }

    private static func size(of image: FlowImage, natural: FlowSize) -> FlowSize {
        let shares = [
            image.width.map { $0.usableLength / natural.width }, image.height.map { $0.usableLength / natural.height },
        ]
        let scale = shares.compactMap { $0 }.min() ?? 1
        return FlowSize(width: (natural.width * scale).usableLength, height: (natural.height * scale).usableLength)
    }
}

extension Double {
    /// A length from content, made safe to add up.
    var usableLength: Double { isNaN ? 0 : clamped(0, 100_000) }
}
