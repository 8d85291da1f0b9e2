import FlowModel

/// Moves boxes apart while keeping the picture's shape: first by scaling and swelling, then by pushing overlapping
/// pairs apart, and last by moving what still overlaps to the nearest free place.
struct OverlapRemoval {
    private var centers: [XYPosition]
    private let sizes: [FlowSize]
    private let isPinned: [Bool]
    private var spacing: Double

    init(centers: [XYPosition], nodes: [Problem.Box], spacing: Double) {
        self.centers = centers
        sizes = nodes.map(\.size)
        isPinned = nodes.map(\.isPinned)
        self.spacing = spacing
    }

    /// Makes room: by scaling, which changes no proportion, and where that is not enough by swelling the crowded parts.
    mutating func spread() {
        func crowding() -> Double {
            Double(pairs(within: spacing, limit: 3 * centers.count).count) / Double(centers.count)
        }
        for _ in 0..<2 {
            guard crowding() > 0.6 else { return }
            centers = centers.map { $0 * 1.1 }
        }
        if crowding() > 2 { spacing /= 2 }
        let decrowding = Decrowding(areas: sizes.map { ($0.width + spacing) * ($0.height + spacing) })
        for _ in 0..<24 { guard decrowding.swell(&centers) else { return } }
    }

    /// Parts large nodes far enough for the head and some of the line between them to show, unless the picture is so
    /// crowded that this would only make other overlaps. Small nodes are close only where the graph's shape asks it.
    mutating func expose(_ all: [Problem.Connector], usualLength: Double) {
        func extent(_ end: Problem.End) -> Double { max(sizes[end.node].width, sizes[end.node].height) }
        let edges = all.filter { !$0.isLoop && extent($0.source) + extent($0.target) > usualLength }
        guard !edges.isEmpty, pairs(within: spacing, limit: centers.count).count < centers.count else { return }
        for _ in 0..<6 {
            for (a, b) in pairs(within: spacing, limit: 3 * centers.count) { _ = push(a, b, gap: spacing) }
            var hasMoved = false
            for edge in edges where push(edge.source.node, edge.target.node, gap: 2.4 * spacing) {
                hasMoved = true
            }
            guard hasMoved else { return }
        }
    }

    mutating func finish(progress: Progress) throws -> [FlowRect] {
        let rounds = 8
        for round in 0..<rounds {
            try progress.reach(Double(round) / Double(rounds))
            let close = pairs(within: 2 * spacing + 8, limit: 30 * centers.count)
            var hasMoved = false
            for _ in 0..<8 {
                hasMoved = false
                for (a, b) in close where push(a, b, gap: spacing) { hasMoved = true }
                if !hasMoved { break }
            }
            if !hasMoved, round > 0, pairs(within: spacing / 2, limit: 1).isEmpty { break }
        }
        var frames = zip(centers, sizes).map { FlowRect(center: $0, size: $1) }
        var space = FreeSpace(fitting: frames, spacing: spacing / 2)
        var displaced: [Int] = []
        for node in frames.indices.filter({ isPinned[$0] }) + frames.indices.filter({ !isPinned[$0] }) {
            if isPinned[node] || space.isFree(frames[node]) {
                space.occupy(frames[node])
            } else {
                displaced.append(node)
            }
        }
        for node in displaced { frames[node] = space.claim(near: frames[node]) }
        return frames
    }

    /// The pairs that are closer than `gap`, or the first `limit` or so of them.
    private func pairs(within gap: Double, limit: Int) -> [(Int, Int)] {
        let boxes = zip(centers, sizes).map { FlowRect(center: $0, size: $1).expanded(by: gap / 2) }
        var index = SpatialIndex(fitting: boxes)
        var pairs = [(Int, Int)]()
        var lastSeenBy = boxes.map { _ in -1 }
        for (node, box) in boxes.enumerated() where pairs.count < limit {
            index.forEach(near: box) { other in
                if lastSeenBy[other] != node, boxes[other].intersects(box) { pairs.append((other, node)) }
                lastSeenBy[other] = node
            }
            index.insert(node, in: box)
        }
        return pairs
    }

    /// Moves two boxes apart along the axis on which they overlap least.
    private mutating func push(_ a: Int, _ b: Int, gap: Double) -> Bool {
        let offset = centers[b] - centers[a]
        let across = (sizes[a].width + sizes[b].width) / 2 + gap - abs(offset.x)
        let down = (sizes[a].height + sizes[b].height) / 2 + gap - abs(offset.y)
        guard across > 0.5, down > 0.5, !(isPinned[a] && isPinned[b]) else { return false }
        let move =
            across < down
            ? XYPosition(x: offset.x < 0 ? -across : across, y: 0) : XYPosition(x: 0, y: offset.y < 0 ? -down : down)
        // The smaller box gives way more.
        let first = sizes[a].width + sizes[a].height + 1
        let second = sizes[b].width + sizes[b].height + 1
        let share = isPinned[a] ? 0 : isPinned[b] ? 1 : second / (first + second)
        centers[a] = centers[a] - move * share
        centers[b] = centers[b] + move * (1 - share)
        return true
    }
}
