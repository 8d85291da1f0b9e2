import FlowModel

/// Boxes and lines at their places, before they get their colours. Each is made when it is asked for.
protocol Arrangement {
    var kind: DiagramKind { get }
    /// Each box's frame, and the place of the group round it, which comes before it.
    var frames: [FlowRect] { get }
    var parents: [Int?] { get }
    /// The places of the boxes that colour what lies on them without being its parent, from the back.
    var bands: [Int] { get }
    var lineCount: Int { get }
    /// Whether a line without a head gets an arrow.
    var addsArrows: Bool { get }
    /// What a chart has in place of boxes and lines.
    var marks: [ChartMark] { get }

    func box(at place: Int) -> PlacedBox
    func line(at place: Int) -> PlacedLine
}

struct PlacedBox {
    let id: String
    /// Its index in the diagram.
    let index: Int
    let role: PartRole
    let isGroup: Bool
    let look: NodeAppearance
    let zIndex: Int
    let isSelected: Bool
    /// Whether its size was given, and not measured for its content.
    let isSizeStated: Bool
    /// Its table or image, from its top left corner.
    let table: PlacedContent?
    var parentID: String?
    /// Where a group's title starts, if that is not the usual place.
    var titleCorner: XYPosition?
    /// The ems at which that wraps, if sooner than usual.
    var titleMeasure: Double?
    /// The middle of the label beside it.
    var outsideLabel: XYPosition?
}

struct PlacedLine {
    struct End {
        let id: String
        /// The place of its box, unless that is not drawn.
        let box: Int?
        var handle: String?
        var marker: EdgeMarker?
        var tip: SceneEdge.Tip = .onOutline
        /// The middle of the label there.
        var label: XYPosition?
    }

    let id: String
    /// Its index in the diagram.
    let index: Int
    let role: PartRole
    let start: End
    let end: End
    let route: EdgeRoute
    let style: EdgeStyle?
    let zIndex: Int
    let isAnimated: Bool
    let isSelected: Bool
    /// Nil for a bare line.
    let measured: MeasuredEdge?
}
