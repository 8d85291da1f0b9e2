/// How an edge differs from the theme. A nil field follows the theme.
public struct EdgeStyle: Hashable, Sendable, Codable {
    /// The line's colour.
    public var strokeColor: FlowColor?
    /// The line's width.
    public var strokeWidth: Double?
    /// The opacity of the line, its markers and its label.
    public var opacity: Double?
    /// The lengths of dashes and gaps, in turn. This and the following fields are FlowPress's own.
    public var dash: [Double]?
    /// The label's colour.
    public var labelColor: FlowColor?
    /// The colour of the plate behind the label.
    public var labelBackgroundColor: FlowColor?
    /// The label's size.
    public var labelFontSize: Double?
    /// Whether the label is bold.
    public var labelBold: Bool?
    /// The colours of lines that run side by side in place of the one line, from the left of the edge to its right.
    public var strands: [FlowColor]?

    /// Creates a style.
    public init(
        strokeColor: FlowColor? = nil, strokeWidth: Double? = nil, opacity: Double? = nil, dash: [Double]? = nil,
        labelColor: FlowColor? = nil, labelBackgroundColor: FlowColor? = nil, labelFontSize: Double? = nil,
        labelBold: Bool? = nil
    ) {
        self.strokeColor = strokeColor
        self.strokeWidth = strokeWidth
        self.opacity = opacity
        self.dash = dash
        self.labelColor = labelColor
        self.labelBackgroundColor = labelBackgroundColor
        self.labelFontSize = labelFontSize
        self.labelBold = labelBold
    }
}
