import FlowLayout
import FlowModel

/// The parts that are not hidden, where they say that they are.
struct PartsArrangement: Arrangement {
    let kind: DiagramKind
    let frames: [FlowRect]
    let parents: [Int?]
    let bands: [Int]
    let addsArrows: Bool
    var marks: [ChartMark] = []

    private let measured: MeasuredParts
    /// The index of the box and of the line at each place.
    private let boxIndices: [Int]
    private let routedLines: [(index: Int, route: EdgeRoute)]
    private let placeOfID: [String: Int]

    /// `shown` has the indices of the boxes to draw, each group before its members.
    init(_ measured: MeasuredParts, showing shown: [Int], kind: DiagramKind, addsArrows: Bool) {
        let boxes = measured.parts.boxes
        let places = Dictionary(shown.enumerated().map { (boxes[$1].id, $0) }) { first, _ in first }
        self.measured = measured
        self.kind = kind
        self.addsArrows = addsArrows
        boxIndices = shown
        routedLines = measured.parts.lines.enumerated().compactMap { index, line in
            line.isHidden ? nil : line.route.map { (index, $0) }
        }
        placeOfID = places
        frames = shown.map { index in
            let own = measured.metrics.nodes[index].size
            let size = FlowSize(
                width: max(boxes[index].width ?? own.width, 0), height: max(boxes[index].height ?? own.height, 0))
            return FlowRect(origin: boxes[index].origin ?? .zero, size: size)
        }
        parents = shown.map { boxes[$0].parent.flatMap { places[boxes[$0].id] } }
        bands = shown.indices
            .filter { boxes[shown[$0]].role.has(.band) && boxes[shown[$0]].look.style?.backgroundColor?.opacity != 0 }
            .sorted { boxes[shown[$0]].zIndex < boxes[shown[$1]].zIndex }
    }

    /// A chart's, which has no parts.
    init(marks: [ChartMark], kind: DiagramKind, labels: LabelSetter) {
        self.init(MeasuredParts(labels: labels), showing: [], kind: kind, addsArrows: false)
        self.marks = marks
    }

    var lineCount: Int { routedLines.count }

    func box(at place: Int) -> PlacedBox {
        let index = boxIndices[place]
        let box = measured.parts.boxes[index]
        // A box that is narrower or taller than its text needs was made for text that wraps sooner.
        let own = measured.metrics.nodes[index].size
        let isRewrapped = frames[place].width < own.width || frames[place].height > own.height
        return PlacedBox(
            id: box.id, index: index, role: box.role, isGroup: measured.isGroup[index], look: box.look,
            zIndex: box.zIndex, isSelected: box.isSelected, isSizeStated: box.isSizeStated || isRewrapped,
            table: frames[place].width > own.width ? nil : measured.tables[index],
            parentID: box.parent.map { measured.parts.boxes[$0].id }, outsideLabel: box.outsideLabel)
    }

    func line(at place: Int) -> PlacedLine {
        let (index, route) = routedLines[place]
        let line = measured.parts.lines[index]
        let start = PlacedLine.End(
            id: line.source, box: placeOfID[line.source], handle: line.sourceHandle, marker: line.look.markerStart,
            label: line.startLabel)
        let end = PlacedLine.End(
            id: line.target, box: placeOfID[line.target], handle: line.targetHandle, marker: line.look.markerEnd,
            label: line.endLabel)
        return PlacedLine(
            id: line.id, index: index, role: line.role, start: start, end: end, route: route, style: line.look.style,
            zIndex: line.zIndex, isAnimated: line.isAnimated, isSelected: line.isSelected,
            measured: measured.lines[index])
    }
}
