import FlowModel

/// Places a tree in linear time, with every parent exactly centred over its children (Reingold and Tilford, 1981).
struct TidyTree {
    /// The outermost vertices of a subtree in each row, from its far end to its root, relative to `shift`.
    private struct Outline {
        var left: [(vertex: Int, x: Double)] = []
        var right: [(vertex: Int, x: Double)] = []
        var shift: Double = 0
    }

    private let graph: LayeredGraph
    private let order: VertexOrder
    private let ports: [BothEnds<Double>]
    private let inBlocks: [Double]
    /// The end of a segment that is at the parent: the upper one, unless the tree grows up.
    private let parentEnd: SegmentEnd

    init?(_ spread: SpreadGraph, inBlocks: [Double]) {
        let graph = spread.graph
        let order = spread.order
        // A heavier edge is to be straight, and not its parent centred. So is a square one from an island's gate.
        let isPlain = graph.problem.edges.allSatisfy {
            !$0.isStacked && !($0.isSquare && $0.hasStatedPoint)
                && $0.layoutWeight == graph.problem.edges[0].layoutWeight
        }
        guard !order.hasCrossings, isPlain,
            graph.segments.count == graph.vertices.count - 1,
            let parentEnd = SegmentEnd.allCases.first(where: { end in
                graph.vertices.indices.allSatisfy { graph.segments(withEnd: end.opposite, at: $0).count <= 1 }
            })
        else { return nil }
        self.graph = graph
        self.order = order
        self.parentEnd = parentEnd
        ports = spread.offsets
        self.inBlocks = inBlocks
    }

    /// The x of each block.
    func positions() -> [Double] {
        let rows = Buckets(count: graph.rows.count, keys: graph.vertices.map(\.top)).items
        let rootFirst = parentEnd == .upper ? rows : rows.reversed()
        var outlines = [Outline](repeating: Outline(), count: graph.vertices.count)
        var offsets = [Double](repeating: 0, count: graph.vertices.count)
        for vertex in rootFirst.reversed() {
            let links = graph.segments(withEnd: parentEnd, at: vertex).sorted {
                order.places[child(of: $0)] < order.places[child(of: $1)]
            }
            /// Where the parent would be, were this link straight.
            func plumb(_ link: Int) -> Double { offsets[child(of: link)] - drift(of: link) }
            let branchPitch = pitch(ofBranches: links, at: vertex)
            var outline = Outline()
            for (place, link) in links.enumerated() {
                var next = Outline()
                swap(&next, &outlines[child(of: link)])
                // Children of a wide parent stand under their own ports.
                let isTied = place > 0 && !graph.segments[link][parentEnd].isFree
                let least =
                    isTied
                    ? plumb(links[place - 1]) + drift(of: link)
                    : place > 0 ? branchPitch.map { offsets[child(of: links[place - 1])] + $0 } : nil
                offsets[child(of: link)] = join(&outline, &next, atLeast: least)
            }
            spreadLeaves(among: links, offsets: &offsets)
            if let first = links.first, let last = links.last {
                let middle = (plumb(first) + plumb(last)) / 2
                for link in links { offsets[child(of: link)] -= middle }
                outline.shift -= middle
            }
            for _ in graph.vertices[vertex].top...graph.vertices[vertex].bottom {
                outline.left.append((vertex, -outline.shift))
                outline.right.append((vertex, -outline.shift))
            }
            swap(&outlines[vertex], &outline)
        }
        var positions = [Double](repeating: 0, count: order.blockCount)
        for vertex in rootFirst {
            for link in graph.segments(withEnd: parentEnd, at: vertex) {
                offsets[child(of: link)] += offsets[vertex]
            }
            positions[order.blocks[vertex]] = offsets[vertex] - inBlocks[vertex]
        }
        return positions
    }

    /// How far apart a decision's children stand at least, so that the outer ones' edges can leave by its tips.
    private func pitch(ofBranches links: [Int], at vertex: Int) -> Double? {
        guard links.count > 1, graph.isSquare(parentEnd, of: vertex),
            graph.isBranchOfDecision(graph.segments[links[0]].edge, at: vertex)
        else { return nil }
        return (2 * graph.flankDistance(of: vertex) / Double(links.count - 1)).rounded(.up)
    }

    private func child(of segment: Int) -> Int { graph.segments[segment][parentEnd.opposite].vertex }

    /// How far a child lies to the right of its parent when their link is straight.
    private func drift(of link: Int) -> Double { ports[link][parentEnd] - ports[link][parentEnd.opposite] }

    /// Shares out the room between two subtrees among the leaves that lie between them. No outline holds those.
    private func spreadLeaves(among links: [Int], offsets: inout [Double]) {
        let children = links.map(child)
        var previous = 0
        for place in children.indices.dropFirst() where !graph.segments(withEnd: parentEnd, at: children[place]).isEmpty
        {
            let left = children[place - 1]
            let right = children[place]
            let portsApart =
                graph.segments[links[place]][parentEnd].isFree
                ? 0 : drift(of: links[place]) - drift(of: links[place - 1])
            let spare = offsets[right] - offsets[left] - max(graph.separation(left, right), portsApart)
            let share = spare / Double(place - previous)
            for leaf in previous + 1..<place {
                offsets[children[leaf]] += (share * Double(leaf - previous)).rounded(.down)
            }
            previous = place
        }
    }

    /// Sets `next` down as close as it fits to the right of `outline`, merges it in, and returns its root's x.
    private func join(_ outline: inout Outline, _ next: inout Outline, atLeast least: Double?) -> Double {
        let shared = min(outline.right.count, next.left.count)
        var distance = least ?? (shared == 0 ? 0 : -Double.infinity)
        for (left, right) in zip(outline.right.reversed(), next.left.reversed()) {
            distance = max(
                distance, left.x + outline.shift + graph.separation(left.vertex, right.vertex) - right.x - next.shift)
        }
        next.shift += distance
        // The deeper outline lives on, so that the work is only that of the shallower.
        if next.left.count > outline.left.count {
            for depth in 0..<shared {
                let kept = outline.left[outline.left.count - 1 - depth]
                next.left[next.left.count - 1 - depth] = (kept.vertex, kept.x + outline.shift - next.shift)
            }
            swap(&outline, &next)
        } else {
            for depth in 0..<shared {
                let kept = next.right[next.right.count - 1 - depth]
                outline.right[outline.right.count - 1 - depth] = (kept.vertex, kept.x + next.shift - outline.shift)
            }
        }
        return distance
    }
}
