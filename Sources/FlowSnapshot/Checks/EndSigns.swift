import FlowLayout
import FlowModel
import FlowRender

/// The heads and cardinalities at the ends of edges, which no other line should touch.
struct EndSigns {
    typealias Line = (edge: SceneEdge, points: [XYPosition])

    struct Sign {
        /// The place of its own line.
        let line: Int
        let frame: FlowRect
        let isHead: Bool
        /// The node at which any line may crowd it. Arrows lie close on a hub, and still read as arrows.
        var crowdedNode: String?
        /// Lines that end at this point share the head.
        var tip: XYPosition?
    }

    /// How far back from its tip the middle of a head's ink lies, as a share of its length.
    private static let middleOfHead: Double = 0.6
    /// The share of a head's height within which a line cuts through an arrow, and through a crow's foot.
    private static let coreOfArrow: Double = 0.5
    private static let coreOfFoot: Double = 1
    /// A label's frame is this much larger than its ink.
    private static let labelMargin: Double = 1.5

    private let lines: [Line]
    private let signs: [Sign]
    private let index: SpatialIndex
    private let bands: Bands

    init(of lines: [Line]) {
        var signs: [Sign] = []
        for (place, (edge, points)) in lines.enumerated() where points.count > 1 {
            for label in [edge.startLabel, edge.endLabel].compactMap(\.self) {
                signs.append(Sign(line: place, frame: label.frame.expanded(by: -Self.labelMargin), isHead: false))
            }
            let ends = [(edge.markerStart, edge.source, points), (edge.markerEnd, edge.target, points.reversed())]
            for case (let marker?, let node, let points) in ends {
                let isFoot = marker.head?.isSign == true
                let middle = points.station(at: Self.middleOfHead * marker.width * (marker.head?.length ?? 1)).point
                let side = marker.height * (isFoot ? Self.coreOfFoot : Self.coreOfArrow)
                signs.append(
                    Sign(
                        line: place, frame: FlowRect(center: middle, size: FlowSize(width: side, height: side)),
                        isHead: true, crowdedNode: isFoot ? nil : node, tip: points[0]))
            }
        }
        self.lines = lines
        self.signs = signs
        index = SpatialIndex(of: signs.map(\.frame))
        bands = Bands(covering: signs.map(\.frame))
    }

    /// The first sign of another edge that a line runs over.
    func first(under line: Int) -> Sign? {
        let (edge, points) = lines[line]
        func isTouched(_ sign: Sign, from start: XYPosition, to end: XYPosition) -> Bool {
            sign.line != line && sign.frame.clip(from: start, to: end) != nil && sign.crowdedNode != edge.source
                && sign.crowdedNode != edge.target && sign.tip != points.first && sign.tip != points.last
        }
        for (start, end) in zip(points, points.dropFirst()) {
            for part in bands.parts(from: start, to: end) {
                let hit = index.first(along: part.from, part.to) { isTouched(signs[$0], from: start, to: end) }
                if let hit { return signs[hit] }
            }
        }
        return nil
    }
}
