extension PositionSystem {
    /// Given a solution, evens out the margins of each group that its title has widened.
    ///
    /// Edges come down after a title, which leaves the members off centre. Returns whether any group is to change.
    mutating func evenOutMargins() -> Bool {
        guard graph.problem.hasGroups, !graph.setting.isTransposed else { return false }
        let members = Buckets(count: graph.problem.nodes.count, keys: graph.vertices.map { $0.group ?? -1 })
        func leftEdge(_ vertex: Int) -> Double { x(of: vertex) - graph.vertices[vertex].left }
        func rightEdge(_ vertex: Int) -> Double { x(of: vertex) + graph.vertices[vertex].right }
        var isUneven = false
        for (group, node) in graph.problem.nodes.enumerated() where node.isGroup && node.title.width > 0 {
            guard let first = members[group].min(by: { leftEdge($0) < leftEdge($1) }),
                let last = members[group].max(by: { rightEdge($0) < rightEdge($1) })
            else { continue }
            let border = graph.rightBorders[group]
            let left = leftEdge(first) - x(of: group)
            let right = x(of: border) - rightEdge(last)
            // A group that is only as wide as its title has the room already. Any other grows on its right.
            let hasRoom = x(of: border) - x(of: group) < node.titleWidth + 1
            let margin = hasRoom ? ((left + right) / 2).rounded(.down) : min(left, LayeredMeasures.widestMirroredMargin)
            guard margin > min(left, right) + 1 else { continue }
            push(first, awayFrom: group, to: graph.vertices[first].left + margin, weight: Weight.evenMargin)
            push(border, awayFrom: last, to: graph.vertices[last].right + margin, weight: Weight.evenMargin)
            isUneven = true
        }
        return isUneven
    }
}
