import FlowMarks
import FlowModel

/// A label as it is drawn.
public struct SceneLabel: Sendable {
    /// Text in a table that is scaled to less than this has, in effect, no room.
    private static let smallestLegibleSize: Double = 5

    /// A class, so that a node stays small although it has room for two labels.
    private final class Storage: Sendable {
        let text: String
        let content: FlowContent?
        let frame: FlowRect
        let colors: (text: FlowColor, backdrop: FlowColor)
        let placed: PlacedContent

        init(
            text: String, content: FlowContent?, frame: FlowRect, colors: (FlowColor, FlowColor), placed: PlacedContent
        ) {
            self.text = text
            self.content = content
            self.frame = frame
            self.colors = colors
            self.placed = placed
        }
    }

    private let storage: Storage

    init(
        text: String, content: FlowContent?, frame: FlowRect, color: FlowColor, backdrop: FlowColor,
        placed: PlacedContent
    ) {
        storage = Storage(text: text, content: content, frame: frame, colors: (color, backdrop), placed: placed)
    }

    /// The whole text, even if it was shortened. A table has a line for each row, and a tab between cells.
    public var text: String { storage.text }
    /// The styled text, table or image, or nil if ``text`` says it all.
    public var content: FlowContent? { storage.content }
    /// The box of the text; for an edge, of the plate behind it.
    public var frame: FlowRect { storage.frame }
    /// The colour of text that states none.
    public var color: FlowColor { storage.colors.text }
    /// The solid colour that the label lies on.
    public var backdrop: FlowColor { storage.colors.backdrop }
    /// What is painted, with its colours resolved.
    var placed: PlacedContent { storage.placed }

    /// One block, or one for each cell of a table.
    var parts: [TextMark] { placed.texts }
    var style: TextStyle { parts.first?.block.style ?? TextStyle(size: 0) }

    /// The lines that are drawn, after wrapping and shortening.
    public var lines: [String] { parts.flatMap { $0.block.lines.map(\.text) } }
    /// The size of text that states none, after shrinking or growing; 0 if there is only an image.
    public var fontSize: Double { style.size }
    /// Whether all of the text is bold.
    public var isBold: Bool { style.font.isBold }
    /// How the lines align, where they state nothing else.
    public var alignment: LabelAlignment { style.alignment }
    /// Whether some of the text was left out to fit the node, or a table made too small to read.
    public var isShortened: Bool {
        parts.contains { $0.block.isShortened }
            || (content?.table != nil && !parts.isEmpty && fontSize < Self.smallestLegibleSize)
    }
    /// Whether the text runs over its node's outline, in place of being shortened.
    package var overflows: Bool { placed.overflows }
    /// The characters that no installed font has.
    public var missingCharacters: [Unicode.Scalar] { parts.flatMap { $0.block.lines.flatMap(\.missingScalars) } }
    /// The WCAG contrast ratio, from 1 to 21, of the text that is hardest to read.
    public var contrast: Double { faintestText.color.over(faintestText.backdrop).contrast(with: faintestText.backdrop) }

    var hasThaiOnSeveralLines: Bool {
        parts.contains { $0.block.lines.count > 1 && $0.block.lines.contains { $0.scalars.contains(where: \.isThai) } }
    }

    /// The colours of the text that is hardest to read.
    package var faintestText: (color: FlowColor, backdrop: FlowColor) {
        guard content != nil else { return (color, backdrop) }
        var pairs: [(color: FlowColor, backdrop: FlowColor)] = []
        for part in parts {
            if part.stretchColors.isEmpty { pairs.append((part.color, part.backdrop)) }
            part.forEachStyledRun { run in
                let backdrop = run.stretch.style.highlight?.clamped.over(part.backdrop) ?? part.backdrop
                pairs.append((part.stretchColors[run.place.line][run.place.stretch], backdrop))
            }
        }
        func contrast(_ pair: (color: FlowColor, backdrop: FlowColor)) -> Double {
            pair.color.over(pair.backdrop).contrast(with: pair.backdrop)
        }
        return pairs.filter { $0.color.opacity > 0 }.min { contrast($0) < contrast($1) } ?? (color, backdrop)
    }
}
