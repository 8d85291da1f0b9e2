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
    /// The end of a segment that is at the parent: 0 for a tree that hangs down, 1 for one that grows up.
    private let parentEnd: Int

    init?(_ graph: LayeredGraph, order: VertexOrder) {
        guard !order.hasCrossings, graph.segments.count == graph.vertices.count - 1,
            let parentEnd = [0, 1].first(where: { end in
                graph.vertices.indices.allSatisfy { graph.segments(withEnd: 1 - end, at: $0).count <= 1 }
            })
        else { return nil }
        (self.graph, self.order, self.parentEnd) = (graph, order, parentEnd)
    }

    /// The x of each block.
    func positions() -> [Double] {
        let rows = Buckets(count: graph.rows.count, keys: graph.vertices.map(\.top)).items
        let rootFirst = parentEnd == 0 ? rows : rows.reversed()
        var outlines = [Outline](repeating: Outline(), count: graph.vertices.count)
        var offsets = [Double](repeating: 0, count: graph.vertices.count)
        for vertex in rootFirst.reversed() {
            let links = graph.segments(withEnd: parentEnd, at: vertex).map { graph.segments[$0] }
                .sorted { order.places[$0[1 - parentEnd].vertex] < order.places[$1[1 - parentEnd].vertex] }
            var outline = Outline()
            for link in links {
                let child = link[1 - parentEnd].vertex
                var next = Outline()
                swap(&next, &outlines[child])
                offsets[child] = join(&outline, &next)
            }
            spreadLeaves(among: links.map { $0[1 - parentEnd].vertex }, offsets: &offsets)
            if let first = links.first, let last = links.last {
                func plumb(_ link: LayeredGraph.Segment) -> Double {
                    let (parent, child) = (link[parentEnd], link[1 - parentEnd])
                    return offsets[child.vertex] + child.offset - parent.offset
                }
                let middle = (plumb(first) + plumb(last)) / 2
                for link in links { offsets[link[1 - parentEnd].vertex] -= middle }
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
                offsets[graph.segments[link][1 - parentEnd].vertex] += offsets[vertex]
            }
            positions[order.blocks[vertex]] = offsets[vertex] - graph.vertices[vertex].x
        }
        return positions
    }

    /// Shares out the room between two subtrees among the leaves that lie between them. No outline holds those.
    private func spreadLeaves(among children: [Int], offsets: inout [Double]) {
        var previous = 0
        for place in children.indices.dropFirst() where !graph.segments(withEnd: parentEnd, at: children[place]).isEmpty
        {
            let (left, right) = (children[place - 1], children[place])
            let share = (offsets[right] - offsets[left] - graph.separation(left, right)) / Double(place - previous)
            for leaf in previous + 1..<place {
                offsets[children[leaf]] += (share * Double(leaf - previous)).rounded(.down)
            }
            previous = place
        }
    }

    /// Sets `next` down as close as it fits to the right of `outline`, merges it in, and returns its root's x.
    private func join(_ outline: inout Outline, _ next: inout Outline) -> Double {
        let shared = min(outline.right.count, next.left.count)
        var distance = shared == 0 ? 0 : -Double.infinity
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
