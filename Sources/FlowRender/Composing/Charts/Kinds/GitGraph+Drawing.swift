import FlowLayout
import FlowModel

extension GitGraph: DrawableChart {
    /// A graph that states no direction runs down once it would be wider than this, since its text would get too small.
    /// Any graph does where it would not fit a page.
    private static let widestAcross: Double = 1250
    /// The ems at which labels wrap, in the order in which they are tried.
    private static let measures: [Double] = [14, 9, 6]

    var items: [ChartItem] { branches + commits.map(\.item) }

    func draw(on canvas: inout ChartCanvas) {
        var places: any GitPlaces = GitRows(self, canvas: canvas)
        if direction ?? .right == .right {
            let tries = Self.measures.map { GitColumns(self, measure: $0, canvas: canvas) }
            let narrowest =
                tries.first { $0.width <= min(canvas.room, GitColumns.usualWidth) } ?? tries.min { $0.width < $1.width }
            let limit = canvas.isRoomLimited ? canvas.room : direction == nil ? Self.widestAcross : .infinity
            if let narrowest, narrowest.width <= limit { places = narrowest }
        }
        GitDrawing(graph: self, places: places).draw(on: &canvas)
    }
}

/// Where the commits of a git graph lie, and its words.
protocol GitPlaces {
    var centers: [XYPosition] { get }
    /// The way that time runs.
    var way: XYPosition { get }

    /// Draws the names of the branches, the labels and the tags.
    func drawWords(on canvas: inout ChartCanvas)
}

/// Draws the lines and the dots, which are the same whichever way a graph runs.
struct GitDrawing {
    static let dotRadius: Double = 7
    static let cornerRadius: Double = 10
    static let pillPadding: FlowSize = FlowSize(width: 7, height: 3)
    static let guide: ChartLine = ChartLine(.wash(.axis, strength: 0.45), dash: [2, 3])
    private static let lineWidth: Double = 3
    private static let dashOfPick: [Double] = [5, 4]

    let graph: GitGraph
    let places: any GitPlaces

    func draw(on canvas: inout ChartCanvas) {
        places.drawWords(on: &canvas)
        for link in graph.links {
            let (from, to) = (places.centers[link.from], places.centers[link.to])
            // A line runs along the lane whose colour it has, and turns at the other end.
            let along = places.way * (to - from).dot(places.way)
            let corner = link.lane == graph.commits[link.to].branch ? to - along : from + along
            let line = ChartLine(
                canvas.ink(ofSeries: link.lane), width: Self.lineWidth, dash: link.isPick ? Self.dashOfPick : [])
            let id = graph.commits[link.from].item.id + ">" + graph.commits[link.to].item.id
            canvas.stroke(
                FlowPath(through: [from, corner, to], cornerRadius: Self.cornerRadius), as: "line", id: id, with: line)
        }
        for index in graph.commits.indices { drawCommit(index, on: &canvas) }
    }

    private func drawCommit(_ index: Int, on canvas: inout ChartCanvas) {
        let commit = graph.commits[index]
        let (id, center, ink) = (commit.item.id, places.centers[index], canvas.ink(ofSeries: commit.branch))
        let isHollow = commit.merged != nil || commit.picked != nil
        if commit.emphasis == .highlight {
            let frame = FlowRect(origin: center, size: .zero).expanded(by: Self.dotRadius)
            canvas.fill(frame, radius: 2, as: "commit", id: id, with: ink, border: ChartLine(.text, width: 2))
        } else {
            let border = isHollow ? ChartLine(ink, width: Self.lineWidth) : ChartLine(.page, width: 1.5)
            canvas.dot(
                at: center, radius: Self.dotRadius - (isHollow ? 1.5 : -0.5), as: "commit", id: id,
                with: isHollow ? .page : ink, border: border)
        }
        func name(_ other: Int) -> String { graph.commits[other].item.name.nilIfEmpty?.quoted ?? String(other + 1) }
        canvas.describe(
            "commit " + name(index),
            facts: [
                "is on": graph.branches[commit.branch].name.quoted,
                "merges": commit.merged.map { graph.branches[graph.commits[$0].branch].name.quoted },
                "picks": commit.picked.map { "commit " + name($0) },
                "is tagged": commit.tags.map(\.plainText.quoted).joined(separator: " and ").nilIfEmpty,
                "is marked": commit.emphasis == .normal ? nil : commit.emphasis.rawValue,
            ])
        guard commit.emphasis == .reverse else { return }
        for slope in [-1.0, 1] {
            let arm = point(1, slope) * (Self.dotRadius * 0.42)
            canvas.stroke(
                from: center - arm, to: center + arm, as: "sign", id: id,
                with: ChartLine(isHollow ? ink : .page, width: 2))
        }
    }
}

extension GitGraph {
    /// A line between two commits, which runs along one of their lanes.
    struct Link {
        let from: Int
        let to: Int
        let lane: Int
        var isPick: Bool = false
    }

    /// A cherry-pick has a line only if that would pass no later commit of its source's branch.
    var links: [Link] {
        var heads: [Int: Int] = [:]
        var links: [Link] = []
        for (index, commit) in commits.enumerated() {
            if let parent = commit.parent { links.append(Link(from: parent, to: index, lane: commit.branch)) }
            if let merged = commit.merged { links.append(Link(from: merged, to: index, lane: commits[merged].branch)) }
            if let picked = commit.picked, heads[commits[picked].branch] == picked {
                links.append(Link(from: picked, to: index, lane: commits[picked].branch, isPick: true))
            }
            heads[commit.branch] = index
        }
        return links
    }

    /// For each commit, the lanes that the lines which turn at it reach.
    var reaches: [ClosedRange<Int>] {
        var reaches = commits.map { $0.branch...$0.branch }
        for link in links {
            let turn = link.lane == commits[link.to].branch ? link.from : link.to
            reaches[turn] = min(reaches[turn].lowerBound, link.lane)...max(reaches[turn].upperBound, link.lane)
        }
        return reaches
    }
}

extension ChartCanvas {
    func sizeOfPill(_ text: ChartText) -> FlowSize {
        FlowSize(
            width: (text.width + 2 * GitDrawing.pillPadding.width).rounded(.up),
            height: text.height + 2 * GitDrawing.pillPadding.height)
    }

    @discardableResult
    mutating func drawBranch(_ name: ChartText, of graph: GitGraph, lane: Int, at place: XYPosition, anchor: Anchor)
        -> FlowRect
    {
        let (frame, item) = (anchor.frame(of: sizeOfPill(name), at: place), graph.branches[lane])
        fill(frame, radius: 5, as: "branch", id: item.id, with: ink(ofSeries: lane))
        describe(item.called("branch"))
        write(name, as: "label", id: item.id, at: frame.center, on: ink(ofSeries: lane))
        return frame
    }

    @discardableResult
    mutating func drawTag(_ name: ChartText, id: String, at place: XYPosition, anchor: Anchor) -> FlowRect {
        let (frame, ink) = (anchor.frame(of: sizeOfPill(name), at: place), Ink.stated(.note))
        fill(frame, radius: 4, as: "tag", id: id, with: ink.light, border: ChartLine(ink))
        write(name, as: "label", id: id, at: frame.center, on: ink.light)
        return frame
    }
}
