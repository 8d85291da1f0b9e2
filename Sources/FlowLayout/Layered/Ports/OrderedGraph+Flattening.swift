import FlowModel

extension OrderedGraph {
    /// The graph in which an edge between two neighbours in a row runs straight across, in place of its arch.
    ///
    /// Edges without labels run side by side. Else only the first with a label is flattened, and the nodes make room for it.
    func flatteningArches() -> OrderedGraph {
        guard chains.contains(where: { $0.shape == .arch }) else { return self }
        let next = RowNeighbors(self)
        let byLeftNode = Buckets(
            count: problem.nodes.count,
            keys: zip(problem.edges, chains).map { edge, chain in
                guard chain.shape == .arch, edge.endLabels == nil, !edge.hasStatedEnd else { return -1 }
                let source = edge.source.node
                let target = edge.target.node
                let (left, right) = order.places[source] < order.places[target] ? (source, target) : (target, source)
                // A line may cross what lies between two nodes, but a label would cover it.
                let areNeighbors =
                    edge.label == nil ? isWayClear(from: left, to: right, next: next) : next.after(left).first == right
                return areNeighbors && graph.isBare(left, on: .right) && graph.isBare(right, on: .left) ? left : -1
            })
        var flattened = graph
        for left in problem.nodes.indices where byLeftNode.size(of: left) > 0 {
            let edge = problem.edges[byLeftNode[left][byLeftNode[left].startIndex]]
            flattened.flatten(
                byLeftNode[left], between: left, and: edge.source.node == left ? edge.target.node : edge.source.node)
        }
        return OrderedGraph(graph: flattened, order: order)
    }

    /// Whether only lanes, and the borders of the two nodes' own groups, lie between them.
    private func isWayClear(from left: Int, to right: Int, next: RowNeighbors) -> Bool {
        let blocker = next.after(left).first { index in
            switch vertices[index].kind {
            case .lane: false
            case .leftBorder: !problem.isAncestor(vertices[index].owner, of: right)
            case .rightBorder: !problem.isAncestor(vertices[index].owner, of: left)
            default: true
            }
        }
        return blocker == right
    }
}

/// The rows in which an arch ends, from left to right.
private struct RowNeighbors {
    private var rows: [Int: [Int]] = [:]
    /// The row and the place in it of each of their nodes.
    private var places: [Int: (row: Int, place: Int)] = [:]

    init(_ ordered: OrderedGraph) {
        let arched = Set(ordered.vertices.filter { $0.kind == .arch }.map { $0.top + 1 })
        ordered.graph.forEachRow(order: ordered.order) { number, row in
            guard arched.contains(number) else { return }
            rows[number] = Array(row)
            for (place, vertex) in row.enumerated() where ordered.vertices[vertex].kind == .node {
                places[vertex] = (number, place)
            }
        }
    }

    /// What stands to the right of a node, the nearest first.
    func after(_ node: Int) -> ArraySlice<Int> { places[node].flatMap { rows[$0.row]?[($0.place + 1)...] } ?? [] }
}

extension LayeredGraph {
    fileprivate mutating func flatten(_ edges: ArraySlice<Int>, between left: Int, and right: Int) {
        let reach = min(problem.nodes[left].portReach(on: .right), problem.nodes[right].portReach(on: .left))
        let pitch = min(LayeredMeasures.portPitch, 2 * reach / Double(max(1, edges.count - 1)))
        let areSideBySide =
            pitch >= LayeredMeasures.leastFlatPitch && edges.allSatisfy { problem.edges[$0].label == nil }
        let chosen = edges.firstIndex { problem.edges[$0].label != nil } ?? edges.startIndex
        let flat = areSideBySide ? edges : edges[chosen...chosen]
        for (place, edge) in flat.enumerated() {
            chains[edge].flatOffset = pitch * (Double(place) - Double(flat.count - 1) / 2)
        }
        if let label = problem.edges[edges[chosen]].label {
            let arch = vertex(at: .upper, of: edges[chosen])
            vertices[arch].left -= label.width / 2
            vertices[arch].right -= label.width / 2
            vertices[arch].halfHeight = 0
            makeRoom(for: label, between: left, and: right)
        } else if flat.count > 1 {
            makeRoom(for: .zero, between: left, and: right)
        }
    }

    /// Any room at all also keeps the nodes' other edges off those flanks.
    private mutating func makeRoom(for label: FlowSize, between left: Int, and right: Int) {
        let room = max(1, ((label.width - setting.options.nodeSpacing) / 2 + LayeredMeasures.besideLabel).rounded(.up))
        vertices[left].right += room
        vertices[right].left += room
        for node in [left, right] { vertices[node].halfHeight = max(vertices[node].halfHeight, label.height / 2) }
    }
}
