import FlowModel

/// A label as it is drawn.
public struct SceneLabel: Sendable {
    /// The whole text, even if it was shortened.
    public let text: String
    /// The box of the text; for an edge, of the plate behind it.
    public let frame: FlowRect
    /// The text's colour.
    public let color: FlowColor
    /// The solid colour that the text lies on.
    public let backdrop: FlowColor
    /// One block, or one for each row of a record. There is always at least one.
    let parts: [PlacedText]

    /// The lines that are drawn, after wrapping and shortening.
    public var lines: [String] { parts.flatMap { $0.block.lines.map(\.text) } }
    /// The size of the text, after shrinking.
    public var fontSize: Double { parts[0].block.style.size }
    /// Whether the text is bold.
    public var isBold: Bool { parts[0].block.style.isBold }
    /// How the lines align.
    public var alignment: LabelAlignment { parts[0].block.style.alignment }
    /// Whether some of the text was left out to fit the node.
    public var isShortened: Bool { parts.contains { $0.block.isShortened } }
    /// The characters that no installed font has.
    public var missingCharacters: [Unicode.Scalar] { parts.flatMap { $0.block.lines.flatMap(\.missingScalars) } }
    /// The WCAG contrast ratio of the text to its backdrop, from 1 to 21.
    public var contrast: Double { color.over(backdrop).contrast(with: backdrop) }
}
