import FlowModel

/// A filled or stroked shape.
package struct ShapeMark: Sendable {
    /// What the path is, for formats that have such shapes of their own.
    package enum Form: Sendable {
        case path
        /// The ellipse that fills a frame.
        indirect case ellipse(FlowRect)
        /// The first of several closed paths that are filled as one, so that some are holes.
        indirect case compound(_ others: [FlowPath], isEvenOdd: Bool)
    }

    /// What it is to its group.
    package enum Part: Sendable {
        case body
        /// An edge's line, and its heads.
        case line, startHead, endHead
        /// What lies behind an edge's label.
        case plate
        /// A piece of an icon or of an SVG image.
        case icon
    }

    package var path: FlowPath
    /// A path with a fill is closed.
    package var fill: FlowColor?
    package var stroke: Pen?
    package var form: Form
    package var part: Part
    /// Whether the dashes move, where the format allows.
    package var isAnimated: Bool = false

    package init(path: FlowPath, form: Form = .path, fill: FlowColor? = nil, stroke: Pen? = nil, part: Part = .body) {
        self.path = path
        self.form = form
        self.fill = fill
        self.stroke = stroke
        self.part = part
    }
}

/// How a line is painted.
package struct Pen: Hashable, Sendable {
    package var color: FlowColor
    /// 0 for no line.
    package let width: Double
    /// The lengths of dashes and gaps in turn, or nothing for a solid line.
    package let dash: [Double]
    private let isRounded: Bool

    package init(color: FlowColor, width: Double, dash: [Double] = [], isRounded: Bool = false) {
        self.color = color
        self.width = width
        self.dash = dash
        self.isRounded = isRounded
    }

    /// Dashes end square, so that the gaps keep their length, unless they are dots.
    package var hasRoundCaps: Bool { isRounded || dash.first == 0 }
}
