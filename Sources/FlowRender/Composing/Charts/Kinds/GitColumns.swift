import FlowModel

/// A git graph that runs to the right. A commit has its label above its lane, and its tags below.
///
/// Each commit goes as far left as it can without its lines or its words touching any earlier words.
struct GitColumns: GitPlaces {
    static let usualWidth: Double = 860
    private static let leastPitch: Double = 36
    private static let gap: Double = 12
    private static let asideIndent: Double = 0.8 * gap
    private static let widestName: Double = 12
    /// From a lane to its words.
    private static let clearance: Double = 11
    private static let leastLaneGap: Double = 22
    private static let gapOfTags: Double = 3

    private(set) var centers: [XYPosition] = []
    private(set) var width: Double = 0
    let way: XYPosition = point(1, 0)
    private let graph: GitGraph
    private let names: [ChartText]
    private let labels: [ChartText]
    private let tags: [[ChartText]]
    /// Whether a commit's words stand right of it and not centred, since one of its lines passes there.
    private var isAside: [(label: Bool, tags: Bool)] = []
    private var laneHeights: [Double] = []

    init(_ graph: GitGraph, measure: Double, canvas: ChartCanvas) {
        self.graph = graph
        let reaches = graph.reaches
        let room = measure * canvas.em
        isAside = zip(graph.commits, reaches).map { ($1.lowerBound < $0.branch, $1.upperBound > $0.branch) }
        names = graph.branches.map {
            canvas.text(graph.showsBranchNames ? $0.label : "", .smallStrong, within: Self.widestName * canvas.em)
        }
        labels = zip(graph.commits, isAside).map { commit, isAside in
            canvas.text(
                graph.showsCommitLabels ? commit.item.label : "", .small, within: room,
                alignment: isAside.label ? .left : .center)
        }
        tags = graph.commits.map { $0.tags.map { canvas.text($0, .small, within: room) } }
        stackLanes(canvas: canvas)
        // Each lane has a band above it and one below, and each band is taken up to somewhere.
        var taken = [Double](repeating: -.infinity, count: 2 * graph.branches.count)
        var x = Self.leastPitch / 2 - Self.leastPitch
        for (index, commit) in graph.commits.enumerated() {
            let tagWidth = tags[index].map { canvas.sizeOfPill($0).width }.max() ?? 0
            let words = [
                (2 * commit.branch, labels[index].width, isAside[index].label),
                (2 * commit.branch + 1, tagWidth, isAside[index].tags),
            ]
            let crossed = 2 * reaches[index].lowerBound + 1..<2 * reaches[index].upperBound + 1
            x = crossed.reduce(x + Self.leastPitch) { max($0, taken[$1] + Self.gap + GitDrawing.cornerRadius / 2) }
            for (band, width, isAside) in words where width > 0 && !isAside {
                x = max(x, max(0, taken[band] + Self.gap) + width / 2)
            }
            x = x.rounded(.up)
            for band in crossed { taken[band] = x }
            // Words stay off an earlier dot of their lane, which they would seem to name.
            for (band, _, _) in words { taken[band] = x }
            for (band, width, isAside) in words where width > 0 {
                taken[band] = x + (isAside ? Self.asideIndent + width : width / 2)
            }
            centers.append(point(x, laneHeights[commit.branch]))
        }
        width = max(x + Self.gap, taken.max() ?? 0) + names.widest + 2 * GitDrawing.pillPadding.width + Self.gap
    }

    private mutating func stackLanes(canvas: ChartCanvas) {
        var above = names.map { max(Self.leastLaneGap, canvas.sizeOfPill($0).height / 2 + Self.gapOfTags) }
        var below = above
        for (index, commit) in graph.commits.enumerated() {
            let stack = tags[index].reduce(0) { $0 + canvas.sizeOfPill($1).height + Self.gapOfTags }
            above[commit.branch] = max(above[commit.branch], labels[index].height + Self.clearance + Self.gapOfTags)
            below[commit.branch] = max(below[commit.branch], stack + Self.clearance + Self.gapOfTags)
        }
        var y = 0.0
        for lane in names.indices {
            laneHeights.append((y + above[lane]).rounded())
            y = laneHeights[lane] + below[lane]
        }
    }

    func drawWords(on canvas: inout ChartCanvas) {
        var ends = names.map { _ in Self.leastPitch }
        for (commit, center) in zip(graph.commits, centers).reversed() { ends[commit.branch] = center.x }
        for lane in names.indices where graph.showsBranchNames {
            let start = point(-Self.gap, laneHeights[lane])
            canvas.stroke(
                from: start, to: point(ends[lane], start.y), as: "guide", id: graph.branches[lane].id,
                with: GitDrawing.guide)
            canvas.drawBranch(names[lane], of: graph, lane: lane, at: start, anchor: .right)
        }
        for (index, commit) in graph.commits.enumerated() {
            let (aside, center) = (isAside[index], centers[index])
            let indent = Self.asideIndent
            canvas.write(
                labels[index], as: "label", id: commit.item.id,
                at: center + point(aside.label ? indent : 0, -Self.clearance),
                anchor: aside.label ? .bottomLeft : .bottom)
            var place = center + point(aside.tags ? indent : 0, Self.clearance + 1)
            for tag in tags[index] {
                place.y =
                    canvas.drawTag(tag, id: commit.item.id, at: place, anchor: aside.tags ? .topLeft : .top).maxY
                    + Self.gapOfTags
            }
        }
    }
}
