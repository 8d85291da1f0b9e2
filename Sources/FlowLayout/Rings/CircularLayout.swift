import FlowModel

/// Puts each block evenly on a circle. A block's circle passes through the node that it hangs from, where it can.
struct CircularLayout: RingLayout {
    let options: LayoutOptions

    /// Blocks that curl up could grow without bound. Past this many times the size of one circle for all, that is taken.
    private static let mostSizeOfOneCircle: Double = 12
    /// The least share of its size that a drawing is shrunk to.
    private static let leastScale: Double = 0.25

    func centers(of part: Problem, progress: Progress) throws -> [XYPosition] {
        let graph = SimpleGraph(part)
        let largest = BlockTree(graph, root: 0).blocks.max { $0.nodes.count < $1.nodes.count }?.nodes ?? []
        let root = largest.count > 2 ? largest.min() ?? 0 : graph.center
        var circles = try BlockTree(graph, root: root).blocks.map { block in
            guard block.nodes.count > 2 else { return block.nodes }
            let share = Double(block.edges.count) / Double(graph.edges.count)
            let inner = SimpleGraph(count: block.nodes.count, edges: block.edges)
            return try CircleOrder.of(inner, share: share, progress: progress).map { block.nodes[$0] }
        }
        let middle = circles.lastIndex { $0.count > 2 && $0.count == largest.count && $0[0] == root }
        let central = middle.map { circles.remove(at: $0) } ?? [root]

        // Nodes count as discs at first, so that whole branches can turn.
        let radii = part.nodes.map { $0.size.radius + gap / 2 }
        var lengths = radii.map { _ in 0.0 }
        for edge in part.edges {
            let line = 2 * ((edge.label?.radius ?? 0) + (edge.endLabels?.radius ?? 0)) + options.layerSpacing
            for end in EdgeEnd.allCases { lengths[edge[end].node] = max(lengths[edge[end].node], line) }
        }
        var centers = Branches(circles, radii: radii, lines: lengths).centers(round: central)
        let oneCircle = Branches([], radii: radii, lines: lengths)
        let bound = Self.mostSizeOfOneCircle * oneCircle.radius(of: Array(radii.indices))
        if !centers.allSatisfy({ $0.length <= bound }) {
            centers = oneCircle.centers(round: Self.tour(from: central, through: circles, count: graph.count))
        }
        return tightened(centers, of: part)
    }

    /// All nodes in one order, in which each block follows the node that it hangs from.
    private static func tour(from central: [Int], through circles: [[Int]], count: Int) -> [Int] {
        let hanging = Buckets(count: count, keys: circles.map { $0[0] })
        var tour: [Int] = []
        var waiting = Array(central.reversed())
        while let node = waiting.popLast() {
            tour.append(node)
            waiting += hanging[node].flatMap { circles[$0].dropFirst() }.reversed()
        }
        return tour
    }

    /// Shrinks the drawing until boxes, which take less room than discs, just keep their distance.
    private func tightened(_ centers: [XYPosition], of part: Problem) -> [XYPosition] {
        let needs = part.edges.map { edge in
            let way = centers[edge.target.node] - centers[edge.source.node]
            return length(of: edge, in: part, along: way.unit) / way.length
        }
        var low = (needs.max() ?? 0).clamped(Self.leastScale, 1)
        var high = 1.0
        var scale = low
        for _ in 0..<6 where high - low > 0.01 {
            let frames = zip(centers, part.nodes).map { FlowRect(center: $0 * scale, size: $1.size) }
            if frames.areCrowded(gap: gap) { low = scale } else { high = scale }
            scale = (low + high) / 2
        }
        return centers.map { $0 * high }
    }
}
