import FlowModel

/// A git graph that runs down or up. Each commit has a row, with its words in a column right of all lanes.
struct GitRows: GitPlaces {
    private static let lanePitch: Double = 26
    private static let leastRow: Double = 30
    private static let gap: Double = 8
    /// Names that would take more than this side by side stand on steps instead.
    private static let widestHeading: Double = 440
    private static let widestLabel: Double = 32

    private(set) var centers: [XYPosition] = []
    let way: XYPosition
    private let graph: GitGraph
    private let names: [ChartText]
    private var words: [(label: ChartText, tags: [ChartText])] = []
    /// The middle of the side of each branch's name at which its lane starts.
    private var heads: [XYPosition] = []
    private let hasSteps: Bool
    private var column: Double = 0

    init(_ graph: GitGraph, canvas: ChartCanvas) {
        self.graph = graph
        way = point(0, graph.direction == .up ? -1 : 1)
        names = graph.branches.map {
            canvas.text(graph.showsBranchNames ? $0.label : "", .smallStrong, within: canvas.room / 2)
        }
        let sizes = names.map { graph.showsBranchNames ? canvas.sizeOfPill($0) : .zero }
        hasSteps = sizes.reduce(0) { $0 + $1.width + Self.gap } > min(Self.widestHeading, canvas.room / 2)
        var head = point(0, sizes.map(\.height).max() ?? 0)
        for (lane, size) in sizes.enumerated() {
            if lane > 0 {
                head.x +=
                    hasSteps
                    ? Self.lanePitch
                    : max(Self.lanePitch, (sizes[lane - 1].width + size.width) / 2 + Self.gap).rounded()
                head.y += hasSteps ? size.height + Self.gap / 2 : 0
            }
            heads.append(point(head.x, head.y * way.y))
        }
        column = head.x + Self.lanePitch
        let room = (canvas.room - column - (hasSteps ? 0 : sizes.first?.width ?? 0) / 2 - Self.lanePitch).clamped(
            6 * canvas.em, Self.widestLabel * canvas.em)
        var y = head.y + Self.gap
        for commit in graph.commits {
            let tags = commit.tags.map { canvas.text($0, .small, within: room / 2) }
            let rest = tags.reduce(room) { $0 - canvas.sizeOfPill($1).width - Self.gap }
            let label = canvas.text(graph.showsCommitLabels ? commit.item.label : "", within: rest, alignment: .left)
            let height = max(
                Self.leastRow, max(label.height, tags.tallest + 2 * GitDrawing.pillPadding.height) + Self.gap)
            words.append((label, tags))
            centers.append(point(heads[commit.branch].x, (y + height / 2).rounded() * way.y))
            y += height
        }
    }

    func drawWords(on canvas: inout ChartCanvas) {
        var ends = heads
        for (commit, center) in zip(graph.commits, centers).reversed() { ends[commit.branch] = center }
        for lane in names.indices where graph.showsBranchNames {
            canvas.stroke(
                from: heads[lane], to: ends[lane], as: "guide", id: graph.branches[lane].id,
                with: ChartLine(canvas.ink(ofSeries: lane), dash: [2, 3]))
            let anchor = ChartCanvas.Anchor(x: hasSteps ? 0 : 0.5, y: way.y > 0 ? 1 : 0)
            canvas.drawBranch(
                names[lane], of: graph, lane: lane, at: heads[lane] - point(hasSteps ? Self.gap : 0, 0), anchor: anchor)
        }
        for (index, (label, tags)) in words.enumerated() where label.width > 0 || !tags.isEmpty {
            let (id, center) = (graph.commits[index].item.id, centers[index])
            var place = point(column, center.y)
            canvas.stroke(from: center, to: place - point(Self.gap / 2, 0), as: "guide", id: id, with: GitDrawing.guide)
            if label.width > 0 {
                place.x = canvas.write(label, as: "label", id: id, at: place, anchor: .left).maxX + Self.gap
            }
            for tag in tags { place.x = canvas.drawTag(tag, id: id, at: place, anchor: .left).maxX + Self.gap }
        }
    }
}
