import FlowLayout
import FlowModel

extension NodeShape {
    /// The size that holds a block of text with a comfortable margin. Its sides are even, so its middle is on a pixel.
    func size(around text: FlowSize) -> FlowSize {
        var (width, height) = (text.width + 28, text.height + 20)
        switch self {
        case .rectangle, .rounded: break
        case .stadium: width += height / 4
        case .hexagon, .parallelogram: width += height / 2
        case .cylinder: height += 14
        case .ellipse:
            height = max(height + 4, (text.height + 8) * 1.42)
            width = (text.width + 16) / Self.chord(at: text.height / height)
        case .circle:
            width = XYPosition(x: text.width + 14, y: text.height + 4).length
            height = width
        case .diamond:
            height = text.height + max(text.height + 20, text.width * 0.42)
            width = (text.width + 16) / (1 - text.height / height)
        }
        func even(_ length: Double) -> Double { max(36, (length / 2).rounded(.up) * 2) }
        return FlowSize(width: even(width), height: even(height))
    }

    /// The widest block of text of some height that fits in the middle of a node.
    func roomWidth(in size: FlowSize, forHeight blockHeight: Double) -> Double {
        let share = size.height > 0 ? min(1, blockHeight / size.height) : 1
        let inside =
            switch self {
            case .rectangle, .rounded, .cylinder: size.width
            case .stadium: size.width - min(size.width, size.height) * (1 - Self.chord(at: share))
            case .ellipse, .circle: size.width * Self.chord(at: share)
            case .diamond: size.width * (1 - share)
            case .hexagon: size.width - 2 * Self.slant(in: size) * share
            case .parallelogram: size.width - Self.slant(in: size) * (1 + share)
            }
        return inside - 2 * (size.width / 12).clamped(1, 6)
    }

    /// The band of a node in which text may lie.
    func textBand(in frame: FlowRect) -> FlowRect {
        let lid = self == .cylinder ? Self.lidDepth(in: frame.size) : 0
        let margin = (frame.height / 12).clamped(0, 3)
        return FlowRect(
            x: frame.x, y: frame.y + margin + 1.5 * lid, width: frame.width, height: frame.height - 2 * (margin + lid))
    }

    /// The share of a circle's diameter that remains at a share of its radius from the middle.
    private static func chord(at share: Double) -> Double { max(0, 1 - share * share).squareRoot() }
}
