import FlowModel

/// How a line is drawn.
public struct Stroke: Hashable, Sendable {
    /// The colour.
    public internal(set) var color: FlowColor
    /// The width in flow units; 0 for no line.
    public internal(set) var width: Double
    /// The lengths of dashes and gaps in turn, or nothing for a solid line.
    public internal(set) var dash: [Double] = []

    var isRounded: Bool = false

    /// Dashes end square, so that the gaps keep their length, unless they are dots.
    var hasRoundCaps: Bool { isRounded || dash.first == 0 }
}

/// A filled or stroked path.
struct Mark: Sendable {
    var path: FlowPath
    /// A path with a fill is closed.
    var fill: FlowColor?
    var stroke: Stroke?
    /// Whether the dashes move, where the format allows.
    var isAnimated: Bool = false
}

/// What painters paint for one element: its marks, and then its images and text. All is in flow coordinates.
struct Figure: Sendable {
    enum Role: Sendable {
        case pattern, group, edge, node, nodeLabel, edgeLabel, heading
    }

    var role: Role
    var id: String
    var marks: [Mark]
    var label: SceneLabel?
    /// Holds all of the ink.
    var bounds: FlowRect
    var link: Link?
    var tooltip: String?
}
