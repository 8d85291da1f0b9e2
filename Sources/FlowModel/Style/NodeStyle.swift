/// How a node differs from the theme. A nil field follows the theme.
public struct NodeStyle: Hashable, Sendable, Codable {
    /// The fill.
    public var backgroundColor: FlowColor?
    /// The border's colour.
    public var borderColor: FlowColor?
    /// The border's width; 0 for no border.
    public var borderWidth: Double?
    /// The corners' radius.
    public var borderRadius: Double?
    /// The opacity of the whole node.
    public var opacity: Double?
    /// The label's colour. This and the following fields are FlowPress's own, and SwiftFlow ignores them.
    public var textColor: FlowColor?
    /// The label's size.
    public var fontSize: Double?
    /// Whether the label is bold.
    public var bold: Bool?
    /// How the label's lines align.
    public var textAlignment: LabelAlignment?
    /// The lengths of the border's dashes and gaps, in turn.
    public var borderDash: [Double]?
    /// Whether the label is slanted.
    public var italic: Bool?
    /// The kind of the label's font.
    public var fontFamily: FontKind?
    /// The least width of a node that takes its size from its content.
    public var minWidth: Double?
    /// The least height of a node that takes its size from its content.
    public var minHeight: Double?

    /// Creates a style.
    public init(
        backgroundColor: FlowColor? = nil, borderColor: FlowColor? = nil, borderWidth: Double? = nil,
        borderRadius: Double? = nil, opacity: Double? = nil, textColor: FlowColor? = nil, fontSize: Double? = nil,
        bold: Bool? = nil, textAlignment: LabelAlignment? = nil, borderDash: [Double]? = nil
    ) {
        self.backgroundColor = backgroundColor
        self.borderColor = borderColor
        self.borderWidth = borderWidth
        self.borderRadius = borderRadius
        self.opacity = opacity
        self.textColor = textColor
        self.fontSize = fontSize
        self.bold = bold
        self.textAlignment = textAlignment
        self.borderDash = borderDash
    }

    /// This style with every field that `other` sets taken from there.
    public func overridden(by other: NodeStyle) -> NodeStyle {
        var style = NodeStyle(
            backgroundColor: other.backgroundColor ?? backgroundColor, borderColor: other.borderColor ?? borderColor,
            borderWidth: other.borderWidth ?? borderWidth, borderRadius: other.borderRadius ?? borderRadius,
            opacity: other.opacity ?? opacity, textColor: other.textColor ?? textColor,
            fontSize: other.fontSize ?? fontSize, bold: other.bold ?? bold,
            textAlignment: other.textAlignment ?? textAlignment, borderDash: other.borderDash ?? borderDash)
        style.italic = other.italic ?? italic
        style.fontFamily = other.fontFamily ?? fontFamily
        style.minWidth = other.minWidth ?? minWidth
        style.minHeight = other.minHeight ?? minHeight
        return style
    }
}

/// How the lines of a label align.
public enum LabelAlignment: String, Hashable, Sendable, Codable, CaseIterable {
    case left, center, right
}

extension LabelAlignment {
    /// The share of the spare width that lies to the left.
    package var share: Double {
        switch self {
        case .left: 0
        case .center: 0.5
        case .right: 1
        }
    }
}
