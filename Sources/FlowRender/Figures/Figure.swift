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
package struct Mark: Sendable {
    package var path: FlowPath
    /// A path with a fill is closed.
    package var fill: FlowColor?
    package var stroke: Stroke?
    /// Whether the dashes move, where the format allows.
    var isAnimated: Bool = false
}

/// What painters paint for one element: its marks, and then its images and text. All is in flow coordinates.
package struct Figure: Sendable {
    package enum Role: Sendable {
        case pattern, group, edge, node, nodeLabel, edgeLabel, startLabel, endLabel, heading
    }

    /// The side of the square at an edge's end that can be clicked.
    private static let endSide: Double = 16

    package var role: Role
    package var id: String
    package var marks: [Mark]
    package var label: SceneLabel?
    /// Holds all of the ink.
    package var bounds: FlowRect
    package var link: Link?
    package var tooltip: String?
    /// That of a node, a group or an edge's line.
    package var extra: Boxed<ExtraLook>?
    /// How many of an edge's marks are its line, and how many after those its head at the source.
    package var markCounts: (line: Int32, start: Int32) = (0, 0)

    /// The parts that have links of their own: cells, words, and the ends of an edge.
    package var hotspots: [Hotspot] {
        guard role == .edge, let extra else { return label?.placed.hotspots ?? [] }
        return [(extra.start, areaAtStart), (extra.end, areaAtEnd)].compactMap { anchor, frame in
            Link(anchor?.href, target: anchor?.target ?? extra.target).map { Hotspot(frame: frame, link: $0) }
        }
    }

    var areaAtEnd: FlowRect { Self.area(round: marks.prefix(Int(markCounts.line)).last?.path.end) }
    private var areaAtStart: FlowRect { Self.area(round: marks.first?.path.start) }

    private static func area(round point: XYPosition?) -> FlowRect {
        FlowRect(center: point ?? .zero, size: FlowSize(width: endSide, height: endSide))
    }
}
