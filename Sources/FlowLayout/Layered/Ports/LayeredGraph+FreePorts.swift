import FlowModel

extension LayeredGraph {
    /// Spreads the free ports along each side, in the order of the vertices that they lead to.
    mutating func placePorts(order: VertexOrder) {
        for vertex in vertices.indices {
            for end in 0..<2 where segments(withEnd: end, at: vertex).count > 1 {
                let free = segments(withEnd: end, at: vertex).filter { segments[$0][end].isFree }.sorted { a, b in
                    let (first, second) = (segments[a][1 - end], segments[b][1 - end])
                    return (order.places[first.vertex], first.key, a) < (order.places[second.vertex], second.key, b)
                }
                guard free.count > 1 else { continue }
                let reach = portReach(of: vertex, end: end)
                let roomy = vertices[vertex].kind == .arch ? 2 * reach : max(14, 2 * reach / Double(free.count + 1))
                let widest = min(roomy, 2 * reach / Double(free.count - 1))
                let pitch = widest < 3 ? widest : widest.rounded(.down)
                for (place, segment) in free.enumerated() {
                    segments[segment][end].offset = pitch * (Double(place) - Double(free.count - 1) / 2)
                }
            }
        }
    }

    /// Slides free ports to lie straight above or below their other ends, where their neighbours leave room.
    mutating func alignPorts() {
        for vertex in problem.nodes.indices where vertices[vertex].kind == .node {
            for end in 0..<2 { centerPlumbPort(of: vertex, end: end) }
        }
        for end in [1, 0] {
            for vertex in problem.nodes.indices where vertices[vertex].kind == .node {
                let free = segments(withEnd: end, at: vertex).filter { segments[$0][end].isFree }.sorted {
                    segments[$0][end].offset < segments[$1][end].offset
                }
                // A lone port moves a little at most, since an edge looks best in the middle of its side.
                let reach = min(portReach(of: vertex, end: end), free.count == 1 ? 4 : .infinity)
                let room = min(8, 2 * reach / Double(max(1, free.count)))
                for place in Array(free.indices) + free.indices.reversed() {
                    let wanted = x(of: segments[free[place]][1 - end]) - vertices[vertex].x
                    let low = place == 0 ? -reach : segments[free[place - 1]][end].offset + room
                    let high = place == free.count - 1 ? reach : segments[free[place + 1]][end].offset - room
                    if wanted >= low, wanted <= high,
                        isClearOfTitles(wanted, port: segments[free[place]][end], end: end)
                    {
                        segments[free[place]][end].offset = wanted
                    }
                }
            }
        }
    }

    /// If just one edge leads to a node that is straight in line, it gets the middle of the side and the rest make way.
    private mutating func centerPlumbPort(of vertex: Int, end: Int) {
        guard segments(withEnd: end, at: vertex).count > 1 else { return }
        let ports = segments(withEnd: end, at: vertex).sorted { segments[$0][end].offset < segments[$1][end].offset }
        let plumb = ports.indices.filter { vertices[segments[ports[$0]][1 - end].vertex].x == vertices[vertex].x }
        guard plumb.count == 1, let middle = plumb.first, ports.allSatisfy({ segments[$0][end].isFree }) else { return }
        let pitch = min(14, portReach(of: vertex, end: end) / Double(max(middle, ports.count - 1 - middle))).rounded(
            .down)
        guard pitch >= 8, isClearOfTitles(-pitch * Double(middle), port: segments[ports[0]][end], end: end) else {
            return
        }
        for (place, segment) in ports.enumerated() { segments[segment][end].offset = pitch * Double(place - middle) }
    }

    /// Whether a port that moves to `offset` still enters its groups to the right of their titles.
    func isClearOfTitles(_ offset: Double, port: Port, end: Int) -> Bool {
        guard end == 1, !setting.isTransposed else { return true }
        var group = vertices[port.vertex].group
        while let current = group, vertices[current].top == vertices[port.vertex].top {
            if vertices[port.vertex].x + offset < vertices[current].x + problem.nodes[current].titleWidth - 6 {
                return false
            }
            group = vertices[current].group
        }
        return true
    }

    func portReach(of vertex: Int, end: Int) -> Double {
        guard vertices[vertex].kind == .node else { return vertices[vertex].right }
        return problem.nodes[vertex].portReach(on: end == 0 ? .bottom : .top)
    }

    /// Replaces the arch between two neighbours in a row by a straight line, where nothing else needs that room.
    mutating func joinFlatNeighbors(order: VertexOrder) {
        guard chains.contains(where: { $0.shape == .arch }) else { return }
        var rightNeighbors = vertices.map { _ in -1 }
        forEachRow(order: order) { _, row in
            let nodes = row.filter { vertices[$0].kind != .lane }
            for (left, right) in zip(nodes, nodes.dropFirst()) { rightNeighbors[left] = right }
        }
        for (index, edge) in problem.edges.enumerated()
        where chains[index].shape == .arch && edge.label == nil && edge.endLabels == nil {
            let (left, right) =
                vertices[edge.source.node].x < vertices[edge.target.node].x
                ? (edge.source, edge.target) : (edge.target, edge.source)
            guard rightNeighbors[left.node] == right.node, left.handle == nil, right.handle == nil, left.side == nil,
                right.side == nil,
                vertices[left.node].right == problem.nodes[left.node].size.width / 2,
                vertices[right.node].left == problem.nodes[right.node].size.width / 2
            else { continue }
            chains[index].shape = .flat
            rightNeighbors[left.node] = -1
        }
    }
}
