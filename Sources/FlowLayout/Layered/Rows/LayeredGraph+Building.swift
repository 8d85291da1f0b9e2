import FlowModel

extension LayeredGraph {
    /// Turns layers into rows, and edges into chains. Labels and arches get thin rows where they need them.
    init(_ problem: Problem, layers: Layers, setting: LayeredSetting) {
        self.init(problem: problem, setting: setting)
        let labels = roomForLabels()
        let (tops, bottoms) = makeRows(layers, labels: labels)
        vertices.reserveCapacity(problem.nodes.count + problem.edges.count)
        segments.reserveCapacity(2 * problem.edges.count)
        chains.reserveCapacity(problem.edges.count)
        for (index, node) in problem.nodes.enumerated() {
            let size = node.isGroup ? .zero : node.extent
            vertices.append(
                Vertex(
                    kind: node.isGroup ? .leftBorder : .node, owner: index, top: tops[index], bottom: bottoms[index],
                    group: node.parent,
                    left: size.width / 2, right: size.width / 2, halfHeight: size.height / 2))
        }
        rightBorders = problem.nodes.indices.map { node in
            guard problem.nodes[node].isGroup else { return node }
            return add(
                Vertex(
                    kind: .rightBorder, owner: node, top: tops[node], bottom: bottoms[node],
                    group: problem.nodes[node].parent))
        }
        let labelRows = rows(of: labels)
        for edge in problem.edges.indices { addChain(for: edge, label: labels[edge], labelRow: labelRows[edge]) }
        above = Buckets(count: vertices.count, keys: segments.map(\.lower.vertex))
        below = Buckets(count: vertices.count, keys: segments.map(\.upper.vertex))
        attachEnds()
        makeRoomForSigns()
    }

    /// Edges run straight for as long as they are in a node's row, so a higher row lengthens their stubs.
    private mutating func makeRoomForSigns() {
        for edge in problem.edges where edge.signLength > 0 && !edge.isLoop {
            for node in [edge.source.node, edge.target.node] where !problem.nodes[node].isGroup {
                let reach = problem.nodes[node].size.height / 2 + (edge.signLength - LayeredMeasures.stub).rounded(.up)
                vertices[node].halfHeight = max(vertices[node].halfHeight, reach)
                vertices[node].bearsSigns = true
            }
        }
    }

    /// Parallel edges whose ports are too crowded to tell apart get an empty label, and so a lane each.
    private func roomForLabels() -> [FlowSize?] {
        var labels = problem.edges.map(\.label)
        var degrees = problem.nodes.map { _ in 0.0 }
        for edge in problem.edges {
            degrees[edge.source.node] += 1
            degrees[edge.target.node] += 1
        }
        func isCrowded(_ end: Problem.End) -> Bool {
            !problem.nodes[end.node].isGroup
                && (end.handle != nil || 6 * degrees[end.node] > problem.nodes[end.node].size.width)
        }
        for edge in problem.parallelEdges.joined()
        where isCrowded(problem.edges[edge].source) && isCrowded(problem.edges[edge].target) {
            labels[edge] = labels[edge] ?? .zero
        }
        return labels
    }

    /// Returns each node's first and last row.
    private mutating func makeRows(_ layers: Layers, labels: [FlowSize?]) -> (tops: [Int], bottoms: [Int]) {
        // Each layer has three possible rows: arches, nodes, labels.
        var tops = layers.tops.map { 3 * $0 + 1 }
        var bottoms = layers.bottoms.map { 3 * $0 + 1 }
        var isUsed = (0..<(bottoms.max() ?? 0) + 2).map { $0 % 3 == 1 }
        for edge in problem.edges where isFlat(edge, tops: tops) {
            let arch = tops[edge.source.node] - 1
            isUsed[arch] = true
            var group = problem.commonGroup(
                problem.nodes[edge.source.node].parent, problem.nodes[edge.target.node].parent)
            while let ancestor = group {
                tops[ancestor] = min(tops[ancestor], arch)
                group = problem.nodes[ancestor].parent
            }
        }
        for slot in slots(for: labels, tops: tops, bottoms: bottoms) { isUsed[slot] = true }
        var holdsNode = isUsed.map { _ in false }
        var holdsGate = holdsNode
        for (node, top) in zip(problem.nodes, tops) where !node.isGroup {
            if node.isGate { holdsGate[top] = true } else { holdsNode[top] = true }
        }
        let numbers = isUsed.indices.map { slot in
            if isUsed[slot] { rows.append(Row(isThin: slot % 3 != 1 || (holdsGate[slot] && !holdsNode[slot]))) }
            return rows.count - 1
        }
        tops = tops.map { numbers[$0] }
        bottoms = bottoms.map { numbers[$0] }
        return (tops, bottoms)
    }

    func isFlat(_ edge: Problem.Connector, tops: [Int]) -> Bool {
        let source = edge.source.node
        let target = edge.target.node
        return source != target && !problem.nodes[source].isGroup && !problem.nodes[target].isGroup
            && tops[source] == tops[target]
    }

    /// The rows of an edge's two ends, and which end is the upper.
    func span(of edge: Problem.Connector, rows: (Int) -> (top: Int, bottom: Int)) -> (
        first: Int, last: Int, upper: EdgeEnd
    ) {
        let source = rows(edge.source.node)
        let target = rows(edge.target.node)
        let forward: EdgeEnd = setting.isFlipped ? .target : .source
        for inner in EdgeEnd.allCases where problem.isAncestor(edge[inner.opposite].node, of: edge[inner].node) {
            let (member, group) = inner == .source ? (source, target) : (target, source)
            return inner == forward ? (member.bottom, group.bottom, forward) : (group.top, member.top, forward)
        }
        return source.bottom < target.top ? (source.bottom, target.top, .source) : (target.bottom, source.top, .target)
    }

    private mutating func add(_ vertex: Vertex) -> Int {
        vertices.append(vertex)
        return vertices.count - 1
    }

    private mutating func connect(_ upper: Int, _ lower: Int, edge: Int) {
        segments.append(Segment(edge: edge, upper: Port(vertex: upper), lower: Port(vertex: lower)))
    }

    private mutating func addChain(for index: Int, label: FlowSize?, labelRow: Int?) {
        let edge = problem.edges[index]
        let first = segments.count
        let source = vertices[edge.source.node]
        let target = vertices[edge.target.node]
        func spacer(_ kind: Vertex.Kind, row: Int, group: Int?) -> Vertex {
            let size = label ?? .zero
            return Vertex(
                kind: kind, owner: index, top: row, bottom: row, group: group, left: size.width / 2,
                right: size.width / 2, halfHeight: size.height / 2)
        }
        if edge.isLoop { return chains.append(Chain(shape: .loop, segments: first..<first)) }
        if source.kind == .node, target.kind == .node, source.top == target.top {
            let arch = add(spacer(.arch, row: source.top - 1, group: problem.commonGroup(source.group, target.group)))
            vertices[arch].left += 6
            vertices[arch].right += 6
            connect(arch, edge.source.node, edge: index)
            connect(arch, edge.target.node, edge: index)
            // The order pays a crossing for an arch that points against the way of reading.
            segments[segments.count - 1].upper.key = 1
            return chains.append(Chain(shape: .arch, segments: first..<segments.count))
        }

        let span = span(of: edge) { (vertices[$0].top, vertices[$0].bottom) }
        let upperNode = edge[span.upper].node
        let lowerNode = edge[span.upper.opposite].node
        let upper = endVertex(at: upperNode, row: span.first, isInside: problem.isAncestor(upperNode, of: lowerNode))
        let lower = endVertex(at: lowerNode, row: span.last, isInside: problem.isAncestor(lowerNode, of: upperNode))
        var previous = upper
        var row = span.first + 1
        while row < span.last {
            let (group, lastRow) = container(at: row, between: upper, and: lower)
            var vertex = spacer(.label, row: row, group: group)
            if row != labelRow {
                let limit = labelRow.flatMap { $0 > row ? $0 : nil } ?? span.last
                vertex = Vertex(kind: .lane, owner: index, top: row, bottom: min(lastRow, limit - 1), group: group)
            }
            let next = add(vertex)
            connect(previous, next, edge: index)
            previous = next
            row = vertex.bottom + 1
        }
        connect(previous, lower, edge: index)
        chains.append(Chain(shape: span.upper == .source ? .downward : .upward, segments: first..<segments.count))
    }

    private mutating func endVertex(at node: Int, row: Int, isInside: Bool) -> Int {
        guard problem.nodes[node].isGroup else { return node }
        return add(
            Vertex(kind: isInside ? .innerAnchor : .outerAnchor, owner: node, top: row, bottom: row, group: node))
    }

    /// The group that a lane runs in at a row, and the last row for which that holds.
    ///
    /// A lane stays inside the groups of its upper end for as long as they last, and enters those of its lower end as
    /// soon as they begin, so that it crosses borders at the top and bottom wherever it can.
    private func container(at row: Int, between upper: Int, and lower: Int) -> (group: Int?, lastRow: Int) {
        let common = problem.commonGroup(vertices[upper].group, vertices[lower].group)
        var group = vertices[upper].group
        while let current = group, current != common {
            if vertices[current].bottom >= row { return (current, vertices[current].bottom) }
            group = vertices[current].group
        }
        var lastRow = Int.max
        group = vertices[lower].group
        while let current = group, current != common, vertices[current].top > row {
            group = vertices[current].group
            lastRow = vertices[current].top - 1
        }
        return (group, lastRow)
    }
}
