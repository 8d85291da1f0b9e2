import FlowModel

extension PlacedGraph {
    /// The graph with free ports slid to lie straight above or below their other ends, where there is room.
    ///
    /// No vertex moves, and the ports of each side keep their order.
    func aligningPorts() -> PlacedGraph {
        var aligned = self
        let nodes = problem.nodes.indices.filter { vertices[$0].kind == .node }
        let anchors = outerAnchorsByRow()
        for node in nodes {
            for end in SegmentEnd.allCases { aligned.centerPlumbPort(of: node, end: end) }
        }
        for end in [SegmentEnd.lower, .upper] {
            for node in nodes {
                aligned.slideFreePorts(of: node, end: end, avoiding: anchors[vertices[node].top] ?? [])
            }
        }
        return aligned
    }

    /// The segments with an end at a vertex, from left to right.
    func sortedSegments(withEnd end: SegmentEnd, at vertex: Int) -> [Int] {
        let all = graph.segments(withEnd: end, at: vertex)
        return all.count < 2 ? Array(all) : all.sorted { [offsets] in offsets[$0][end] < offsets[$1][end] }
    }

    /// The least x at which an edge can come down to a vertex without meeting the title of a group that starts there.
    func endOfTitles(above vertex: Int, row: Int) -> Double {
        guard !setting.isTransposed else { return -.infinity }
        var group = vertices[vertex].group
        var end = -Double.infinity
        while let current = group, vertices[current].top == row {
            if problem.nodes[current].title.width > 0 {
                end = max(end, xs[current] + problem.nodes[current].titleWidth - LayeredMeasures.titleSlack)
            }
            group = vertices[current].group
        }
        return end
    }

    private func isClearOfTitles(_ offset: Double, at node: Int, end: SegmentEnd) -> Bool {
        end == .upper || xs[node] + offset >= endOfTitles(above: node, row: vertices[node].top)
    }

    /// The sorted x of the places in each row at which edges end on a group's border.
    func outerAnchorsByRow() -> [Int: [Double]] {
        let anchors = vertices.indices.filter { vertices[$0].kind == .outerAnchor }
        return Dictionary(grouping: anchors) { vertices[$0].top }.mapValues { $0.map { xs[$0] }.sorted() }
    }

    private mutating func slideFreePorts(of node: Int, end: SegmentEnd, avoiding anchors: [Double]) {
        let free = sortedSegments(withEnd: end, at: node).filter { [segments] in segments[$0][end].isFree }
        guard !free.isEmpty else { return }
        let reach = min(
            graph.portReach(of: node, end: end), free.count == 1 ? LayeredMeasures.lonePortSlide : .infinity)
        let room = min(vertices[node].leastPortPitch, 2 * reach / Double(max(1, free.count)))
        for place in Array(free.indices) + free.indices.reversed() {
            let wanted = x(of: free[place], end.opposite) - xs[node]
            let low = place == 0 ? -reach : offsets[free[place - 1]][end] + room
            let high = place == free.count - 1 ? reach : offsets[free[place + 1]][end] - room
            if wanted >= low, wanted <= high, isClearOfTitles(wanted, at: node, end: end),
                anchors.hasNone(within: LayeredMeasures.leastPortPitch, of: xs[node] + wanted)
            {
                offsets[free[place]][end] = wanted
            }
        }
    }

    /// If just one edge leads to a node that is straight in line, it gets the middle of the side and the rest make way.
    private mutating func centerPlumbPort(of node: Int, end: SegmentEnd) {
        guard graph.segments(withEnd: end, at: node).count > 1 else { return }
        let ports = sortedSegments(withEnd: end, at: node)
        let plumb = ports.indices.filter { xs[segments[ports[$0]][end.opposite].vertex] == xs[node] }
        guard plumb.count == 1, let middle = plumb.first, ports.allSatisfy({ segments[$0][end].isFree }) else { return }
        let widest = graph.portReach(of: node, end: end) / Double(max(middle, ports.count - 1 - middle))
        let pitch = min(vertices[node].portPitch, widest).rounded(.down)
        guard pitch >= vertices[node].leastPortPitch, isClearOfTitles(-pitch * Double(middle), at: node, end: end)
        else { return }
        for (place, segment) in ports.enumerated() { offsets[segment][end] = pitch * Double(place - middle) }
    }
}

extension [Double] {
    /// Whether no number of this sorted list is nearer to `x` than some distance.
    func hasNone(within distance: Double, of x: Double) -> Bool {
        let next = partitionPoint { $0 > x - distance }
        return next == count || self[next] >= x + distance
    }
}
