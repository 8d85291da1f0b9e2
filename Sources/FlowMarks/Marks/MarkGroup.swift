import FlowModel

/// What is painted for one element: its shapes, then its images, then its text.
package struct MarkGroup: Sendable {
    package enum Role: Sendable {
        case pattern, group, edge, node, nodeLabel, edgeLabel, startLabel, endLabel, heading
        /// A shape or a text of a chart.
        case mark
    }

    /// Where a pointer meets a group, in a format that can say so.
    package indirect enum Target: Sendable {
        case bounds
        case inside(FlowPath)
        /// Near a line, and as much further as its strands spread.
        case along(FlowPath, spread: Double)
    }

    /// The side of the square at a line's end that can be clicked.
    private static let endSide: Double = 16

    package let role: Role
    /// The id of its node or edge, and the index of that in the diagram. Nil for what belongs to the page.
    package let owner: (id: String, index: Int)?
    package var shapes: [ShapeMark]
    package var images: [ImageMark] = []
    package var texts: [TextMark] = []
    /// Holds all of the ink.
    package var bounds: FlowRect
    /// All that its text says, and whether some of that had to be left out.
    package var words: String?
    package var isShortened: Bool = false
    package var target: Target = .bounds
    package var link: Hyperlink?
    package var tooltip: String?
    /// The parts that have links of their own: cells, words, and the ends of an edge.
    package var hotspots: [Hotspot] = []
    package var names: ElementNames = ElementNames()

    package init(_ role: Role, of owner: (id: String, index: Int)?, shapes: [ShapeMark], bounds: FlowRect) {
        self.role = role
        self.owner = owner
        self.shapes = shapes
        self.bounds = bounds
    }

    package var areaAtStart: FlowRect { Self.area(round: shapes.first?.path.start) }
    package var areaAtEnd: FlowRect { Self.area(round: shapes.last { $0.part == .line }?.path.end) }

    private static func area(round point: XYPosition?) -> FlowRect {
        FlowRect(center: point ?? .zero, size: FlowSize(width: endSide, height: endSide))
    }
}
